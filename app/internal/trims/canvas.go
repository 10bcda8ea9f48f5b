package trims

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/cmplx"

	"golang.org/x/image/vector"
)

// canvas is a square picture to draw on. Its points are complex numbers, from 0 at the top left to 1+1i at the bottom right.
// What leaves it on one side comes back on the other, so that a repeat has no join.
type canvas struct{ *image.RGBA }

func newCanvas(pixels int) canvas { return canvas{image.NewRGBA(image.Rect(0, 0, pixels, pixels))} }

// ink is a colour as 0xrrggbb.
type ink uint32

func (i ink) thinned(cover float64) color.Color {
	return color.NRGBA{uint8(i >> 16), uint8(i >> 8), uint8(i), uint8(cover * math.MaxUint8)}
}

func (i ink) solid() color.Color { return i.thinned(1) }

// fill paints the inside of an outline.
func (c canvas) fill(paint color.Color, outline ...complex128) {
	size, box := c.Rect.Dx(), image.Rectangle{}
	for _, p := range outline {
		x, y := int(math.Floor(real(p)*float64(size))), int(math.Floor(imag(p)*float64(size)))
		box = box.Union(image.Rect(x, y, x+1, y+1))
	}
	shape := vector.NewRasterizer(box.Dx(), box.Dy())
	for i, p := range outline {
		x, y := float32(real(p)*float64(size)-float64(box.Min.X)), float32(imag(p)*float64(size)-float64(box.Min.Y))
		if i == 0 {
			shape.MoveTo(x, y)
		}
		shape.LineTo(x, y)
	}
	shape.ClosePath()
	mask := image.NewAlpha(box.Sub(box.Min))
	shape.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	for i := range 9 {
		draw.DrawMask(c, box.Add(image.Pt(i%3-1, i/3-1).Mul(size)), image.NewUniform(paint), image.Point{}, mask, image.Point{}, draw.Over)
	}
}

func (c canvas) box(paint color.Color, from, to complex128) {
	c.fill(paint, from, complex(real(to), imag(from)), to, complex(real(from), imag(to)))
}

// trace returns points along a curve, as its parameter goes from 0 to 1.
func trace(curve func(t float64) complex128) []complex128 {
	points := make([]complex128, 49)
	for i := range points {
		points[i] = curve(float64(i) / float64(len(points)-1))
	}
	return points
}

// turn is the step of that length in a direction, given in whole turns clockwise from the right.
func turn(length, turns float64) complex128 { return cmplx.Rect(length, 2*math.Pi*turns) }

func (c canvas) disc(i ink, centre complex128, radius float64) {
	c.fill(i.solid(), trace(func(t float64) complex128 { return centre + turn(radius, t) })...)
}

// leaf is pointed at both ends. Its plumpness is its width over its length.
func (c canvas) leaf(i ink, stalk, reach complex128, plumpness float64) {
	c.fill(i.solid(), trace(func(t float64) complex128 {
		return stalk + reach*complex(1-math.Abs(2*t-1), plumpness/2*math.Sin(2*math.Pi*t))
	})...)
}

// petal is round at its tip.
func (c canvas) petal(i ink, stalk, reach complex128, plumpness float64) {
	c.fill(i.solid(), trace(func(t float64) complex128 {
		along := (1 - math.Cos(2*math.Pi*t)) / 2
		return stalk + reach*complex(along, plumpness*0.65*math.Sin(2*math.Pi*t)*math.Sqrt(along))
	})...)
}

// line runs from one point to another, bowed towards a third.
func (c canvas) line(i ink, width float64, from, towards, to complex128) {
	points := trace(func(t float64) complex128 {
		u := complex(t, 0)
		return (1-u)*(1-u)*from + 2*u*(1-u)*towards + u*u*to
	})
	c.stroke(i, width, points)
	c.disc(i, from, width/2)
	c.disc(i, to, width/2)
}

func (c canvas) stroke(i ink, width float64, points []complex128) {
	last := len(points) - 1
	outline := make([]complex128, 2*len(points))
	for k, p := range points {
		aside := 1i * cmplx.Rect(width/2, cmplx.Phase(points[min(k+1, last)]-points[max(k-1, 0)]))
		outline[k], outline[len(outline)-1-k] = p+aside, p-aside
	}
	c.fill(i.solid(), outline...)
}

// whorl is a ring of petals, the first of which has that reach.
func (c canvas) whorl(i ink, centre, reach complex128, petals int, plumpness float64) {
	for k := range petals {
		c.petal(i, centre, reach*turn(1, float64(k)/float64(petals)), plumpness)
	}
}
