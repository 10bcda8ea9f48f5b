package cli

import (
	"fmt"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// solverFlag is the value of --solver.
type solverFlag scene.Solver

// Decode takes a solver's name in any letter case.
func (f *solverFlag) Decode(ctx *kong.DecodeContext) error {
	text := nextWord(ctx)
	for _, solver := range scene.Solvers() {
		if strings.EqualFold(text, solver.String()) {
			*f = solverFlag(solver)
			return nil
		}
	}
	return fmt.Errorf("must be %s or %s, not %q", scene.GarmentSolver, scene.SpringSolver, text)
}
