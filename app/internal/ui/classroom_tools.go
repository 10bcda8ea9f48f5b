//go:build cgo

package ui

import (
	"fmt"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/classroom"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/render"
)

// lessonTool is what the left button does in the classroom.
type lessonTool int

const (
	dragTool lessonTool = iota
	pinTool
	cutTool
)

// pointed is what is under the pointer. It is kept because the search takes longer than the rest of a pass.
type pointed struct {
	view.Found
	at    mgl32.Vec2
	known bool
}

func (r *lessonRoom) toolInHand() lessonTool {
	if r.now.pinKey {
		return pinTool
	}
	return r.tool
}

func (r *lessonRoom) toolChoices() []action {
	choices := []action{
		dragTool: {name: "Pull", tip: "Drag a mass to pull it, or click a mass or a spring to see its equation", shortcut: shortcut{key: glfw.KeyQ}},
		pinTool:  {name: "Pin", tip: "Click a mass to pin it, or a pin to take it out (hold W)"},
		cutTool:  {name: "Cut", tip: "Click a spring to cut it, or drag across several", shortcut: shortcut{key: glfw.KeyX}},
	}
	for i := range choices {
		choices[i].chosen, choices[i].run = r.toolInHand() == lessonTool(i), func() { r.tool = lessonTool(i) }
	}
	return choices
}

func (r *lessonRoom) tools(b box) { r.segments(b, r.toolChoices()...) }

func (r *lessonRoom) toolActions() []action { return append(r.toolChoices(), r.stepAction()) }

func (r *lessonRoom) stepAction() action {
	return action{name: "Step once", icon: "step", tip: "Pause, and take one time step", shortcut: shortcut{key: glfw.KeyN}, run: func() {
		r.paused = true
		r.SetPaused(true)
		r.Do((*classroom.Class).StepOnce)
	}}
}

// partUnder returns what a click with the tool in hand would take.
func (r *lessonRoom) partUnder(pointer mgl32.Vec2) (view.Part, bool) {
	if r.look(); !r.under.known || r.under.at != pointer {
		r.under = pointed{r.figures.Find(pointer), pointer, true}
	}
	f, tool := r.under.Found, r.toolInHand()
	if tool == cutTool || tool == dragTool && f.HasSpring && !f.OnMass {
		return f.Spring, f.HasSpring
	}
	return f.Mass, f.HasMass
}

func (r *lessonRoom) pointAt(pointer mgl32.Vec2) {
	part, found := r.partUnder(pointer)
	tool, sheet := r.toolInHand(), &r.seen.Sheets[part.Sheet]
	if tool != dragTool {
		r.viewport.cursor = glfw.CrosshairCursor
	} else if found {
		r.viewport.cursor = glfw.HandCursor
	}
	if !found {
		return
	}
	colour, words := tapeYellow, "Mass"
	switch pinned := sheet.Pinned[part.A]; {
	case !part.IsMass():
		spring := sheet.SpringBetween(part.A, part.B)
		words = fmt.Sprintf("%s spring, strain %s %%", classroom.KindTitle(sheet.Springs[spring].Kind), signed(100*float64(sheet.Strains[spring]), 1))
		if tool == cutTool {
			colour, words = madder, "Cut: "+words
		}
	case tool == pinTool && pinned:
		words = "Take this pin out"
	case tool == pinTool:
		words = "Pin this mass"
	case pinned:
		words = "Pinned mass"
	}
	r.highlight(part, colour)
	r.remark(pointer, words)
}

func (r *lessonRoom) beginGesture(pointer mgl32.Vec2) gesture {
	part, found := r.partUnder(pointer)
	mass, tool := r.under.Mass, r.toolInHand()
	orbit := r.viewport.cameraGesture(pointer, (*render.Camera).Orbit)
	switch {
	case tool == cutTool:
		return clickOrDrag(pointer, func() {
			if found {
				r.cut(part)
			}
		}, r.cutGesture(pointer))
	case !found:
		return clickOrDrag(pointer, func() { r.chosen = nil }, orbit)
	case tool == pinTool:
		return r.pinMassGesture(pointer, mass)
	case !r.under.HasMass: // the middle of a long spring
		return clickOrDrag(pointer, func() { r.choose(part) }, orbit)
	case r.seen.Sheets[mass.Sheet].Pinned[mass.A]:
		return clickOrDrag(pointer, func() { r.choose(part) }, r.movePinGesture(pointer, mass))
	}
	return clickOrDrag(pointer, func() { r.choose(part) }, r.dragMassGesture(pointer, mass))
}

// carrying returns a gesture that tells move each new place to which the pointer takes a mass.
func (r *lessonRoom) carrying(start mgl32.Vec2, mass view.Part, move func(to mgl32.Vec3)) gesture {
	from, last := r.seen.Sheets[mass.Sheet].Points[mass.A], start
	return func(pointer mgl32.Vec2, _ bool) {
		if pointer != last {
			move(r.viewport.carry(from, start, pointer))
		}
		last, r.viewport.cursor = pointer, glfw.HandCursor
		if r.highlight(mass, tapeYellow); r.paused {
			r.remark(pointer, "Paused. Space lets the masses move")
		}
	}
}

// dragMassGesture is no edit, unless W is down at its end, which pins the mass there.
func (r *lessonRoom) dragMassGesture(start mgl32.Vec2, mass view.Part) gesture {
	var at mgl32.Vec3
	carry := r.carrying(start, mass, func(to mgl32.Vec3) {
		at = to
		r.Do(func(c *classroom.Class) { c.Drag(mass.Sheet, int(mass.A), to) })
	})
	return func(pointer mgl32.Vec2, held bool) {
		if carry(pointer, held); held {
			return
		}
		if r.now.pinKey {
			r.edit(r.seen.Pin(mass.Sheet, int(mass.A), at))
		}
		r.Do((*classroom.Class).Release)
	}
}

func (r *lessonRoom) movePinGesture(start mgl32.Vec2, mass view.Part) gesture {
	return r.carrying(start, mass, func(to mgl32.Vec3) { r.dragEdit(r.seen.Pin(mass.Sheet, int(mass.A), to)) })
}

// pinMassGesture pins a free mass at once, and takes a pin out on a click. A drag moves the pin in the same undo step.
func (r *lessonRoom) pinMassGesture(start mgl32.Vec2, mass view.Part) gesture {
	sheet, click := &r.seen.Sheets[mass.Sheet], func() {}
	if sheet.Pinned[mass.A] {
		click = func() { r.edit(r.seen.Unpin(int(mass.A))) }
	} else {
		r.dragEdit(r.seen.Pin(mass.Sheet, int(mass.A), sheet.Points[mass.A]))
	}
	return clickOrDrag(start, click, r.movePinGesture(start, mass))
}

func (r *lessonRoom) cut(part view.Part) {
	if r.figures.Outline(part) != nil {
		sheet := &r.seen.Sheets[part.Sheet]
		r.edit(r.seen.Cut(sheet.Springs[sheet.SpringBetween(part.A, part.B)]))
	}
}

// cutGesture cuts every spring that the pointer crosses, as one undo step.
func (r *lessonRoom) cutGesture(start mgl32.Vec2) gesture {
	stroke := []mgl32.Vec2{start}
	return func(pointer mgl32.Vec2, _ bool) {
		if last := stroke[len(stroke)-1]; pointer != last {
			r.look()
			for _, spring := range r.figures.Crossed(last, pointer) {
				r.history.Drag(r.seen.Cut(spring))
			}
			r.sendScene()
			stroke = append(stroke, pointer)
		}
		r.viewport.cursor = glfw.CrosshairCursor
		r.polyline(r.viewport.box.corner(), stroke, madder, 2)
	}
}
