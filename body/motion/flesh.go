package motion

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// sides is the number of sides of a section.
const sides = 16

// outwards holds the normal of each side.
var outwards = func() (normals [sides]mgl32.Vec2) {
	for k := range normals {
		sine, cosine := math.Sincos(2 * math.Pi * float64(k) / sides)
		normals[k] = mgl32.Vec2{float32(cosine), float32(sine)}
	}
	return normals
}()

// section is a convex outline, given by how far out each of its sides lies, m.
type section [sides]float32

// flesh stands in for the skin that follows one bone: a stack of evenly spaced sections.
type flesh struct {
	axes       mgl32.Quat // from its own axes, with the stack along z and the joint at the origin, to the T-pose's
	first, gap float32    // z of the first section, and from each to the next, m
	sections   []section
	bounds     ball
	box        [4]float32 // how far it reaches along +x, +y, -x and -y
}

type ball struct {
	centre mgl32.Vec3
	radius float32
}

// carrier returns the bone whose flesh includes that of j.
func carrier(j body.Joint) body.Joint {
	switch j {
	case body.LeftFoot, body.RightFoot, body.LeftHand, body.RightHand, body.LeftCollar, body.RightCollar:
		return j.Parent()
	}
	return j
}

// fleshOf cuts the rig's skin into sections, about gap apart. A bone that carries no skin gets none.
func fleshOf(rig *body.Rig, gap float32) (all [body.JointCount]flesh) {
	var into [body.JointCount]mgl32.Mat3
	var shift [body.JointCount]mgl32.Vec3
	var low, high [body.JointCount]float32
	for j := range all {
		all[j].axes = arc(forward, stackAxis(rig, body.Joint(j)))
		into[j], low[j], high[j] = matrixOf(all[j].axes.Conjugate()), math.MaxFloat32, -math.MaxFloat32
		shift[j] = into[j].Mul3x1(rig.Joints[j]).Mul(-1)
	}
	owners, local := make([]body.Joint, len(rig.Skin)), make([]mgl32.Vec3, len(rig.Skin))
	for v := range owners {
		j := carrier(rig.Strongest(v))
		owners[v], local[v] = j, apply(&into[j], &rig.Rest.Points[v], &shift[j])
		low[j], high[j] = min(low[j], local[v][2]), max(high[j], local[v][2])
	}
	for j := range all {
		if length := high[j] - low[j]; length > 0 {
			all[j].divide(low[j], length, gap)
		}
	}
	below := make([]int8, len(owners)) // how many sections are, for each vertex
	for v, j := range owners {
		if f := &all[j]; len(f.sections) > 0 {
			below[v] = int8((local[v][2]-f.first)/f.gap + 1)
		}
	}
	for t := range rig.Rest.Triangles {
		corners := &rig.Rest.Triangles[t]
		for i, next := range [3]int{1, 2, 0} {
			// Each edge is met from both ends, so one between two bones counts for both.
			a, b := corners[i], corners[next]
			if j := owners[a]; owners[b] != j {
				all[j].cut(local[a], apply(&into[j], &rig.Rest.Points[b], &shift[j]))
			} else if below[a] < below[b] {
				all[j].cut(local[a], local[b])
			}
		}
	}
	for j := range all {
		all[j].finish()
	}
	return all
}

func stackAxis(rig *body.Rig, j body.Joint) mgl32.Vec3 {
	for _, l := range &limbs {
		switch {
		case j == l.root:
			return rig.Joints[l.middle].Sub(rig.Joints[j])
		case j == l.end && l.isLeg():
			return forward
		case j == l.middle, j == l.end:
			return rig.Joints[l.end].Sub(rig.Joints[l.middle])
		}
	}
	return upward
}

const unset = -math.MaxFloat32

func (f *flesh) divide(from, length, gap float32) {
	const most = 64
	f.sections = make([]section, int(mgl32.Clamp(length/gap+1, 2, most)))
	f.gap = length / float32(len(f.sections))
	f.first = from + f.gap/2
	for i := range f.sections {
		for k := range sides {
			f.sections[i][k] = unset
		}
	}
}

// cut widens each section that the edge from a to b passes through.
func (f *flesh) cut(a, b mgl32.Vec3) {
	if len(f.sections) == 0 || a[2] == b[2] {
		return
	}
	if a[2] > b[2] {
		a, b = b, a
	}
	from, to := (a[2]-f.first)/f.gap, (b[2]-f.first)/f.gap
	for i := max(int(from+1), 0); i < len(f.sections) && float32(i) <= to; i++ {
		share, s := (float32(i)-from)/(to-from), &f.sections[i]
		x, y := a[0]+share*(b[0]-a[0]), a[1]+share*(b[1]-a[1])
		for k := range s {
			if out := outwards[k][0]*x + outwards[k][1]*y; out > s[k] {
				s[k] = out
			}
		}
	}
}

// finish fills the sections that met no skin from their neighbours, and finds the bounds.
func (f *flesh) finish() {
	var last *section
	for i := range f.sections {
		if f.sections[i][0] != unset {
			last = &f.sections[i]
			break
		}
	}
	if last == nil {
		f.sections = nil
		return
	}
	for i := range f.sections {
		if f.sections[i][0] == unset {
			f.sections[i] = *last
		}
		last = &f.sections[i]
	}
	f.bounds.centre = f32.Mix(f.ball(0).centre, f.ball(len(f.sections)-1).centre, 0.5)
	for i, s := range f.sections {
		for k := range f.box {
			f.box[k] = max(f.box[k], s[k*sides/4])
		}
		rise := mgl32.Abs(f.ball(i).centre[2]-f.bounds.centre[2]) + f.gap
		for k, n := range &outwards {
			f.bounds.radius = max(f.bounds.radius, mgl32.Vec2{s[k] - n.Dot(f.bounds.centre.Vec2()), rise}.Len())
		}
	}
}

// ball returns the ball that best fits a section.
func (f *flesh) ball(i int) (b ball) {
	for k, n := range &outwards {
		b.centre = b.centre.Add(n.Mul(f.sections[i][k] * 2 / sides).Vec3(0))
		b.radius += f.sections[i][k] / sides
	}
	b.centre[2] = f.first + float32(i)*f.gap
	return b
}

// near reports whether a point in its own axes may be within reach of the flesh.
func (f *flesh) near(p *mgl32.Vec3, reach float32) bool {
	return p[0] < f.box[0]+reach && p[1] < f.box[1]+reach && -p[0] < f.box[2]+reach && -p[1] < f.box[3]+reach &&
		within(p, &f.bounds.centre, f.bounds.radius+reach)
}

// distance returns about how far outside the flesh a point is, and the way out. Both are in its own
// axes and vary without jumps. The way out of the inside is never through an end, where the next bone is.
func (f *flesh) distance(p mgl32.Vec3) (float32, mgl32.Vec3) {
	place := (p[2] - f.first) / f.gap
	inside := mgl32.Clamp(place, 0, float32(len(f.sections)-1))
	i := min(int(inside), len(f.sections)-2)
	below, above, share := &f.sections[i], &f.sections[i+1], inside-float32(i)

	var beyond section
	out := float32(unset)
	for k := range beyond {
		beyond[k] = outwards[k][0]*p[0] + outwards[k][1]*p[1] - below[k] - share*(above[k]-below[k])
		if beyond[k] > out {
			out = beyond[k]
		}
	}
	var way mgl32.Vec3
	for k := range beyond {
		if w := beyond[k] - out + f.gap; w > 0 {
			way[0], way[1] = way[0]+w*outwards[k][0], way[1]+w*outwards[k][1]
		}
	}
	way = geom.Unit(way)

	// Each end is capped with a paraboloid.
	past := place - inside
	slope := f32.Sqrt(1 + 4*past*past)
	distance, capWay := (min(out, 0)+past*past*f.gap)/slope, mgl32.Vec3{way[0], way[1], 2 * past}.Mul(1/slope)
	if out > 0 {
		distance, capWay = f32.Sqrt(out*out+distance*distance), geom.Unit(way.Mul(out).Add(capWay.Mul(distance)))
	}
	// Whatever near rules out must be far by this measure too, or a limb would jump as it crossed those bounds.
	return max(distance, p[0]-f.box[0], p[1]-f.box[1], -p[0]-f.box[2], -p[1]-f.box[3], p.Sub(f.bounds.centre).Len()-f.bounds.radius), capWay
}
