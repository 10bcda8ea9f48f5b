package parts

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
	case d[Skirt].Part == "pleated":
		draftPleatedSkirt(w, s)
	default:
		draftSkirt(w, s)
	}
}
