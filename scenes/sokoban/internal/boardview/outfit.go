package boardview

import (
	"example.com/recreo/assets"
	"example.com/recreo/internal/kit/geom"
	"example.com/recreo/internal/kit/paint"
)

// Outfit is what the robot wears. The zero Outfit is the plain robot. No body
// is amber, green or red, which are the colours of the boxes.
type Outfit struct {
	Body paint.Color
	Hat  *assets.Sprite
}

func (o Outfit) drawBody(c *paint.Canvas, r geom.Rect) {
	if o.Body == 0 {
		c.Sprite(assets.SokobanRobot, r, 0)
	} else {
		c.Sprite(assets.SokobanBody, r, o.Body)
	}
}

func (o Outfit) drawHat(c *paint.Canvas, r geom.Rect) {
	if o.Hat != nil {
		c.Sprite(o.Hat, r.Move(0, -r.H/4), 0)
	}
}
