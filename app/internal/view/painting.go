package view

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/render"
)

// Painting is one map of one frame.
type Painting struct {
	Gauge  Gauge
	Values []float32 // per cloth vertex
	Skin   []float32 // per vertex of the figure, for the map on the skin
}

// Paint works a map out. The painting is good for as long as the frame is.
func Paint(mapper *drape.Mapper, frame *drape.Frame, m scene.Map, l scene.Legend) Painting {
	p := Painting{Values: mapper.Values(frame, m)}
	if p.Gauge = NewGauge(m, l, frame, p.Values); m == scene.SkinMap {
		p.Skin = mapper.OnSkin(frame)
	}
	return p
}

// Show puts the painted frame on the stage.
func (p Painting) Show(stage Stage, frame *drape.Frame) {
	if p.Skin == nil {
		painted := *frame
		painted.Map = p.Gauge.places(p.Values)
		Show(stage, &painted)
		return
	}
	stage.SetBody(render.Body{Mesh: skin(frame.Figure), Heat: p.Gauge.places(p.Skin)})
	stage.SetCloth(render.Cloth{})
}

// Colour returns the shot with the painting's colours in place of the fabrics.
func (p Painting) Colour(shot render.Shot) render.Shot {
	shot.Heat, shot.Palette = 1, p.Gauge.palette()
	return shot
}

// Side is one of the four ways of looking at a figure. Left and right are the wearer's.
type Side struct {
	Name string
	Yaw  float32 // degrees
}

// Sides lists them.
func Sides() []Side { return []Side{{"Front", 0}, {"Back", 180}, {"Left", 90}, {"Right", -90}} }

// SideCameras frame the points from some sides, all at one size, at a pitch in degrees.
func SideCameras(sides []Side, pitch float32, size mgl32.Vec2, points ...[]mgl32.Vec3) []render.Camera {
	cameras := make([]render.Camera, len(sides))
	var distance float32
	for i, side := range sides {
		cameras[i] = render.Camera{Yaw: mgl32.DegToRad(side.Yaw), Pitch: mgl32.DegToRad(pitch)}
		cameras[i].Fit(size, points...)
		distance = max(distance, cameras[i].Distance)
	}
	for i := range cameras {
		cameras[i].Distance = distance
	}
	return cameras
}
