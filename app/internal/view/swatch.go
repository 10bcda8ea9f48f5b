package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/paint"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/render"
)

// swatchHeight is how far above the floor a swatch lies, m.
const swatchHeight = 0.001

// OnSwatch returns where a place on the swatch is. That lies on the floor, with its bottom left at the origin and its top away from the front.
func OnSwatch(flat mgl32.Vec2) drape.Bearing {
	return drape.Bearing{Point: mgl32.Vec3{flat.X(), swatchHeight, -flat.Y()}, Axes: mgl32.Mat3FromCols(mgl32.Vec3{1, 0, 0}, mgl32.Vec3{0, 0, -1}, mgl32.Vec3{0, 1, 0})}
}

// PickSwatch returns where a ray meets the swatch's plane, and false if it looks away from it.
func PickSwatch(ray drape.Ray) (mgl32.Vec2, bool) {
	reach := (swatchHeight - ray.Origin.Y()) / ray.Direction.Y()
	point := ray.Origin.Add(ray.Direction.Mul(reach))
	return mgl32.Vec2{point.X(), -point.Z()}, reach > 0 && ray.Direction.Y() < 0
}

// ShowSwatch puts a swatch on the stage, with its ink.
func ShowSwatch(stage Stage, swatch scene.Swatch, painting paint.Painting) {
	const cells, inkLift = 72, 0.0002 // m
	poplin, _ := fabric.Builtin("poplin")
	look, _ := poplin.Look.Dyed(swatch.Colour)
	cell := max(swatch.Size.X(), swatch.Size.Y()) / cells
	var c render.Cloth
	lay := func(low, high, origin mgl32.Vec2, g render.Garment) {
		low, high = mgl32.Vec2{max(low[0], 0), max(low[1], 0)}, mgl32.Vec2{min(high[0], swatch.Size[0]), min(high[1], swatch.Size[1])}
		size, lift := high.Sub(low), float32(0)
		if g.First, g.Look = len(c.Triangles), look; g.Trim {
			lift = inkLift
		}
		columns, rows := int32(math.Ceil(float64(size[0]/cell))), int32(math.Ceil(float64(size[1]/cell)))
		if min(columns, rows) < 1 {
			return
		}
		for i := range (columns + 1) * (rows + 1) {
			column, row, v := i%(columns+1), i/(columns+1), int32(len(c.Points))
			flat := low.Add(mgl32.Vec2{size[0] * float32(column) / float32(columns), size[1] * float32(row) / float32(rows)})
			c.Points, c.Normals = append(c.Points, OnSwatch(flat).Point.Add(mgl32.Vec3{0, lift, 0})), append(c.Normals, mgl32.Vec3{0, 1, 0})
			c.Flat, c.Pressure = append(c.Flat, flat.Sub(origin)), append(c.Pressure, 0)
			if below := v - columns - 1; column > 0 && row > 0 {
				c.Triangles = append(c.Triangles, [3]int32{below - 1, below, v}, [3]int32{below - 1, v, v - 1})
			}
		}
		g.Count = len(c.Triangles) - g.First
		c.Garments = append(c.Garments, g)
	}
	lay(mgl32.Vec2{}, swatch.Size, mgl32.Vec2{}, render.Garment{})
	for _, sheet := range painting.Sheets {
		middle, half := sheet.Middle.Flat, sheet.Size.Mul(0.5)
		lay(middle.Sub(half), middle.Add(half), middle, render.Garment{Print: sheet.Print, Trim: true})
	}
	stage.SetBody(render.Body{})
	stage.SetCloth(c)
}
