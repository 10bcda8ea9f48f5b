package multibody

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// maxVertices is the most that a skin has.
const maxVertices = 15000

// Lengths as shares of a figure's size, which is the root of its segments' area: about 1.6 m for a person.
const (
	cellShare   = 0.0085 // the spacing of the skin's vertices
	filletShare = 0.016  // the least width over which segments blend
	bandShare   = 0.022  // the width over which bones share the skin
)

// flesh is the smooth union of a figure's segments. Its surface is the skin.
type flesh struct {
	lumps      []lump
	cell, band float32 // m
}

func sizeOf(solids []solid) float32 {
	area := float32(0)
	for _, s := range solids {
		area += s.area()
	}
	return f32.Sqrt(area)
}

// skinOver returns the flesh of a posture, and a first mesh of it that is as fine as it may be.
func skinOver(f *Figure, p *posture) (*flesh, body.Mesh) {
	low, high := boundsOf(p.solids)
	span := high.Sub(low).Len()
	size := min(sizeOf(p.solids), 2*span) // a heap of segments has less skin than they have
	for cell := max(cellShare*size, span/300); ; {
		flesh := newFlesh(f, p, size, cell)
		mesh := newGrid(flesh).surface()
		if len(mesh.Points) <= maxVertices {
			return flesh, mesh
		}
		cell *= 1.02 * f32.Sqrt(float32(len(mesh.Points))/maxVertices)
	}
}

func newFlesh(f *Figure, p *posture, size, cell float32) *flesh {
	fl := &flesh{cell: cell, band: bandShare * size}
	tables := map[float32]*powers{}
	lumpOf := func(s solid, bone body.Joint, fillet float32) lump {
		for axis := range s.semiAxes {
			s.semiAxes[axis] = max(s.semiAxes[axis], 0.8*cell) // or it would fall through the grid
		}
		if tables[s.exponent] == nil {
			tables[s.exponent] = newPowers(s.exponent)
		}
		l := newLump(s, tables[s.exponent])
		l.bone, l.fillet = bone, fillet
		l.bound(max(fl.band, 1.2*fillet, 2*cell))
		return l
	}
	segments := make([]lump, len(p.solids))
	for _, i := range thickestFirst(len(segments), func(i int) solid { return p.solids[i] }) {
		segments[i] = lumpOf(p.solids[i], p.bones[i], filletOf(p.solids[i], size))
		fl.lumps = append(fl.lumps, segments[i])
	}

	// Segments that meet at their tips, or not at all, are bridged by a rod from each to the joint.
	for _, j := range f.Joints {
		parent, child := &segments[j.Parent.Segment], &segments[j.Child.Segment]
		pivot := parent.place(j.Parent.Position)
		radius := max(0.7*min(parent.thinnest(), child.thinnest()), cell)
		if neckBetween(parent, child) > 0.6*radius {
			continue
		}
		for _, l := range []*lump{parent, child} {
			if outside, _ := l.distance(pivot); outside > -radius/2 && outside < size/4 {
				fl.lumps = append(fl.lumps, lumpOf(rod(l.coreNear(pivot), pivot, radius), l.bone, filletShare*size))
			}
		}
	}
	return fl
}

// filletOf returns the width over which a solid blends into thicker ones: wide in a trunk, and narrow along a limb.
func filletOf(s solid, size float32) float32 {
	return mgl32.Clamp(0.6*s.thinnest(), filletShare*size, 2.5*filletShare*size)
}

// thickestFirst returns the order in which solids are blended, so that the thinner of two gives their fillet.
func thickestFirst(count int, solidAt func(int) solid) []int {
	order := make([]int, count)
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(solidAt(b).thinnest(), solidAt(a).thinnest()) })
	return order
}

// neckBetween returns the least depth in two lumps of the line between their centres.
func neckBetween(a, b *lump) float32 {
	const steps = 24
	depth := float32(far)
	for step := range steps {
		p := f32.Mix(a.centre, b.centre, float32(step)/steps)
		outsideA, _ := a.distance(p)
		outsideB, _ := b.distance(p)
		depth = min(depth, -min(outsideA, outsideB))
	}
	return depth
}

// rod returns a slender solid that is nearly a radius thick at the end, and fades away inside the segment it starts from.
func rod(from, end mgl32.Vec3, radius float32) solid {
	const exponent = 2.5
	along := end.Sub(from)
	half := along.Len()/2 + radius
	return solid{placement{f32.Mix(from, end, 0.5), between(unitAxes[2], along)}, mgl32.Vec3{radius, radius, half}, exponent}
}

// near appends the lumps that matter at p.
func (fl *flesh) near(p mgl32.Vec3, lumps []*lump) []*lump {
	for i := range fl.lumps {
		if l := &fl.lumps[i]; l.mattersAt(p) {
			lumps = append(lumps, l)
		}
	}
	return lumps
}

// settle evens out the mesh, lays it on the surface, and returns its skin weights.
func (fl *flesh) settle(mesh body.Mesh, w *weigher) [][4]body.JointPart {
	const rounds = 2
	skin := make([][4]body.JointPart, len(mesh.Points))
	var lumps []*lump
	for round := range rounds {
		for v, p := range neighbourMeans(mesh) {
			lumps = fl.near(p, lumps[:0])
			var distances [body.JointCount]float32
			mesh.Points[v] = fl.toSurface(p, lumps, &distances)
			if round == rounds-1 {
				skin[v] = w.weigh(p, &distances)
			}
		}
	}
	return skin
}

// toSurface takes one of Newton's steps, and notes how far p is from each bone's lumps.
func (fl *flesh) toSurface(p mgl32.Vec3, lumps []*lump, distances *[body.JointCount]float32) mgl32.Vec3 {
	for j := range distances {
		distances[j] = far
	}
	outside, slope := float32(far), mgl32.Vec3{}
	for _, l := range lumps {
		d, normal := l.distance(p)
		distances[l.bone] = min(distances[l.bone], d)
		var share float32
		outside, share = blend(outside, d, l.fillet)
		slope = f32.Mix(slope, normal, share)
	}
	// In a narrow crease the slopes cancel, and say little about where the surface is.
	step := mgl32.Clamp(outside/max(slope.LenSqr(), 0.5), -fl.cell/2, fl.cell/2)
	return p.Sub(slope.Mul(step))
}

func neighbourMeans(mesh body.Mesh) []mgl32.Vec3 {
	means, counts := make([]mgl32.Vec3, len(mesh.Points)), make([]float32, len(mesh.Points))
	for _, t := range mesh.Triangles {
		for corner, v := range t {
			means[v] = means[v].Add(mesh.Points[t[(corner+1)%3]])
			counts[v]++
		}
	}
	for v := range means {
		means[v] = means[v].Mul(1 / counts[v])
	}
	return means
}
