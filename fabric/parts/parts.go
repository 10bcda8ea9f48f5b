// Package parts drafts garments from a choice of parts and a figure's measurements, as a pattern cutter would.
package parts

import (
	"fmt"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

// Draft cuts a design to the measurements of cutFor, and hangs its pieces round wearer. The pattern gets the name.
func Draft(name string, d Design, cutFor, wearer Figure) (pattern.Pattern, error) {
	if err := d.Check(); err != nil {
		return pattern.Pattern{}, err
	}
	w := workroom{pattern: pattern.Pattern{Name: name}, wearer: wearer}
	err := cutFor.check()
	if err == nil {
		draftUpper(&w, sizesOf(cutFor), d)
		_, err = draftLower(&w, sizesOf(cutFor), d)
	}
	if err == nil {
		w.closeRuns()
		err = w.pattern.Check()
	}
	if err != nil {
		return pattern.Pattern{}, fmt.Errorf("the %s cannot be drafted for this figure: %w", name, err)
	}
	return w.pattern, nil
}
