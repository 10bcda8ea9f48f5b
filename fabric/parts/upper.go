package parts

func upperParts(slot Slot) []Part {
	return map[Slot][]Part{
		Bodice: {{Name: "tee"}, {Name: "darted"}},
		Collar: {{Name: "peter-pan"}},
		Sleeve: {{Name: "short"}, {Name: "puff"}},
	}[slot]
}

// draftUpper cuts the bodice, and all that is sewn to its neck and its armholes.
func draftUpper(w *workroom, s sizes, d Design) {
	w.cutAs(Bodice, d[Bodice].Part)
	switch {
	case d[Bodice].Part == "darted":
		draftDarted(w, s)
	case d[Sleeve].Part == "puff":
		draftBlouse(w, s)
	case d[Bodice].Part != "":
		draftTShirt(w, s)
	}
}
