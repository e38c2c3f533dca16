// Package today is the screen of the daily puzzles with their calendar, and the
// opener of codes. It knows each game only by its scenes.Sharing.
package today

import (
	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/kit/work"
	"example.com/recreo/internal/share"
	"example.com/recreo/scenes"
	"example.com/recreo/scenes/internal/playground"
	"example.com/recreo/scenes/internal/send"
)

// dayScreen shows one day. It stays on that day when midnight passes, so a game that
// began before midnight is filed where it belongs.
type dayScreen struct {
	playground.Backdrop
	env      *scenes.Env
	day      share.Day
	calendar calendar

	puzzles map[share.Game]share.Puzzle // those that have been made
	making  work.Job[share.Puzzle]
	awaited *scenes.Game       // whose puzzle is being made
	then    func(share.Puzzle) // what to do with it

	scroll, calendarScroll ui.Scroll
}

// Open shows today's puzzles.
func Open(env *scenes.Env) { openDay(env, env.Today()) }

func openDay(env *scenes.Env, day share.Day) *dayScreen {
	s := &dayScreen{env: env, calendar: newCalendar(env)}
	s.turnTo(day)
	env.Push(s)
	return s
}

func (s *dayScreen) turnTo(day share.Day) {
	s.making.Cancel()
	s.day, s.puzzles, s.awaited = day, map[share.Game]share.Puzzle{}, nil
	s.calendar.month = day.MonthStart(0)
	s.scroll = ui.Scroll{}
}

// Close stops the making of a puzzle.
func (s *dayScreen) Close() { s.making.Cancel() }

// withPuzzle calls then with a game's puzzle, after making it in the background if need be.
func (s *dayScreen) withPuzzle(game *scenes.Game, then func(share.Puzzle)) {
	s.making.Cancel()
	s.awaited = nil
	if puzzle, made := s.puzzles[game.Sharing.Game]; made {
		then(puzzle)
		return
	}
	s.awaited, s.then = game, then
	day, daily := s.day, game.Sharing.Daily
	s.making.Start(func(task *work.Task) (share.Puzzle, error) { return daily(day, task.Yield), nil })
}

func (s *dayScreen) takePuzzle() {
	if made, done := s.making.Take(); done {
		s.puzzles[s.awaited.Sharing.Game] = made.Value
		s.withPuzzle(s.awaited, s.then)
	}
}

func (s *dayScreen) play(game *scenes.Game) {
	s.withPuzzle(game, func(puzzle share.Puzzle) {
		p := &play{env: s.env, game: game, puzzle: puzzle, day: s, date: s.day}
		if friend, sent := s.friend(game); sent {
			p.friend = replayed(game, puzzle, friend)
		}
		p.open()
	})
}

// replayed returns a saved result with what its moves earn, or nil if they break the rules.
// A backup could hold any moves, and a game's screens take only legal ones.
func replayed(game *scenes.Game, puzzle share.Puzzle, saved share.Result) *share.Result {
	result, err := game.Sharing.Rate(puzzle, saved.Moves, saved.Helped, share.NoYield)
	if err != nil {
		return nil
	}
	return &result
}

func (s *dayScreen) own(game *scenes.Game) (share.Result, bool) {
	own, played := s.env.Diary.Own()[s.day][game.Sharing.Game]
	return own, played
}

func (s *dayScreen) friend(game *scenes.Game) (share.Result, bool) {
	friend, sent := s.env.Diary.Friends()[s.day][game.Sharing.Game]
	return friend, sent
}

// unsolvedAfter returns the first other game whose puzzle is not solved, going round from
// the given one. With nil it starts at the first game. It returns nil if there is none.
func (s *dayScreen) unsolvedAfter(last *scenes.Game) *scenes.Game {
	games, start := s.env.Games, 0
	for i := range games {
		if &games[i] == last {
			start = i
		}
	}
	for i := range games {
		game := &games[(start+i)%len(games)]
		if own, _ := s.own(game); game != last && !own.Outcome.Solved {
			return game
		}
	}
	return nil
}

// choose plays a puzzle that is not solved yet. For a solved one it offers more.
func (s *dayScreen) choose(game *scenes.Game) {
	own, _ := s.own(game)
	if !own.Outcome.Solved {
		s.play(game)
		return
	}
	actions := []scenes.Action{
		{Label: msg.PlayAgain, Icon: assets.IconPlay, Do: func() { s.play(game) }},
		{Label: msg.Share, Icon: assets.IconShare, Do: func() { send.Code(s.env, share.Code{{Game: game.Sharing.Game, Day: s.day, Result: &own}}) }},
		s.watchAction(game, msg.TodayYourMoves, own),
	}
	if friend, sent := s.friend(game); sent {
		actions = append(actions, s.watchAction(game, msg.TodayTheirMoves, friend))
	}
	s.env.Choose(lang.Literal(game.Name), actions...)
}

func (s *dayScreen) watchAction(game *scenes.Game, title lang.Message, result share.Result) scenes.Action {
	watch := func(puzzle share.Puzzle) {
		if replayed(game, puzzle, result) == nil {
			s.env.Tell(title, msg.CodeBadMoves.With(lang.S("game", game.Name)))
			return
		}
		s.env.EnterHere(game)
		game.Sharing.Watch(title, puzzle, result.Moves)
	}
	return scenes.Action{Label: title, Icon: assets.IconEye, Do: func() { s.withPuzzle(game, watch) }}
}

// shareDay offers all the day's results as one code.
func (s *dayScreen) shareDay() {
	var code share.Code
	for i := range s.env.Games {
		game := &s.env.Games[i]
		if own, played := s.own(game); played {
			code = append(code, share.Entry{Game: game.Sharing.Game, Day: s.day, Result: &own})
		}
	}
	send.Code(s.env, code)
}
