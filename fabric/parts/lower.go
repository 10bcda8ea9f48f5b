package parts

import "slices"

// The lines of skirts and trousers.
const (
	middleWaist line = 100 + iota // between two waist darts
	secondDartIn
	secondDartOut
	belowHip // the side seam, down to the knee or the hem
	outerShin
	innerShin
	innerThigh
	crotchSeam
)

// lowerPart is a skirt or a pair of trousers. Its draft cuts it to meet a waist, and returns its top edges.
type lowerPart struct {
	Part
	slot  Slot
	draft func(w *workroom, s sizes, to waistSeam, c Choice) quarterRuns
}

func skirtsAndTrousers() []lowerPart {
	all := Sliders()
	return []lowerPart{
		{Part{"pencil", "A slim, darted skirt that narrows to the knee", []string{"fitted", "office", "tailored"}, all}, Skirt, draftPencil},
		{Part{"a-line", "Six gores that flare softly from the hips", []string{"flared", "gored", "classic"}, all}, Skirt, draftALine},
		{Part{"circle", "A full circle, smooth at the waist and rippling at the hem", []string{"full", "dance", "fifties"}, []Slider{Length, Flare}}, Skirt, draftCircle},
		{Part{"gathered", "A dirndl, with its fullness gathered into the waist", []string{"full", "dirndl", "summer"}, all}, Skirt, draftGathered},
		{Part{"pleated", "Thirty sunray pleats, to below the knee", []string{"full", "pleats", "sunray"}, []Slider{Length, Flare}}, Skirt, draftPleated},
		{Part{"straight", "Darted trousers that fall straight from the thigh", []string{"tailored", "classic", "jeans"}, all}, Trousers, draftStraight},
		{Part{"wide", "Palazzo trousers that widen from the hips", []string{"loose", "palazzo", "culottes"}, all}, Trousers, draftWide},
		{Part{"leggings", "Cut smaller than the legs, for a knit that stretches", []string{"fitted", "knit", "sport"}, []Slider{Length, Ease}}, Trousers, draftLeggings},
		{Part{"shorts", "Darted shorts to the middle of the thigh", []string{"short", "summer", "bermuda"}, all}, Trousers, draftShorts},
	}
}

func lowerParts(slot Slot) (parts []Part) {
	if slot == Waistband {
		return []Part{
			{"plain", "A firm, straight band that grips the waist", []string{"tailored", "classic"}, []Slider{Length, Ease}},
			{"elastic", "A soft band that elastic draws in", []string{"pull-on", "casual", "gathered"}, []Slider{Length, Ease}},
		}
	}
	for _, p := range skirtsAndTrousers() {
		if p.slot == slot {
			parts = append(parts, p.Part)
		}
	}
	return parts
}

// draftLower cuts the skirt or trousers and the waistband, and sews them to the bodice if there is one.
// It returns the waist, which it leaves free for a pattern of the user's own.
func draftLower(w *workroom, s sizes, d Design) (waistSeam, error) {
	slot := Skirt
	if d.has(Trousers) {
		slot = Trousers
		if err := s.checkLegs(); err != nil {
			return waistSeam{}, err
		}
	}
	if !d.hasLower() {
		return waistSeam{}, nil
	}
	waist := w.bareWaist(s)
	if d.has(Bodice) {
		waist = w.bodiceWaist()
	}
	if d.has(Waistband) {
		w.cutAs(Waistband, d[Waistband].Part)
		waist = w.waistband(s, waist, d)
	}
	all := skirtsAndTrousers()
	if at := slices.IndexFunc(all, func(p lowerPart) bool { return p.slot == slot && d[slot].is(p.Name) }); at >= 0 {
		w.cutAs(slot, d[slot].Part)
		w.hangFrom(waist, all[at].draft(w, s, waist, d[slot]))
	}
	return waist, nil
}

// ranging returns the value that a slider stands for, given those at -1, 0 and 1.
func (c Choice) ranging(slider Slider, least, usual, most float64) float64 {
	low, high := c.Range(slider)
	set := float64(min(max(c.Sliders[slider], low), high))
	if set < 0 {
		return usual + set*(usual-least)
	}
	return usual + set*(most-usual)
}
