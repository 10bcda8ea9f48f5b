// Package occlusion works out the softest shadows on the CPU: how much of the studio each vertex sees,
// and what falls on the floor. They vary so slowly that coarse grids do, which costs far less than
// working per pixel on a software driver, and looks the same on every other.
package occlusion

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Mesh is a surface that blocks light.
type Mesh struct {
	Points    []mgl32.Vec3
	Normals   []mgl32.Vec3
	Triangles [][3]int32
}

// projection takes a point to a grid's column, its row, and a depth in metres. Cells' middles are at whole numbers.
type projection [3]mgl32.Vec4

func (m *projection) point(p *mgl32.Vec3) (x, y, z float32) {
	x, y, z = m.direction(p)
	return x + m[0][3], y + m[1][3], z + m[2][3]
}

func (m *projection) direction(d *mgl32.Vec3) (x, y, z float32) {
	return m[0][0]*d[0] + m[0][1]*d[1] + m[0][2]*d[2],
		m[1][0]*d[0] + m[1][1]*d[1] + m[1][2]*d[2],
		m[2][0]*d[0] + m[2][1]*d[1] + m[2][2]*d[2]
}

// extent is the least and greatest depth of all that covers a cell.
type extent struct{ low, high float32 }

var nothing = extent{math.MaxFloat32, -math.MaxFloat32}

type gridPoint struct{ x, y, z float32 }

// depthGrid is a square depth buffer that keeps both ends, so one drawing serves two opposite views.
type depthGrid struct {
	size      int
	cells     []extent
	projected []gridPoint // the meshes' points, one after the other
}

func newDepthGrid(size int) depthGrid {
	return depthGrid{size: size, cells: make([]extent, size*size)}
}

func (g *depthGrid) draw(meshes []Mesh, view *projection) {
	for i := range g.cells {
		g.cells[i] = nothing
	}
	g.projected = g.projected[:0]
	for _, mesh := range meshes {
		first := len(g.projected)
		for i := range mesh.Points {
			x, y, z := view.point(&mesh.Points[i])
			g.projected = append(g.projected, gridPoint{x, y, z})
		}
		points := g.projected[first:]
		for i := range mesh.Triangles {
			t := &mesh.Triangles[i]
			g.fill(&points[t[0]], &points[t[1]], &points[t[2]])
		}
	}
}

func (g *depthGrid) fill(a, b, c *gridPoint) {
	left, right := g.between(int(a.x), int(b.x), int(c.x))
	top, bottom := g.between(int(a.y), int(b.y), int(c.y))
	if left > right || top > bottom {
		return
	}
	abx, aby, acx, acy := b.x-a.x, b.y-a.y, c.x-a.x, c.y-a.y
	perArea := 1 / (abx*acy - aby*acx) // an edge-on triangle gives weights that fail the test below
	for row := top; row <= bottom; row++ {
		y := float32(row) - a.y
		for column := left; column <= right; column++ {
			x := float32(column) - a.x
			u, v := (x*acy-y*acx)*perArea, (y*abx-x*aby)*perArea
			if u >= 0 && v >= 0 && u+v <= 1 {
				z, cell := a.z+u*(b.z-a.z)+v*(c.z-a.z), &g.cells[row*g.size+column]
				cell.low, cell.high = min(cell.low, z), max(cell.high, z)
			}
		}
	}
}

// between returns the first and last cell whose middle lies between three coordinates, given rounded down.
func (g *depthGrid) between(a, b, c int) (first, last int) {
	return max(min(a, b, c), 0) + 1, min(max(a, b, c), g.size-1)
}
