package snake

// BonusPoints is what a bonus fruit scores. It does not make a snake grow.
const BonusPoints = 3

const applesForABonus = 5

// bonus is the bonus fruit, which is on the board while it has steps left.
type bonus struct {
	cell Cell
	left int
}

// Food returns where the apple lies. There is none once the game is won on points.
func (g *Game) Food() (Cell, bool) {
	eaten := len(g.board.free) == 0 || g.targetIsReached()
	return g.food, !eaten
}

// Bonus returns where the bonus fruit lies, and its time. There is none while Timer.Left is 0.
func (g *Game) Bonus() (Cell, Timer) { return g.bonus.cell, Timer{g.bonus.left, g.bonusSteps()} }

// Timer is how long a fruit stays, in steps.
type Timer struct{ Left, Total int }

// bonusSteps is enough for the way from one corner to the opposite one.
func (g *Game) bonusSteps() int { return 2 * g.Side() }

func (g *Game) placeFood() {
	if g.course.stage != nil {
		g.moveFoodToNextSpot()
		return
	}
	if len(g.board.free) == 1 {
		g.bonus.left = 0 // The apple needs its cell.
	}
	g.food = g.drawFreeCell(g.bonus.cell, g.bonus.left > 0)
}

func (g *Game) offerBonus() {
	if g.setup.Extras.Bonus && g.apples%applesForABonus == 0 && len(g.board.free) > 1 {
		g.bonus = bonus{g.drawFreeCell(g.food, true), g.bonusSteps()}
	}
}

// drawFreeCell picks a free cell at random. If another fruit is there, it takes the next.
func (g *Game) drawFreeCell(fruit Cell, hasFruit bool) Cell {
	n := g.rand.IntN(len(g.board.free))
	if hasFruit && g.board.freeCell(n) == fruit {
		n = (n + 1) % len(g.board.free)
	}
	return g.board.freeCell(n)
}
