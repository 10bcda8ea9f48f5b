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
	if err := w.draft(d, cutFor); err != nil {
		return pattern.Pattern{}, fmt.Errorf("the %s cannot be drafted for this figure: %w", name, err)
	}
	return w.pattern, nil
}

func (w *workroom) draft(d Design, cutFor Figure) error {
	if err := cutFor.check(); err != nil {
		return err
	}
	s := sizesOf(cutFor)
	draftUpper(w, s, d)
	waist, err := draftLower(w, s, d)
	if err != nil {
		return err
	}
	w.closeRuns()
	if err := w.sewOwnParts(s, d, waist); err != nil {
		return err
	}
	return w.pattern.Check()
}
