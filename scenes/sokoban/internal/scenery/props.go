package scenery

import (
	"math"

	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
)

func (p pen) sun() {
	p.disc(0, 0, 11, p.sky.Mix(p.light, 0.35))
	p.disc(0, 0, 7, p.light)
}

func (p pen) cloud() {
	color := p.sky.Mix(p.light, 0.7)
	p.box(-8, 0, 16, 3.6, 1.8, color)
	p.disc(-2, 3.6, 3.4, color)
	p.disc(2.6, 3.2, 2.4, color)
}

// parcel must not look like one of the game's boxes.
func (p pen) parcel(x, y, side float32, color paint.Color) {
	p = p.moved(x, y).scaled(side / 10)
	p.box(0.2, 0, 9.6, 9.8, 0.7, color)
	tape := color.Mix(p.light, 0.5)
	p.box(4, 6, 2, 3.8, 0, tape)
	p.box(1.6, 1.5, 3, 1.3, 0.3, tape)
}

func (p pen) parcels() {
	p.parcel(-7, 0, 7, p.warm)
	p.parcel(0, 0, 7, p.cool)
	p.parcel(-4, 7, 7, p.warm)
}

func (p pen) bunting() {
	p.repeat(35, func(p pen, swag int) {
		sag := func(x float32) float32 { return -x * (35 - x) / 70 }
		for i := range 7 {
			x := 5 * float32(i)
			p.line(x, sag(x), x+5, sag(x+5), 0.25, p.near)
			p.taper(x+2.5, sag(x+2.5)-0.4, 2.8, 0, -3.2, p.touch(7*swag+i))
		}
	})
}

// floorboards lays the ground in boards that widen towards the player.
func (p pen) floorboards() {
	p.fillGround(p.ground)
	seam := p.ground.Mix(p.light, 0.3)
	for row, y := 0, float32(0); -y < p.toBottom(); row++ {
		height := 3 + float32(row)
		y -= height
		p.band(y, 0.25, seam)
		p.repeat(38, func(p pen, _ int) { p.box(float32(row*15%38), y, 0.25, height, 0, seam) })
	}
}

func (p pen) gear(radius float32, color paint.Color) {
	const teeth = 10
	for i := range teeth / 2 {
		tip := geom.Polar(radius, float32(i)*2*math.Pi/teeth+radius)
		p.line(-tip.X, -tip.Y, tip.X, tip.Y, radius*0.32, color)
	}
	p.disc(0, 0, radius*0.92, color)
	p.disc(0, 0, radius*0.36, p.sky)
}

// lamp hangs from the origin.
func (p pen) lamp(cord float32) {
	p.line(0, 0, 0, -cord, 0.35, p.near)
	p.disc(0, -cord-3, 6.5, p.sky.Mix(p.light, 0.3))
	p.disc(0, -cord-3, 1.5, p.light)
	p.taper(0, -cord-2.6, 7, 2, 2.6, p.near)
}

func (p pen) flower(height float32, color paint.Color) {
	p.line(0, 0, 0, height, 0.45, p.near)
	p.line(0, height*0.3, 1.4, height*0.5, 0.9, p.near)
	for i := range 5 {
		petal := geom.Polar(1.1, float32(i)*2*math.Pi/5)
		p.disc(petal.X, height+petal.Y, 0.85, color)
	}
	p.disc(0, height, 0.65, p.cool)
}

func (p pen) books(count int) {
	for i := range count {
		p.box(2.2*float32(i), 0, 2, 5+2.5*vary(i), 0.3, p.touch(i))
	}
}

func (p pen) boat() {
	p.taper(1.5, 3.4, 8, 0, 11, p.light)
	p.taper(-5, 3.4, 3.6, 0, 7, p.cool)
	p.taper(0, 0, 11, 15, 2.2, p.warm)
}
