package levels

import (
	"encoding/xml"
	"math/rand/v2"
	"strings"
	"testing"
)

// checkRoundTrip also has the standard library's stricter reader try the XML.
func checkRoundTrip(t *testing.T, c *Collection) {
	t.Helper()
	for _, data := range [][]byte{c.Sok(), c.SLC()} {
		if got, want := summary(mustParse(t, string(data))), summary(c); got != want {
			t.Fatalf("wrote\n%s\nread\n%s\nwant\n%s", data, got, want)
		}
	}
	var file struct {
		Levels []struct {
			ID string `xml:"Id,attr"`
		} `xml:"LevelCollection>Level"`
	}
	if err := xml.Unmarshal(c.SLC(), &file); err != nil || len(file.Levels) != len(c.Entries) || file.Levels[0].ID != c.Entries[0].Title {
		t.Fatalf("%v, %v in\n%s", err, file, c.SLC())
	}
}

func TestAwkwardCollectionsRoundTrip(t *testing.T) {
	texts := []string{
		"", "Plain", "#####", "#@$.#", "5#|#@$.#|5#", "Title: x", "Author: y", "Collection: z", "Comment:", "Comment-End:",
		"Board-Rows: 3", ":: no", "// no", "; no", "'quoted'", `"a" & <b>`, "&amp;", "]]>", "<!DOCTYPE html>", "rrUU", "12", "-", "two  spaces", "Ñu 箱",
	}
	r := rand.New(rand.NewPCG(4, 4))
	text := func() string { return texts[r.IntN(len(texts))] }
	board := func() []string {
		rows := rowsOf([]string{roomA, roomB, roomA + roomB, "\n" + roomA + "\n*\n\n"}[r.IntN(4)])
		if r.IntN(2) == 0 {
			rows = make([]string, r.IntN(6))
			chars := []string{"### @$.*+", "#   ", "####### @", "#x;<:"}[r.IntN(4)]
			for y := range rows {
				for range r.IntN(6) {
					rows[y] += string(chars[r.IntN(len(chars))])
				}
				rows[y] = strings.TrimRight(rows[y], " ")
			}
		}
		return rows
	}
	for range 2000 {
		c := &Collection{Title: text(), Author: text(), Notes: text()}
		for range 1 + r.IntN(3) {
			e := Entry{Title: text(), Author: text(), Notes: text(), Rows: board(), Fields: Fields{{"Hint", text()}}}
			if e.Author == "" {
				e.Author = c.Author
			}
			c.Entries = append(c.Entries, e)
		}
		checkRoundTrip(t, c)
	}
}

func TestALongAuthorIsWrittenOnce(t *testing.T) {
	ana, jon := strings.Repeat("Ana", 1000), strings.Repeat("Jon", 1000)
	c := &Collection{Author: ana}
	for i := range 60 {
		c.Entries = append(c.Entries, Entry{Author: []string{ana, jon, "Bo"}[i%3], Rows: rowsOf(roomA)})
	}
	check := func(wantAna int) {
		t.Helper()
		checkRoundTrip(t, c)
		for _, text := range []string{string(c.Sok()), string(c.SLC()), string(mustParse(t, string(c.Sok())).Sok())} {
			if strings.Count(text, ana) > wantAna || strings.Count(text, jon) != 1 || strings.Count(text, "Bo") != 20 {
				t.Errorf("wrote Ana %d times, and Jon %d", strings.Count(text, ana), strings.Count(text, jon))
			}
		}
	}
	check(1)
	for i := 30; i < 60; i++ {
		c.Entries[i].Fields = Fields{{"Copyright", "Cy"}}
	}
	check(2)
}

func TestALineBreakCannotLeaveItsTitle(t *testing.T) {
	c := &Collection{Entries: []Entry{{Title: "One\n\n" + roomB, Rows: rowsOf(roomA)}}}
	if got := mustParse(t, string(c.Sok())); len(got.Entries) != 1 || !strings.HasPrefix(got.Entries[0].Title, "One   ####") {
		t.Errorf("got\n%s", summary(got))
	}
}

func TestAHeadingLosesItsMarksAndEveryKindOfSpace(t *testing.T) {
	for _, heading := range []string{"# Cellar", "##Cellar", "## Cellar ##", "#\u00a0Cellar", "##\u00a0\u00a0Cellar\u2003##"} {
		c := mustParse(t, heading+"\n"+roomA)
		if got := c.Entries[0].Title; got != "Cellar" {
			t.Errorf("%q gives the title %q", heading, got)
		}
		checkRoundTrip(t, c)
	}
}

func TestTitleOfFile(t *testing.T) {
	for name, want := range map[string]string{`C:\levels\my_set.SOK`: "my set", "a/b/Vol. 2": "Vol. 2", "": ""} {
		if got := TitleOfFile(name); got != want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range samples(f) {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := Parse(data)
		if err != nil {
			return
		}
		for _, e := range c.Entries {
			if level, err := e.Level(); (level == nil) == (err == nil) {
				t.Fatalf("level %v, error %v", level, err)
			}
			if e.Author == "" && c.Author != "" {
				return // an SLC of several parts can say this, but no writer can
			}
		}
		checkRoundTrip(t, c)
	})
}
