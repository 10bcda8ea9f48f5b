//go:build cgo

package ui

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/inkyblackness/imgui-go/v4"

	"github.com/pintuck-cloth/pintuck/app/internal/classroom"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
)

func (r *lessonRoom) overlay() {
	r.look()
	if r.seen.Lesson.Layout == scene.OneSpring {
		r.oscillatorGuides()
	}
	if r.chosen != nil {
		r.highlight(*r.chosen, tapeYellow)
	}
	corner := r.viewport.box.inset(margin, gap)
	if r.seen.Lesson.On[scene.VelocityArrowSwitch] {
		r.arrowScale(corner.cutBottom(lineHeight), r.figures.Velocity, "m/s")
	}
	if r.seen.Lesson.On[scene.ForceArrowSwitch] {
		r.arrowScale(corner.cutBottom(lineHeight), r.figures.Force, "N")
	}
}

// inView returns where a point of the scene is in the window.
func (r *lessonRoom) inView(point mgl32.Vec3) (mgl32.Vec2, bool) {
	at, inFront := r.viewport.camera.Project(point, r.viewport.box.size())
	return at.Add(r.viewport.box.corner()), inFront
}

// highlight rings a mass, or draws a glow along a spring.
func (r *lessonRoom) highlight(part view.Part, colour color.NRGBA) {
	places, corner := r.figures.Outline(part), r.viewport.box.corner()
	switch {
	case places == nil:
	case part.IsMass():
		r.ring(corner.Add(places[0]), r.figures.MassRadius()+4, colour, 2.5)
	case r.seen.Lesson.Layout == scene.OneSpring: // a bracket on each side of the coil
		way := places[1].Sub(places[0])
		way = way.Mul(r.figures.MassRadius() / max(way.Len(), 1))
		from, to := places[0].Add(way.Mul(0.6)), places[1].Sub(way.Mul(1.2))
		for _, out := range []mgl32.Vec2{{way.Y(), -way.X()}, {-way.Y(), way.X()}} {
			in, out := out.Mul(0.8), out.Mul(1.1)
			r.polyline(corner, []mgl32.Vec2{from.Add(in), from.Add(out), to.Add(out), to.Add(in)}, colour, 2.5)
		}
	default:
		r.polyline(corner, places, colour, 6)
		r.polyline(corner, places, ink, 1.6)
	}
}

// oscillatorGuides marks where the one spring's end would be at rest, and where the exact solution has its mass.
func (r *lessonRoom) oscillatorGuides() {
	radius := r.figures.MassRadius()
	for i := range r.seen.Sheets {
		sheet, named := &r.seen.Sheets[i], len(r.seen.Sheets) == 1
		if at, inFront := r.inView(sheet.Points[0].Sub(mgl32.Vec3{0, classroom.Cell(r.seen.Lesson), 0})); inFront {
			for x := float32(12); x < 3.4*radius; x += 8 {
				r.fill(box{at.X() + x + radius/2, at.Y(), 4, 1}, softInk, 0)
				r.fill(box{at.X() - x - radius/2 - 4, at.Y(), 4, 1}, softInk, 0)
			}
			if named {
				r.text(box{at.X() + 4*radius + gap, at.Y(), 200, 0}, small, softInk, flushLeft, "Rest length")
			}
		}
		if at, inFront := r.inView(sheet.Exact); inFront && sheet.HasExact {
			if r.ring(at, radius+1, ink, 1.2); named {
				r.text(box{at.X() - 2.4*radius - 200, at.Y(), 200, 0}, small, softInk, flushRight, "Ring: exact solution")
			}
		}
	}
}

// arrowScale is to the arrows what a scale bar is to a map.
func (r *lessonRoom) arrowScale(row box, scale view.Arrows, unit string) {
	const head = 7
	if scale.Worth < 0.1 {
		scale.Worth, unit = 1000*scale.Worth, "m"+unit
	}
	r.text(row.cutRight(58), small, ink, flushLeft, trimmed(scale.Worth, 2)+" "+unit)
	row.cutRight(gap)
	shaft := row.cutRight(scale.Length).centred(scale.Length, 2)
	tip := shaft.cutRight(head)
	r.fill(shaft, scale.Colour, 0)
	corner := func(x, y float32) imgui.Vec2 { return r.pixel(mgl32.Vec2{tip.x + x, tip.y + 1 + y}) }
	r.list.AddTriangleFilled(corner(0, -4), corner(head, 0), corner(0, 4), imgui.Packed(scale.Colour))
}

func (c *canvas) ring(middle mgl32.Vec2, radius float32, colour color.Color, width float32) {
	c.list.AddCircleV(c.pixel(middle), radius*c.scale, imgui.Packed(colour), 40, width*c.scale)
}

// polyline joins places that are measured from an origin. They are not rounded to pixels, so that curves stay smooth.
func (c *canvas) polyline(origin mgl32.Vec2, places []mgl32.Vec2, colour color.Color, width float32) {
	packed := imgui.Packed(colour)
	for i := 1; i < len(places); i++ {
		from, to := origin.Add(places[i-1]).Mul(c.scale), origin.Add(places[i]).Mul(c.scale)
		c.list.AddLineV(imgui.Vec2{X: from[0], Y: from[1]}, imgui.Vec2{X: to[0], Y: to[1]}, packed, width*c.scale)
	}
}
