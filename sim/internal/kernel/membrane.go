package kernel

import "github.com/pintuck-cloth/pintuck/sim/internal/vec"

// The matrix sees a yarn stiffness capped at CapBase + CapPerTension × tension, which keeps it easy to solve.
// A multiplier carried from step to step supplies the rest of the force, so the state at rest is exact.
const (
	CapBase       = 100  // N/m
	CapPerTension = 100  // N/m for each N/m carried
	Compression   = 20   // N/m; real cloth buckles at a scale that the mesh cannot show, so it gives way
	ShortestYarn  = 1e-3 // of its rest length; a yarn crushed to a point has no direction
)

// Yarn is the warp or the weft of eight triangles.
type Yarn struct {
	// The yarn's unit direction maps to Edge1·(x1 - x0) + Edge2·(x2 - x0) in space.
	Edge1, Edge2 Lanes // 1/m
	Stiffness    Lanes // N/m
	Carried      Lanes // the multiplier, N/m
}

// Triangles is eight triangles. A padding lane has no area.
type Triangles struct {
	Corner     [3]Indices
	Weft, Warp Yarn
	Shear      Lanes // N/m
	Area       Lanes // m², as cut
}

// Side is what a triangle adds to the system along its side from one corner to the next.
// The matrix block in the first corner's row is symmetric + twist, and in the second's symmetric - twist.
type Side struct {
	Diagonal Quad // xx, yy, zz
	Off      Quad // xy, yz, zx
	Twist    Quad // xy, yz, zx of the antisymmetric part
	Force    Quad // on the first corner, N
}

// SideIndex is where stretch puts the side of a triangle that starts at the given corner.
func SideIndex(triangle, corner int) int32 {
	return int32((triangle/Width*3+corner)*Width + triangle%Width)
}

// yarnState is one yarn of one triangle, as deformed.
type yarnState struct {
	image    vec.V      // of its unit direction
	gradient [3]float32 // of the image with respect to each corner
	length   float32
	carried  float32
	capped   float32 // the stiffness that the matrix sees
	full     float32 // the fabric's stiffness
}

func (y *Yarn) deformed(lane int, e1, e2 vec.V, into *yarnState) {
	a, b := y.Edge1[lane], y.Edge2[lane]
	into.image, into.gradient = e1.Scale(a).Along(e2, b), [3]float32{-a - b, a, b}
	into.length = max(into.image.Len(), ShortestYarn)
	into.carried, into.full = y.Carried[lane], y.Stiffness[lane]
	into.capped = min(into.full, CapBase+CapPerTension*max(into.carried, 0))
}

// stiffnessAt is the true stiffness under the given tension. Choosing by the strain's sign instead diverges.
func (y *yarnState) stiffnessAt(tension float32) float32 {
	if tension < 0 {
		return min(y.full, Compression)
	}
	return y.full
}

// response returns the yarn's tension per unit of its image, and its Hessian as along·image·imageᵀ + across·I.
func (y *yarnState) response() (pull, along, across float32) {
	tension := y.carried + y.capped*(y.length-1-y.carried/y.stiffnessAt(y.carried))
	pull = tension / y.length
	across = max(pull, y.carried, 0) // without the multiplier here, cloth chatters
	return pull, (y.capped - across) / (y.length * y.length), across
}

func (t *Triangles) edges(lane int, points []Quad) (e1, e2 vec.V) {
	origin := points[t.Corner[0][lane]].V
	return points[t.Corner[1][lane]].Sub(origin), points[t.Corner[2][lane]].Sub(origin)
}

// stretch writes every triangle's forces and matrix blocks for stretch along both yarns and for shear.
// With u and v the yarns' images, the shear energy per area is ½·ks·(u·v)². Its Hessian is taken as
// Gauss-Newton plus just enough of the geometric term to stay positive.
func stretch(triangles []Triangles, points []Quad, sides []Side) {
	var weft, warp yarnState
	for group := range triangles {
		t := &triangles[group]
		for lane := range Width {
			e1, e2 := t.edges(lane, points)
			t.Weft.deformed(lane, e1, e2, &weft)
			t.Warp.deformed(lane, e1, e2, &warp)
			u, v, gu, gv := weft.image, warp.image, &weft.gradient, &warp.gradient
			pullU, alongU, acrossU := weft.response()
			pullV, alongV, acrossV := warp.response()
			area, ks := t.Area[lane], t.Shear[lane]
			tau := ks * u.Dot(v)
			acrossU, acrossV = acrossU+vec.Abs(tau)/2, acrossV+vec.Abs(tau)/2
			stressU, stressV := u.Scale(pullU).Along(v, tau), v.Scale(pullV).Along(u, tau)
			twist := product(v, rotated(u)).Sub(product(u, rotated(v))).Scale(area * ks * (gu[1]*gv[2] - gv[1]*gu[2]) / 2)

			for i := range 3 {
				j := (i + 1) % 3
				uu, vv, uv := area*gu[i]*gu[j], area*gv[i]*gv[j], area*(gu[i]*gv[j]+gv[i]*gu[j])/2
				// The symmetric part is a·uᵀ + b·vᵀ + identity·I.
				a := u.Scale(uu*alongU+vv*ks).Along(v, uv*ks)
				b := v.Scale(vv*alongV+uu*ks).Along(u, uv*ks)
				identity := uu*acrossU + vv*acrossV + uv*tau

				side := &sides[(group*3+i)*Width+lane]
				side.Diagonal.V = product(a, u).Add(product(b, v)).Add(uniform(identity))
				side.Off.V = product(a, rotated(u)).Add(product(b, rotated(v)))
				side.Twist.V = twist
				side.Force.V = stressU.Scale(-area*gu[i]).Along(stressV, -area*gv[i])
			}
		}
	}
}

// relax moves each yarn's multiplier towards the tension that its strain calls for,
// at a rate that is the given share of the capped stiffness.
func relax(triangles []Triangles, points []Quad, share float32) {
	var y yarnState
	for group := range triangles {
		t := &triangles[group]
		for lane := range Width {
			e1, e2 := t.edges(lane, points)
			for _, yarn := range [...]*Yarn{&t.Weft, &t.Warp} {
				yarn.deformed(lane, e1, e2, &y)
				rate := share * y.capped
				trial := y.carried + rate*(y.length-1)
				yarn.Carried[lane] = trial / (1 + rate/y.stiffnessAt(trial))
			}
		}
	}
}

func product(a, b vec.V) vec.V { return vec.V{X: a.X * b.X, Y: a.Y * b.Y, Z: a.Z * b.Z} }
func rotated(a vec.V) vec.V    { return vec.V{X: a.Y, Y: a.Z, Z: a.X} }
func uniform(s float32) vec.V  { return vec.V{X: s, Y: s, Z: s} }
