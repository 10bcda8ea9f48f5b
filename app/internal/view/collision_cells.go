package view

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/render"
	"github.com/pintuck-cloth/pintuck/sim"
)

// Slab is which layer of cells is drawn. The first three are numbered as the axes that they are square to.
type Slab int

// The slabs.
const (
	SideSlab Slab = iota
	LevelSlab
	FrontSlab
	NoSlab // all the cells
)

// mostFaces limits the cells' faces that are drawn. Those furthest from the eye are left out.
const mostFaces = 20000

// SlabMiddle returns where the look's slab is along its axis, m. It is always a whole layer of cells.
func SlabMiddle(c *drape.Collisions, look CollisionLook) float32 {
	along := func(a, b sim.Cell) int { return cmp.Compare(a.Centre[look.Slab], b.Centre[look.Slab]) }
	low, high := slices.MinFunc(c.Cells, along).Centre[look.Slab], slices.MaxFunc(c.Cells, along).Centre[look.Slab]
	return low + c.CellWidth*float32(math.Round(float64(look.SlabAt*(high-low)/c.CellWidth)))
}

// face is a side of a cell that the eye can see.
type face struct {
	middle mgl32.Vec3
	axis   int
	label  drape.CellLabel
	away   float32 // from the eye, m²
}

func (d *Diagram) addCells(c *drape.Collisions, look CollisionLook, eye mgl32.Vec3) {
	faces := facesOf(chosenCells(c, look), c.CellWidth, eye)
	slices.SortFunc(faces, func(a, b face) int { return cmp.Compare(b.away, a.away) })
	m, note := render.Marks{Ghost: 0.8}, ""
	if look.Slab == NoSlab { // the body is within its cells, and hides those behind it
		m.Ghost = 0
	}
	if len(faces) > mostFaces {
		faces, note = faces[len(faces)-mostFaces:], " (nearest drawn)"
	}
	for _, f := range faces {
		// Each is a tile, a little smaller than its face, so that the grid shows between them.
		var u, v mgl32.Vec3
		u[(f.axis+1)%3], v[(f.axis+2)%3] = 0.45*c.CellWidth, 0.45*c.CellWidth
		corners := [4]mgl32.Vec3{f.middle.Sub(u).Sub(v), f.middle.Add(u).Sub(v), f.middle.Add(u).Add(v), f.middle.Sub(u).Add(v)}
		colour := faded(shaded(cellColours[f.label], [3]float32{0.74, 1, 0.92}[f.axis]), 0.88)
		m.Panes = append(m.Panes,
			render.Pane{Corners: [3]mgl32.Vec3(corners[:3]), Colour: colour}, render.Pane{Corners: [3]mgl32.Vec3{corners[0], corners[2], corners[3]}, Colour: colour})
	}
	d.Marks = append(d.Marks, m)
	for label, count := range c.CountCells() {
		if look.Labels[label] {
			d.Key = append(d.Key, KeyEntry{cellColours[label], [...]string{"Cell, body only", "Cell, cloth only", "Cell, both"}[label] + note, count})
		}
	}
}

func chosenCells(c *drape.Collisions, look CollisionLook) (chosen []sim.Cell) {
	var middle float32
	if look.Slab != NoSlab {
		middle = SlabMiddle(c, look)
	}
	for _, cell := range c.Cells {
		if look.Labels[drape.LabelOf(cell)] && (look.Slab == NoSlab || mgl32.Abs(cell.Centre[look.Slab]-middle) < c.CellWidth/2) {
			chosen = append(chosen, cell)
		}
	}
	return chosen
}

// facesOf returns the faces that are turned to the eye, and have no cell against them.
func facesOf(cells []sim.Cell, width float32, eye mgl32.Vec3) (faces []face) {
	placeOf := func(cell sim.Cell) (place [3]int32) {
		for axis, x := range cell.Centre.Sub(cells[0].Centre) {
			place[axis] = int32(math.Round(float64(x / width)))
		}
		return place
	}
	filled := make(map[[3]int32]bool, len(cells))
	for _, cell := range cells {
		filled[placeOf(cell)] = true
	}
	for _, cell := range cells {
		for axis, toEye := range eye.Sub(cell.Centre) {
			way, next, middle := float32(math.Copysign(1, float64(toEye))), placeOf(cell), cell.Centre
			next[axis], middle[axis] = next[axis]+int32(way), middle[axis]+way*width/2
			if !filled[next] && way*toEye > width/2 {
				faces = append(faces, face{middle, axis, drape.LabelOf(cell), middle.Sub(eye).LenSqr()})
			}
		}
	}
	return faces
}

func shaded(c color.NRGBA, light float32) color.NRGBA {
	return color.NRGBA{uint8(float32(c.R) * light), uint8(float32(c.G) * light), uint8(float32(c.B) * light), c.A}
}
