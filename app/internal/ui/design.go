//go:build cgo

package ui

import (
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
	"github.com/pintuck-cloth/pintuck/render"
)

// designer is the state of the three ways of designing on the body. What they make is in the scene.
type designer struct {
	mode     designMode
	mirrored bool
	pen      pen
	draper   draper
	sculptor sculptor
}

type designMode int

const (
	drawingMode designMode = iota
	drapingMode
	sculptingMode
)

// designTool is the tool of a mode. It has the left button in the 3D view, and the inspector.
type designTool interface {
	page(column *box)
	begin(pointer mgl32.Vec2) gesture // nil leaves a drag to the camera
	pointAt(pointer mgl32.Vec2)
	obey(key glfw.Key) (taken bool)
	overlay() []render.Marks // draws over the view, and returns what is drawn in it
	hints() []string
}

func newDesigner() designer {
	return designer{mirrored: true, pen: pen{tool: 1}, draper: newDraper(), sculptor: newSculptor()}
}

func (e *editor) designing() bool {
	return e.tab == designTab && e.inFitting() && e.shown != nil && !e.fullScreen
}

func (e *editor) designTool() designTool {
	return [...]designTool{drawingMode: drawingTool{e, &e.design.pen}, drapingMode: drapingTool{e, &e.design.draper}, sculptingMode: sculptingTool{e, &e.design.sculptor}}[e.design.mode]
}

// designToolInHand returns nil unless the 3D view shows what the mode's tool works on.
func (e *editor) designToolInHand() designTool {
	v := &e.viewport
	if !e.designing() || v.sides.on || e.design.mode == drawingMode && v.surface != drawingSurface || e.design.mode != drawingMode && !v.showsCloth() {
		return nil
	}
	return e.designTool()
}

func (e *editor) openDesign(mode designMode) {
	v := &e.viewport
	if m := e.measurements(); !e.designing() && m != nil {
		v.closeIn([]mgl32.Vec3{m.SideNeck.Add(mgl32.Vec3{0, m.Height / 20, 0}), m.Mirror(mgl32.Vec3{m.SideNeck.X(), m.CrotchHeight, m.Centre.Z()})})
	}
	e.takeUpPull()
	e.design.mode, e.tab, e.library.sheet, e.selection.pieces = mode, designTab, nil, nil
	e.design.pen.from = 0
	e.design.draper.forgetClicks()
	if v.surface, v.sides.on = fabricSurface, false; mode == drawingMode {
		v.surface = drawingSurface
	}
}

func (e *editor) designAction() action {
	return action{
		name: "Design", icon: "pencil", tip: "Draw a garment on the body, drape loose cloth on a form, or sculpt what is worn", shortcut: shortcut{key: glfw.KeyG},
		chosen: e.designing(), disabled: e.shown == nil, run: func() {
			if e.designing() {
				e.takeUpPull()
			} else {
				e.openDesign(e.design.mode)
			}
		},
	}
}

func (e *editor) designModeActions() []action {
	modes := []action{
		drawingMode:   {name: "Draw on the body", label: "Draw", tip: "Join points on the body into loops, which become pieces"},
		drapingMode:   {name: "Drape on a form", label: "Drape", tip: "Pin up loose cloth, and mark and cut it as it hangs"},
		sculptingMode: {name: "Sculpt the cloth", label: "Sculpt", tip: "Push, pull, smooth, stiffen and freeze what is worn"},
	}
	for i := range modes {
		modes[i].chosen, modes[i].disabled, modes[i].run = e.designing() && e.design.mode == designMode(i), e.shown == nil, func() { e.openDesign(designMode(i)) }
	}
	return modes
}

// designMenuActions are the Cloth menu's, under their whole names.
func (e *editor) designMenuActions() []action {
	actions := slices.Concat([]action{e.designAction()}, e.designModeActions(), []action{e.formAction()})
	for i := range actions {
		actions[i].label = ""
	}
	return e.forFitting(actions...)
}

func (e *editor) formAction() action {
	return action{
		name: "Dress form", tip: "Show the body without its head and arms, taped at the centre, bust, waist and hip",
		chosen: e.scene.OnForm(), disabled: e.measurements() == nil, run: func() { e.edit(scene.ShowForm(!e.scene.OnForm())) },
	}
}

// designPage has no tab of its own. The Design button opens it.
func (e *editor) designPage(column *box) {
	if e.shown == nil {
		return
	}
	column.cutTop(gap + gap/2)
	e.segments(column.cutTop(controlHeight+2), e.designModeActions()...)
	if e.design.mode != sculptingMode {
		e.tickPair(column, toggled("Both sides", "", "Mirror each new line, pin, stroke and cut from one side of the body to the other", &e.design.mirrored), e.formAction())
	}
	if e.measurements() == nil && e.design.mode != sculptingMode {
		column.cutTop(gap)
		e.paragraph(column, small, softInk, "This body is not a standing person, so it has no landmarks to draw or drape by.")
		return
	}
	e.designTool().page(column)
}

func (c *canvas) tickPair(column *box, left, right action) {
	column.cutTop(gap / 2)
	row := column.cutTop(controlHeight - 2)
	c.tickRow(new(row.column(0, 2, gap)), left)
	c.tickRow(new(row.column(1, 2, gap)), right)
}

// toolChoice describes one of a mode's tools.
type toolChoice struct{ name, how string }

// toolGrid lets one be chosen, and says how it is used.
func (e *editor) toolGrid(column *box, tools []toolChoice, chosen int, choose func(int)) {
	across := (len(tools) + 1) / 2
	column.cutTop(gap / 2)
	for first := 0; first < len(tools); first += across {
		row := column.cutTop(controlHeight + gap/2)
		row.cutBottom(gap / 2)
		for i, tool := range tools[first:min(first+across, len(tools))] {
			e.button(row.column(i, across, gap/2), action{name: tool.name + " design tool", label: tool.name, tip: tool.how, chosen: chosen == first+i, run: func() { choose(first + i) }})
		}
	}
	room := column.cutTop(3 * lineHeight) // the same for each, so that what follows stays put
	e.paragraph(&room, small, softInk, tools[chosen].how+".")
}

// tendDesign draws the mode's overlay, and puts its marks on the stage.
func (e *editor) tendDesign() {
	var marks []render.Marks
	if tool := e.designToolInHand(); tool != nil {
		marks = tool.overlay()
	}
	e.viewport.stage.setChalk(marks)
}

func (e *editor) refuse(err error) {
	e.notice = notice{userfile.Capitalised(err.Error()) + ".", madder}
}

// letRun ends a pause, for a tool that works on live cloth.
func (e *editor) letRun() {
	if e.paused {
		e.pauseAction().run()
	}
}

// seenAt returns where a point is in the 3D view.
func (v *viewport) seenAt(point mgl32.Vec3) mgl32.Vec2 {
	at, _ := v.camera.Project(point, v.box.size())
	return at
}

// faces reports whether a place on a surface is turned to the camera.
func (v *viewport) faces(point, normal mgl32.Vec3) bool {
	return normal.Dot(v.rayThrough(mgl32.Vec2{}).Origin.Sub(point).Normalize()) > -0.2
}

// metresInAPoint is how much of the scene a point of the screen covers at some place.
func (v *viewport) metresInAPoint(at mgl32.Vec3) float32 {
	return v.carry(at, mgl32.Vec2{}, mgl32.Vec2{1, 0}).Sub(at).Len()
}

// nearestOnPath returns the point of a path that is seen nearest to the pointer, and how near.
func (v *viewport) nearestOnPath(path []mgl32.Vec3, pointer mgl32.Vec2) (at mgl32.Vec3, distance float32) {
	distance = 1e9
	for i := 1; i < len(path); i++ {
		from, span := v.seenAt(path[i-1]), v.seenAt(path[i]).Sub(v.seenAt(path[i-1]))
		share := mgl32.Clamp(pointer.Sub(from).Dot(span)/max(span.LenSqr(), 1e-6), 0, 1)
		if d := from.Add(span.Mul(share)).Sub(pointer).Len(); d < distance {
			at, distance = path[i-1].Add(path[i].Sub(path[i-1]).Mul(share)), d
		}
	}
	return at, distance
}
