package trims

import (
	"cmp"
	"image"
	"strconv"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// geometric is a stripe, a check or a dot, with the colours and the share that it has unless others are chosen.
type geometric struct {
	rule        func(c canvas, i ink, share float64)
	ink, ground ink
	share       float64
}

func (g geometric) draw(chosen scene.Print) image.Image {
	or := func(hex string, usual ink) ink {
		if rgb, err := strconv.ParseUint(strings.TrimPrefix(hex, "#"), 16, 24); err == nil {
			return ink(rgb)
		}
		return usual
	}
	c := ground(512, or(chosen.Ground, g.ground))
	g.rule(c, or(chosen.Ink, g.ink), cmp.Or(float64(chosen.Share), g.share))
	return c.RGBA
}

// middle returns where a share of the side begins and ends, if it is in the middle.
func middle(share float64) (from, to complex128) {
	return complex(0.5-share/2, 0), complex(0.5+share/2, 0)
}

func stripes(c canvas, i ink, share float64) {
	from, to := middle(share)
	c.box(i.solid(), from, to+1i)
}

func bands(c canvas, i ink, share float64) {
	from, to := middle(share)
	c.box(i.solid(), from*1i, 1+to*1i)
}

// gingham is solid only where a dyed end crosses a dyed pick.
func gingham(c canvas, i ink, share float64) {
	from, to := middle(share)
	c.box(i.thinned(0.58), from, to+1i)
	c.box(i.thinned(0.58), from*1i, 1+to*1i)
}

func chequer(c canvas, i ink, share float64) {
	corner := complex(share, share)
	c.box(i.solid(), 0, corner)
	c.box(i.solid(), corner, 1+1i)
}

func dots(c canvas, i ink, share float64) {
	c.disc(i, 0.25+0.25i, share/2)
	c.disc(i, 0.75+0.75i, share/2)
}
