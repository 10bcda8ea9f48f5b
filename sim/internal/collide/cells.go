package collide

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

// cellsPerPatch makes a cell about as wide as a patch of a human figure, which fills little of its box.
const cellsPerPatch = 8

// grid divides a box into equal cubes. Space outside the box counts as part of the nearest cube.
type grid struct {
	low      vec.V
	width    float32 // of a cube, m
	perMetre float32
	counts   place
}

// place is a cube's position in a grid.
type place struct{ x, y, z int32 }

// newGrid makes about so many cubes, and never more than eight times as many.
func newGrid(over Box, cubes int) grid {
	size := over.High.Sub(over.Low)
	x, y, z, n := float64(size.X), float64(size.Y), float64(size.Z), float64(cubes)
	width := float32(max(math.Cbrt(x*y*z/n), math.Sqrt(max(x*y, y*z, z*x)/n), max(x, y, z)/n, 1e-6))
	return grid{over.Low, width, 1 / width, place{int32(size.X/width) + 1, int32(size.Y/width) + 1, int32(size.Z/width) + 1}}
}

func (g *grid) cubes() int { return int(g.counts.x * g.counts.y * g.counts.z) }

func (g *grid) index(at place) int32 { return (at.z*g.counts.y+at.y)*g.counts.x + at.x }

func (g *grid) placeOf(p vec.V) place {
	p = p.Sub(g.low).Scale(g.perMetre)
	return place{slot(p.X, g.counts.x), slot(p.Y, g.counts.y), slot(p.Z, g.counts.z)}
}

func slot(x float32, count int32) int32 {
	if x >= float32(count) {
		return count - 1
	}
	return min(max(int32(x), 0), count-1)
}

// block is the cubes from one place to another, both included.
type block struct{ low, high place }

func (g *grid) blockOf(b Box) block { return block{g.placeOf(b.Low), g.placeOf(b.High)} }

// each calls visit with the index of every cube in a block.
func (g *grid) each(b block, visit func(cube int32)) {
	for z := b.low.z; z <= b.high.z; z++ {
		for y := b.low.y; y <= b.high.y; y++ {
			for row, x := g.index(place{0, y, z}), b.low.x; x <= b.high.x; x++ {
				visit(row + x)
			}
		}
	}
}

// cells lists, for each cube of a grid, the patches whose boxes reach into it.
type cells struct {
	grid
	blocks  []block // per patch
	start   []int32 // members[start[i]:start[i+1]] are in cube i
	members []int32
}

func (c *cells) fill(patches []Box, whole Box) {
	c.grid = newGrid(whole, cellsPerPatch*len(patches))
	c.blocks, c.start = resized(c.blocks, len(patches)), resized(c.start, c.cubes()+1)
	start := c.start
	clear(start)
	for i, box := range patches {
		c.blocks[i] = c.blockOf(box)
		c.each(c.blocks[i], func(cube int32) { start[cube]++ })
	}
	var total int32
	for i, count := range start {
		total += count
		start[i] = total
	}
	c.members = resized(c.members, int(total))
	members := c.members
	for i, b := range c.blocks {
		c.each(b, func(cube int32) {
			start[cube]--
			members[start[cube]] = int32(i)
		})
	}
}

// resized leaves room to spare when it has to allocate, so that a moving surface seldom does.
func resized[T any](list []T, length int) []T {
	if length > cap(list) {
		list = slices.Grow(list[:0], length+length/2)
	}
	return list[:length]
}

// searchCells improves on best with every patch in the cells that are nearer than it.
func (s *Surface) searchCells(p vec.V, best *candidate) {
	c, searched := &s.cells, best.triangle/patchSize
	around := c.blockOf(Box{p, p}.Grown(vec.Sqrt(best.squared)))
	c.each(around, func(cube int32) {
		s.trace.note(cubeSearched, cube)
		for _, patch := range c.members[c.start[cube]:c.start[cube+1]] {
			if s.patches[patch].squaredTo(p) >= best.squared || patch == searched {
				continue
			}
			// A patch may be in several of the cells, and is searched in the first of them.
			a, b := c.blocks[patch].low, around.low
			if c.index(place{max(a.x, b.x), max(a.y, b.y), max(a.z, b.z)}) == cube {
				s.searchPatch(patch, p, best)
			}
		}
	})
}
