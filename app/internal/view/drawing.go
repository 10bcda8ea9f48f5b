package view

import (
	"image/color"
	"slices"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/draw"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/internal/plane"
	"github.com/pintuck-cloth/pintuck/render"
)

// SideColour tells a drawing's surfaces on the wearer's right, across the middle and on the left apart.
func SideColour(side int) color.NRGBA {
	return [...]color.NRGBA{{0x5f, 0x9f, 0xc9, 0xff}, {0x8f, 0xb8, 0x78, 0xff}, {0xe3, 0x9a, 0x55, 0xff}}[side+1]
}

// ShowDrawing puts a standing figure on the stage with a drawing's surfaces. In a shot that has DistortionScale, they show their distortion.
func ShowDrawing(stage Stage, standing *drape.Figure, surfaces []*draw.Surface) {
	const lift = 0.0015 // m, for one that lies on the skin
	var cloth render.Cloth
	for _, s := range slices.DeleteFunc(slices.Clone(surfaces), func(s *draw.Surface) bool { return s.Open }) {
		first := int32(len(cloth.Points))
		colour, _ := colorful.MakeColor(SideColour(s.Side)) // which is opaque
		r, g, b := colour.LinearRgb()
		look := fabric.Look{Colour: mgl32.Vec3{float32(r), float32(g), float32(b)}, Roughness: 0.8}
		cloth.Garments = append(cloth.Garments, render.Garment{First: len(cloth.Triangles), Count: len(s.Triangles), Look: look, Trim: true})
		for v, p := range s.Points {
			cloth.Points, cloth.Pressure = append(cloth.Points, p.Add(s.Normals[v].Mul(lift))), append(cloth.Pressure, s.Distortions[v])
		}
		cloth.Normals, cloth.Flat = append(cloth.Normals, s.Normals...), append(cloth.Flat, plane.Narrow(s.Flat)...)
		for _, t := range s.Triangles {
			cloth.Triangles = append(cloth.Triangles, [3]int32{first + t[0], first + t[1], first + t[2]})
		}
	}
	stage.SetBody(figure(standing))
	stage.SetCloth(cloth)
}

// DistortionScale is the same for every drawing, so that a dart can be seen to help.
const DistortionScale render.Scale = 0.1

// DistortionKey returns the legend of DistortionScale.
func DistortionKey() Key {
	key := Key{Name: "Distortion", Title: "Distortion in flattening", Unit: "%"}
	for percent := 0; percent <= 10; percent += 2 {
		key.Ticks = append(key.Ticks, render.Tick{At: float32(percent) / 10, Label: strconv.Itoa(percent)})
	}
	key.Ticks[len(key.Ticks)-1].Label = "≥ 10"
	return key
}

// Path returns the strokes along some points: all of them, or every other one if dashed.
func Path(points []mgl32.Vec3, colour color.NRGBA, width float32, dashed bool) (lines []render.Line) {
	for i := 1; i < len(points); i++ {
		if !dashed || i%2 == 1 {
			lines = append(lines, render.Line{From: points[i-1], To: points[i], Colour: colour, Width: width})
		}
	}
	return lines
}
