//go:build cgo

package ui

import (
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/draw"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/render"
)

// pen is what is being done to a drawing on the body.
type pen struct {
	tool       int // 0 selects and moves; any other draws a line of the kind before it
	distortion bool

	from     draw.Node // where the next line begins, or 0
	point    draw.Node // that is selected, or 0
	line     draw.Way  // likewise
	dragged  *draw.Cut // the lines as the drag in progress would leave them
	made     *draw.Drawing
	cut      *draw.Cut
	figure   *draw.Figure // that it is on
	standing *drape.Figure
}

var penTools = []toolChoice{
	{"Select", "Click a point or a line to change it, or drag a point over the body. Delete takes either away"},
	{"Outline", "Click point after point, and close the loop. Hold " + commandName + " to curve through a point. Enter lifts the pen"},
	{"Dart", "Click an outline, and then the bulge that the dart is to point at"},
	{"Fold", "Click where a pressed fold begins, and where it ends"},
	{"Pleat", "Click one outline and then another. The pleat brings its own cloth"},
}

var commandName = shortcut{mods: command}.String()

// usualOut is how far from the skin a first point is put, m.
const usualOut = 0.005

type drawingTool struct {
	*editor
	*pen
}

// drawing returns the one that is being worked on, which may be empty.
func (t drawingTool) drawing() *draw.Drawing {
	if sketch := t.scene.Workrooms.Sketch; sketch != nil {
		return sketch
	}
	if d := t.scene.Garments[t.selection.layer].Drawn(); d != nil {
		return d
	}
	return &draw.Drawing{}
}

// follow cuts the drawing for the figure as it now is, and reports whether that can be drawn on.
func (t drawingTool) follow() bool {
	figure, err := t.wearer().Drawable()
	if err != nil {
		return false
	}
	d := t.drawing()
	if t.standing == nil || t.figure != figure || t.standing.Form != t.frame().Figure.Form {
		t.standing = t.frame().Figure.Standing()
	}
	if t.cut == nil || t.figure != figure || !t.cut.Of.Equal(d) {
		t.figure, t.cut = figure, figure.Cut(d)
	}
	if !d.Equal(t.made) { // as after an undo
		t.made, t.from, t.point, t.line = d, 0, 0, draw.Way{}
	}
	return true
}

// redraw changes the drawing as one undo step. Once it has cloth, it is worn.
func (t drawingTool) redraw(name string, change func(*draw.Drawing)) {
	d := t.drawing().Changed(change)
	if d.Equal(t.drawing()) {
		return
	}
	if err := d.Check(); err != nil {
		t.refuse(err)
		return
	}
	g := t.scene.Garments[t.selection.layer]
	if t.made = d; t.figure.Cut(d).Draft == nil {
		t.edit(scene.Sketch(name, d))
	} else if t.edit(scene.Redraw(name, t.selection.layer, d)); g.Drawn() != nil && g.Draft != nil {
		t.notice = notice{"The pieces were cut again from the drawing, without the changes made to the flat pattern. Undo brings those back.", ochre}
	}
	t.follow()
}

// target is what a click in the view is aimed at.
type target struct {
	at   mgl32.Vec3
	node draw.Node // a point, or 0
	line draw.Way  // else a line, or none
	spot draw.Spot // the point that would be put there
	ok   bool
}

// inSight reports whether nothing of the figure hides a point.
func (t drawingTool) inSight(point mgl32.Vec3) bool {
	const slack = 0.03 // m
	ray := t.viewport.rayThrough(t.viewport.seenAt(point))
	reach, met := ray.Reach(t.standing.Points, t.standing.Triangles)
	return !met || reach > point.Sub(ray.Origin).Len()-slack
}

func (t drawingTool) targetAt(pointer mgl32.Vec2) (found target) {
	v, nearest := &t.viewport, float32(pinReach)
	for _, dot := range t.cut.Dots {
		if distance := v.seenAt(dot.At).Sub(pointer).Len(); distance < nearest && t.inSight(dot.At) {
			found, nearest = target{at: dot.At, node: dot.Node, ok: true}, distance
		}
	}
	for _, curve := range t.cut.Curves {
		if at, distance := v.nearestOnPath(curve.Path, pointer); found.node == 0 && distance < 0.7*nearest && t.inSight(at) {
			spot := t.figure.SpotAt(at, clickSlack*v.metresInAPoint(at))
			spot.Out, spot.Round = t.figure.Over(at, spot), true
			found, nearest = target{at: at, line: curve.Way, spot: spot, ok: true}, distance
		}
	}
	if found.ok {
		return found
	}
	return t.skinAt(pointer)
}

// skinAt snaps to a landmark or the centre line, if one is near.
func (t drawingTool) skinAt(pointer mgl32.Vec2) target {
	v := &t.viewport
	at, met := t.standing.Meet(v.rayThrough(pointer))
	over, onCloth := t.surfaceAt(v.rayThrough(pointer), at, met)
	if onCloth {
		at, met = over, true
	}
	reach := 0.8 * pinReach * v.metresInAPoint(at)
	spot := t.figure.SpotAt(at, reach)
	for _, landmark := range t.figure.Marks() { // one on the figure's outline may be clicked from beyond that
		if v.seenAt(landmark.At).Sub(pointer).Len() < 0.8*pinReach && t.inSight(landmark.At) {
			spot, met = landmark.Spot, true
		}
	}
	if spot.Out, spot.Round = usualOut, t.now.mods&command != 0; t.drawing().Has(t.from) {
		spot.Out = t.drawing().Point(t.from).Out
	}
	if onCloth {
		spot.Out = t.figure.Over(over, spot)
	}
	return target{at: t.figure.Locate(spot).At, spot: spot, ok: met}
}

// surfaceAt returns where a ray meets a surface, if it does so before it meets any skin. A point that is being moved slides on the skin alone.
func (t drawingTool) surfaceAt(ray drape.Ray, skin mgl32.Vec3, metSkin bool) (at mgl32.Vec3, met bool) {
	nearest := float32(math.MaxFloat32)
	if metSkin {
		nearest = skin.Sub(ray.Origin).Len()
	}
	for _, s := range t.cut.Surfaces {
		if reach, hit := ray.Reach(s.Points, s.Triangles); hit && reach < nearest && !s.Open && t.viewport.gesture == nil {
			nearest, met = reach, true
		}
	}
	return ray.Origin.Add(ray.Direction.Mul(nearest)), met
}

func (t drawingTool) begin(start mgl32.Vec2) gesture {
	if !t.follow() {
		return nil
	}
	on := t.targetAt(start)
	drag := t.viewport.cameraGesture(start, (*render.Camera).Orbit)
	if on.node != 0 {
		drag = t.moveGesture(on.node)
	}
	return clickOrDrag(start, func() {
		if t.tool == 0 || !on.ok {
			t.from, t.point, t.line = 0, on.node, on.line
		} else {
			t.leadTo(on)
		}
	}, drag)
}

// leadTo draws on to a target, or puts the pen down there.
func (t drawingTool) leadTo(on target) {
	kind, from, name := draw.Kind(max(t.tool-1, 0)), t.from, "Add point"
	if from != 0 {
		name = "Draw " + kind.String()
	}
	usual, _, _ := kind.InPattern().Range()
	node := on.node
	t.redraw(name, func(d *draw.Drawing) {
		if node == 0 {
			if node = d.Add(on.spot); on.line != (draw.Way{}) && kind <= draw.Dart {
				d.Split(on.line, node)
			}
		}
		if from != 0 {
			d.Join(draw.Line{Way: draw.Way{From: from, To: node}, Kind: kind, Mirrored: t.design.mirrored, Value: usual})
		}
	})
	if !t.drawing().Has(node) { // it was refused
		return
	}
	if t.from, t.point, t.line = node, node, (draw.Way{}); t.tool == 0 || from != 0 && (kind != draw.Outline || on.node != 0 || on.line != draw.Way{}) {
		t.from = 0
	}
}

// moveGesture slides a point over the skin. The surfaces follow when it is let go.
func (t drawingTool) moveGesture(node draw.Node) gesture {
	before := t.drawing()
	moved := before.Point(node)
	return func(pointer mgl32.Vec2, held bool) {
		if to := t.skinAt(pointer); to.ok {
			moved.Landmark, moved.Offset, moved.Scales = to.spot.Landmark, to.spot.Offset, to.spot.Scales
		}
		move := func(d *draw.Drawing) { d.Set(node, moved) }
		if t.point, t.line, t.dragged = node, (draw.Way{}), nil; !t.drawing().Equal(before) {
			t.point = 0
		} else if held {
			t.dragged = t.figure.Lay(before.Changed(move))
			t.remark(pointer, t.describe(moved))
		} else {
			t.redraw("Move point", move)
		}
	}
}

func (t drawingTool) pointAt(pointer mgl32.Vec2) {
	v := &t.viewport
	if !t.follow() {
		return
	}
	on := t.targetAt(pointer)
	if !on.ok || t.tool == 0 && on.node == 0 && on.line == (draw.Way{}) {
		return
	}
	v.cursor = glfw.CrosshairCursor
	if on.node != 0 {
		v.cursor, on.spot.Point = glfw.HandCursor, t.drawing().Point(on.node)
	}
	if t.from != 0 {
		from := t.figure.Locate(draw.Spot{Point: t.drawing().Point(t.from), Right: t.from < 0})
		t.polyline(v.box.corner(), []mgl32.Vec2{v.seenAt(from.At), v.seenAt(on.at)}, indigo, 1)
	}
	t.ring(v.box.corner().Add(v.seenAt(on.at)), 7, indigo, 1.5)
	t.remark(pointer, t.describe(on.spot.Point))
}

func (t drawingTool) obey(key glfw.Key) bool {
	switch {
	case !t.follow():
		return false
	case t.from != 0 && slices.Contains([]glfw.Key{glfw.KeyEnter, glfw.KeyKPEnter, glfw.KeyEscape}, key):
		t.from = 0
	case key == glfw.KeyEscape && (t.point != 0 || t.line != draw.Way{}):
		t.point, t.line = 0, draw.Way{}
	case key == glfw.KeyDelete || key == glfw.KeyBackspace:
		t.removeSelected()
	default:
		return false
	}
	return true
}

func (t drawingTool) removeSelected() {
	point, line := t.point, t.line
	if t.from, t.point, t.line = 0, 0, (draw.Way{}); point != 0 {
		t.redraw("Remove point", func(d *draw.Drawing) { d.RemovePoint(point) })
	} else if line != (draw.Way{}) {
		t.redraw("Remove line", func(d *draw.Drawing) { d.RemoveLine(line) })
	}
}

func (t drawingTool) hints() []string {
	return []string{"Points snap to landmarks and to the centre line", "Drag a point to move it", "Right-drag to orbit", "Scroll to zoom"}
}

var lineColours = [...]color.NRGBA{draw.Outline: ink, draw.Dart: rgb(0x8a2d6b), draw.Fold: rgb(0x1f6b4a), draw.Pleat: rgb(0x1f6b4a)}
