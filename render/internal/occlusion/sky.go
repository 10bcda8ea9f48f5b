package occlusion

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Sky measures ambient occlusion by looking at the meshes along a set of axes. While they move, it can
// look along only a few axes each frame: the readings along the others stay with their vertices.
type Sky struct {
	grid     depthGrid
	axes     []mgl32.Vec3
	readings [][]reading // per axis, per vertex
	totals   []total     // per vertex, over the axes
	next     int
}

// reading is the light that reaches a vertex's two sides along one axis, and what would if nothing blocked it.
type reading struct{ front, back, unblocked uint8 }

type total struct{ front, back, unblocked uint16 }

// NewSky returns a Sky with at most 256 axes, and square grids of this many cells a side.
func NewSky(axes, gridSize int) *Sky {
	s := &Sky{grid: newDepthGrid(gridSize), axes: make([]mgl32.Vec3, axes), readings: make([][]reading, axes)}
	goldenAngle := math.Pi * (3 - math.Sqrt(5))
	for i := range s.axes {
		up := (float64(i) + 0.5) / float64(axes)
		out := math.Sqrt(1 - up*up)
		sin, cos := math.Sincos(goldenAngle * float64(i))
		s.axes[i] = mgl32.Vec3{float32(out * cos), float32(up), float32(out * sin)}
	}
	return s
}

// Reset forgets all readings, ready for meshes with this many vertices in all.
func (s *Sky) Reset(vertices int) {
	s.totals = make([]total, vertices)
	for i := range s.readings {
		s.readings[i] = make([]reading, vertices)
	}
}

// Look renews the readings along the axes that have waited longest. The meshes lie within the given ball.
func (s *Sky) Look(meshes []Mesh, centre mgl32.Vec3, radius float32, axes int) {
	cell := 2 * radius / float32(s.grid.size-8) // with room for samples lifted off the outline
	for range axes {
		axis := s.axes[s.next]
		across := axis.Cross(mgl32.Vec3{0, 1, 0}).Normalize().Mul(1 / cell)
		down := axis.Cross(across)
		middle := float32(s.grid.size) / 2
		view := projection{across.Vec4(middle - across.Dot(centre)), down.Vec4(middle - down.Dot(centre)), axis.Vec4(0)}
		s.grid.draw(meshes, &view)
		s.read(meshes, &view, cell)
		s.next = (s.next + 1) % len(s.axes)
	}
}

func (s *Sky) read(meshes []Mesh, view *projection, cell float32) {
	// The four cells that a sample reads are up to √2 cells away, so a flat surface cannot shade itself.
	lift := 1.45 * cell
	readings, v := s.readings[s.next], 0
	for _, mesh := range meshes {
		for i := range mesh.Normals {
			x, y, facing := view.direction(&mesh.Normals[i])
			p := &s.grid.projected[v]
			x, y, z := x*lift, y*lift, facing*lift
			weight := min(mgl32.Abs(facing), 1) * math.MaxUint8
			now := reading{
				front:     uint8(weight * s.grid.open(p.x+x, p.y+y, p.z+z, facing > 0)),
				back:      uint8(weight * s.grid.open(p.x-x, p.y-y, p.z-z, facing < 0)),
				unblocked: uint8(weight),
			}
			sum, was := &s.totals[v], readings[v]
			sum.front += uint16(now.front) - uint16(was.front)
			sum.back += uint16(now.back) - uint16(was.back)
			sum.unblocked += uint16(now.unblocked) - uint16(was.unblocked)
			readings[v] = now
			v++
		}
	}
}

// open is the share of the cells round a point in which nothing lies beyond it.
func (g *depthGrid) open(x, y, z float32, upwards bool) float32 {
	column, row := int(x), int(y)
	if column < 0 || row < 0 || column >= g.size-1 || row >= g.size-1 {
		return 1
	}
	right, down := x-float32(column), y-float32(row)
	unblocked := func(cell int) float32 {
		if e := g.cells[cell]; upwards && e.high > z || !upwards && e.low < z {
			return 0
		}
		return 1
	}
	first := row*g.size + column
	return (1-down)*((1-right)*unblocked(first)+right*unblocked(first+1)) +
		down*((1-right)*unblocked(first+g.size)+right*unblocked(first+g.size+1))
}

// Openness appends, per vertex, the share of the ambient light that reaches its front and its back.
func (s *Sky) Openness(to []mgl32.Vec2) []mgl32.Vec2 {
	for _, sum := range s.totals {
		perLight := 1 / float32(max(sum.unblocked, 1))
		to = append(to, mgl32.Vec2{float32(sum.front) * perLight, float32(sum.back) * perLight})
	}
	return to
}
