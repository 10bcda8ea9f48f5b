package sim

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/sim/internal/kernel"
	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

// StepSeconds is the simulated time of one step.
const StepSeconds = 1.0 / 60

// Conditions is what acts on the cloth besides the obstacle and the pins.
type Conditions struct {
	Gravity  float32    // downward, m/s²
	Drag     float32    // the rate at which air takes speed away, 1/s
	Wind     mgl32.Vec3 // m/s
	Floor    bool       // at y = 0, or under the obstacle if that reaches lower
	Slippery bool       // no friction, as when a dresser smooths a garment into place
	Set      bool       // friction between its yarns holds the cloth's folds as they are now
	// Held puts the cloth back after each step, so that only its forces change. In a few dozen steps, cloth that
	// starts in a shape in which it had been at rest finds the tension and the friction that kept it there.
	Held bool
}

// StillAir is the conditions that a solver starts with.
func StillAir() Conditions { return Conditions{Gravity: 9.80665, Drag: 2} }

// Solver moves one Cloth through time. It belongs to one goroutine.
type Solver struct {
	Conditions Conditions // may change between steps

	cloth   Cloth
	kernels *kernel.Set

	mesh
	stitches []stitch
	creases  []crease
	strands  []strand
	system   kernel.System
	coarse   coarse
	sides    []kernel.Side
	stepper
	explicit *explicit // nil unless it uses springs

	// Per row:
	position  []kernel.Quad
	velocity  []vec.V
	predicted []kernel.Quad // where a step linearises
	contacts  []contact
	zones     []zone
	smoothing pressureScratch
	shown     []vec.V

	obstacle  *Obstacle
	cuts      cuts
	setForces []vec.V // per row while the cloth is set, N
	pins      []heldPin
	tacks     []Tack
	mould     []Moulding
	speed     float32 // m/s, RMS over the last step
}

// New hangs the cloth at its starting place, at rest.
func New(cloth Cloth) (*Solver, error) {
	if err := cloth.check(); err != nil {
		return nil, err
	}
	s := &Solver{Conditions: StillAir(), cloth: cloth, kernels: kernel.Fastest()}
	s.cloth.Materials = slices.Clone(cloth.Materials)
	s.pace = paceFor(0)
	s.SetThreads(1)
	s.build(newLayout(&s.cloth, false))
	s.place(cloth.Start)
	return s, nil
}

// build derives everything that stays the same from step to step.
func (s *Solver) build(l layout) {
	s.system, s.parts = kernel.System{}, nil // or a large cloth would hold two matrices for a while
	s.mesh = newMesh(&s.cloth, l)
	s.mouldRows(s.mould)
	if s.stitches, s.creases = s.openStitches(), nil; len(s.stitches) == 0 {
		s.creases = newCreases(&s.cloth, &s.mesh)
	}
	s.setForces = nil
	s.markZones()
	p := newPattern(&s.mesh)
	p.addBending(&s.cloth, &s.mesh, s.creases)
	for _, st := range s.stitches {
		p.couple(st.a, st.b, -st.stiffness)
	}
	blank := 3 * kernel.Width * len(s.triangles)
	s.sides = slices.Grow(s.sides[:0], blank+1)[:blank+1]
	s.sides[blank] = kernel.Side{}
	s.system = p.pack(s.aggregates, int32(blank))
	s.coarse = newCoarse(&s.system)
	s.system.Coarse = make([]float32, s.coarse.factor.paddedSize())
	s.divide()
	s.buildSprings()
}

// place puts the cloth at rest at the given points, with welded vertices at the mean of theirs.
func (s *Solver) place(points []mgl32.Vec3) {
	s.position, s.predicted = make([]kernel.Quad, s.rows), make([]kernel.Quad, s.rows)
	s.velocity, s.contacts, s.smoothing = make([]vec.V, s.rows), make([]contact, s.rows), pressureScratch{}
	s.self = newSelfContact(s)
	s.forgetContacts()
	counts := make([]float32, s.rows)
	for v, row := range s.rowOf {
		counts[row]++
		at := &s.position[row]
		at.V = at.Along(vec.From(points[v]).Sub(at.V), 1/counts[row])
	}
	s.placeMasses()
}

// SetMaterials changes what the cloth is made of, and leaves it where it is.
func (s *Solver) SetMaterials(materials []Material) error {
	if len(materials) != len(s.cloth.Materials) {
		return fmt.Errorf("the cloth has %d materials, not %d", len(s.cloth.Materials), len(materials))
	}
	if err := checkMaterials(materials); err != nil {
		return err
	}
	copy(s.cloth.Materials, materials)
	before := s.triangles
	s.build(s.layout)
	s.self.Retry()
	for i := range before {
		s.triangles[i].Weft.Carried, s.triangles[i].Warp.Carried = before[i].Weft.Carried, before[i].Warp.Carried
	}
	return nil
}

// Points appends each cloth vertex's position to dst.
func (s *Solver) Points(dst []mgl32.Vec3) []mgl32.Vec3 {
	for _, row := range s.rowOf {
		dst = append(dst, s.position[row].Vec3())
	}
	return dst
}

// Speed returns the cloth's root mean square speed over the last step, m/s.
func (s *Solver) Speed() float32 { return s.speed }

// Kernels names the code that runs the hot loops: "avx2", "neon", or "go" where there is no vector path.
// Springs have none.
func (s *Solver) Kernels() string {
	if s.explicit != nil {
		return kernel.Twins.Name
	}
	return s.kernels.Name
}
