package bones

import "github.com/go-gl/mathgl/mgl32"

// StepSeconds is the time of one step: a frame at 30 Hz.
const StepSeconds = 1.0 / 30

// Quality is how much of the cloth is solved, and how often.
type Quality int

// The qualities.
const (
	High   Quality = iota // both directions, in every step
	Medium                // the vertical strands, in every step
	Low                   // the vertical strands, in every other step, over the time of two
)

// String returns "high", "medium" or "low".
func (q Quality) String() string { return [...]string{"high", "medium", "low"}[q] }

// Settings may be changed between any two steps.
type Settings struct {
	Quality Quality
	Gravity float32 // downward, m/s²

	// Elasticity is from 0, at which links keep their length, to 1, at which the longest vertical strand
	// would grow by half under its own weight on Earth.
	VerticalElasticity, HorizontalElasticity float32

	Wind  mgl32.Vec3 // m/s
	Drag  float32    // the rate at which the air takes speed from a bone, 1/s
	Sail  float32    // the acceleration that air gives the cloth in coming through its face, per speed squared, 1/m
	Floor bool       // bones stay above y = 0
}

const earth = 9.81 // m/s²

// DefaultSettings are those of a cloak of about 700 g/m², which does not stretch, in still air.
func DefaultSettings() Settings { return Settings{Gravity: earth, Drag: 1, Sail: 1} }
