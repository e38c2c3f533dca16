package snake

import (
	"bytes"
	"cmp"
	"strconv"

	"example.com/recreo/games/snake"
)

// stageBest is the fastest finish of a stage. The stars and the ghost both come from it.
type stageBest struct {
	Replay snake.Replay `json:"replay"`
}

func (b stageBest) finishes(id string) bool {
	return b.Replay.State() == snake.Won && b.Replay.Setup().Stage != 0 && strconv.Itoa(b.Replay.Setup().Stage) == id
}

// faster breaks a tie by the replays' text, so that the order of its arguments never matters.
func faster(a, b stageBest) stageBest {
	textA, _ := a.Replay.MarshalText()
	textB, _ := b.Replay.MarshalText()
	if cmp.Or(cmp.Compare(a.Replay.Steps(), b.Replay.Steps()), bytes.Compare(textA, textB)) <= 0 {
		return a
	}
	return b
}

// progress is the best run of each stage. One that was never finished has the zero Replay.
type progress [snake.StageCount]snake.Replay

func (s *saves) loadProgress() *progress {
	var p progress
	for i := range p {
		id := strconv.Itoa(i + 1)
		if best, ok := s.stages.Get(id); ok && best.finishes(id) {
			p[i] = best.Replay
		} else if ok {
			s.stages.Reject(id)
		}
	}
	return &p
}

func (p *progress) best(stage int) snake.Replay { return p[stage-1] }

func (p *progress) stars(stage int) int {
	if p.best(stage).IsZero() {
		return 0
	}
	return snake.NumberedStage(stage).Stars(p.best(stage).Steps())
}

const allStars = 3 * snake.StageCount

func (p *progress) totalStars() (total int) {
	for i := range p {
		total += p.stars(i + 1)
	}
	return total
}

func (p *progress) finished() (stages int) {
	for i := range p {
		stages += min(1, p.stars(i+1))
	}
	return stages
}

// furthest returns the last stage that has been finished, or 0.
func (p *progress) furthest() int {
	stage := snake.StageCount
	for stage > 0 && p.stars(stage) == 0 {
		stage--
	}
	return stage
}

// isOpen lets a player who is stuck skip a stage.
func (p *progress) isOpen(stage int) bool { return stage <= p.furthest()+2 }

// next returns the stage to offer: a new one, or else the first with the fewest stars.
func (p *progress) next() int {
	if p.furthest() < snake.StageCount {
		return p.furthest() + 1
	}
	weakest := 1
	for stage := 2; stage <= snake.StageCount; stage++ {
		if p.stars(stage) < p.stars(weakest) {
			weakest = stage
		}
	}
	return weakest
}

// stageWithGhost returns a new game of a stage, and the best run to race, if the player wants that.
func (s *screens) stageWithGhost(stage int) (*snake.Game, snake.Replay) {
	game := snake.Start(snake.Setup{Stage: stage}, 0)
	if s.preferences.Get().NoStageGhost {
		return game, snake.Replay{}
	}
	return game, s.progress.Get().best(stage)
}
