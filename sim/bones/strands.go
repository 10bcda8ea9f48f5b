package bones

import (
	"errors"
	"fmt"
	"slices"
)

// Link keeps two bones a distance apart.
type Link struct {
	From, To int
	Length   float32 // m
}

// Chain is a run of links, each from the bone that the last one led to. That of a ring ends where it began.
type Chain []Link

// Ring reports whether the chain is closed.
func (c Chain) Ring() bool { return len(c) > 0 && c[0].From == c[len(c)-1].To }

// Bones lists the chain's bones in order, each once.
func (c Chain) Bones() []int {
	bones := make([]int, 0, len(c)+1)
	for _, link := range c {
		bones = append(bones, link.From)
	}
	if len(c) > 0 && !c.Ring() {
		bones = append(bones, c[len(c)-1].To)
	}
	return bones
}

// PinnableChain is a chain that hangs from some of its bones.
type PinnableChain struct {
	Chain
	Pins []int
}

// Strands is a cloth's structure. A bone is in at most one strand of each direction.
type Strands struct {
	Vertical   []PinnableChain // each from the top down
	Horizontal []PinnableChain
}

// Join returns the strands that run through the given bones, as far apart as they are at rest.
// A ring names its first bone again at its end. Top bones, and those with PIN in their name, are pinned.
func (s Skeleton) Join(vertical, horizontal [][]int) (Strands, error) {
	var strands Strands
	for _, run := range slices.Concat(vertical, horizontal) {
		if slices.ContainsFunc(run, s.lacks) {
			return strands, errNoSuchBone
		}
	}
	for _, run := range vertical {
		strands.Vertical = append(strands.Vertical, s.chain(run, true))
	}
	for _, run := range horizontal {
		strands.Horizontal = append(strands.Horizontal, s.chain(run, false))
	}
	return strands, s.check(strands)
}

var errNoSuchBone = errors.New("a strand has a bone that is not in the rig")

func (s Skeleton) lacks(bone int) bool { return bone < 0 || bone >= len(s) }

func (s Skeleton) chain(run []int, hangs bool) (c PinnableChain) {
	for i := 1; i < len(run); i++ {
		c.Chain = append(c.Chain, Link{run[i-1], run[i], s.distance(run[i-1], run[i])})
	}
	for i, bone := range c.Bones() {
		if hangs && i == 0 || s[bone].marked() {
			c.Pins = append(c.Pins, bone)
		}
	}
	return c
}

// check refuses strands that cannot be simulated.
func (s Skeleton) check(strands Strands) error {
	if len(strands.Vertical) == 0 {
		return errors.New("there is no vertical strand; list at least one, of two bones or more, from the top down")
	}
	for d, chains := range [][]PinnableChain{strands.Vertical, strands.Horizontal} {
		direction, within := directions[d], make([]int, len(s))
		for i, c := range chains {
			if err := s.checkChain(c, d == 0); err != nil {
				return fmt.Errorf("%s strand %d: %w", direction, i+1, err)
			}
			for _, bone := range c.Bones() {
				if within[bone] > 0 {
					return fmt.Errorf("%s strand %d: the bone %.60q is in %s strand %d already; list it once", direction, i+1, s[bone].Name, direction, within[bone])
				}
				within[bone] = i + 1
			}
			if slices.ContainsFunc(c.Pins, func(pin int) bool { return s.lacks(pin) || within[pin] != i+1 }) {
				return fmt.Errorf("%s strand %d: pins a bone that is not one of its own", direction, i+1)
			}
		}
	}
	return nil
}

var directions = [2]string{"vertical", "horizontal"}

func (s Skeleton) checkChain(c PinnableChain, vertical bool) error {
	switch {
	case len(c.Chain) == 0:
		return errors.New("needs two bones or more")
	case c.Ring() && vertical:
		return errors.New("ends where it began, and only a horizontal strand can be a ring")
	case c.Ring() && len(c.Chain) < 3:
		return errors.New("a ring needs three bones or more")
	}
	for i, link := range c.Chain {
		switch {
		case s.lacks(link.From) || s.lacks(link.To):
			return errNoSuchBone
		case i > 0 && link.From != c.Chain[i-1].To:
			return fmt.Errorf("link %d does not begin where the one before it ends", i+1)
		case s.distance(link.From, link.To) < shortest:
			return fmt.Errorf("the bones %.60q and %.60q are in the same place; leave one out", s[link.From].Name, s[link.To].Name)
		case !(link.Length >= shortest && link.Length <= farthest):
			return fmt.Errorf("link %d must be from %g to %g m long, not %g", i+1, shortest, farthest, link.Length)
		}
	}
	return nil
}
