package today

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"example.com/recreo/internal/kit/platform/fake"
	"example.com/recreo/internal/kit/store"
	"example.com/recreo/internal/share"
)

var testRules = []share.Rules{{Game: share.Flip}, {Game: share.Snake, HigherWins: true}}

func newStore(t *testing.T) *store.Store { return store.Open(t.Context(), fake.New().Storage) }

func solved(score int) share.Result {
	return share.Result{Moves: share.Moves{byte(score)}, Outcome: share.Outcome{Solved: true, Score: score, Stars: 2}}
}

func TestOnlyABetterResultReplacesOne(t *testing.T) {
	helped, failed := solved(3), solved(90)
	helped.Helped = true
	failed.Outcome.Solved = false
	diary := Open(newStore(t), testRules)
	for i, step := range []struct {
		game   share.Game
		result share.Result
		kept   bool
	}{
		{share.Flip, helped, true}, {share.Flip, solved(9), true}, {share.Flip, helped, false}, {share.Flip, solved(9), false}, {share.Flip, solved(8), true},
		{share.Snake, failed, true}, {share.Snake, solved(9), true}, {share.Snake, failed, false}, {share.Snake, solved(8), false}, {share.Snake, solved(10), true},
	} {
		if kept := diary.Record(100, step.game, step.result); kept != step.kept {
			t.Errorf("step %d: kept is %v", i, kept)
		}
	}
	if got, want := diary.Own()[100], (Results{share.Flip: solved(8), share.Snake: solved(10)}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestStreaks(t *testing.T) {
	days := Days{30: {share.Snake: share.Result{}}}
	for _, day := range []share.Day{10, 11, 12, 13, 20, 21, 29} {
		days[day] = Results{share.Flip: solved(5)}
	}
	for today, want := range map[share.Day]int{
		21: 2,
		22: 2, // Today is not played yet.
		23: 0,
		11: 4, // The clock has been put back.
		30: 1, // A run that failed neither adds to it nor breaks it.
		31: 0,
	} {
		if got := days.Streak(today); got != want {
			t.Errorf("on day %d the streak is %d, want %d", today, got, want)
		}
	}
	if got := days.LongestStreak(); got != 4 {
		t.Errorf("the longest is %d", got)
	}
}

func TestBackupsMergeTheDaysAlikeInEitherDirection(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	stores := [2]*store.Store{newStore(t), newStore(t)}
	diaries := [2]*Diary{Open(stores[0], testRules), Open(stores[1], testRules)}
	single := Open(newStore(t), testRules) // as if all had been played on one device
	for range 200 {
		day, game, result := share.Day(1+random.IntN(30)), testRules[random.IntN(2)].Game, solved(random.IntN(6))
		result.Helped = random.IntN(4) == 0
		diaries[random.IntN(2)].Record(day, game, result)
		single.Record(day, game, result)
	}
	backups := [2][]byte{stores[0].Export(), stores[1].Export()}
	for i, s := range stores {
		summary, err := s.Import(t.Context(), backups[1-i], nil)
		if err != nil || summary.Merged == 0 || s.RecentlyDeleted().Len() > 0 {
			t.Errorf("device %d: %+v, %v, and %d in Recently deleted", i, summary, err, s.RecentlyDeleted().Len())
		}
		if !reflect.DeepEqual(diaries[i].Own(), single.Own()) {
			t.Errorf("device %d has %+v, want %+v", i, diaries[i].Own(), single.Own())
		}
	}
}

func TestADayOfVersion1OpensAndNonsenseIsLeftOut(t *testing.T) {
	const backup = `{"format": "recreo.backup", "version": 1, "records": [
		{"name": "today.day~2026-12-25.json", "text": "{\"version\":1,\"id\":\"2026-12-25\",\"data\":{\"flip\":{\"moves\":\"Bw==\",\"outcome\":{\"solved\":true,\"score\":7,\"stars\":2}}}}"},
		{"name": "today.day~2026-12-26.json", "text": "{\"version\":1,\"id\":\"2026-12-26\",\"data\":{\"flip\":{\"outcome\":{\"solved\":true,\"stars\":99}}}}"},
		{"name": "today.day~soon.json", "text": "{\"version\":1,\"id\":\"soon\",\"data\":{}}"}]}`
	saves := newStore(t)
	diary := Open(saves, testRules)
	summary, err := saves.Import(t.Context(), []byte(backup), nil)
	if want := (Days{9856: {share.Flip: solved(7)}}); err != nil || summary.Invalid != 2 || !reflect.DeepEqual(diary.Own(), want) {
		t.Errorf("got %+v, %+v, %v", diary.Own(), summary, err)
	}
}
