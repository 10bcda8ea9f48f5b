package view

import (
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/image/vector"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
)

// Fill paints a polygon, whose points are in pixels.
func Fill(picture *image.RGBA, polygon []mgl32.Vec2, colour color.Color) {
	within := pixelsRound(polygon...).Intersect(picture.Rect)
	if within.Empty() {
		return
	}
	r := vector.NewRasterizer(within.Dx(), within.Dy())
	for i, p := range polygon {
		step := r.LineTo
		if i == 0 {
			step = r.MoveTo
		}
		step(p.X()-float32(within.Min.X), p.Y()-float32(within.Min.Y))
	}
	r.ClosePath()
	r.Draw(picture, within, image.NewUniform(colour), image.Point{})
}

func pixelsRound(points ...mgl32.Vec2) (r image.Rectangle) {
	for _, p := range points {
		x, y := int(math.Floor(float64(p.X()))), int(math.Floor(float64(p.Y())))
		r = r.Union(image.Rect(x, y, x+1, y+1))
	}
	return r
}

// Flat paints the map on one piece as it is cut. pixel says where each flat position is in the picture.
func (p Painting) Flat(picture *image.RGBA, outfit *drape.Outfit, piece drape.Piece, pixel func(flat mgl32.Vec2) mgl32.Vec2) {
	var colours [256]color.RGBA
	for i := range colours {
		colours[i] = p.Gauge.palette().Colour(float32(i) / 255)
	}
	cross := func(a, b mgl32.Vec2) float32 { return a[0]*b[1] - a[1]*b[0] }
	for _, t := range outfit.Triangles[piece.Triangles.Start:piece.Triangles.End] {
		a, b, c := pixel(outfit.Flat[t[0]]), pixel(outfit.Flat[t[1]]), pixel(outfit.Flat[t[2]])
		heat := mgl32.Vec3{p.Gauge.At(p.Values[t[0]]), p.Gauge.At(p.Values[t[1]]), p.Gauge.At(p.Values[t[2]])}
		within, area := pixelsRound(a, b, c).Intersect(picture.Rect), cross(b.Sub(a), c.Sub(a))
		for y := within.Min.Y; y < within.Max.Y; y++ {
			for x := within.Min.X; x < within.Max.X; x++ {
				at := mgl32.Vec2{float32(x) + 0.5, float32(y) + 0.5}
				weights := mgl32.Vec3{cross(b.Sub(at), c.Sub(at)), cross(c.Sub(at), a.Sub(at)), cross(a.Sub(at), b.Sub(at))}.Mul(1 / area)
				if min(weights[0], weights[1], weights[2]) >= -1e-4 {
					picture.SetRGBA(x, y, colours[uint8(255*mgl32.Clamp(weights.Dot(heat), 0, 1))])
				}
			}
		}
	}
}
