//go:build cgo

package ui

import (
	"fmt"
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/paint"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
)

// brushTool is the brush in the user's hand. It is no part of the scene, but each stroke keeps a copy.
type brushTool struct {
	scene.Brush
	pressure float32
	lean     mgl32.Vec2 // to the right and up the screen, radians
	taper    bool       // it comes down and lifts gently, as a mouse cannot

	left paint.Pose // as its last stroke left it, until it is dipped or turned again
}

func newBrushTool() brushTool {
	return brushTool{Brush: scene.UsualBrush(), pressure: 0.6, lean: mgl32.Vec2{mgl32.DegToRad(15), mgl32.DegToRad(-10)}, taper: true}
}

// worktop is what the brush paints on: the garments, or the swatch.
type worktop interface {
	// under returns the place under the pointer. Its Garment is scene.OnSwatch there.
	under(pointer mgl32.Vec2) (scene.ClothPoint, bool)
	bearingOf(scene.ClothPoint) (drape.Bearing, bool)
	clothOf(on int) paint.Cloth
	paintingOf(on int) paint.Painting
}

// worktop returns nil unless the brush is in hand.
func (e *editor) worktop() worktop {
	if table, ok := e.room.(*paintingTable); ok {
		return table
	}
	if v := &e.viewport; v.brushTool && e.inFitting() && v.surface == fabricSurface && !v.sides.on && e.shown != nil {
		return garments{e}
	}
	return nil
}

// garments is the fitting as a worktop.
type garments struct{ *editor }

func (g garments) under(pointer mgl32.Vec2) (scene.ClothPoint, bool) {
	hit, ok := g.viewport.clothUnder(g.frame(), pointer)
	_, current := g.shownGarment(hit.Exact.Garment)
	return hit.Exact, ok && current
}

func (g garments) bearingOf(at scene.ClothPoint) (drape.Bearing, bool) {
	return g.frame().BearingOf(at)
}
func (g garments) clothOf(on int) paint.Cloth { return g.frame().Outfit.Canvas(on) }

func (g garments) paintingOf(on int) paint.Painting {
	shown, _ := g.shownGarment(on)
	return shown.Painting
}

func (e *editor) brushAction() action {
	v := &e.viewport
	return action{
		name: "Brush", icon: "brush", tip: "Paint on the garment", shortcut: shortcut{key: glfw.KeyI}, chosen: v.brushTool, disabled: !e.inFitting(),
		run: func() {
			v.pinTool, v.probeTool, v.brushTool, v.surface, v.sides.on = false, false, true, fabricSurface, false
			e.tab, e.library.sheet = brushTab, nil
		},
	}
}

// touchAt returns how the brush is held there. Its figures are rounded, to keep a scene's file short.
func (e *editor) touchAt(at scene.ClothPoint, bearing drape.Bearing) scene.Touch {
	v := &e.viewport
	sight := func(x, y float32) mgl32.Vec3 {
		return v.camera.Unproject(mgl32.Vec2{x, y}, v.box.size(), v.camera.Target)
	}
	right := sight(100, 0).Sub(sight(0, 0)).Normalize()
	if right = bearing.Axes.Transpose().Mul3x1(right); right.Vec2().Len() < 0.01 { // the cloth is seen edge on
		right = mgl32.Vec3{1, 0, 0}
	}
	across := right.Vec2().Normalize()
	lean := across.Mul(e.brush.lean.X()).Add(mgl32.Vec2{-across.Y(), across.X()}.Mul(e.brush.lean.Y() * bearing.Axes.Det()))
	t := scene.Touch{At: scene.Spot{Piece: at.Piece}, Pressure: e.brush.pressure}
	for k := range 2 {
		t.At.Flat[k] = whole(1e4*at.Flat[k]) / 1e4
		t.Lean[k] = mgl32.Clamp(mgl32.DegToRad(whole(mgl32.RadToDeg(lean[k]))), -scene.MostLean, scene.MostLean)
	}
	return t
}

// hoverBrush holds the brush over the cloth under the pointer, if there is any.
func (e *editor) hoverBrush(top worktop, pointer mgl32.Vec2) {
	at, ok := top.under(pointer)
	bearing, found := top.bearingOf(at)
	if !ok || !found {
		return
	}
	pose := paint.Resting(e.brush.Brush, e.touchAt(at, bearing))
	if left := e.brush.left; left.Brush == e.brush.Brush && left.At.Piece == at.Piece {
		pose = left
	}
	e.viewport.held, e.viewport.cursor = view.HeldBrush{Pose: pose, Bearing: bearing}, glfw.CrosshairCursor
}

// sketch is a stroke that is being drawn.
type sketch struct {
	scene.Stroke
	on, nth   int
	distances []float32  // of each touch from the first, m
	point     mgl32.Vec3 // where the last is in the room
}

// brushGesture paints until the button is let go. Where the pointer leaves the cloth, or leaps over a fold, the brush is lifted and put down again.
func (e *editor) brushGesture(top worktop) gesture {
	var s *sketch
	return func(pointer mgl32.Vec2, held bool) {
		if e.worktop() != top {
			return
		}
		before, touches := s, 0
		if s != nil {
			touches = len(s.Touches)
		}
		for _, place := range append(e.trail(pointer), pointer) {
			s = e.brushOver(top, s, place)
		}
		switch {
		case s == nil:
		case !held:
			e.brush.left = top.paintingOf(s.on).Lifted
			e.liftBrush(s)
		default:
			if s != before || len(s.Touches) != touches {
				e.dragEdit(scene.Paint(s.on, s.nth, s.Stroke))
			}
			e.showPressed(top, s.on)
		}
	}
}

func (e *editor) showPressed(top worktop, on int) {
	pose := top.paintingOf(on).Pressed
	if bearing, found := top.bearingOf(scene.ClothPoint{Garment: on, Piece: pose.At.Piece, Flat: pose.At.Flat}); found && pose.Sections != nil {
		e.viewport.held, e.viewport.cursor = view.HeldBrush{Pose: pose, Bearing: bearing}, glfw.CrosshairCursor
	}
}

// brushOver takes the brush to one place of the pointer, and returns the stroke that it is then drawing, if any.
func (e *editor) brushOver(top worktop, s *sketch, pointer mgl32.Vec2) *sketch {
	at, ok := top.under(pointer)
	bearing, found := top.bearingOf(at)
	if !ok || !found {
		e.liftBrush(s)
		return nil
	}
	touch := e.touchAt(at, bearing)
	if s != nil {
		_, step := paint.Route(top.clothOf(s.on), s.Touches[len(s.Touches)-1].At, touch.At)
		travelled := s.distances[len(s.distances)-1] + step
		switch {
		case at.Garment == s.on && step < s.Width/6:
			return s
		case at.Garment == s.on && step < 1.5*bearing.Point.Sub(s.point).Len()+0.01 && travelled < scene.LongestStroke && len(s.Touches) < scene.MostTouches:
			touch.Pressure = e.brush.tapered(touch.Pressure, travelled/(5*s.Width*touch.Pressure))
			s.Touches, s.distances, s.point = append(s.Touches, touch), append(s.distances, travelled), bearing.Point
			return s
		}
		e.liftBrush(s)
	}
	if at.Garment != scene.OnSwatch && at.Garment != e.selection.layer {
		e.selection.choose(at.Garment)
	}
	nth := len(e.scene.Strokes(at.Garment))
	if nth >= scene.MostStrokes {
		e.notice = notice{fmt.Sprintf("It has %d strokes, which is the limit. Keep them as a print, and wash them off.", nth), ochre}
		return nil
	}
	touch.Pressure = e.brush.tapered(touch.Pressure, 0)
	return &sketch{scene.Stroke{Brush: e.brush.Brush, Touches: []scene.Touch{touch}}, at.Garment, nth, []float32{0}, bearing.Point}
}

// tapered eases a pressure in, over a share of the way from an end of its stroke.
func (b brushTool) tapered(pressure, share float32) float32 {
	if share = min(share, 1); b.taper {
		pressure *= 0.08 + 0.92*share*(1.5-0.5*share)
	}
	return whole(100*pressure) / 100
}

// liftBrush ends a stroke, if there is one. One that has hardly moved is a dab.
func (e *editor) liftBrush(s *sketch) {
	if s == nil {
		return
	}
	length := s.distances[len(s.distances)-1]
	for i := range s.Touches {
		s.Touches[i].Pressure = e.brush.tapered(s.Touches[i].Pressure, (length-s.distances[i])/min(7*s.Width*e.brush.pressure, length/2+1e-6))
	}
	if length < s.Width/2 {
		s.Touches = s.Touches[:1]
		s.Touches[0].Pressure = e.brush.pressure
	}
	e.dragEdit(scene.Paint(s.on, s.nth, s.Stroke))
}

// trail returns the places in the view that the pointer has passed through since the last pass, on its way to this one.
func (e *editor) trail(pointer mgl32.Vec2) (places []mgl32.Vec2) {
	const most = 24 // for each is picked
	width, _ := e.window.GetSize()
	for passed := range slices.Chunk(e.now.trail, len(e.now.trail)/most+1) {
		places = append(places, pointer.Add(passed[0].Sub(e.now.pointer).Mul(e.window.pixels().X()/float32(width)/e.scale)))
	}
	return places
}

// turnWheel presses harder or more lightly, and reports whether the wheel was for that.
func (e *editor) turnWheel() bool {
	const perNotch, lightest = 0.05, 0.05
	if e.worktop() == nil || e.now.zoomKey {
		return false
	}
	e.brush.pressure = mgl32.Clamp(whole((e.brush.pressure+perNotch*e.now.wheel)*100)/100, lightest, 1)
	return true
}

// obeyBrushKeys leans the handle with the arrows, and changes the brush's width with the brackets.
func (e *editor) obeyBrushKeys() {
	const leaning, widening = 5, 1.2 // degrees, and a factor
	b, key := &e.brush, e.now.struck.key
	if way, isArrow := map[glfw.Key]mgl32.Vec2{glfw.KeyLeft: {-1, 0}, glfw.KeyRight: {1, 0}, glfw.KeyUp: {0, 1}, glfw.KeyDown: {0, -1}}[key]; isArrow {
		b.setLean(b.lean.Add(way.Mul(mgl32.DegToRad(leaning))))
	}
	if by, isBracket := map[glfw.Key]float32{glfw.KeyLeftBracket: 1 / widening, glfw.KeyRightBracket: widening}[key]; isBracket {
		b.Width = mgl32.Clamp(whole(2000*b.Width*by)/2000, scene.FinestBrush, scene.BroadestBrush)
	}
}

func (b *brushTool) setLean(lean mgl32.Vec2) {
	b.lean, b.left = lean.Mul(min(1, scene.MostLean/max(lean.Len(), 1e-6))), paint.Pose{}
}

var brushHints = []string{"Drag to paint", "Scroll for pressure", "Arrows tilt", "[ and ] for width", "Ctrl + scroll to zoom", "Right-drag to orbit"}
