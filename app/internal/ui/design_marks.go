//go:build cgo

package ui

import (
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/toile"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/internal/plane"
	"github.com/pintuck-cloth/pintuck/render"
)

// chalkLines is a pattern's marks and grain lines on the cloth that is cut from it.
type chalkLines struct {
	draft         *draft.Draft
	outfit        *drape.Outfit
	marks, grains []chalkLine
}

type chalkLine struct {
	draft.Ref
	drape.Chalk
}

func (t drapingTool) chalkOn(s toile.Stand) *chalkLines {
	const step = 0.006 // m
	if c := &t.chalk; c.draft == s.Draft && c.outfit == s.Frame.Outfit {
		return c
	}
	t.chalk = chalkLines{draft: s.Draft, outfit: s.Frame.Outfit}
	for i := range s.Draft.Pieces {
		p := &s.Draft.Pieces[i]
		t.chalk.grains = append(t.chalk.grains, chalkLine{Chalk: s.Chalk(p, plane.Dense(p.GrainLine(), step))})
		for _, l := range p.Lines {
			if l.Kind == draft.Mark {
				t.chalk.marks = append(t.chalk.marks, chalkLine{draft.Ref{Piece: p.Name, ID: l.ID}, s.Chalk(p, plane.Dense(l.Curve.Trace(), step))})
			}
		}
	}
	return &t.chalk
}

// markUnder returns the mark that is seen nearest the pointer, or nil.
func (t drapingTool) markUnder(s toile.Stand, pointer mgl32.Vec2) (found *chalkLine) {
	marks, nearest := t.chalkOn(s).marks, float32(pinReach)
	for i, mark := range marks {
		if at, distance := t.viewport.nearestOnPath(mark.Among(s.Frame.Points), pointer); distance < nearest && !t.hidden(at, pointer) {
			found, nearest = &marks[i], distance
		}
	}
	return found
}

// markPoint returns the place of a pin under the pointer, or else of the cloth there or, just beyond the cloth, the nearest on its edge.
func (t drapingTool) markPoint(s toile.Stand, pointer mgl32.Vec2) (at scene.ClothPoint, onEdge, found bool) {
	const reach = 40 // points
	suits := func(piece string) bool {
		return s.Draft.Piece(piece) != nil && (len(t.clicks) == 0 || t.clicks[0].Piece == piece)
	}
	hit, onCloth := t.clothAt(s, pointer)
	if onCloth && suits(hit.At.Piece) {
		at = hit.Exact
	}
	for _, pin := range s.Scene.Pins {
		bearing, _ := s.Frame.BearingOf(pin.Cloth)
		if pin.Cloth.Garment == s.Layer && suits(pin.Cloth.Piece) && (at.Piece == "" || at.Piece == pin.Cloth.Piece) &&
			t.viewport.seenAt(bearing.Point).Sub(pointer).Len() < 0.8*pinReach && !t.hidden(bearing.Point, pointer) {
			at = pin.Cloth
		}
	}
	if at.Piece != "" {
		return at, s.Upright(at).Depth(s.Draft.Piece(at.Piece).Outline()) < draft.PinnedWithin/2, true
	}
	nearest := float32(reach)
	for i := range s.Draft.Pieces {
		p := &s.Draft.Pieces[i]
		outline := plane.Dense(plane.Closed(p.Outline()), 0.005)
		for k, point := range s.Chalk(p, outline).Among(s.Frame.Points) {
			if distance := t.viewport.seenAt(point).Sub(pointer).Len(); distance < nearest && suits(p.Name) {
				at, nearest = s.ClothPoint(p, outline[k]), distance
			}
		}
	}
	return at, true, at.Piece != ""
}

// markGesture takes one click of a mark, or draws a whole one freehand.
func (t drapingTool) markGesture(s toile.Stand, start mgl32.Vec2) gesture {
	const step = 0.02 // m between the points of a freehand mark
	at, onEdge, found := t.markPoint(s, start)
	add := func(at scene.ClothPoint, round bool) {
		t.clicks, t.round = append(t.clicks, at), append(t.round, round)
	}
	click := func() {
		s, ok := t.stand()
		if !ok || !found {
			return
		}
		seen, near := t.clicked(), func(p mgl32.Vec3) bool { return t.viewport.seenAt(p).Sub(start).Len() < pinReach }
		switch n := len(seen); {
		case n > 2 && near(seen[0]):
			add(t.clicks[0], false)
			t.finishMark(s)
		case n > 1 && near(seen[n-1]): // a double click
			t.finishMark(s)
		default:
			if add(at, t.now.mods&command != 0); onEdge && n > 0 {
				t.finishMark(s)
			}
		}
	}
	if !found || len(t.clicks) > 0 {
		return clickOrDrag(start, click, t.viewport.cameraGesture(start, (*render.Camera).Orbit))
	}
	return clickOrDrag(start, click, func(pointer mgl32.Vec2, held bool) {
		s, ok := t.stand()
		if !ok {
			return
		}
		if len(t.clicks) == 0 {
			add(at, false)
		}
		for _, place := range append(t.trail(pointer), pointer) {
			if hit, on := t.clothAt(s, place); on && hit.At.Piece == at.Piece && hit.Exact.Flat.Sub(t.clicks[len(t.clicks)-1].Flat).Len() > step {
				add(hit.Exact, true)
			}
		}
		if !held {
			t.finishMark(s)
		}
	})
}

func (t drapingTool) markInHand(s toile.Stand) (*draft.Piece, draft.Curve) {
	if len(t.clicks) < 2 || t.tool != markChoice {
		return nil, nil
	}
	var points []draft.Point
	for _, at := range t.clicks {
		points = append(points, s.Upright(at))
	}
	return s.Draft.Piece(t.clicks[0].Piece), draft.Smooth(points, t.round)
}

func (t drapingTool) finishMark(s toile.Stand) {
	if p, curve := t.markInHand(s); p != nil && !slices.ContainsFunc(curve, func(at draft.Point) bool { return math.IsNaN(at.X) }) {
		t.make(s.Alter("Mark cloth", func(c *draft.Cutter) { c.Chalk(p.Name, curve) }))
	}
	t.forgetClicks()
}

// clicked returns where the clicks so far now are.
func (t drapingTool) clicked() (places []mgl32.Vec3) {
	for _, at := range t.clicks {
		if bearing, found := t.frame().BearingOf(at); found {
			places = append(places, bearing.Point)
		}
	}
	return places
}

func (e *editor) drawOnScreen(path []mgl32.Vec3, colour color.Color, width float32) {
	var seen []mgl32.Vec2
	for _, p := range path {
		seen = append(seen, e.viewport.seenAt(p))
	}
	e.polyline(e.viewport.box.corner(), seen, colour, width)
}

func (t drapingTool) overlay() []render.Marks {
	s, ok := t.stand()
	if !ok {
		return nil
	}
	marks, chalk := render.Marks{Lift: 0.004}, t.chalkOn(s)
	for _, grain := range chalk.grains {
		marks.Lines = append(marks.Lines, view.Path(grain.Among(s.Frame.Points), softInk, 1, true)...)
	}
	for _, mark := range chalk.marks {
		marks.Lines = append(marks.Lines, view.Path(mark.Among(s.Frame.Points), indigo, 2.5, false)...)
	}
	if p, curve := t.markInHand(s); p != nil {
		marks.Lines = append(marks.Lines, view.Path(s.Chalk(p, plane.Dense(curve.Trace(), 0.006)).Among(s.Frame.Points), indigo, 2, false)...)
	}
	for _, at := range t.clicked() {
		t.knob(t.viewport.box.corner().Add(t.viewport.seenAt(at)), 2.5, white)
	}
	return []render.Marks{marks}
}
