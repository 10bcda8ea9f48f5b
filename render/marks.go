package render

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
)

// Marks is a diagram that is drawn among the body and the cloth, unlit and casting no shadow.
type Marks struct {
	Lines []Line
	Dots  []Dot
	Panes []Pane

	Lift  float32 // how far toward the eye it is drawn, so as not to sink into a surface that it lies in, m
	Ghost float32 // from 0 to 1, how much of it shows where the body or the cloth is in front
}

// Line is a straight stroke that is as wide at any distance.
type Line struct {
	From, To mgl32.Vec3
	Colour   color.NRGBA
	Width    float32 // points. A line of 0 is one pixel wide, and much the quickest to draw
}

// Dot is a bead that is as large at any distance.
type Dot struct {
	At     mgl32.Vec3
	Colour color.NRGBA
	Radius float32 // points
}

// Pane is a triangle of tinted glass, which hides nothing.
type Pane struct {
	Corners [3]mgl32.Vec3
	Colour  color.NRGBA
}
