package scenery

// wallpaper draws a motif all over the wall, with every other row shifted.
func (p pen) wallpaper(step float32, motif func(pen)) {
	for row := range int(p.toTop()/step) + 1 {
		p.repeat(step, func(p pen, _ int) { motif(p.moved(step/2*float32(row%2), step*(0.6+float32(row)))) })
	}
}

func paintPlayroom(p pen) {
	p.wallpaper(9, func(p pen) { p.disc(0, 0, 1.3, p.far) })
	p.at(0, 0.03).bunting()
	p.at(0, 0.2).bunting()
	p.floorboards()
	p.band(0, 2.2, p.light)
	blocks := p.onGround(0.07).moved(0, -8)
	blocks.parcels()
	blocks.taper(-0.5, 14.3, 6, 0, 4.5, p.near)
	ball := p.onGround(0.62).moved(0, -9)
	ball.disc(0, 0, 4, p.warm)
	ball.disc(-1, 1, 1.8, p.light)
}

func paintAttic(p pen) {
	p.repeat(8, func(p pen, _ int) { p.box(0, 0, 0.4, p.toTop(), 0, p.far) })
	window := p.at(0.08, 0.42)
	window.disc(0, 0, 8.5, p.near)
	window.disc(0, 0, 7, p.light)
	window.line(-7, 0, 7, 0, 0.8, p.near)
	window.line(0, -7, 0, 7, 0.8, p.near)
	for _, side := range [...]float32{0, 1} {
		eaves, ridge := p.at(side, 0.28).origin, p.at(0.5, -0.12).origin
		foot := eaves.Lerp(ridge, -0.3)
		p.c.Quad(foot, ridge, p.at(side, -0.12).origin, p.at(1.4*side-0.2, 0).origin, p.far)
		p.c.Line(foot, ridge, 3.2*p.unit, p.near)
	}
	p.at(0.66, 0).lamp(12)
	p.floorboards()
	p.band(0, 1.2, p.near)
	trunk := p.onGround(0.07).moved(0, -9)
	trunk.box(-8, 0, 16, 11, 2.5, p.cool)
	trunk.box(-5.5, 0, 1.4, 11, 0, p.warm)
	trunk.box(4.1, 0, 1.4, 11, 0, p.warm)
	trunk.box(-1.2, 5, 2.4, 3, 0.6, p.light)
	p.onGround(0.85).moved(0, -2).books(6)
}

func paintWorkshop(p pen) {
	p.wallpaper(7, func(p pen) { p.disc(0, 0, 0.5, p.far) })
	big := p.at(0.02, 0.3)
	big.gear(11, p.near)
	big.moved(5, -17.5).gear(6, p.warm)
	small := p.at(0.68, 0.1)
	small.gear(8, p.far)
	small.moved(13, -5).gear(5, p.cool)
	p.at(0.35, 0).lamp(3)
	p.fillGround(p.ground)
	p.repeat(34, func(p pen, i int) {
		p.box(2, -9, 2, 12, 0.4, p.near)
		p.box(24, -9, 2, 12, 0.4, p.near)
		p.box(0, 2, 28, 2, 0.8, p.warm)
		p.box(5+10*vary(i), 6, 4, 3, 1, p.near)
		p.box(3+10*vary(i), 4, 8, 3.8, 0.7, p.cool)
	})
}

func paintClassroom(p pen) {
	for row := range int(p.toTop() / 5) {
		p.band(5*float32(row+1), 0.25, p.far)
	}
	board := p.at(0.02, 0.56)
	board.box(-6, 0, 42, 26, 1.2, p.near)
	board.box(-4.8, 1.2, 39.6, 23.6, 0.6, p.cool)
	chalk := p.cool.Mix(p.light, 0.8)
	board.box(0, 15, 6, 6, 1, chalk)
	board.box(0.6, 15.6, 4.8, 4.8, 0.6, p.cool)
	board.line(8, 18, 15, 18, 0.6, chalk)
	board.line(13, 20, 15, 18, 0.6, chalk)
	board.line(13, 16, 15, 18, 0.6, chalk)
	board.disc(19, 18, 1, chalk)
	board.line(0, 10, 12, 10, 0.6, chalk)
	board.line(0, 6, 8, 6, 0.6, chalk)
	clock := p.at(0.68, 0.1)
	clock.disc(0, 0, 5, p.warm)
	clock.disc(0, 0, 4, p.light)
	clock.line(0, 0, 0, 2.8, 0.5, p.near)
	clock.line(0, 0, 1.8, -1, 0.5, p.near)
	p.floorboards()
	p.band(0, 1.2, p.near)
	p.repeat(30, func(p pen, i int) {
		p.moved(3, -3).books(3 + i%3)
		p.box(1, -12, 1, 8, 0.3, p.near)
		p.box(17, -12, 1, 8, 0.3, p.near)
		p.box(0, -4.5, 19, 1.5, 0.6, p.near)
	})
}

func paintGallery(p pen) {
	p.repeat(10, func(p pen, _ int) { p.box(0, 0, 5, p.toTop(), 0, p.sky.Mix(p.far, 0.5)) })
	for _, down := range [...]float32{0.3, 0.62} {
		p.at(0, down).repeat(22, func(p pen, i int) { p.moved(7, 3*vary(i)).painting(i + int(10*down)) })
	}
	p.floorboards()
	p.band(0, 2.2, p.light)
	p.repeat(20, func(p pen, _ int) {
		p.line(0, -4, 6, -6.5, 0.7, p.warm)
		p.line(6, -6.5, 14, -6.5, 0.7, p.warm)
		p.line(14, -6.5, 20, -4, 0.7, p.warm)
		p.line(0, -12, 0, -3, 0.9, p.near)
		p.disc(0, -2.6, 1.1, p.near)
		p.box(-2, -12.6, 4, 1, 0.5, p.near)
	})
}

func (p pen) painting(i int) {
	width, height := 12+3*vary(i), 10+5*vary(i+3)
	p.box(-width/2, 0, width, height, 0.5, p.near)
	p.box(1-width/2, 1, width-2, height-2, 0.2, p.touch(i))
	p.disc(2, height-4, 1.7, p.touch(i+1))
	p.taper(-1, 1.3, 7, 0, 5, p.touch(i+2))
}

func paintWarehouse(p pen) {
	p.repeat(3, func(p pen, _ int) { p.box(0, 0, 0.8, p.toTop(), 0, p.far) })
	p.at(0, 0).repeat(30, func(p pen, _ int) { p.moved(15, 0).lamp(5) })
	p.repeat(30, func(p pen, rack int) {
		for shelf := range 4 {
			y := 1 + 10.5*float32(shelf)
			p.box(0, y, 25, 1, 0, p.near)
			for slot := range 3 {
				if fill := vary(12*rack + 3*shelf + slot); fill > 0.3 {
					p.parcel(1.6+7.5*float32(slot), y+1, 4.5+2.5*fill, p.warm)
				}
			}
		}
		p.box(0, 0, 1, 43, 0.3, p.near)
		p.box(24, 0, 1, 43, 0.3, p.near)
	})
	p.fillGround(p.ground)
	p.band(-6, 1.8, p.cool)
	p.repeat(5, func(p pen, _ int) { p.line(0, -5.5, 1, -4.7, 0.9, p.near) })
}
