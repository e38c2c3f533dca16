package app_test

import (
	"bytes"
	"runtime"
	"strings"
	"testing"

	"example.com/recreo/internal/app"
	"example.com/recreo/internal/app/apptest"
	"example.com/recreo/internal/kit/input"
	"example.com/recreo/internal/kit/platform"
	"example.com/recreo/internal/kit/platform/fake"
)

func TestMain(m *testing.M) { apptest.Main(m) }

var gameNames = []string{"Flip", "Sokoban", "Snake", "BoolPool"}

func TestEveryWayBackLeadsToTheMenuAndThenOut(t *testing.T) {
	p := apptest.New(t)
	ways := []func(){
		func() { p.Press(input.KeyEscape) },
		func() { p.Press(input.PadB) },
		func() { p.Tap("Back") },
		func() { p.Send(platform.Event{Kind: platform.Back}) },
	}
	for _, name := range gameNames {
		for i, back := range ways {
			p.Tap(name)
			if p.App.AtMenu() {
				t.Fatalf("%s did not open", name)
			}
			back()
			if !p.App.AtMenu() || p.Machine.Left() {
				t.Fatalf("way %d back from %s; the screen has:\n%s", i, name, p)
			}
		}
	}
	p.Send(platform.Event{Kind: platform.Back})
	if !p.Machine.Left() {
		t.Fatal("Back on the menu does not leave")
	}
}

func TestScreensComeToRest(t *testing.T) {
	p := apptest.New(t)
	for _, name := range append(gameNames, "Settings") {
		p.ExpectStill("the menu")
		p.Tap(name)
		p.ExpectStill(name)
		p.Press(input.KeyEscape)
	}
}

func TestNothingHidesUnderANotch(t *testing.T) {
	p := apptest.New(t)
	p.Machine.SetConditions(platform.Conditions{Insets: platform.Insets{Top: 40, Bottom: 48, Left: 10}})
	p.Send()
	for _, node := range p.Machine.Nodes() {
		if node.Y < 40 || node.Y+node.H > 640-48 || node.X < 10 {
			t.Errorf("%+v is covered", node)
		}
	}
}

func TestTurningThePhoneEndsAPress(t *testing.T) {
	p := apptest.New(t)
	p.Resize(640, 360)
	sideways := p.Rect("Flip")
	p.Resize(360, 640)
	at := p.Rect("Flip").Intersect(sideways).Center() // on that card either way up
	p.Finger(platform.PointerDown, 0, at)
	p.Resize(640, 360)
	p.Send()
	p.Finger(platform.PointerUp, 0, at)
	if !p.Rect("Flip").Contains(at) || !p.App.AtMenu() {
		t.Fatalf("the screen has:\n%s", p)
	}
}

func startFlip(p *apptest.Player) {
	p.Tap("Flip")
	p.Tap("Practice")
	p.Tap("Hard")
	p.Tap("Practice 5×5")
	p.Tap("Tile 1")
}

func TestADamagedSaveIsSetAsideAndTheOthersAreKept(t *testing.T) {
	p := apptest.New(t)
	startFlip(p)
	p.App.Suspend()
	garbage := []byte(`{"version":1,"id":"","data":{"series":{"version":1,"se`)
	p.Machine.Storage.Set("flip.challenge.json", garbage)
	p.Restart()
	p.AwaitNews("A save of Flip is damaged")
	p.Wait(0.3)
	p.Screen("notice")
	p.Tap("Continue Flip")
	p.Expect("Presses", "1")
	p.Tap("Back")
	p.Tap("Challenge")
	p.Type("Name", "Ane")
	p.App.Suspend()
	for _, data := range p.Machine.Storage.Values() {
		if bytes.Equal(data, garbage) {
			return
		}
	}
	t.Fatal("the damaged save is gone")
}

func TestANewerSaveIsLeftAlone(t *testing.T) {
	machine, future := fake.New(), []byte(`{"version":99,"id":"5","data":"?"}`)
	machine.Storage.Set("flip.practice~5.json", future)
	p := apptest.Start(t, machine, 1, app.Config{})
	startFlip(p)
	p.AwaitNews("A save of Flip is from a newer version")
	p.App.Suspend()
	if !bytes.Equal(machine.Storage.Values()["flip.practice~5.json"], future) {
		t.Fatal("the save was changed")
	}
}

func TestFailingStorageGivesOneNoticeAndPlayGoesOn(t *testing.T) {
	for name, fail := range map[string]func(*fake.Storage, bool){
		"full": (*fake.Storage).SetFull, "read-only": (*fake.Storage).SetReadOnly, "blocked": (*fake.Storage).SetBlocked,
	} {
		machine := fake.New()
		fail(machine.Storage, true)
		p := apptest.Start(t, machine, 1, app.Config{})
		startFlip(p)
		p.AwaitNews(name)
		p.Tap("Tile 2")
		p.App.Suspend()
		p.Wait(1)
		p.Expect("Presses", "2")
		if said := strings.Join(machine.Announcements(), "\n"); strings.Count(said, "Storage is") != 1 {
			t.Errorf("%s: the player was told:\n%s", name, said)
		}
	}
}

// BenchmarkMemory goes in and out of the games for 100,000 ticks.
func BenchmarkMemory(b *testing.B) {
	p := apptest.New(b)
	play := func(ticks int) float64 {
		for round := range ticks / 100 {
			// Continue where there is one, since each new match is rightly kept.
			if name := gameNames[round%len(gameNames)]; p.Has("Continue " + name) {
				p.Tap("Continue " + name)
			} else {
				p.Tap(name)
			}
			p.Wait(0.25)
			p.Press(input.KeyEnter)
			p.Wait(0.25)
			p.Press(input.KeyEnter)
			p.Wait(0.8)
			for !p.App.AtMenu() {
				p.Press(input.KeyEscape)
			}
			p.Wait(0.25)
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e3
	}
	for b.Loop() {
		b.ReportMetric(play(10_000), "kB-warm")
		b.ReportMetric(play(100_000), "kB-after")
	}
}
