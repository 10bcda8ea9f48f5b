package scene

// Solver is the method by which the garments are moved.
type Solver int

// The solvers.
const (
	GarmentSolver Solver = iota // finite elements and implicit steps, with the fabric's real stiffness
	SpringSolver                // masses and springs, and explicit steps
)

// Solvers lists them in order.
func Solvers() []Solver { return []Solver{GarmentSolver, SpringSolver} }

func (s Solver) String() string { return [...]string{"garment", "springs"}[s] }

// SetSolver chooses how the garments are moved.
func SetSolver(solver Solver) Edit {
	return Edit{"Change solver", func(s *Scene) { s.Solver = solver }}
}
