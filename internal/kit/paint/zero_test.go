package paint

import (
	"strings"
	"testing"
)

func TestOnlyTheZeroOfACodeIsSlashed(t *testing.T) {
	for text, want := range map[string]bool{"0O-3D": true, "Say 1B-0A now": true, "Score 10": false, "0:07": false, "10 Moves": false, "10×10": false} {
		if got := inCode(text, strings.IndexByte(text, '0')); got != want {
			t.Errorf("%q: slashed is %v", text, got)
		}
	}
}

func TestThePlainZeroIsHollow(t *testing.T) {
	for _, face := range []*typeface{regular(), bold()} {
		middle := func(r rune) uint8 {
			ink := glyphKey{face: face, r: r, size: 120}.rasterize()
			centre := ink.Rect.Min.Add(ink.Rect.Max).Div(2)
			return ink.AlphaAt(centre.X, centre.Y).A
		}
		if middle('0') < 128 || middle(plainZero) != 0 {
			t.Errorf("the middle of a slashed zero is %d, and of a plain one %d", middle('0'), middle(plainZero))
		}
	}
}
