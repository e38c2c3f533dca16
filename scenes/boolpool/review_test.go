package boolpool_test

import (
	"strings"
	"testing"

	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/scenes/boolpool/internal/tableview"
)

// spot returns where a shot is on the map.
func spot(p *apptest.Player, shot pool.Shot) geom.Point {
	for _, node := range p.Machine.Nodes() {
		if node.Name == "Shot map" && node.Role == platform.RoleImage {
			return tableview.Spot(apptest.RectOf(node), shot)
		}
	}
	return geom.Point{}
}

func awaitBot(p *apptest.Player) {
	p.Until("the bot's choice", func() bool { return !p.Node("Bot’s choice").Disabled })
}

func TestReviewOfAFinishedMatch(t *testing.T) {
	model, p := finished(t, 1), apptest.New(t)
	p.Drop("match.txt", []byte(model.Transcript()))
	awaitBot(p)
	p.Expect("Played", model.Turn(0).Code.String())
	p.Press(input.KeyPageDown)
	p.Tap("Next shot")
	awaitBot(p)
	p.Expect("Played", model.Turn(2).Code.String())
	p.Wait(0.6)
	p.Screen("boolpool-review")
	p.Tap("Bot’s choice")
	expectHeard(t, p, "the shot played")
	p.Wait(0.6)
	p.Screen("boolpool-review-running")
	p.Wait(5)
	p.Tap("Hide the map")
	p.Wait(4)
	p.Screen("boolpool-step")
	walk(p, "More", "Play on from here", "Resume")
	if got := transcript(p); !strings.HasSuffix(got, model.Turn(0).Code.String()+" "+model.Turn(1).Code.String()+"\n") {
		t.Errorf("went on from %q", got)
	}
}

func TestMapInPractice(t *testing.T) {
	p := begin(t, "Other ways to play", "Practice", "Start")
	drag(p, miss)
	walk(p, "Shot map")
	p.Node("Shot 2 of 2")
	p.Tap("Previous shot")
	awaitBot(p)
	// The legend is one row of counts, each over its name.
	if count, name, next := p.Rect("268"), p.Rect("Point"), p.Rect("Miss"); name.Y != next.Y || !name.Contains(count.Center().Add(geom.Pt(0, count.H))) {
		t.Errorf("the legend has the count at %v, its name at %v and another name at %v", count, name, next)
	}
	p.Node("13% at 23°: touches no target")
	p.Press(input.KeyLeft, input.KeyUp)
	p.Node("14% at 24°: ")
	p.TapAt(spot(p, scorer))
	expectHeard(t, p, "98% at 224°: scores, ")
	p.ExpectStill("boolpool-review")
}

func TestMatchUnderWayHasNoMap(t *testing.T) {
	p := begin(t, "Other ways to play", "Together", "Start")
	drag(p, miss)
	walk(p, "More", "Step through")
	p.Node("Coral plays 1B-3D")
	if p.Has("Show the map") || p.Has("Shot map") {
		t.Error("the map would play for the player")
	}
}

func BenchmarkFramesOfAReview(b *testing.B) {
	p := apptest.New(b)
	p.Resize(1280, 800)
	p.Drop("match.txt", []byte(finished(b, 1).Transcript()))
	p.Press(input.KeyPageDown, input.KeyPageDown)
	awaitBot(p)
	p.Measure(b, func(frame int) {
		if frame%120 == 0 {
			p.Press(input.KeyLeft, input.KeyEnter)
		}
	})
}

func TestReviewNamesTheWinnerAndSavesAFile(t *testing.T) {
	model, p := finished(t, 3), apptest.New(t)
	p.Drop("match.txt", []byte(model.Transcript()))
	winner, _ := model.Result().Winner()
	p.Await(colourNames[winner] + " won the match · Round 1")
	walk(p, "More", "Save transcript")
	if saved := p.Machine.Saved(); len(saved) != 1 || string(saved[0].Data) != model.Transcript() {
		t.Errorf("saved %q", saved)
	}
}

func TestReplayRunsEveryShotInTurn(t *testing.T) {
	p := apptest.New(t)
	p.Drop("match.txt", []byte("M9-S8 1B-3D 0Z-0X"))
	walk(p, "Step through")
	p.Press(input.KeyHome)
	p.Node("Shot 0 of 3")
	walk(p, "Speed", "Speed", "Play")
	p.Await("Watch again")
	for _, said := range []string{"Coral plays M9-S8", "Cream plays 1B-3D", "Coral plays 0Z-0X"} {
		p.AwaitNews(said)
	}
	walk(p, "Step back")
	p.Node("Cream plays 1B-3D")
}

func TestPlayingOnFromPracticeMakesAMatchThatEnds(t *testing.T) {
	p := begin(t, "Other ways to play", "Practice", "Start")
	drag(p, miss)
	walk(p, "Shot map", "More", "Play on from here", "Together", "Resume")
	if got, want := transcript(p), pool.StandardSetup().Header()+"\n1B-3D\n"; got != want {
		t.Errorf("went on with %q, want %q", got, want)
	}
}

func TestPracticeThatHasPassedAWinGoesOnAsPractice(t *testing.T) {
	_, shots, _ := strings.Cut(finished(t, 1).Transcript(), "\n")
	p := apptest.New(t)
	p.Drop("practice.txt", []byte("boolpool/1 points=0 double=0\n"+shots))
	p.Await("A real round would be over")
	p.Screen("boolpool-only-practice")
	walk(p, "Resume")
	p.Node("Shot map")
}

func TestALargeWindowListsTheShotsThatAReplayHasReached(t *testing.T) {
	p := begin(t, "Other ways to play", "Together", "Start")
	for range 2 {
		drag(p, miss)
		hurry(p)
		p.Wait(0.5)
	}
	p.Resize(1280, 800)
	walk(p, "More", "Step through")
	for want := 2; want >= 0; want-- {
		listed := 0
		for _, node := range p.Machine.Nodes() {
			if node.Name == "13% at 23°" {
				listed++
			}
		}
		if listed != want {
			t.Fatalf("%d shots are listed, want %d:\n%s", listed, want, p)
		}
		p.Press("KeyZ")
		p.Wait(0.1)
	}
}

func TestTheMapOfATurnStillToBePlayedOpensFromTheReplay(t *testing.T) {
	p := begin(t, "Other ways to play", "Practice", "Start", "Shot map", "Hide the map")
	p.Resize(1280, 800)
	walk(p, "Show the map")
	p.Node("Shot 1 of 1")
}
