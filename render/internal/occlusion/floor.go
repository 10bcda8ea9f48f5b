package occlusion

import "github.com/go-gl/mathgl/mgl32"

// Floor is a square of the plane y = 0 that catches soft shadows.
type Floor struct {
	grid           depthGrid
	shade, scratch []float32
}

// Light is a wide lamp, far away.
type Light struct {
	Towards mgl32.Vec3 // from the floor; it must point upwards
	Spread  float32    // how much a shadow's edge blurs, per metre of the height that it falls from
}

// heightBands are the heights, as shares of the floor's width, at which a shadow's blur steps down.
var heightBands = [...]float32{0.24, 0.16, 0.11, 0.07, 0.04, 0.02, 0.007, 0}

// NewFloor returns a Floor of this many cells a side.
func NewFloor(size int) *Floor {
	return &Floor{grid: newDepthGrid(size), shade: make([]float32, size*size), scratch: make([]float32, size*size)}
}

// Cast returns how much of the light each cell loses, in rows along x from a corner, until the next call.
// The shadow is sharp where something stands on the floor, and blurs with the height of what casts it.
func (f *Floor) Cast(meshes []Mesh, corner mgl32.Vec2, width float32, light Light) []float32 {
	perMetre := float32(f.grid.size) / width
	slant := light.Towards.Mul(-perMetre / light.Towards.Y())
	f.grid.draw(meshes, &projection{
		{perMetre, slant.X(), 0, -corner.X()*perMetre - 0.5},
		{0, slant.Z(), perMetre, -corner.Y()*perMetre - 0.5},
		{0, 1, 0, 0},
	})

	// The highest band goes in first, so that it is blurred again along with each one below it.
	clear(f.shade)
	ceiling := nothing.low
	for _, band := range heightBands {
		height := band * width
		for i, cell := range f.grid.cells {
			if cell.low < ceiling && (cell.low >= height || band == 0) {
				f.shade[i]++
			}
		}
		radius := max(int(light.Spread*height*perMetre), 1)
		blurAndTranspose(f.scratch, f.shade, f.grid.size, radius)
		blurAndTranspose(f.shade, f.scratch, f.grid.size, radius)
		ceiling = height
	}
	return f.shade
}

// blurAndTranspose averages along rows and writes them as columns, so two calls blur both ways.
func blurAndTranspose(to, from []float32, size, radius int) {
	weight := 1 / float32(2*radius+1)
	for y := range size {
		row := from[y*size : (y+1)*size]
		var sum float32
		for x := -radius; x < size; x++ {
			if x+radius < size {
				sum += row[x+radius]
			}
			if x >= 0 {
				to[x*size+y] = sum * weight
			}
			if x >= radius {
				sum -= row[x-radius]
			}
		}
	}
}
