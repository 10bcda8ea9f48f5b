//go:build cgo

package ui

import (
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/render"
)

// pane is a part of the 3D view with a camera of its own.
type pane struct {
	box
	camera render.Camera
	name   string
}

// fourSides is the 3D view as the front, back, left and right at once.
type fourSides struct {
	on     bool
	panes  []pane
	held   render.Box    // round the cloth, from where the figure stands. It only grows while that moves, so the views keep still
	outfit *drape.Outfit // that it is for
}

// arrange lays the sides out in a row or in a square, whichever shows the cloth larger.
func (s *fourSides) arrange(b box, frame *drape.Frame) {
	const pitch = 8 // degrees
	at := mgl32.Vec3{0, 0, frame.Figure.Stance.Shift.Z()}
	now := render.BoxAround(frame.Points)
	seen := []mgl32.Vec3{now.Min.Sub(at), now.Max.Sub(at)}
	if s.outfit == frame.Outfit && frame.Phase == drape.Moving {
		seen = append(seen, s.held.Min, s.held.Max)
	}
	s.held, s.outfit, s.panes = render.BoxAround(seen), frame.Outfit, nil
	low, high := s.held.Min.Add(at), s.held.Max.Add(at)
	middle := low.Add(high).Mul(0.5)
	reach := []mgl32.Vec3{{low[0], low[1], middle[2]}, {high[0], high[1], middle[2]}, {middle[0], low[1], low[2]}, {middle[0], high[1], high[2]}}
	for _, columns := range []int{4, 2} {
		size := mgl32.Vec2{b.w / float32(columns), b.h * float32(columns) / 4}
		cameras := view.SideCameras(view.Sides(), pitch, size, reach)
		if s.panes != nil && size.Y()/cameras[0].Distance < s.panes[0].h/s.panes[0].camera.Distance {
			break
		}
		s.panes = nil
		for i, side := range view.Sides() {
			s.panes = append(s.panes, pane{box{b.x + float32(i%columns)*size.X(), b.y + float32(i/columns)*size.Y(), size.X(), size.Y()}, cameras[i], side.Name})
		}
	}
}

// panes returns the four sides, or else the whole view.
func (v *viewport) panes() []pane {
	if v.sides.on && v.sides.panes != nil {
		return v.sides.panes
	}
	return []pane{{box: v.box, camera: v.camera}}
}

// paneAt takes a place in the view, and returns it within its pane.
func (v *viewport) paneAt(pointer mgl32.Vec2) (found pane, within mgl32.Vec2) {
	for i, p := range v.panes() {
		if at := pointer.Add(v.box.corner()).Sub(p.corner()); i == 0 || at.X() >= 0 && at.Y() >= 0 {
			found, within = p, at
		}
	}
	return found, within
}

// project returns where a point is seen in the window, and whether that is within the pane.
func (p pane) project(point mgl32.Vec3) (mgl32.Vec2, bool) {
	at, inFront := p.camera.Project(point, p.size())
	return at.Add(p.corner()), inFront && at.X() >= 0 && at.Y() >= 0 && at.X() <= p.w && at.Y() <= p.h
}

// shots returns the shot as each pane takes it.
func (e *editor) shots(shot render.Shot) (shots []render.Shot) {
	origin, end := e.corners(e.viewport.box)
	for _, p := range e.viewport.panes() {
		from, to := e.corners(p.box)
		shot.Camera, shot.Viewport = p.camera, image.Rect(int(from.X-origin.X), int(end.Y-to.Y), int(to.X-origin.X), int(end.Y-from.Y))
		shots = append(shots, shot)
	}
	return shots
}

func (e *editor) labelPanes() {
	for _, p := range e.viewport.panes() {
		e.fill(box{p.x + p.w - 1, p.y, 1, p.h}, paper, 0)
		e.fill(box{p.x, p.y + p.h - 1, p.w, 1}, paper, 0)
		tab := box{p.x, p.y, e.width(smallStrong, p.name) + 2*gap, 24}
		e.fill(tab, paper, 0)
		e.text(tab, smallStrong, ink, inMiddle, p.name)
	}
}

func (e *editor) fourSidesAction() action {
	a := toggled("Four sides", "", "See the front, the back and both sides at once", &e.viewport.sides.on)
	a.shortcut, a.disabled = shortcut{key: glfw.Key5}, e.room != nil || e.inLab()
	return a
}
