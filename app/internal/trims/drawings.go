package trims

import (
	"image"
	"math"
)

const (
	ivory     ink = 0xf6f1e4
	navy      ink = 0x1c2a4d
	cornblue  ink = 0x5f86c2
	scarlet   ink = 0xc0222f
	rose      ink = 0xe4717f
	blush     ink = 0xf6b9b6
	gold      ink = 0xe0ac3a
	leafGreen ink = 0x4d7f45
	sage      ink = 0x8fb27a
	forest    ink = 0x1d4a38
	soot      ink = 0x14161c
)

// ground is a canvas that is all of one colour.
func ground(pixels int, i ink) canvas {
	c := newCanvas(pixels)
	c.box(i.solid(), 0, 1+1i)
	return c
}

// tartan has the same threads in warp and weft, and its twill shows half of each.
func tartan() image.Image {
	halfSett := []struct {
		ink
		threads float64
	}{{gold, 1}, {forest, 17}, {soot, 12}, {navy, 14}, {scarlet, 3}, {navy, 6}, {scarlet, 1}, {navy, 10}}
	const threads = 128 // in the whole sett, which is the half and its mirror image
	c := newCanvas(4 * threads)
	for _, weave := range []struct {
		across, along complex128
		cover         float64
	}{{1, 1i, 1}, {1i, 1, 0.5}} {
		at := 0.0
		for _, band := range halfSett {
			for _, from := range []float64{at, threads - at - band.threads} {
				c.box(band.thinned(weave.cover), weave.across*complex(from/threads, 0), weave.across*complex((from+band.threads)/threads, 0)+weave.along)
			}
			at += band.threads
		}
	}
	return c.RGBA
}

// floral sets its flowers on a slanting lattice, each turned its own way, so that no rows show.
func floral() image.Image {
	const flowers, slant = 13, 5
	c := newCanvas(768)
	for k := range flowers {
		at := complex(float64(k)/flowers, float64(k*slant%flowers)/flowers) + turn(0.025, float64(k*k)*math.Phi)
		facing := turn(1, float64(k)*math.Phi)
		c.leaf(leafGreen, at, 0.15*facing, 0.36)
		c.leaf(sage, at, 0.13*facing*turn(1, 0.42), 0.36)
		switch k % 3 {
		case 0:
			c.whorl(rose, at, 0.088*facing, 6, 0.85)
			c.whorl(blush, at, 0.058*facing*turn(1, 0.08), 5, 0.9)
			c.whorl(scarlet, at, 0.026*facing, 5, 0.9)
			c.disc(gold, at, 0.009)
		case 1:
			c.whorl(ivory, at, 0.072*facing, 11, 0.34)
			c.disc(gold, at, 0.019)
		default:
			c.whorl(gold, at, 0.052*facing, 5, 0.85)
			c.disc(navy, at, 0.012)
		}
		c.whorl(ivory, at+0.115+0.085i, 0.022*facing, 5, 0.8)
		c.disc(rose, at+0.115+0.085i, 0.006)
	}
	return c.RGBA
}

func daisies() image.Image {
	const root = 0.48 + 0.95i
	c := newCanvas(512)
	c.leaf(leafGreen, 0.48+0.86i, -0.3-0.12i, 0.3)
	c.leaf(sage, 0.49+0.9i, 0.3-0.1i, 0.3)
	for _, flower := range []struct{ at, reach complex128 }{{0.2 + 0.48i, 0.16}, {0.79 + 0.54i, 0.15i}, {0.52 + 0.24i, 0.2}} {
		c.line(leafGreen, 0.016, root, 0.46+0.65i, flower.at)
		c.whorl(ivory, flower.at, flower.reach, 11, 0.3)
		c.disc(gold, flower.at, 0.045)
	}
	return c.RGBA
}

func anchor() image.Image {
	c := newCanvas(512)
	c.stroke(gold, 0.04, trace(func(t float64) complex128 { return 0.5 + 0.13i + turn(0.07, 1.05*t) }))
	c.line(gold, 0.07, 0.5+0.23i, 0.5+0.5i, 0.5+0.9i)
	c.line(gold, 0.055, 0.32+0.32i, 0.5+0.32i, 0.68+0.32i)
	for _, side := range []complex128{-1, 1} {
		c.line(gold, 0.065, 0.5+0.88i, 0.5+0.28*side+0.86i, 0.5+0.34*side+0.64i)
		c.fill(gold.solid(), 0.5+0.38*side+0.52i, 0.5+0.43*side+0.72i, 0.5+0.23*side+0.66i)
	}
	return c.RGBA
}

func cherries() image.Image {
	const fork = 0.54 + 0.12i
	c := newCanvas(512)
	c.leaf(sage, fork, 0.38+0.12i, 0.42)
	for _, fruit := range []complex128{0.28 + 0.7i, 0.68 + 0.76i} {
		c.line(leafGreen, 0.026, fork, fruit-0.36i, fruit)
		c.disc(scarlet, fruit, 0.18)
		c.leaf(blush, fruit-0.12-0.01i, 0.09-0.1i, 0.3)
	}
	return c.RGBA
}
