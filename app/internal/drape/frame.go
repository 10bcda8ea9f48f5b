package drape

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// Frame is one finished moment of a drape: everything needed to draw, pick or export it.
// Its cloth vertices belong to one piece each, so the two sides of a closed seam share a position.
type Frame struct {
	Outfit *Outfit // replaced, never changed, when the cut or a fabric changes
	Figure *Figure // replaced, never changed, when the body changes

	Points   []mgl32.Vec3 // per cloth vertex, m; lifted a little where it touches the skin, which would else show through
	Unlifted []mgl32.Vec3 // the same as the solver has them, to measure by
	Normals  []mgl32.Vec3 // per cloth vertex, out of the cloth's face and smooth across seams
	Pressure []float32    // per cloth vertex, on the body, Pa
	Map      []float32    // per cloth vertex, that or the pressure of the cloth on which it lies, Pa
	Pins     []HeldPin

	BodyHidden bool // it is neither drawn nor picked

	Collisions *Collisions // nil unless they were asked for

	cramped []float32 // per cloth vertex, 1 / the height that a trim on it has under other cloth, 1/m; empty if none is covered
	faults  []string  // in its drawings

	Solver    scene.Solver
	Phase     Phase
	Simulated float64 // s since the flat pieces were hung up
	StepMs    float64 // median wall time of the latest steps
	Kernels   string  // what runs them: "avx2", "neon" or "go"
	Rollbacks int     // steps that came to no finite result, and were undone
	Crossings int     // edges of the cloth that go through cloth
	Readings  Readings
	Clock     Clock
}

// Clone returns a copy that stays as it is when the frame is filled again.
func (f *Frame) Clone() *Frame {
	c := *f
	c.Points, c.Unlifted, c.Normals, c.Pins = slices.Clone(f.Points), slices.Clone(f.Unlifted), slices.Clone(f.Normals), slices.Clone(f.Pins)
	c.Pressure, c.Map, c.cramped = slices.Clone(f.Pressure), slices.Clone(f.Map), slices.Clone(f.cramped)
	return &c
}

// Clock is how far the figure is through its motion. It is zero if there is none.
type Clock struct {
	At, Seconds float64
	Playing     bool
}

// HeldPin is where one of the scene's pins holds its cloth.
type HeldPin struct {
	ID     int
	OnBody bool       // or in other cloth, and not in the air
	Point  mgl32.Vec3 // its tip, in the cloth, m
	Target mgl32.Vec3 // where it is drawing that cloth to, m
	Normal mgl32.Vec3 // the way it sticks out of the cloth
}

// Readings sums up the forces in a frame.
type Readings struct {
	MaxPressure  float64 // Pa
	P99Pressure  float64 // Pa, over all cloth vertices
	MeanPressure float64 // Pa, over the cloth that touches the body
	Weight       float64 // N
	Support      float64 // N, upward, from contact, friction and pins, without the floor's
	Floor        float64 // N, upward
	FellOff      bool    // the floor carries most of some garment, or it has slid down the legs or past the body
}

// Phase is how far a drape has come.
type Phase int

// The phases, in order. Any change takes a settled drape back to Draping.
const (
	Sewing Phase = iota
	Draping
	Settled
	Blowing // in wind, which never lets it rest
	Moving  // with the body, into a pose or through a motion
)

// String names the phase for people.
func (p Phase) String() string {
	return [...]string{"Sewing", "Draping", "At rest", "In the wind", "Moving"}[p]
}
