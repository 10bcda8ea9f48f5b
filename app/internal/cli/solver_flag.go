package cli

import (
	"fmt"

	"github.com/alecthomas/kong"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// solverFlag is the value of --solver.
type solverFlag scene.Solver

// Decode takes a solver's name in any letter case.
func (f *solverFlag) Decode(ctx *kong.DecodeContext) error {
	text := nextWord(ctx)
	chosen, err := choose("solver", &text, scene.Solvers(), scene.Solver.String)
	if err != nil {
		return fmt.Errorf("must be %s or %s, not %q", scene.GarmentSolver, scene.SpringSolver, text)
	}
	*f = solverFlag(chosen[0])
	return nil
}
