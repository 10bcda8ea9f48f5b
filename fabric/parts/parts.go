// Package parts drafts garments from a choice of parts and a figure's measurements, as a pattern cutter would.
//
// Take a [Design] from [StyleNamed], change it with [Design.With], and hand it to [Draft].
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
	waist, err := w.draftBuiltIn(d, cutFor)
	if err != nil {
		return pattern.Pattern{}, fmt.Errorf("the %s cannot be drafted for this figure: %w", name, err)
	}
	if err := w.sewOwnParts(sizesOf(cutFor), d, waist); err != nil {
		return pattern.Pattern{}, err
	}
	return w.pattern, nil
}

func (w *workroom) draftBuiltIn(d Design, cutFor Figure) (waist waistSeam, err error) {
	if err = cutFor.check(); err != nil {
		return waist, err
	}
	draftUpper(w, sizesOf(cutFor), d)
	if waist, err = draftLower(w, sizesOf(cutFor), d); err != nil {
		return waist, err
	}
	w.closeRuns()
	return waist, w.pattern.Check()
}
