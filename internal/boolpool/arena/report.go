package arena

import (
	"cmp"
	_ "embed" // for the template
	"html/template"
	"io"
	"math"
	"slices"

	"example.com/recreo/games/boolpool"
)

// A report holds the first games to end, up to these limits, which keep it to a few megabytes.
const (
	maxReportGames  = 500
	maxReportFrames = 100_000
)

//go:embed report.html
var reportTemplate string

// Report is a page with a tournament's standings, and games that can be watched.
// The page has no physics: each shot is stored as the moments at which someone turns.
type Report struct {
	tournament *Tournament
	played     int
	games      []reportGame
	frames     int
	path       boolpool.Path
}

type reportGame struct {
	Number  int            `json:"number"`
	Names   [2]string      `json:"names"`
	Summary [2]string      `json:"summary"`
	Result  result         `json:"result"` // for P0
	Table   boolpool.Table `json:"table"`
	Start   reportFrame    `json:"start"`
	Shots   []reportShot   `json:"shots"`
}

type reportShot struct {
	Code    string          `json:"code"`
	Shooter boolpool.Player `json:"shooter"`
	Round   int             `json:"round"`
	Scores  [2]int          `json:"scores"` // after it
	Frames  []reportFrame   `json:"frames"`
}

// reportFrame is a moment of a shot. The people move in straight lines from one to the next.
type reportFrame struct {
	Spent   float64          `json:"spent"` // the share of the shot's reach
	People  [2][2]float64    `json:"people"`
	Targets boolpool.Corners `json:"targets"`
}

func newFrame(spent float64, people [2]boolpool.Point, targets boolpool.Corners) reportFrame {
	frame := reportFrame{Spent: math.Round(spent*1e4) / 1e4, Targets: targets}
	for player, at := range people {
		frame.People[player] = [2]float64{hundredths(at.X.Float()), hundredths(at.Y.Float())}
	}
	return frame
}

// NewReport starts a report with no games.
func NewReport(t *Tournament) *Report { return &Report{tournament: t, games: []reportGame{}} }

// Add puts a game in the report, if there is room.
func (r *Report) Add(g *Game) {
	r.played++
	if len(r.games) >= maxReportGames || r.frames >= maxReportFrames {
		return
	}
	setup := g.Match.Setup()
	start := setup.Start(setup.Opener)
	game := reportGame{
		Number:  g.Number,
		Names:   [2]string{g.Entrants[0].Name, g.Entrants[1].Name},
		Summary: [2]string{"First to shoot, " + g.accountOf(boolpool.P0), "Second to shoot, " + g.accountOf(boolpool.P1)},
		Result:  g.resultFor(boolpool.P0),
		Table:   setup.Table,
		Start:   newFrame(0, start.People, start.Targets),
		Shots:   make([]reportShot, g.Match.Len()),
	}
	for i := range game.Shots {
		game.Shots[i] = r.shot(g.Match.Turn(i))
		r.frames += len(game.Shots[i].Frames)
		if r.frames >= maxReportFrames {
			return
		}
	}
	r.games = append(r.games, game)
}

func (r *Report) shot(turn boolpool.Turn) reportShot {
	r.path.Trace(&turn.Before, turn.Code.Shot)
	targets := turn.Before.Targets
	frames := []reportFrame{newFrame(0, turn.Before.People, targets)}
	for _, event := range r.path.Events() {
		if event.Kind == boolpool.Touch {
			targets &^= boolpool.Corners(0).With(event.Corner)
		}
		frames = append(frames, newFrame(float64(event.Reach)/float64(r.path.Reach()), r.path.At(event.Reach), targets))
	}
	frames = append(frames, newFrame(1, turn.After.People, turn.After.Targets))
	return reportShot{turn.FineCode().String(), turn.Before.Shooter, turn.Round, turn.After.Scores, frames}
}

// Write writes the page. The template escapes every name, in the tables and in the script's data.
func (r *Report) Write(to io.Writer, ranked []Standing) error {
	page, err := template.New("report").Parse(reportTemplate)
	if err != nil {
		return err
	}
	slices.SortFunc(r.games, func(a, b reportGame) int { return cmp.Compare(a.Number, b.Number) })
	return page.Execute(to, struct {
		About       string
		Played      int
		ByWins      bool
		Standings   []Standing
		Conclusions []string
		Games       []reportGame
	}{r.tournament.Category.About, r.played, r.tournament.Category.Ranking == ByWins, ranked, r.tournament.SPRT.Conclusions(ranked), r.games})
}
