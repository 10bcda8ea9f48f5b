//go:build cgo

package ui

import (
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/toile"
	"github.com/pintuck-cloth/pintuck/render"
)

// draper is what is being done to cloth on the form.
type draper struct {
	tool    drapingChoice
	next    toile.Length // to be taken
	keepAll bool         // of a cut
	piece   string       // that was last worked on

	clicks []scene.ClothPoint // of the mark, dart or tuck in hand
	round  []bool
	chalk  chalkLines
}

type drapingChoice int

const (
	pinChoice drapingChoice = iota
	smoothChoice
	pinchChoice
	dartChoice
	tuckChoice
	markChoice
	cutChoice
)

var drapingTools = []toolChoice{
	pinChoice:    {"Pin", "Drag the cloth, or a pin, to a place on the form. A click pins the cloth straight in, or takes a pin out"},
	smoothChoice: {"Smooth", "Stroke the cloth over the form, as with a flat hand"},
	pinchChoice:  {"Pinch", "Click two places on the cloth, to pin them to each other"},
	dartChoice:   {"Dart", "Click each side of the slack, and then where the dart is to come to its point"},
	tuckChoice:   {"Tuck", "Click each side of the slack, and then where the tuck is to end"},
	markChoice:   {"Mark", "Click along a line or from pin to pin, or drag. It ends at the cloth's edge, at its own start, or with Enter. " + commandName + " curves it"},
	cutChoice:    {"Cut", "Click a mark. The side with fewer pins is thrown away; a mark that stops short makes a clip"},
}

const palmRadius = 0.06 // m

func newDraper() draper { return draper{next: toile.Length{Width: 0.7, Height: 0.7}} }

func (d *draper) forgetClicks() { d.clicks, d.round = nil, nil }

type drapingTool struct {
	*editor
	*draper
}

// stand returns false until the selected garment is on the screen as the scene has it.
func (t drapingTool) stand() (toile.Stand, bool) {
	s := toile.Stand{Scene: t.scene, Layer: t.selection.layer, Frame: t.frame(), Draft: t.draft(), Mirrored: t.design.mirrored}
	if len(t.clicks) > 0 && (t.clicks[0].Garment != s.Layer || s.Draft.Piece(t.clicks[0].Piece) == nil) { // as after an undo
		t.forgetClicks()
	}
	_, shown := t.shownGarment(s.Layer)
	return s, shown && !t.cutting() && s.Draft != nil && t.measurements() != nil
}

// make makes an edit, or says why it cannot be made.
func (t drapingTool) make(edit scene.Edit, err error) {
	if t.forgetClicks(); err != nil {
		t.refuse(err)
		return
	}
	t.edit(edit)
	t.letRun()
}

// clothAt returns the place under the pointer, if that is on the selected garment's pattern.
func (t drapingTool) clothAt(s toile.Stand, pointer mgl32.Vec2) (drape.ClothHit, bool) {
	hit, ok := t.viewport.clothUnder(s.Frame, pointer)
	return hit, ok && hit.At.Garment == s.Layer && s.Draft.Piece(hit.At.Piece) != nil
}

func (t drapingTool) begin(start mgl32.Vec2) gesture {
	s, ok := t.stand()
	if !ok {
		return nil
	}
	cloth, onCloth := t.clothAt(s, start)
	if onCloth {
		t.piece = cloth.At.Piece
	}
	orbit := t.viewport.cameraGesture(start, (*render.Camera).Orbit)
	switch t.tool {
	case pinChoice:
		return t.pinUp(s, start)
	case smoothChoice:
		return t.smoothGesture()
	case markChoice:
		return t.markGesture(s, start)
	case cutChoice:
		return clickOrDrag(start, func() {
			if s, ok := t.stand(); ok && t.markUnder(s, start) != nil {
				t.make(s.Cut(t.markUnder(s, start).Ref, t.keepAll))
			}
		}, orbit)
	}
	return clickOrDrag(start, func() {
		if s, ok := t.stand(); ok && onCloth {
			t.pinOut(s, cloth.Exact)
		}
	}, orbit)
}

// pinUp carries a pin, or the cloth under the pointer with a new one.
func (t drapingTool) pinUp(s toile.Stand, start mgl32.Vec2) gesture {
	v := &t.viewport
	held, onPin := t.pinUnder(start)
	cloth, onCloth := t.clothAt(s, start)
	pin, from := scene.Pin{Cloth: cloth.At}, cloth.Point
	if at := slices.IndexFunc(t.scene.Pins, func(p scene.Pin) bool { return p.ID == held.ID }); onPin && at >= 0 {
		pin, from = t.scene.Pins[at], held.Point
	} else if onPin = false; !onCloth {
		return nil
	}
	aimed := func(pointer mgl32.Vec2) scene.Pin {
		to := scene.Pin{Cloth: pin.Cloth, Point: v.carry(from, start, pointer)}
		if skin, met := t.formAt(pointer); met {
			to = t.frame().Figure.PinInto(pin.Cloth, skin)
		}
		to.ID = pin.ID
		return to
	}
	last := start
	return clickOrDrag(start, func() {
		if s, ok := t.stand(); ok && onPin {
			t.make(s.Unpin(pin), nil)
		} else if ok {
			t.make(s.Pin(aimed(start)), nil)
		}
	}, func(pointer mgl32.Vec2, _ bool) {
		v.litPin, v.cursor = pin.ID, glfw.HandCursor
		if s, ok := t.stand(); ok && pointer != last && !pin.ToCloth() {
			t.dragEdit(s.Pin(aimed(pointer)))
			if t.letRun(); pin.ID == 0 {
				pin.ID = t.scene.Pins[min(len(s.Scene.Pins), len(t.scene.Pins)-1)].ID
			}
			last = pointer
		}
		t.aimAtForm(pointer)
	})
}

// formAt returns the place on the figure that is behind the pointer, or a landmark that is near it.
func (t drapingTool) formAt(pointer mgl32.Vec2) (at mgl32.Vec3, met bool) {
	v, figure := &t.viewport, t.frame().Figure
	at, met = figure.Meet(v.rayThrough(pointer))
	for _, landmark := range t.landmarksInSight() {
		if v.seenAt(landmark).Sub(pointer).Len() < 0.8*pinReach {
			return landmark, true
		}
	}
	return at, met
}

func (t drapingTool) landmarksInSight() (places []mgl32.Vec3) {
	figure, err := t.wearer().Drawable()
	if err != nil || t.frame().Figure.Posed {
		return nil
	}
	for _, landmark := range figure.Marks() {
		if t.viewport.faces(landmark.At, landmark.Normal) && landmark.Landmark.OnTrunk() {
			places = append(places, landmark.At)
		}
	}
	return places
}

// aimAtForm shows the landmarks through the cloth, which may hide the whole figure.
func (t drapingTool) aimAtForm(pointer mgl32.Vec2) {
	v := &t.viewport
	for _, landmark := range t.landmarksInSight() {
		t.knob(v.box.corner().Add(v.seenAt(landmark)), 1.8, white)
	}
	if at, met := t.formAt(pointer); met {
		t.ring(v.box.corner().Add(v.seenAt(at)), 7, indigo, 1.5)
	}
}

func (t drapingTool) smoothGesture() gesture {
	v, last := &t.viewport, mgl32.Vec3{}
	t.letRun()
	return func(pointer mgl32.Vec2, held bool) {
		skin, met := t.frame().Figure.Meet(v.rayThrough(pointer))
		if t.pointAt(pointer); !held {
			t.worker.Release()
		} else if met && skin != last {
			t.worker.Smooth(drape.Palm{On: skin, Radius: palmRadius, Mirrored: t.design.mirrored})
			last = skin
		}
	}
}

// pinOut takes one more of the clicks that make a pinch, a dart or a tuck.
func (t drapingTool) pinOut(s toile.Stand, at scene.ClothPoint) {
	if len(t.clicks) > 0 && t.tool != pinchChoice && t.clicks[0].Piece != at.Piece {
		t.forgetClicks()
	}
	switch t.clicks = append(t.clicks, at); {
	case t.tool == pinchChoice && len(t.clicks) == 2:
		t.make(s.Pin(scene.Pin{Cloth: t.clicks[0], Other: scene.Spot{Piece: at.Piece, Flat: at.Flat}}), nil)
	case len(t.clicks) == 3:
		name, pinOut := "Pin out dart", (*draft.Cutter).PinOutDart
		if t.tool == tuckChoice {
			name, pinOut = "Pin out tuck", (*draft.Cutter).PinOutTuck
		}
		t.make(s.Alter(name, func(c *draft.Cutter) {
			pinOut(c, at.Piece, s.Upright(t.clicks[0]), s.Upright(t.clicks[1]), s.Upright(at))
		}))
	}
}

func (t drapingTool) pointAt(pointer mgl32.Vec2) {
	v := &t.viewport
	s, ok := t.stand()
	if !ok {
		return
	}
	_, onCloth := t.clothAt(s, pointer)
	switch t.tool {
	case pinChoice:
		t.pointAtHandle(pointer)
		t.aimAtForm(pointer)
	case smoothChoice:
		if skin, met := s.Frame.Figure.Meet(v.rayThrough(pointer)); met {
			t.ring(v.box.corner().Add(pointer), palmRadius/v.metresInAPoint(skin), indigo, 1.5)
		}
	case cutChoice:
		if mark := t.markUnder(s, pointer); mark != nil {
			v.cursor = glfw.HandCursor
			t.drawOnScreen(mark.Among(s.Frame.Points), tapeYellow, 3)
		}
	default:
		if onCloth {
			v.cursor = glfw.CrosshairCursor
		}
		if places := t.clicked(); len(places) > 0 {
			t.polyline(v.box.corner(), []mgl32.Vec2{v.seenAt(places[len(places)-1]), pointer}, indigo, 1)
		}
	}
}

func (t drapingTool) obey(key glfw.Key) bool {
	s, ok := t.stand()
	switch {
	case !ok:
		return false
	case key == glfw.KeyEscape && t.clicks != nil:
		t.forgetClicks()
	case (key == glfw.KeyEnter || key == glfw.KeyKPEnter) && t.tool == markChoice:
		t.finishMark(s)
	default:
		return false
	}
	return true
}

func (t drapingTool) hints() []string {
	return []string{drapingTools[t.tool].name + " the cloth as it hangs", "Right-drag to orbit", "2, 8, 4 and 6 turn the form", "Scroll to zoom"}
}
