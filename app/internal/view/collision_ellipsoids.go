package view

import (
	"fmt"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/render"
	"github.com/pintuck-cloth/pintuck/sim"
)

// fewEllipsoids is as many as can be drawn boldly, and seen through the body, without a tangle.
const fewEllipsoids = 64

// addEllipsoids fills in the interpolated ellipsoids between the outlines of two keyframes'. With only one keyframe, it fills in that.
func (d *Diagram) addEllipsoids(c *drape.Collisions, look CollisionLook, eye mgl32.Vec3) {
	earlier, newest, apart := c.Span(look.Apart)
	level := min(look.Level, len(newest)-1)
	count := len(newest[level])
	p := pen{eye: eye, sides: min(max(6000/count, 10), 48)}
	if count <= fewEllipsoids {
		p.width, p.Ghost = 1.4, 0.2
	}
	for i, to := range newest[level] {
		from := earlier[level][i]
		if apart == 0 {
			p.solid(to, newestColour)
			continue
		}
		p.outline(from, earlierColour)
		p.outline(to, newestColour)
		p.solid(from.Towards(to, look.Share), betweenColour)
	}
	d.Marks = append(d.Marks, p.Marks)
	if apart == 0 {
		d.Key = append(d.Key, KeyEntry{newestColour, "Ellipsoid, body at rest", count})
		return
	}
	d.Key = append(d.Key,
		KeyEntry{earlierColour, "Keyframe " + StepsOf(apart) + " earlier", count},
		KeyEntry{betweenColour, fmt.Sprintf("Interpolated, %.0f %%", 100*look.Share), count},
		KeyEntry{newestColour, "Newest keyframe", count},
	)
}

// StepsOf writes a number of steps.
func StepsOf(count int) string {
	if count == 1 {
		return "1 step"
	}
	return fmt.Sprintf("%d steps", count)
}

// pen draws ellipsoids as an eye sees them.
type pen struct {
	render.Marks
	eye   mgl32.Vec3
	sides int     // of a ring
	width float32 // of an outline, points
}

// globe is an ellipsoid as the image of a unit sphere, on which circles are easy to find.
type globe struct {
	centre mgl32.Vec3
	axes   mgl32.Mat3 // m
}

// globeOf factors the shape as axes × axesᵀ, by Cholesky's method.
func globeOf(e sim.Ellipsoid) globe {
	root := func(x float32) float32 { return float32(math.Sqrt(float64(max(x, 1e-10)))) }
	m := &e.Shape
	xx := root(m.At(0, 0))
	yx, zx := m.At(1, 0)/xx, m.At(2, 0)/xx
	yy := root(m.At(1, 1) - yx*yx)
	zy := (m.At(2, 1) - zx*yx) / yy
	return globe{e.Centre, mgl32.Mat3{xx, yx, zx, 0, yy, zy, 0, 0, root(m.At(2, 2) - zx*zx - zy*zy)}}
}

// facing returns the sphere's point that is nearest to the eye, and the height along that of the circle that is its outline.
// From inside there is no outline, and the circle is the equator.
func (g globe) facing(eye mgl32.Vec3) (pole mgl32.Vec3, height float32) {
	to, a := eye.Sub(g.centre), &g.axes
	to[0] /= a.At(0, 0)
	to[1] = (to[1] - a.At(1, 0)*to[0]) / a.At(1, 1)
	to[2] = (to[2] - a.At(2, 0)*to[0] - a.At(2, 1)*to[1]) / a.At(2, 2)
	if to.Len() <= 1 {
		return mgl32.Vec3{0, 0, 1}, 0
	}
	return to.Normalize(), 1 / to.Len()
}

// ring returns the image of a circle of latitude, with its first point again at the end.
func (g globe) ring(pole mgl32.Vec3, height float32, sides int) []mgl32.Vec3 {
	across := geom.Unit(pole.Cross(mgl32.Vec3{1, 0, 0}))
	if mgl32.Abs(pole.X()) > 0.7 {
		across = geom.Unit(pole.Cross(mgl32.Vec3{0, 1, 0}))
	}
	radius := float32(math.Sqrt(float64(1 - height*height)))
	middle, u, v := g.centre.Add(g.axes.Mul3x1(pole.Mul(height))), g.axes.Mul3x1(across.Mul(radius)), g.axes.Mul3x1(pole.Cross(across).Mul(radius))
	points := make([]mgl32.Vec3, sides+1)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
		points[i] = middle.Add(u.Mul(float32(cos))).Add(v.Mul(float32(sin)))
	}
	return points
}

func (p *pen) stroke(points []mgl32.Vec3, colour color.NRGBA, width float32) {
	for i := range points[1:] {
		p.Lines = append(p.Lines, render.Line{From: points[i], To: points[i+1], Colour: colour, Width: width})
	}
}

func (p *pen) outline(e sim.Ellipsoid, colour color.NRGBA) {
	g := globeOf(e)
	pole, height := g.facing(p.eye)
	p.stroke(g.ring(pole, height, p.sides), faded(colour, 0.8), 0)
}

// solid tints the side that faces the eye, inside its outline. Where there is room, a level ring shows how deep it is.
func (p *pen) solid(e sim.Ellipsoid, colour color.NRGBA) {
	g, tint := globeOf(e), faded(colour, 0.085)
	pole, height := g.facing(p.eye)
	rim, shoulder, top := g.ring(pole, height, p.sides), g.ring(pole, 0.7+0.3*height, p.sides), g.centre.Add(g.axes.Mul3x1(pole))
	for i := range p.sides {
		for _, corners := range [3][3]mgl32.Vec3{{rim[i], rim[i+1], shoulder[i]}, {shoulder[i], rim[i+1], shoulder[i+1]}, {shoulder[i], shoulder[i+1], top}} {
			p.Panes = append(p.Panes, render.Pane{Corners: corners, Colour: tint})
		}
	}
	if p.stroke(rim, colour, p.width); p.width > 0 {
		p.stroke(g.ring(g.axes.Row(1).Normalize(), 0, p.sides), faded(colour, 0.45), 0)
	}
}
