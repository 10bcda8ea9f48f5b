package parts

import "github.com/pintuck-cloth/pintuck/fabric/pattern"

func lowerParts(slot Slot) []Part {
	return map[Slot][]Part{
		Skirt:     {{Name: "a-line"}, {Name: "pleated"}},
		Waistband: {{Name: "plain"}},
	}[slot]
}

// draftLower cuts the skirt or trousers and the waistband, and sews them to the bodice if there is one.
func draftLower(w *workroom, s sizes, d Design) {
	switch {
	case d[Bodice].Part != "":
		if d[Skirt].Part != "" {
			draftDressSkirt(w, s)
		}
	case d[Skirt].Part == "pleated":
		draftPleatedSkirt(w, s)
	default:
		draftSkirt(w, s)
	}
}

// draftDressSkirt sews a flared, lightly gathered skirt to a darted bodice.
func draftDressSkirt(w *workroom, s sizes) {
	const gathers = 1.12
	// Radians in each quarter. Straight hips take up less of a flare, and would leave its folds crowded.
	hemFlare := 0.3 + 0.5*s.hipShelf()
	length := func(e pattern.EdgeRef) float64 { return float64(w.pattern.Pieces[e.Piece].Length(e.Edge)) }
	var skirts [2]panel
	for i, f := range []facing{front, back} {
		left, right := w.waistline[i][0], w.waistline[i][1]
		skirts[i] = w.gores(f, w.waistHeight[i], skirtQuarter{
			inner: gathers * length(left[0]), outer: gathers * length(left[1]),
			length: s.waistToKnee - 2*cm,
			flare:  max(hemFlare, s.flareForHips(f, gathers)),
		})
		bodice := panel{{innerWaist: left[0], outerWaist: left[1]}, {innerWaist: right[0], outerWaist: right[1]}}
		w.join(bodice, skirts[i], innerWaist, outerWaist)
	}
	w.join(skirts[0], skirts[1], sideSeam)
}
