//go:build cgo

package ui

import (
	"image/color"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/render"
)

// sculptor is the sculpting brush.
type sculptor struct {
	touch        drape.Touch
	width, depth float32 // m

	grains []scene.Grain // of the sculpt and the outfit below
	of     *scene.Sculpt
	outfit *drape.Outfit
}

// The sizes of the brush, m.
const (
	narrowestSculptor, broadestSculptor = 0.03, 0.3
	shallowestSculptor, deepestSculptor = 0.002, 0.08
)

var sculptingTools = []toolChoice{
	drape.PullOut:   {"Pull out", "Drag to draw the cloth towards you, as far as its slack allows"},
	drape.PushIn:    {"Push in", "Drag to press the cloth away from you, as far as the body"},
	drape.SmoothOut: {"Smooth", "Rub to even out folds and wrinkles"},
	drape.Stiffen:   {"Stiffen", "Paint where the cloth is to be as stiff as buckram. That shows in yellow"},
	drape.Freeze:    {"Freeze", "Paint where the cloth is to stay as it lies, and go with the body. That shows in blue"},
	drape.Erase:     {"Erase", "Paint where the cloth is to be plain again. What has been shaped shows in green"},
}

func newSculptor() sculptor { return sculptor{width: 0.09, depth: 0.02} }

type sculptingTool struct {
	*editor
	*sculptor
}

func (t sculptingTool) sculpt() *scene.Sculpt { return t.scene.Garments[t.selection.layer].Sculpt }

// newStroke returns nil unless the selected garment is on, as the scene has it.
func (t sculptingTool) newStroke() *drape.Stroke {
	if _, shown := t.shownGarment(t.selection.layer); !shown || t.cutting() || t.frame().Phase == drape.Sewing {
		return nil
	}
	return t.frame().NewStroke(t.selection.layer, t.sculpt(), t.touch, t.width/2, t.depth)
}

func (t sculptingTool) begin(start mgl32.Vec2) gesture {
	v := &t.viewport
	cloth, onCloth := v.clothUnder(t.frame(), start)
	if _, shown := t.shownGarment(cloth.At.Garment); !onCloth || !shown {
		return nil
	}
	layer := cloth.At.Garment
	t.selection.choose(layer)
	stroke, last := t.newStroke(), mgl32.Vec2{-1}
	if stroke == nil {
		return nil
	}
	t.letRun()
	return func(pointer mgl32.Vec2, _ bool) {
		if t.pointAt(pointer); pointer == last {
			return
		}
		for _, place := range append(t.trail(pointer), pointer) {
			stroke.Along(v.rayThrough(place))
		}
		last = pointer
		t.dragEdit(scene.Resculpt("Sculpt", layer, stroke.Sculpt()))
	}
}

func (t sculptingTool) pointAt(pointer mgl32.Vec2) {
	v := &t.viewport
	if cloth, onCloth := v.clothUnder(t.frame(), pointer); onCloth {
		radius := t.width / 2 / v.metresInAPoint(cloth.Point)
		t.ring(v.box.corner().Add(pointer), radius, white, 3)
		t.ring(v.box.corner().Add(pointer), radius, indigo, 1.5)
		v.cursor = glfw.CrosshairCursor
	}
}

func (t sculptingTool) obey(key glfw.Key) bool {
	const widening = 1.2
	by, isBracket := map[glfw.Key]float32{glfw.KeyLeftBracket: 1 / widening, glfw.KeyRightBracket: widening}[key]
	if isBracket {
		t.width = mgl32.Clamp(whole(200*t.width*by)/200, narrowestSculptor, broadestSculptor)
	}
	return isBracket
}

func (t sculptingTool) hints() []string {
	return []string{"Drag over the cloth to sculpt it", "[ and ] for width", "Right-drag to orbit", "Scroll to zoom"}
}

func (t sculptingTool) overlay() []render.Marks {
	g, shown := t.shownGarment(t.selection.layer)
	frame := t.frame()
	if !shown || t.sculpt() == nil {
		return nil
	}
	if t.of != t.sculpt() || t.outfit != frame.Outfit {
		t.of, t.outfit, t.grains = t.sculpt(), frame.Outfit, frame.Outfit.Grains(t.selection.layer, t.sculpt())
	}
	tints := render.Marks{Lift: 0.002}
	for _, corners := range frame.Outfit.Triangles[g.Triangles.Start:g.Triangles.End] {
		var frozen, stiff, shaped float32
		for _, v := range corners {
			frozen, stiff, shaped = frozen+t.grains[v].Frozen/3, stiff+t.grains[v].Stiff/3, shaped+max(t.grains[v].Held, t.grains[v].Kept)/3
		}
		var tint color.NRGBA
		switch {
		case frozen > 0.1:
			tint = color.NRGBA{0x7c, 0xc4, 0xf0, uint8(130 * frozen)}
		case stiff > 0.1:
			tint = color.NRGBA{0xf5, 0xd0, 0x40, uint8(110 * stiff)}
		case shaped > 0.1 && t.touch == drape.Erase:
			tint = color.NRGBA{0x60, 0xd0, 0x90, uint8(110 * shaped)}
		default:
			continue
		}
		tints.Panes = append(tints.Panes, render.Pane{Corners: [3]mgl32.Vec3{frame.Points[corners[0]], frame.Points[corners[1]], frame.Points[corners[2]]}, Colour: tint})
	}
	return []render.Marks{tints}
}

func (t sculptingTool) page(column *box) {
	column.cutTop(gap / 2)
	t.toolGrid(column, sculptingTools, int(t.touch), func(tool int) { t.touch = drape.Touch(tool) })
	s := t.sculptor
	t.dial(column, quantity{"Brush", t.length(float64(s.width)), t.lengthUnit(), "Across the brush, which is softer towards its edge ([ and ])"}, &s.width, narrowestSculptor, broadestSculptor, 200)
	t.dial(column, quantity{"Depth", t.length(float64(s.depth)), t.lengthUnit(), "How far one stroke pulls or pushes"}, &s.depth, shallowestSculptor, deepestSculptor, 1000)

	t.heading(column, "Rest shape")
	held := t.frame().Figure.Holds(t.sculpt())
	words := "What you sculpt is held in place until the figure moves. Kept as the rest shape, it hangs freely and goes with the body."
	t.paragraph(column, small, softInk, words)
	keep := func(all bool) func() {
		return func() {
			if stroke := t.newStroke(); stroke != nil {
				t.edit(scene.Resculpt("Keep shape", t.selection.layer, stroke.Keep(all).Sculpt()))
			}
		}
	}
	column.cutTop(gap)
	t.mainButton(column.cutTop(controlHeight+2), action{name: "Keep as the rest shape", tip: "Set the cloth in what you have sculpted, and let go of it", disabled: !held, run: keep(false)})
	t.buttonRow(column,
		action{name: "Set all of it", tip: "Set the whole garment in the shape that it has now", run: keep(true)},
		action{name: "Clear sculpting", label: "Clear", tip: "Take away all shaping, stiffening and freezing by the brush", disabled: t.sculpt() == nil, run: func() {
			t.edit(scene.Resculpt("Clear sculpting", t.selection.layer, nil))
		}})
}
