package scan

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/groups"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

const (
	fewestPoints = 1000   // from which a person can be told
	sketchPoints = 15_000 // from which they are
)

// plane is a floor or a wall.
type plane struct {
	at, normal mgl32.Vec3
	thickness  float32 // how far its points stray to either side
}

func (f plane) above(p mgl32.Vec3) float32 { return p.Sub(f.at).Dot(f.normal) }
func (f plane) holds(p mgl32.Vec3) bool    { return mgl32.Abs(f.above(p)) <= f.thickness }

// settled fits the plane to the points that it holds, and takes its thickness from their noise.
func (f plane) settled(c cloud, thinnest float32) plane {
	for range 4 {
		held := c.where(f.holds)
		if len(held) < 3 {
			break
		}
		mean, axes := geom.PrincipalAxes(held)
		if axes[0].Dot(f.normal) < 0 {
			axes[0] = axes[0].Mul(-1)
		}
		f.at, f.normal = mean, axes[0]
		misses := make([]float32, len(held))
		for i, p := range held {
			misses[i] = mgl32.Abs(f.above(p))
		}
		f.thickness = max(thinnest, 4.5*median(misses)) // three standard deviations
	}
	return f
}

// largestPlane looks for a floor, a wall or the top of a turntable. Its normal is towards the rest of the surface.
func largestPlane(s surface) (best plane, found bool) {
	s = surface{s.points.first(3000), s.normals, s.spacing}
	most := 0
	var held cloud
	for try := 0; try < len(s.points); try += 1 + len(s.points)/120 {
		f := plane{s.points[try], s.normals[try], s.spacing / 2}
		for range 3 {
			held = held[:0]
			for i, p := range s.points {
				if f.holds(p) && mgl32.Abs(s.normals[i].Dot(f.normal)) > 0.8 {
					held = append(held, p)
				}
			}
			if len(held) < 3 {
				break
			}
			mean, axes := geom.PrincipalAxes(held)
			f.at, f.normal = mean, axes[0]
		}
		if len(held) <= most {
			continue
		}
		if s.shareAbove(f, 3*f.thickness) < s.shareAbove(f.reversed(), 3*f.thickness) {
			f = f.reversed()
		}
		// No plane on a body holds a tenth of it. A turntable may hold less, and has a low base under it and a person far above.
		share, low := float32(len(held))/float32(len(s.points)), 12*s.spacing
		isBackdrop := share > 0.1 && s.shareAbove(f.reversed(), 3*f.thickness) < 0.05
		isTurntable := share > 0.04 && s.shareAbove(f.reversed(), low) < 0.01 && s.shareAbove(f, 2*low) > 0.3
		if isBackdrop || isTurntable {
			best, found, most = f, true, len(held)
		}
	}
	return best, found
}

func (f plane) reversed() plane { return plane{f.at, f.normal.Mul(-1), f.thickness} }

func (s surface) shareAbove(f plane, height float32) (share float32) {
	for _, p := range s.points {
		if f.above(p) > height {
			share += 1 / float32(len(s.points))
		}
	}
	return share
}

// largestThing returns a test for the neighbourhood of the largest connected part of a surface.
// It bridges gaps of one to two cells.
func largestThing(s surface, side float32) func(mgl32.Vec3) bool {
	first, joined := map[cell]int{}, groups.New[int](len(s.points))
	for i, p := range s.points {
		at := cellOf(p, side)
		if j, seen := first[at]; seen {
			joined.Join(i, j)
			continue
		}
		first[at] = i
		for _, next := range at.around() {
			if j, seen := first[next]; seen {
				joined.Join(i, j)
			}
		}
	}
	counts := make([]int, len(s.points))
	for i := range counts {
		counts[joined.Leader(i)]++
	}
	largest, near := slices.Index(counts, slices.Max(counts)), map[cell]bool{}
	for at, i := range first {
		if joined.Leader(i) == largest {
			for _, next := range at.around() {
				near[next] = true
			}
		}
	}
	return func(p mgl32.Vec3) bool { return near[cellOf(p, side)] }
}

func (c cell) around() (cells [27]cell) {
	for i := range int32(len(cells)) {
		cells[i] = cell{c[0] + i%3 - 1, c[1] + i/3%3 - 1, c[2] + i/9 - 1}
	}
	return cells
}

// isolate takes away floor, walls, strays and things that stand apart, whatever the units and axes.
// It returns the points that are left, and their surface.
func isolate(c cloud) (cloud, surface, error) {
	const mostPlanes = 4
	if len(c) < fewestPoints {
		return nil, surface{}, fmt.Errorf("it has only %s, and a person takes %d or more", userfile.Counted(len(c), "point"), fewestPoints)
	}
	for planes := 0; len(c) >= fewestPoints; planes++ {
		size := c.size()
		if !(size > 1e-6 && size < 1e9) {
			break
		}
		s := surfaceOf(c.first(sketchPoints), 0.015*size)
		if len(s.points) < fewestPoints/10 {
			break
		}
		f, found := largestPlane(s)
		if found {
			// The front of a person who was scanned from one side can pass for a plane, but not for a thin one.
			f = f.settled(c.first(sketchPoints), 0.002*size)
			found = f.thickness < 0.025*size
		}
		if !found || planes == mostPlanes {
			near := largestThing(s, 0.045*size)
			return c.where(near), s.where(near), nil
		}
		c = c.where(func(p mgl32.Vec3) bool { return f.above(p) > f.thickness })
	}
	return nil, surface{}, errors.New("it is all flat faces or scattered points")
}
