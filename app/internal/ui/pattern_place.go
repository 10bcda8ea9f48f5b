//go:build cgo

package ui

import (
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/internal/plane"
	"github.com/pintuck-cloth/pintuck/render"
)

// gizmo is the handles on the selected piece, in the 3D view.
type gizmo struct {
	middle mgl32.Vec2
	axes   [3]mgl32.Vec2 // how far a metre across the piece, up it and out of it goes on the screen
}

const gizmoArm = 56 // points

var gizmoInks = [...]color.NRGBA{madder, sage, rgb(0x2f6fd0), ochre}

// hungFlat reports whether the pieces are waiting to be sewn.
func (e *editor) hungFlat() bool {
	return e.paused && (e.frame().Phase == drape.Sewing || e.frame().Simulated == 0)
}

func (e *editor) gizmo() (g gizmo, shown bool) {
	const step = 0.01
	p := e.selectedPiece()
	if p == nil || e.pattern.tool != placeTool || !e.hungFlat() {
		return g, false
	}
	middle := plane.Middle(p.Outline())
	placement, hangs := e.draft().Hang(e.measurements())[p.Name]
	vertex, cut := e.frame().Outfit.VertexAt(e.clothPoint(p, middle))
	if !hangs || !cut {
		return g, false
	}
	way := func(flat draft.Point) mgl32.Vec3 {
		return placement.At(middle.Add(flat.Scale(step)).Vec()).Sub(placement.At(middle.Vec())).Normalize()
	}
	across, up, origin := way(draft.Point{X: p.Face()}.Turn(-p.Face()*p.Place.Turn)), way(draft.Point{Y: 1}.Turn(-p.Face()*p.Place.Turn)), e.frame().Points[vertex]
	v := &e.viewport
	g.middle, shown = v.camera.Project(origin, v.box.size())
	for i, axis := range [3]mgl32.Vec3{across, up, across.Cross(up)} {
		end, _ := v.camera.Project(origin.Add(axis.Mul(step)), v.box.size())
		g.axes[i] = end.Sub(g.middle).Mul(1 / step)
	}
	return g, shown
}

// handles returns the ends of the three arrows, and then the knob that turns the piece. An arrow that points at the eye is too short to use.
func (g gizmo) handles() (ends [4]mgl32.Vec2, usable [4]bool) {
	longest := max(g.axes[0].Len(), g.axes[1].Len(), g.axes[2].Len())
	for i, axis := range g.axes {
		ends[i], usable[i] = g.middle.Add(axis.Mul(gizmoArm/longest)), axis.Len() > longest/5
	}
	ends[3], usable[3] = g.middle.Add(g.axes[1].Sub(g.axes[0]).Mul(0.6*gizmoArm/longest)), usable[0] && usable[1]
	return ends, usable
}

func (e *editor) drawGizmo() {
	g, shown := e.gizmo()
	if !shown {
		return
	}
	corner := e.viewport.box.corner()
	ends, usable := g.handles()
	for i, end := range ends {
		if !usable[i] {
			continue
		}
		e.controls[[...]string{"gizmo across", "gizmo up", "gizmo out", "gizmo turn"}[i]] = box{x: corner.X() + end.X(), y: corner.Y() + end.Y()}.centred(2*gap, 2*gap)
		if i == 3 {
			e.disc(corner.Add(end), 8, white)
			e.icon(box{x: corner.X() + end.X(), y: corner.Y() + end.Y()}, "reset", 13, gizmoInks[i])
			continue
		}
		for width, colour := range []color.NRGBA{white, gizmoInks[i]} {
			e.polyline(corner, []mgl32.Vec2{g.middle, end}, colour, float32(5-2*width))
			e.disc(corner.Add(end), float32(7-2*width), colour)
		}
	}
}

// placeGesture drags the gizmo, selects a piece, or puts the selected one where the body is clicked.
func (e *editor) placeGesture(start mgl32.Vec2) gesture {
	if g, shown := e.gizmo(); shown {
		ends, usable := g.handles()
		if at := slices.IndexFunc(ends[:], func(end mgl32.Vec2) bool { return end.Sub(start).Len() < 11 }); at >= 0 && usable[at] {
			return e.gizmoGesture(g, at, start)
		}
	}
	return clickOrDrag(start, func() {
		figure := e.frame().Figure
		vertex, onSkin := figure.PickSkin(e.viewport.rayThrough(start))
		if on := e.onFigure(start); on.what != pickedNothing {
			e.selectPiece(on.Piece)
		} else if m := figure.Measurements; onSkin && m != nil && !figure.Posed {
			e.place(draft.PlaceAt(figure.Points[vertex], drape.OnArm(m, figure.Points[vertex]), m))
		}
	}, e.viewport.cameraGesture(start, (*render.Camera).Orbit))
}

func (e *editor) gizmoGesture(g gizmo, handle int, start mgl32.Vec2) gesture {
	before, name := e.draft(), e.selectedPiece().Name
	return func(pointer mgl32.Vec2, held bool) {
		var by [4]float64
		if handle < 3 {
			by[handle] = math.Round(200*float64(pointer.Sub(start).Dot(g.axes[handle])/g.axes[handle].LenSqr())) / 200
		} else {
			sense := math.Copysign(1, plane.Of(g.axes[0]).Cross(plane.Of(g.axes[1])))
			by[3] = sense * math.Round(plane.Of(start.Sub(g.middle)).AngleTo(plane.Of(pointer.Sub(g.middle)))*36/math.Pi) * math.Pi / 36
		}
		e.alterByDrag("Move piece on the body", before, held, func(c *draft.Cutter) {
			if by != [4]float64{} {
				c.Nudge(name, draft.Point{X: by[0], Y: by[1]}, by[2], by[3])
			}
		})
	}
}

func (e *editor) place(at draft.Place) {
	if p := e.selectedPiece(); p != nil {
		e.alter("Place piece", func(c *draft.Cutter) { c.SetPlace(p.Name, at) })
	}
}

// placingPage is the inspector's while the Place tool is in hand.
func (e *editor) placingPage(column *box) {
	p := e.selectedPiece()
	if p == nil {
		e.heading(column, "Place")
		e.paragraph(column, small, softInk, "Click a piece in either view, and then the place on the body where it goes.")
		return
	}
	e.heading(column, pieceTitle(p.Name))
	e.paragraph(column, small, softInk, "Click the body, or one of these. The arrows on the piece move it.")
	button := func(cell box, name, label string, at draft.Place) {
		now := p.Place
		e.button(cell, action{
			name: "place " + name, label: label, tip: "Hang it at the " + name, run: func() { e.place(at) },
			chosen: now.Hung == at.Hung && now.Zone == at.Zone && now.Back == at.Back && now.Side == at.Side,
		})
	}
	sides := [3]string{"Right", "Middle", "Left"}
	for _, zone := range []draft.Zone{draft.Chest, draft.Waist, draft.Leg} {
		for _, back := range []bool{false, true} {
			what := string(zone) + map[bool]string{false: " front", true: " back"}[back]
			row := e.placeRow(column, what)
			for i, side := range sides {
				if at := (draft.Place{Zone: zone, Back: back, Side: i - 1, Rolled: p.Place.Rolled}); zone != draft.Leg || at.Side != 0 {
					button(row.column(i, 3, gap/2), what+", "+side, side, at)
				}
			}
		}
	}
	row := e.placeRow(column, "arm, neck")
	button(row.column(0, 3, gap/2), "right arm", "Right", draft.Place{Zone: draft.Arm, Side: -1})
	button(row.column(1, 3, gap/2), "neck", "Neck", draft.Place{Zone: draft.Neck})
	button(row.column(2, 3, gap/2), "left arm", "Left", draft.Place{Zone: draft.Arm, Side: 1})
	button(e.placeRow(column, "or else"), "piece that it is sewn to", "Beside its seams", draft.Place{})
	column.cutTop(gap)
	e.tickRow(column, action{
		name: "Wrap it round", tip: "Roll it round the trunk or the leg, as a band or a one-piece skirt must be", chosen: p.Place.Rolled,
		disabled: p.Place.Zone == draft.Beside || p.Place.Zone == draft.Arm || p.Place.Zone == draft.Neck,
		run: func() {
			e.place(draft.Place{Zone: p.Place.Zone, Back: p.Place.Back, Side: p.Place.Side, Rolled: !p.Place.Rolled})
		},
	})
}

func (e *editor) placeRow(column *box, what string) box {
	column.cutTop(gap / 2)
	row := column.cutTop(controlHeight - 2)
	e.text(row.cutLeft(80), small, softInk, flushLeft, pieceTitle(what))
	return row
}
