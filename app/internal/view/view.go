// Package view turns a drape's frames into what the renderer draws, for the window and the exports alike.
package view

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/render"
)

// Stage takes the meshes to draw. A *render.Renderer is one.
type Stage interface {
	SetBody(render.Body)
	SetCloth(render.Cloth)
}

// Show puts a frame's body, cloth and trims on the stage, which copies them. It leaves out what is hidden.
func Show(stage Stage, frame *drape.Frame) {
	var body render.Body
	if !frame.BodyHidden {
		body = figure(frame.Figure)
	}
	stage.SetBody(body)

	cloth := frame.Surface()
	if slices.ContainsFunc(cloth.Runs, func(run drape.Run) bool { return run.Hidden }) {
		cloth.Triangles, cloth.Runs = withoutHidden(cloth)
	}
	var garments []render.Garment
	for _, run := range cloth.Runs {
		garments = append(garments, render.Garment{
			First: run.Triangles.Start, Count: run.Triangles.End - run.Triangles.Start, Look: run.Look, Print: run.Print, Stuff: run.Stuff, Trim: run.Trim,
		})
	}
	stage.SetCloth(render.Cloth{
		Mesh:     render.Mesh{Points: cloth.Points, Normals: cloth.Normals, Triangles: cloth.Triangles},
		Flat:     cloth.Flat,
		Pressure: cloth.Pressure,
		Garments: garments,
		Edgings:  edgings(frame.Outfit),
	})
}

func edgings(outfit *drape.Outfit) (all []render.Edging) {
	for piece, e := range outfit.Edges() {
		all = append(all, render.Edging{
			Path: e.Path, Corners: e.Corners, Places: e.Places, Sewn: e.Sewn, Look: piece.Fabric.Look, Print: piece.Coat().Print, Thickness: piece.Fabric.Thickness,
		})
	}
	return all
}

// withoutHidden leaves no triangle of what is hidden, to cast a shadow or to draw a seam.
func withoutHidden(cloth drape.Surface) (triangles [][3]int32, runs []drape.Run) {
	for _, run := range cloth.Runs {
		if first := len(triangles); !run.Hidden {
			triangles = append(triangles, cloth.Triangles[run.Triangles.Start:run.Triangles.End]...)
			run.Triangles = drape.Span{Start: first, End: len(triangles)}
			runs = append(runs, run)
		}
	}
	return triangles, runs
}

// Pins returns the frame's pins in order, with the one of this ID highlighted. No pin has the ID 0.
func Pins(frame *drape.Frame, highlighted int) []render.Pin {
	pins := make([]render.Pin, len(frame.Pins))
	for i, p := range frame.Pins {
		pins[i] = render.Pin{Tip: p.Point, Direction: p.Normal, OnBody: p.OnBody, Highlighted: p.ID == highlighted}
	}
	return pins
}

var threeQuarter = render.Camera{Yaw: mgl32.DegToRad(-26), Pitch: mgl32.DegToRad(7)}

// ThreeQuarter returns the camera that a fitting opens with, with the box filling a view of this size.
func ThreeQuarter(box render.Box, size mgl32.Vec2) render.Camera {
	camera := threeQuarter
	camera.Frame(box, size)
	return camera
}

// Portrait returns the same view, as close as the frame's body and cloth allow.
func Portrait(frame *drape.Frame, size mgl32.Vec2) render.Camera {
	camera := threeQuarter
	if frame.BodyHidden {
		camera.Fit(size, frame.Points)
	} else {
		camera.Fit(size, frame.Figure.Points, frame.Points)
	}
	return camera
}

// InSight reports whether the camera sees all of the points in a view of this size.
func InSight(camera render.Camera, size mgl32.Vec2, points []mgl32.Vec3) bool {
	for _, point := range points {
		at, inFront := camera.Project(point, size)
		if !inFront || at.X() < 0 || at.Y() < 0 || at.X() > size.X() || at.Y() > size.Y() {
			return false
		}
	}
	return true
}
