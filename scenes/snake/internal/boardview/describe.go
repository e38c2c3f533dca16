package boardview

import (
	"example.com/recreo/games/snake"
	"example.com/recreo/internal/kit/lang"
	"example.com/recreo/internal/kit/lang/msg"
	"example.com/recreo/internal/kit/ui"
)

var headingNames = [...]lang.Message{up: msg.SnakeHeadingUp, right: msg.SnakeHeadingRight, down: msg.SnakeHeadingDown, left: msg.SnakeHeadingLeft}

// Describe says where things are, counting from 1.
func (v *View) Describe(f *ui.Frame) string {
	head := v.game.Segment(0)
	food, ok := v.game.Food()
	if !ok && v.game.Target() > 0 {
		return f.T(msg.SnakeTargetReached)
	}
	if !ok {
		return f.T(msg.SnakeWon)
	}
	text := f.T(msg.SnakeWhere, lang.N("column", head.X+1), lang.N("row", head.Y+1), lang.S("heading", f.T(headingNames[head.Heading])),
		lang.N("foodColumn", food.X+1), lang.N("foodRow", food.Y+1), lang.N("length", v.game.Len()))
	add := func(message lang.Message, at snake.Cell, heading snake.Direction) {
		more := f.T(message, lang.N("column", at.X+1), lang.N("row", at.Y+1), lang.S("heading", f.T(headingNames[heading])))
		text = f.T(msg.Sentences, lang.S("first", text), lang.S("second", more))
	}
	if v.game.SnakeCount() > 1 {
		other := v.game.Snake(1).Segment(0)
		add(msg.SnakeWhereOther, other.Cell, other.Heading)
	}
	if bonus, timer := v.game.Bonus(); timer.Left > 0 {
		add(msg.SnakeWhereBonus, bonus, 0)
	}
	for _, lock := range v.game.Locks() {
		if !lock.Open {
			add(msg.SnakeWhereKey, lock.Key, 0)
		}
	}
	if ghost := &v.ghost; ghost.playback != nil && !ghost.playback.Done() {
		add(msg.SnakeWhereGhost, ghost.snake.Segment(0).Cell, 0)
	}
	return text
}
