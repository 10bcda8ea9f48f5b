package drape

import (
	"fmt"
	"slices"
	"strings"
)

// Warning tells the user of faulty drawings, rollbacks, open seams, a waist that is held up, and a fabric that does not suit or was imported in part, and is empty if there are none.
func (f *Frame) Warning() string {
	warnings := slices.Clone(f.faults)
	if f.Rollbacks > 0 {
		warnings = append(warnings, fmt.Sprintf("the simulation broke down in %d of its steps, and the cloth was put back to its last good state; "+
			"check the drape, and if it looks wrong try another spacing or fabric", f.Rollbacks))
	}
	if f.Outfit.Unsewn > 0 {
		warnings = append(warnings, fmt.Sprintf("a seam cannot close round the body, and %d of its stitches were left open; "+
			"the garment is too small, or its pieces hang in the wrong place", f.Outfit.Unsewn))
	}
	if unsuited := f.Outfit.unsuited(); unsuited != "" {
		warnings = append(warnings, unsuited)
	}
	for _, g := range f.Outfit.Garments {
		if loose := g.heldUp(f.Outfit); loose != "" {
			warnings = append(warnings, loose)
		}
		for _, piece := range g.Pieces {
			if note := piece.FabricSource + ": " + piece.Fabric.Note; piece.Fabric.Note != "" && !slices.Contains(warnings, note) {
				warnings = append(warnings, note)
			}
		}
	}
	return strings.Join(warnings, ". Also, ")
}
