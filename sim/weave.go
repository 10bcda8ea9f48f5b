package sim

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
	"github.com/pintuck-cloth/pintuck/sim/springs"
)

const (
	// No spring is so stiff that a ripple of stretch would run through the cloth faster than this, m/s. In poplin it runs at 100.
	fastestRipple = 30
	// A spring that is too soft for its fabric is held to the strain at which the fabric would bear this, N/m.
	holdingTension = 5
	// A bend spring resists as the cube of the angle, so it can match the fabric at one angle only, rad.
	matchedBend = 0.35
	// A bend spring resists stretch too. It takes at most this share of the softer yarn's stiffness from the edge that it crosses.
	bendShare = 0.5

	greatestStrain = 1    // of any spring
	onGrain        = 0.07 // sin²·cos² of 16°; a spring within that angle of a yarn is a tensile one
)

// thread is a spring while it is worked out.
type thread struct {
	springs.Spring
	needed  float64 // N/m; with less, the cloth would stretch more than its fabric
	modulus float64 // of a bend spring, N/m
	yield   float64 // the strain at which the fabric bears holdingTension
}

// weave returns the mesh's springs, in order of their first mass, which is how they are summed fastest.
// Each edge is a tensile or a shear spring, and the far corners of its two triangles are joined by a bend spring.
func (s *Solver) weave() []springs.Spring {
	creased := make(map[[2]int32]bool, len(s.creases))
	for _, c := range s.creases {
		creased[unordered(c.rows[0], c.rows[1])] = true
	}
	var threads []thread
	for row, entries := range newPattern(&s.mesh) {
		for _, e := range entries {
			if int(e.column) >= row {
				continue
			}
			var bend thread
			if e.leaving != noSide && e.arriving != noSide && !creased[[2]int32{e.column, int32(row)}] {
				bend = s.bendThread(e.leaving, e.arriving)
			}
			if threads = append(threads, s.edgeThread(int32(row), e, bend.modulus)); bend.A != bend.B {
				threads = append(threads, bend)
			}
		}
	}
	s.soften(threads)
	woven := make([]springs.Spring, len(threads))
	for i, t := range threads {
		switch {
		case t.Stiffness < t.needed/2:
			t.Longest = t.Rest * (1 + min(t.yield, greatestStrain))
		case t.Kind != springs.Bend:
			t.Longest = t.Rest * (1 + greatestStrain)
		}
		woven[i] = t.Spring
	}
	slices.SortStableFunc(woven, func(a, b springs.Spring) int { return cmp.Compare(a.A, b.A) })
	return woven
}

// edgeThread adds up what the triangles on either side give to an edge. On a gathered seam they differ in length.
func (s *Solver) edgeThread(row int32, e entry, bending float64) thread {
	t := thread{Spring: springs.Spring{A: row, B: e.column}}
	for _, on := range [...]side{e.leaving, e.arriving} {
		if on == noSide {
			continue
		}
		source := s.source[on.triangle]
		edge, _, doubleArea := s.cloth.flatEdges(source, int(on.corner))
		material, perModulus := s.cloth.material(source), float64(vec.Abs(doubleArea)/2/edge.LenSqr())
		modulus := edgeModulus(material, edge)
		modulus = max(modulus-bending, modulus/2)
		stiffness := min(modulus, stiffestModulus(material)) * perModulus
		t.Stiffness, t.needed = t.Stiffness+stiffness, t.needed+modulus*perModulus
		t.Rest += (float64(edge.Len()) - t.Rest) * stiffness / t.Stiffness
		t.yield = max(t.yield, holdingTension/modulus)
		if warp, weft := grain(edge); warp*weft > onGrain {
			t.Kind = springs.Shear
		}
	}
	return t
}

// bendThread spans the hinge between two triangles. Where it runs along a yarn it is that yarn too, and holds its length.
func (s *Solver) bendThread(left, right side) thread {
	hinge := newHinge(&s.cloth, &s.mesh, left, right)
	edge, toLeft, leftArea := s.cloth.flatEdges(s.source[left.triangle], int(left.corner))
	back, toRight, rightArea := s.cloth.flatEdges(s.source[right.triangle], int(right.corner))
	width, area := edge.Len(), (vec.Abs(leftArea)+vec.Abs(rightArea))/2
	leftHeight, rightHeight := vec.Abs(leftArea)/width, vec.Abs(rightArea)/back.Len()
	askew := (back.Len()+width)/2 - toRight.Dot(back)/back.Len() - toLeft.Dot(edge)/width
	span := edge.Mul(askew).Add(mgl32.Vec2{edge[1], -edge[0]}.Mul((leftHeight + rightHeight) * leftArea / vec.Abs(leftArea))).Mul(1 / width)

	// Bent by θ, the span is shorter by lever·θ²/2, and the hinge's torque is its stiffness × width² × θ.
	material, lever := s.cloth.material(s.source[left.triangle]), float64(leftHeight*rightHeight/span.Len())
	bending := 2 * float64(hinge.stiffness*width*width) / (lever * lever * matchedBend * matchedBend)
	perModulus := float64(area / span.LenSqr())
	modulus := min(bending/perModulus, stiffestModulus(material), float64(min(material.Warp, material.Weft))*bendShare)
	t := thread{modulus: modulus, Spring: springs.Spring{
		A: max(hinge.rows[2], hinge.rows[3]), B: min(hinge.rows[2], hinge.rows[3]), Kind: springs.Bend,
		Rest: float64(span.Len()), Stiffness: modulus * perModulus,
	}}
	if warp, weft := grain(span); warp*weft <= onGrain {
		yarn := 1 / (warp/float64(material.Warp) + weft/float64(material.Weft))
		if shear := min(edgeModulus(material, toLeft), stiffestModulus(material)); shear < yarn/2 {
			t.needed, t.yield = math.Inf(1), holdingTension/yarn
		}
	}
	return t
}

// grain returns the squared cosines of a flat direction's angles to the warp and to the weft.
func grain(direction mgl32.Vec2) (warp, weft float64) {
	warp = float64(direction[1] * direction[1] / direction.LenSqr())
	return warp, 1 - warp
}

// edgeModulus is an edge's stiffness × its length² / the area of its triangles, N/m.
// On equilateral triangles with one edge along the warp, the blend gives both yarns their own stiffness, and the bound gives the shear.
func edgeModulus(m *Material, edge mgl32.Vec2) float64 {
	const leastShear = 0.1 // N/m; an edge with no stiffness would leave its triangles without a shape
	warp, weft := grain(edge)
	share := warp * (warp - weft)
	compliance := max(share/float64(m.Warp)+(1-share)/float64(m.Weft), 1/float64(max(m.Warp, m.Weft)))
	return 1 / max(compliance, 2*warp*weft/float64(max(m.Shear, leastShear)))
}

func stiffestModulus(m *Material) float64 { return float64(m.Density) * fastestRipple * fastestRipple }

// soften weakens the springs of each mass that would vibrate faster than fastestRipple allows, as at a narrow triangle.
// A mass whose springs lie evenly round it in a plane vibrates with ω² = their total stiffness / its mass at most.
func (s *Solver) soften(threads []thread) {
	squared := make([]float64, s.rows) // ω², per row
	for _, t := range threads {
		squared[t.A] += t.Stiffness / float64(s.particles[t.A].mass)
		squared[t.B] += t.Stiffness / float64(s.particles[t.B].mass)
	}
	var area float64
	for _, p := range s.particles {
		area += float64(p.area)
	}
	// That of equilateral triangles of the mean size, at the stiffest.
	fastest := min(slices.Max(squared), 6*math.Sqrt(3)/4*fastestRipple*fastestRipple*float64(len(s.corners))/area)
	for i := range threads {
		t := &threads[i]
		t.Stiffness *= fastest / max(fastest, squared[t.A], squared[t.B])
	}
}
