package scenery

func paintYard(p pen) {
	p.at(0.88, 0.13).sun()
	p.at(0.3, 0.12).cloud()
	p.at(0.62, 0.3).scaled(0.7).cloud()
	p.repeat(17, func(p pen, i int) {
		height := 12 + 16*vary(i)
		p.box(0, 0, 15.5, height, 0, p.far)
		p.taper(7.75, height, 15, 0, 4, p.far)
		for window := range 3 {
			p.box(2.2+4.2*float32(window), height-6, 2.6, 3.4, 0.5, p.far.Mix(p.light, 0.3+0.6*vary(i+window)))
		}
	})
	crane := p.onGround(0.03)
	for i := range 9 {
		y := 5 * float32(i)
		crane.line(0, y, 4, y+2.5, 0.5, p.near)
		crane.line(4, y+2.5, 0, y+5, 0.5, p.near)
	}
	crane.line(0, 0, 0, 50, 0.8, p.near)
	crane.line(4, 0, 4, 46, 0.8, p.near)
	crane.line(-6, 46, 24, 46, 1.4, p.near)
	crane.line(0, 50, 20, 46, 0.4, p.near)
	crane.line(8.5, 46, 8.5, 37, 0.3, p.near)
	crane.parcel(5.5, 31, 6, p.warm)
	p.fillGround(p.ground)
	p.band(-0.8, 0.8, p.near)
	p.repeat(14, func(p pen, _ int) { p.box(0, -13, 7, 0.9, 0.45, p.ground.Mix(p.light, 0.6)) })
	p.onGround(0.065).moved(0, -6).parcels()
	p.onGround(0.94).moved(0, -4).parcels()
}

func paintGarden(p pen) {
	p.at(0.08, 0.14).sun()
	p.at(0.42, 0.08).cloud()
	p.at(0.8, 0.26).cloud()
	p.repeat(15, func(p pen, i int) { p.disc(0, 7+9*vary(i), 11, p.far) })
	shed := p.onGround(0.04)
	shed.box(-10, 0, 22, 24, 0, p.warm)
	shed.taper(1, 24, 27, 0, 10, p.near)
	shed.disc(1, 19, 2.6, p.light)
	p.band(3, 1.2, p.far.Mix(p.light, 0.6))
	p.band(8, 1.2, p.far.Mix(p.light, 0.6))
	p.repeat(4.6, func(p pen, _ int) { p.box(0, -2, 3, 14, 1.5, p.light) })
	p.fillGround(p.ground)
	p.repeat(9, func(p pen, i int) {
		p.disc(0, -0.5, 2+1.5*vary(i), p.ground)
		p.moved(3*vary(i+1), -7-10*vary(i)).flower(4+2*vary(i+2), p.touch(i%2))
	})
}

func paintMarket(p pen) {
	p.repeat(19, func(p pen, i int) {
		height, front := 28+14*vary(i), p.far.Mix(p.touch(i), 0.2)
		p.box(0, 0, 18, height, 0, front)
		p.taper(9, height, 18, 10, 3.5, p.near)
		for window := range 4 {
			p.box(3.2+7.6*float32(window%2), height-8-9*float32(window/2), 4, 6, 1.2, front.Mix(p.light, 0.7))
		}
	})
	p.fillGround(p.ground)
	for row := range 4 {
		p.repeat(11, func(p pen, i int) {
			p.box(5*float32(row%2)+2*vary(i+row), -4.5-4.4*float32(row), 4.5, 1.8, 0.9, p.ground.Mix(p.light, 0.35))
		})
	}
	p.repeat(24, func(p pen, i int) {
		for fruit := range 5 {
			p.disc(2+2.5*float32(fruit), 3+float32(fruit%2), 1.6, p.touch(i%2*2))
		}
		p.box(0, -2, 14, 5, 0.8, p.near)
		p.box(1, 0.3, 12, 0.4, 0.2, p.far)
	})
	p.at(0, 0).repeat(7, func(p pen, i int) { p.box(0, -7, 7, 14, 3.5, p.sky.Mix(p.touch(i%2), 0.8)) })
}

func paintHarbour(p pen) {
	p.at(0.6, 0.1).sun()
	p.at(0.2, 0.09).cloud()
	p.at(0.9, 0.24).cloud()
	sea := p.at(0, 0.42)
	tower := p.at(0.05, 0.42)
	tower.disc(0, 21, 6, p.sky.Mix(p.cool, 0.4))
	tower.box(-1.6, 19, 3.2, 3.6, 0.4, p.cool)
	tower.taper(0, 22.6, 4.4, 0, 2.4, p.warm)
	for i := range 4 {
		width := 7.5 - 0.8*float32(i)
		tower.taper(0, 4.7*float32(i), width, width-0.8, 4.7, p.touch((i+1)%2))
	}
	tower.disc(0, -9, 11, p.near)
	sea.fillGround(p.far)
	p.at(0.66, 0.46).scaled(0.7).boat()
	p.at(0.07, 0.72).boat()
	p.repeat(8, func(p pen, _ int) { p.disc(0, -2.5, 5, p.ground) })
	p.fillGround(p.ground)
	p.at(0, 0.97).repeat(11, func(p pen, _ int) { p.disc(3, -3, 7, p.near) })
	for row := range 6 {
		sea.repeat(26, func(p pen, i int) {
			x, y := 22*vary(i+5*row), -4-6.5*float32(row)
			p.line(x, y, x+4, y, 0.5, p.far.Mix(p.light, 0.6))
		})
	}
}
