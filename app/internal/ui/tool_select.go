//go:build cgo

package ui

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/inkyblackness/imgui-go/v4"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// clickOrDrag is a gesture that is a click unless the pointer moves before the button is let go.
func clickOrDrag(start mgl32.Vec2, click func(), drag gesture) gesture {
	const tremor = 3 // points
	dragging := false
	return func(pointer mgl32.Vec2, held bool) {
		if dragging = dragging || pointer.Sub(start).Len() > tremor; dragging {
			drag(pointer, held)
		} else if !held {
			click()
		}
	}
}

// clickCloth selects the piece that was clicked or, with the command key, adds it to the selection. Beside the pattern, it selects an edge too.
func (e *editor) clickCloth(at scene.ClothPoint, pointer mgl32.Vec2) {
	if _, current := e.shownGarment(at.Garment); !current || e.placeTrim(at) {
		return
	}
	s := &e.selection
	if at.Garment != s.layer || e.now.mods&command == 0 && !slices.Equal(s.pieces, []string{at.Piece}) {
		s.choose(at.Garment)
		s.follow(e.scene)
	}
	if s.toggle(at.Piece); e.drafting() {
		if e.pattern.picked = e.onFigure(pointer); e.pattern.picked.onCurve() {
			s.pieces, e.pattern.page = []string{at.Piece}, editPage
		}
		e.tab, e.library.sheet = patternTab, nil
		return
	}
	e.tab, s.page, e.library.sheet = outfitTab, piecesTab, nil
}

// outlineSelection draws round the selected pieces, where their faces are turned to the camera.
func (e *editor) outlineSelection() {
	v := &e.viewport
	g, ok := e.shownGarment(e.selection.layer)
	if !ok || e.visiting() || !v.showsCloth() {
		return
	}
	frame, eye := e.frame(), v.rayThrough(v.box.size().Mul(0.5)).Origin
	onScreen := func(vertex int32) (imgui.Vec2, bool) {
		at, inFront := v.camera.Project(frame.Points[vertex], v.box.size())
		return e.pixel(v.box.corner().Add(at)), inFront && frame.Normals[vertex].Dot(eye.Sub(frame.Points[vertex])) > 0
	}
	for _, piece := range g.Pieces {
		if !slices.Contains(e.selection.pieces, piece.Name) {
			continue
		}
		for _, side := range geom.Outline(frame.Outfit.Triangles[piece.Triangles.Start:piece.Triangles.End]) {
			from, seen := onScreen(side[0])
			if to, alsoSeen := onScreen(side[1]); seen || alsoSeen {
				e.list.AddLineV(from, to, imgui.Packed(tapeYellow), 2*e.scale)
			}
		}
	}
}
