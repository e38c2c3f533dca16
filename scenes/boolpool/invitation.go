package boolpool

import (
	"example.com/recreo/assets"
	pool "example.com/recreo/games/boolpool"
	"example.com/recreo/internal/boolpool/chat"
	"example.com/recreo/internal/boolpool/matches"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/paint"
	"example.com/recreo/internal/kit/ui"
	"example.com/recreo/internal/kit/work"
	"example.com/recreo/scenes/boolpool/internal/hall"
	"example.com/recreo/scenes/boolpool/internal/tableview"
	"example.com/recreo/scenes/internal/command"
)

// invitation shows two people what they must agree on: who is who, and the table code.
type invitation struct {
	hall.Backdrop
	*screens
	match  *matches.Match
	code   string // empty if only a transcript can describe the match
	joined bool   // the player has just accepted it, and has nothing to send

	cast           tableview.Cast
	scroll, beside ui.Scroll
}

func (s *screens) showInvitation(match *matches.Match, joined bool) {
	v := &invitation{screens: s, match: match, joined: joined}
	if match.Len() == 0 {
		v.code, _ = chat.TableCode(match.Setup(), match.Coach)
	}
	s.env.Push(v)
}

func (v *invitation) Update(f *ui.Frame) {
	split, width := f.Wide() && f.Bounds.W >= 700, float32(ui.Page)
	if split {
		width = 960
	}
	header, body := f.Page(width)
	title, action := msg.BoolpoolInvite, msg.Start
	if v.joined {
		title = msg.BoolpoolJoined
	}
	if v.match.Len() > 0 {
		action = msg.Continue
	}
	if header.Button(f.T(msg.Players), assets.IconPerson) {
		v.askPlayers(v.match.Seating, v.match.Reseat)
	}
	header.Title(f.T(title))
	v.cast = castOf(v.match.Seating)
	body.H = min(body.H, 580)
	if split {
		left := f.Column(&v.beside, body.CutLeft(body.W/2, ui.Pad))
		v.declareSeats(f, &left, body.H)
		v.declareTerms(f, &left, body.H-geom.Clamp(body.H/6, ui.Tall, 96)-ui.Small)
		left.End()
	}
	start := body.CutBottom(ui.Line, ui.Gap)
	column := f.Column(&v.scroll, body)
	if !split {
		v.declareSeats(f, &column, body.H)
	}
	v.declareTableCode(f, &column)
	v.declareCheckWord(f, &column)
	v.declareOwnPage(f, &column)
	if !split {
		v.declareTerms(f, &column, 0)
	}
	column.End()
	if f.Button(start, ui.Button{Label: f.T(action), Icon: assets.IconPlay, Look: ui.Primary, Default: true}) {
		v.env.Pop()
	}
}

func (v *invitation) declareSeats(f *ui.Frame, column *ui.Column, room float32) {
	row := column.Next(geom.Clamp(room/6, ui.Tall, 96))
	for i := range 2 {
		r, name, color := row.Column(i, 2, ui.Small), msg.BoolpoolFriendIs, f.Theme.Well
		style := f.Theme.Body.Wrapped()
		if pool.Player(i) == v.match.Seat {
			name, color, style = msg.BoolpoolYouAre, f.Theme.Wash, f.Theme.Heading.In(f.Theme.Deep).Wrapped()
		}
		f.Plate(r, color)
		r = r.InsetXY(ui.Small, ui.Tiny)
		f.Art(r.CutLeft(min(r.H-ui.Small, r.W*0.38), ui.Small), &v.cast, i)
		f.Label(r, f.T(name, who(f.Context, v.match.Seating, pool.Player(i))), style)
	}
}

func (v *invitation) declareTableCode(f *ui.Frame, column *ui.Column) {
	if v.code != "" {
		caption, words, spelling := f.T(msg.BoolpoolTableCode), f.Theme.Body.Centered().Wrapped(), spell(f, v.code)
		if v.codeIsEnough() {
			caption = f.T(msg.BoolpoolReadOut)
		}
		strong, inner := words.Strong(), column.Width()-2*ui.Gap
		words.Size -= 2
		above, below := strong.Height(caption, inner), words.Height(spelling, inner)
		card := column.Next(above + ui.Line + below + 2*ui.Gap)
		f.Card(card)
		r := card.Inset(ui.Gap).Move(0, -1)
		f.Label(r.CutTop(above, 0), caption, strong)
		place := r.CutTop(ui.Line, 0)
		f.Label(place, v.code, f.Theme.Display.In(f.Theme.Deep).Centered())
		f.Describe(place, f.T(msg.BoolpoolTableCode), v.code)
		f.Label(r, spelling, words)
	}
	if v.joined {
		return
	}
	if v.match.Len() > 0 {
		column.Text(f.T(msg.BoolpoolInvitationHasShots, lang.N("count", v.match.Len())), f.Theme.Body.Centered())
	}
	row := column.Next(ui.Line)
	if v.env.CanShare() && f.Button(row.CutRight(row.W*0.4, ui.Small), ui.Button{Label: f.T(msg.Share), Icon: assets.IconShare}) {
		v.env.Share(v.text(f))
	}
	if command.Copy.Named(msg.BoolpoolCopyInvitation).Button(f, row, ui.Button{}) {
		f.Copy(v.text(f))
	}
	if v.address() != "" && f.Button(column.Next(ui.Touch), ui.Button{Label: f.T(v.linkLabel()), Icon: assets.IconLink, Look: ui.Quiet}) {
		v.sendLink(v.match)
	}
}

// text is the invitation. The match comes last, since the lines after it are read as shots.
func (v *invitation) text(f *ui.Frame) string {
	wording := msg.BoolpoolInvitationPaste
	if v.codeIsEnough() {
		wording = msg.BoolpoolInvitationText
	}
	return f.T(wording, lang.S("length", v.length(f)), lang.S("code", chat.Invitation(v.match.Match, v.match.Seat.Other(), v.match.Coach)))
}

// length says how long the match is, and whether it has the coach.
func (v *invitation) length(f *ui.Frame) string {
	text := bestOf(f, v.match.Setup().Rounds)
	if v.match.Coach {
		return f.T(msg.BoolpoolWithCoach, lang.S("length", text))
	}
	return text
}

// codeIsEnough reports whether a friend who enters the table code gets this match, and the free seat.
func (v *invitation) codeIsEnough() bool { return v.code != "" && v.match.Seat == pool.P0 }

func (v *invitation) declareCheckWord(f *ui.Frame, column *ui.Column) {
	text, style := f.T(msg.BoolpoolCheckIs), f.Theme.Caption.Wrapped()
	row := column.Next(max(ui.Tall, style.Height(text, column.Width()-checkTile-ui.Gap)))
	f.Stat(row.CutLeft(checkTile, ui.Gap), f.T(msg.BoolpoolCheckWord), v.match.CheckWord())
	f.Label(row, text, style)
}

// declareTerms shows the table and how the match goes: one above the other if there is room, or else side by side.
func (v *invitation) declareTerms(f *ui.Frame, column *ui.Column, room float32) {
	const thumbnail = 104
	text, style := f.T(msg.BoolpoolTerms, lang.S("length", v.length(f)), who(f.Context, v.match.Seating, v.match.Setup().Opener)), f.Theme.Body.Wrapped()
	if side := room - style.Height(text, column.Width()) - ui.Gap; side >= 1.5*thumbnail {
		f.Art(column.Next(side), v, 0)
		column.Text(text, style.Centered())
		return
	}
	style.Size -= 2
	row := column.Next(max(thumbnail+ui.Tiny, style.Height(text, column.Width()-thumbnail-ui.Gap)))
	f.Art(row.CutLeft(thumbnail, ui.Gap), v, 0)
	f.Label(row, text, style)
}

// Paint draws the table.
func (v *invitation) Paint(f *ui.Frame, c *paint.Canvas, r geom.Rect, _ int) {
	pos := v.match.Position()
	v.cast.Still(c, v.dress(f), r, &pos)
}

func (v *invitation) declareOwnPage(f *ui.Frame, column *ui.Column) {
	offered := v.env.Platform.Device.Features().OwnPage && !v.joined
	if offered && f.Row(column.Next(matchRow), ui.Row{Title: f.T(msg.BoolpoolSavePage), Detail: f.T(msg.BoolpoolSavePageDetail), Icon: assets.IconDownload}) {
		v.savePage()
	}
}

func (s *screens) savePage() {
	s.env.Background(func(task *work.Task) func() {
		page, err := s.env.Platform.Files.OwnPage(task)
		return func() {
			if s.env.Succeeded(err) {
				s.env.SaveFile(page)
			}
		}
	})
}
