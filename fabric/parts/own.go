package parts

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/groups"
)

// Own reports whether the choice is a pattern file of the user's own. The drafts leave such a slot's opening (the armholes,
// the neckline, the sleeves' ends or the waistline) free, and Draft finds it and sews the file's pieces on last.
func (c Choice) Own() bool { return strings.EqualFold(filepath.Ext(c.Part), ".json") }

// TakesOwn reports whether a pattern file can fill the slot.
func (s Slot) TakesOwn() bool { return s != Bodice && s != Neckline && s != Waistband }

// CheckOwn says why a pattern file cannot fill a slot, if it cannot. The error names the file.
func CheckOwn(slot Slot, path string) error {
	_, err := readOwn(slot, path)
	return err
}

// ownPart is a skirt, a collar or the like out of a pattern file, where that file hangs it. For the arms there is one on each side.
type ownPart struct {
	pattern.Pattern
	slot Slot
	join []link  // the edges by which it is sewn on, in order
	met  float64 // the length of what they were sewn to in the file, or 0 if the file has the part alone, m
}

func (s Slot) onArms() bool { return s == Sleeve || s == Cuff }

// readOwn returns the part that a file has for a slot. For the arms it returns the left and then the right.
func readOwn(slot Slot, path string) ([]ownPart, error) {
	file, err := pattern.ReadGarmentCode(path)
	if err != nil {
		return nil, err
	}
	parts, err := takeParts(slot, file)
	if err != nil {
		return nil, fmt.Errorf("%s: cannot be joined as the %s: %w", path, slot, err)
	}
	return parts, nil
}

func takeParts(slot Slot, file pattern.Pattern) (parts []ownPart, err error) {
	if !slot.TakesOwn() {
		return nil, errors.New("a pattern file can be a collar, a sleeve, a cuff, a skirt or trousers")
	}
	taken, err := piecesFor(slot, file)
	if err != nil {
		return nil, err
	}
	sets := [][]int{taken}
	if slot != Collar { // whose leaves need not be sewn to each other
		sets = sewnTogether(file, taken)
	}
	if len(sets) > 2 || len(sets) > 1 && !slot.onArms() {
		return nil, fmt.Errorf("its pieces make %d separate things; %.60q and %.60q are not sewn to each other",
			len(sets), file.Pieces[sets[0][0]].Name, file.Pieces[sets[1][0]].Name)
	}
	for _, pieces := range sets {
		part, err := takePart(slot, file, pieces)
		if err != nil {
			return nil, err
		}
		parts = append(parts, part)
	}
	if !slot.onArms() {
		return parts, nil
	}
	if len(parts) == 1 {
		parts = append(parts, parts[0].mirrored())
	}
	if parts[0].middle().X() < parts[1].middle().X() {
		slices.Reverse(parts)
	}
	return parts, nil
}

// slotNamedIn tells a piece's slot by a word in its name. The first that fits counts, as in "pant_l_cuff" and "cuff_skirt".
func slotNamedIn(name string) (Slot, bool) {
	for _, kind := range []struct {
		slot  Slot
		words []string
	}{
		{Trousers, []string{"pant", "trouser", "shorts", "legging"}}, {Cuff, []string{"cuff"}}, {Sleeve, []string{"sleeve"}},
		{Collar, []string{"collar", "hood", "lapel"}}, {Skirt, []string{"skirt"}}, {Bodice, []string{"torso", "bodice"}},
	} {
		if slices.ContainsFunc(kind.words, func(word string) bool { return strings.Contains(strings.ToLower(name), word) }) {
			return kind.slot, true
		}
	}
	return 0, false
}

// piecesFor returns the pieces that are named for a slot, with any frill that hangs from them, or all if no name tells of a slot.
func piecesFor(slot Slot, file pattern.Pattern) (pieces []int, err error) {
	taken, named := make([]bool, len(file.Pieces)), make([]bool, len(file.Pieces))
	inward := make([]float32, len(file.Pieces))
	for i, piece := range file.Pieces {
		var is Slot
		is, named[i] = slotNamedIn(piece.Name)
		taken[i], inward[i] = named[i] && is == slot, slot.inwardness(file, file.EdgesOf(i))
		named[i] = named[i] && (slot != Sleeve || is != Cuff) // a sleeve brings its cuff
	}
	other := slices.Index(named, true)
	if other >= 0 && !slices.Contains(taken, true) {
		return nil, fmt.Errorf("it has pieces of other parts, such as %.60q, and none with %q in its name", file.Pieces[other].Name, slot)
	}
	for grew := slot != Collar; grew; {
		grew = false
		for _, seam := range file.Seams {
			for _, ends := range [][2]int{{seam.A.Piece, seam.B.Piece}, {seam.B.Piece, seam.A.Piece}} {
				if from, to := ends[0], ends[1]; taken[from] && !taken[to] && !named[to] && inward[to] < inward[from]+1*cm {
					taken[to], grew = true, true
				}
			}
		}
	}
	for i := range taken {
		if taken[i] || other < 0 {
			pieces = append(pieces, i)
		}
	}
	return pieces, nil
}

// inwardness grows as some edges hang nearer to where the slot's part is sewn on, m.
func (s Slot) inwardness(p pattern.Pattern, edges run) float32 {
	middle, _ := p.Middle(edges...)
	switch {
	case s.onArms():
		return middle.Y() - max(middle.X(), -middle.X())
	case s == Collar:
		return -middle.Y()
	}
	return middle.Y()
}

// sewnTogether sorts some pieces into the sets that seams among them make.
func sewnTogether(p pattern.Pattern, pieces []int) (sets [][]int) {
	sewn := groups.New[int](len(p.Pieces))
	for _, seam := range p.Seams {
		if slices.Contains(pieces, seam.A.Piece) && slices.Contains(pieces, seam.B.Piece) {
			sewn.Join(seam.A.Piece, seam.B.Piece)
		}
	}
	for _, piece := range pieces {
		at := slices.IndexFunc(sets, func(set []int) bool { return set[0] == sewn.Leader(piece) })
		if at < 0 {
			at, sets = len(sets), append(sets, nil)
		}
		sets[at] = append(sets[at], piece)
	}
	return sets
}
