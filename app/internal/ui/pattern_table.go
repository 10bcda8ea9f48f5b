//go:build cgo

package ui

import (
	"fmt"
	"image"
	"image/draw"
	"math"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/inkyblackness/imgui-go/v4"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/patternfile"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/internal/plane"
	"github.com/pintuck-cloth/pintuck/internal/units"
)

// cuttingTable is where the pieces lie. Their fills and maps are a picture, which is only painted again when it changes.
type cuttingTable struct {
	box    box
	centre draft.Point
	zoom   float64 // points to a metre
	framed string  // the garment that the view was set up for

	of     *draft.Draft
	shapes []shape // of that draft's pieces
	tags   []box   // of the lengths that have been written in this pass

	texture         imgui.TextureID
	picture         *image.RGBA
	wanted, painted tableLook
}

// shape is what is worked out from a piece to draw and pick it.
type shape struct {
	*draft.Piece
	outline, cutLine, grain []draft.Point
	holes                   [][]draft.Point
	traces                  map[int][]draft.Point // of its edges and lines, by ID
	face                    float64
	fault                   *draft.Fault
	worn                    bool
}

// tableLook is all that the table's picture depends on.
type tableLook struct {
	draft    *draft.Draft
	box      box
	centre   draft.Point
	zoom     float64
	scale    float32
	selected string
	gauge    view.Gauge
	frame    int // whose map is shown, or 0
}

func (t *cuttingTable) lay(d *draft.Draft) {
	if d == t.of {
		return
	}
	if t.of, t.shapes = d, nil; d == nil {
		return
	}
	for i, worn := range d.Worn() {
		p := &d.Pieces[i]
		s := shape{Piece: p, outline: p.Outline(), grain: p.GrainLine(), holes: p.Holes(), traces: map[int][]draft.Point{}, face: p.Face(), fault: p.Fault(), worn: worn}
		if s.fault == nil {
			s.cutLine = patternfile.CutLine(d, p)
		}
		for _, e := range p.Edges {
			s.traces[e.ID] = e.Curve.Trace()
		}
		for _, l := range p.Lines {
			s.traces[l.ID] = l.Curve.Trace()
		}
		t.shapes = append(t.shapes, s)
	}
}

// seen returns where a point of a piece is in the view. With no piece, the point is on the table itself.
func (t *cuttingTable) seen(p *draft.Piece, at draft.Point) mgl32.Vec2 {
	if p != nil {
		at = at.Add(p.At)
	}
	at = at.Sub(t.centre).Scale(t.zoom)
	return mgl32.Vec2{t.box.w/2 + float32(at.X), t.box.h/2 - float32(at.Y)}
}

func (t *cuttingTable) allSeen(p *draft.Piece, points []draft.Point) []mgl32.Vec2 {
	places := make([]mgl32.Vec2, len(points))
	for i, at := range points {
		places[i] = t.seen(p, at)
	}
	return places
}

// under returns the point of the table that is at a place in the view.
func (t *cuttingTable) under(pointer mgl32.Vec2) draft.Point {
	return t.centre.Add(draft.Point{X: float64(pointer.X() - t.box.w/2), Y: float64(t.box.h/2 - pointer.Y())}.Scale(1 / t.zoom))
}

// reach is how near the pointer must be to take hold of something, m.
func (t *cuttingTable) reach() float64 { return 7 / t.zoom }

func (t *cuttingTable) frame() {
	const border = 30 // points
	corners := []draft.Point{{X: -0.75, Y: -0.6}, {X: 0.75, Y: 0.6}}
	if len(t.shapes) > 0 {
		corners = nil
	}
	for _, s := range t.shapes {
		low, high := plane.Bounds(slices.Concat(s.outline, s.cutLine))
		corners = append(corners, low.Add(s.At), high.Add(s.At))
	}
	size := plane.Extent(corners)
	t.centre, t.zoom = plane.Middle(corners), max(min(float64(t.box.w-2*border)/size.X, float64(t.box.h-2*border)/size.Y, 1500), 5)
}

func (t *cuttingTable) zoomAt(pointer mgl32.Vec2, notches float32) {
	held := t.under(pointer)
	t.zoom = min(max(t.zoom*math.Pow(1.2, float64(notches)), 5), 20000)
	t.centre = t.centre.Add(held.Sub(t.under(pointer)))
}

func (t *cuttingTable) panGesture(start mgl32.Vec2) gesture {
	held := t.under(start)
	return func(pointer mgl32.Vec2, _ bool) { t.centre = t.centre.Add(held.Sub(t.under(pointer))) }
}

func (e *editor) tableView(b box) {
	v := &e.pattern
	t := &v.table
	t.box = b
	if v.refused != nil {
		t.lay(v.refused)
	} else {
		t.lay(e.draft())
	}
	if showing := e.tableTitle(); t.framed != showing && (t.of != nil || v.blank) || t.zoom == 0 {
		t.frame()
		t.framed = showing
	}
	if t.texture == 0 {
		t.texture = newTexture(gl.RGBA8, image.Pt(1, 1), nil)
	}
	from, to := e.corners(b)
	e.list.AddImage(t.texture, from, to)
	imgui.SetCursorScreenPos(from)
	imgui.InvisibleButtonV("2D view", imgui.Vec2{X: max(to.X-from.X, 1), Y: max(to.Y-from.Y, 1)},
		imgui.ButtonFlagsMouseButtonLeft|imgui.ButtonFlagsMouseButtonRight|imgui.ButtonFlagsMouseButtonMiddle)
	pointer, over := e.points(imgui.MousePos()).Sub(b.corner()), imgui.IsItemHovered()
	if imgui.IsItemActivated() {
		v.gesture = e.tableGesture(pointer)
	}
	if held := imgui.IsItemActive(); v.gesture != nil {
		if v.gesture(pointer, held); !held {
			v.gesture = nil
		}
	} else if over && e.now.wheel != 0 {
		t.zoomAt(pointer, e.now.wheel)
	}
	if v.refused == nil {
		t.lay(e.draft())
	}
	v.keepTo(t.of)
	if v.hovered = nil; over && v.gesture == nil && v.tool == sewTool {
		v.hovered = e.wholeUnder(pointer, e.onTable)
	}
	e.drawPattern()
	if over {
		e.pointAtPattern(pointer)
	} else if len(v.sketch.points) > 1 {
		e.stroke(nil, draft.Smooth(v.sketch.points, v.sketch.round).Trace(), indigo, 1.5)
	}
	t.wanted = tableLook{draft: t.of, box: b, centre: t.centre, zoom: t.zoom, scale: e.scale, selected: fmt.Sprint(e.selection.pieces)}
	if e.mapsPattern() {
		t.wanted.gauge, t.wanted.frame = e.painting().Gauge, e.fit.frames
	}
}

// tableTitle tells one garment on the table from the next.
func (e *editor) tableTitle() string { return fmt.Sprint(e.selection.layer, e.selection.source) }

// mapsPattern reports whether a map of the cloth is shown.
func (e *editor) mapsPattern() bool {
	_, cut := e.shownGarment(e.selection.layer)
	return cut && e.viewport.surface == mapSurface && e.viewport.showsCloth() && !e.pattern.blank
}

var (
	tableTop   = rgb(0xe9e6df)
	tableRule  = rgb(0xdfdbd3)
	sparePiece = rgb(0xf1efea)
	allowance  = rgb(0xf6f3ec)
)

// paintTable brings the table's picture up to date, and reports whether it had to.
func (e *editor) paintTable() bool {
	t := &e.pattern.table
	if !e.drafting() || t.wanted == t.painted {
		return false
	}
	from, to := e.corners(t.box)
	if size := image.Rect(0, 0, max(int(to.X-from.X), 1), max(int(to.Y-from.Y), 1)); t.picture == nil || t.picture.Rect != size {
		t.picture = image.NewRGBA(size)
	}
	e.ruleTable()
	pixels := func(s shape, points []draft.Point) []mgl32.Vec2 {
		places := t.allSeen(s.Piece, points)
		for i := range places {
			places[i] = places[i].Mul(e.scale)
		}
		return places
	}
	g, _ := e.shownGarment(e.selection.layer)
	for _, s := range t.shapes {
		ground := white
		if slices.Contains(e.selection.pieces, s.Name) {
			ground = paleIndigo
		} else if !s.worn {
			ground = sparePiece
		}
		view.Fill(t.picture, pixels(s, s.cutLine), allowance)
		view.Fill(t.picture, pixels(s, s.outline), ground)
		for _, hole := range s.holes {
			view.Fill(t.picture, pixels(s, hole), tableTop)
		}
		for _, piece := range g.Pieces {
			if piece.Name == s.Name && e.mapsPattern() {
				e.painting().Flat(t.picture, e.frame().Outfit, piece, func(flat mgl32.Vec2) mgl32.Vec2 { return t.seen(s.Piece, s.Upright(plane.Of(flat))).Mul(e.scale) })
			}
		}
	}
	gl.BindTexture(gl.TEXTURE_2D, uint32(t.texture))
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(t.picture.Rect.Dx()), int32(t.picture.Rect.Dy()), 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(t.picture.Pix))
	t.painted = t.wanted
	return true
}

// ruleTable clears the picture to a grid of 10 cm, or of 4 inches.
func (e *editor) ruleTable() {
	const closest = 8 // points
	t, step := &e.pattern.table, 0.1
	if e.settings.Inches {
		step = 4 * units.Inch
	}
	draw.Draw(t.picture, t.picture.Rect, image.NewUniform(tableTop), image.Point{}, draw.Src)
	low, high := t.under(mgl32.Vec2{0, t.box.h}), t.under(mgl32.Vec2{t.box.w, 0})
	for k := 0.0; step*t.zoom > closest && k*step <= max(high.X-low.X, high.Y-low.Y); k++ {
		at := e.pixel(t.seen(nil, draft.Point{X: math.Ceil(low.X/step) + k, Y: math.Ceil(low.Y/step) + k}.Scale(step)))
		for _, rule := range []image.Rectangle{image.Rect(int(at.X), 0, int(at.X)+1, t.picture.Rect.Dy()), image.Rect(0, int(at.Y), t.picture.Rect.Dx(), int(at.Y)+1)} {
			draw.Draw(t.picture, rule, image.NewUniform(tableRule), image.Point{}, draw.Src)
		}
	}
}
