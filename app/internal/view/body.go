package view

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/render"
)

// ShowTapes puts a figure on the stage with nothing on but its tapes.
func ShowTapes(stage Stage, figure *drape.Figure) {
	var tapes [][]mgl32.Vec3
	for _, kind := range measure.Kinds() {
		if kind != measure.BustHeight && kind != measure.WaistHeight && kind != measure.HipHeight { // the girths show those
			tapes = append(tapes, figure.Tape(kind))
		}
	}
	stage.SetBody(render.Body{Mesh: skin(figure), Tapes: tapes})
	stage.SetCloth(render.Cloth{})
}

// micrometres is how many there are in a metre. A heat map's legend is in thousands of its unit, so that gives millimetres.
const micrometres = 1e6

// ShowDistances puts a figure that was fitted to a scan on the stage, painted with how far from the scan it lies.
func ShowDistances(stage Stage, figure *drape.Figure) {
	heat := slices.Clone(figure.Body.Fit.Distances)
	for v, distance := range heat {
		if heat[v] = micrometres * distance; math.IsNaN(float64(distance)) {
			heat[v] = render.Unknown
		}
	}
	stage.SetBody(render.Body{Mesh: skin(figure), Heat: heat})
	stage.SetCloth(render.Cloth{})
}

// DistanceScale is the same for every scan, so that two fits can be compared.
const DistanceScale render.Scale = 0.015 * micrometres

// DistanceKey returns the legend of DistanceScale.
func DistanceKey() Key {
	ticks := DistanceScale.Ticks()
	top := &ticks[len(ticks)-1]
	top.Label = "≥ " + top.Label
	return Key{Name: "Distance", Title: "Distance to the scan", Unit: "mm", Ticks: ticks}
}

// figure is a body to draw, with its tapes if it is a form.
func figure(f *drape.Figure) render.Body {
	if f.Form != nil {
		return render.Body{Mesh: skin(f), Tapes: f.Form.Tapes}
	}
	return render.Body{Mesh: skin(f)}
}

func skin(figure *drape.Figure) render.Mesh {
	return render.Mesh{Points: figure.Points, Normals: figure.Normals, Triangles: figure.Triangles}
}
