package parts

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// nothing is what With leaves in the first slot once the last part is gone. The zero Design would be taken for no choice at all.
const nothing = "none"

// With returns the design with another choice in one slot. Later parts that can then no longer be joined are left off,
// a skirt and trousers replace each other, and either gets a waistband if it has nothing else to hang from.
// If the choice itself cannot be joined to the parts before it, or no part is left, Check says why.
func (d Design) With(slot Slot, choice Choice) Design {
	if part, builtIn := slot.Part(choice.Part); builtIn {
		choice.Part = part.Name
	}
	d[slot] = choice
	for s, c := range d {
		if c.is("", nothing) {
			d[s] = Choice{}
		}
	}
	if slot.checkChoice(d[slot]) != nil {
		return d
	}
	if slot == Skirt && d.has(Skirt) {
		d[Trousers] = Choice{}
	} else if slot == Trousers && d.has(Trousers) {
		d[Skirt] = Choice{}
	}
	for _, later := range Slots()[slot+1:] {
		if d.checkJoin(later) != nil {
			d[later] = Choice{}
		}
	}
	if slot != Waistband && d.hangsFromNothing() {
		d[Waistband].Part = "plain"
		if d[Trousers].is("leggings") {
			d[Waistband].Part = "elastic"
		}
	}
	if d == (Design{}) {
		d[Bodice].Part = nothing
	}
	return d
}

// Check says why the design's parts cannot be joined, if they cannot.
func (d Design) Check() error {
	if !slices.ContainsFunc(d[:], func(c Choice) bool { return !c.is("", nothing) }) {
		return errors.New("there is nothing to sew: a garment needs a bodice, a skirt or trousers")
	}
	for _, slot := range Slots() {
		if err := slot.checkChoice(d[slot]); err != nil {
			return err
		}
		if err := d.checkJoin(slot); err != nil {
			return err
		}
	}
	if d.hangsFromNothing() {
		return errors.New("without a bodice, a skirt or trousers need a waistband to hang from")
	}
	return nil
}

// Openings returns how many loops of free edges the sewn garment has, with its closures shut.
func (d Design) Openings() int {
	top, bottom := 1, 1
	if d.has(Bodice) && !d[Bodice].is("strapless") {
		top = 3 // the neck and the arms
	}
	if d.has(Trousers) {
		bottom = 2
	}
	return top + bottom
}

func (d Design) has(slot Slot) bool { return d[slot].Part != "" }

func (d Design) hasLower() bool { return d.has(Skirt) || d.has(Trousers) }

func (d Design) hangsFromNothing() bool { return d.hasLower() && !d.has(Bodice) && !d.has(Waistband) }

// checkChoice says why a choice cannot fill the slot, whatever the other parts are.
func (s Slot) checkChoice(c Choice) error {
	for _, slider := range Sliders() {
		if least, most := c.Range(slider); !(c.Sliders[slider] >= least && c.Sliders[slider] <= most) {
			return fmt.Errorf("%s: its %s is %g, and must be between %g and %g", s, slider, c.Sliders[slider], least, most)
		}
	}
	if _, builtIn := s.Part(c.Part); builtIn || c.Part == "" || c.Own() && s.TakesOwn() {
		return nil
	}
	var names []string
	for _, part := range s.Parts() {
		names = append(names, part.Name)
	}
	if c.Own() {
		return fmt.Errorf("%s: a pattern file cannot be used as the %s; choose one of %s", c.Part, s, strings.Join(names, ", "))
	}
	return fmt.Errorf("there is no %s part named %.60q; they are %s", s, c.Part, strings.Join(names, ", "))
}

// checkJoin says why the part in a slot cannot be sewn to those before it.
func (d Design) checkJoin(slot Slot) error {
	switch {
	case !d.has(slot):
	case slot == Neckline || slot == Collar || slot == Sleeve:
		return d.checkOnBodice(slot)
	case slot == Cuff:
		return d.checkCuff()
	case slot == Trousers && d.has(Skirt):
		return errors.New("a skirt and trousers cannot be sewn to one waist; wear them as two garments")
	case slot == Waistband && !d.hasLower():
		return errors.New("a waistband needs a skirt or trousers below it")
	}
	return nil
}

func (d Design) checkOnBodice(slot Slot) error {
	switch {
	case !d.has(Bodice):
		return fmt.Errorf("a %s needs a bodice", slot)
	case d[Bodice].is("strapless"):
		return fmt.Errorf("a %s needs a bodice with shoulders, which a strapless one lacks", slot)
	case slot != Collar || !d.has(Neckline) || d[Collar].Own():
		return nil
	}
	if fits := collarNecklines[strings.ToLower(d[Collar].Part)]; !d[Neckline].is(fits...) {
		name := d[Collar].Part + " collar"
		if d[Collar].is("hood") {
			name = "hood"
		}
		return fmt.Errorf("a %s cannot be set on a %s neckline; it needs a %s one", name, d[Neckline].Part, strings.Join(fits, " or "))
	}
	return nil
}

func (d Design) checkCuff() error {
	switch {
	case !d.has(Sleeve):
		return errors.New("a cuff needs a sleeve")
	case d[Sleeve].is("cap"):
		return errors.New("a cuff needs a sleeve that reaches down the arm, and a cap sleeve ends at the shoulder")
	case d[Sleeve].Own() && !d[Cuff].Own():
		return errors.New("a built-in cuff is cut for a built-in sleeve; draw the cuff in the sleeve's pattern file")
	}
	return nil
}
