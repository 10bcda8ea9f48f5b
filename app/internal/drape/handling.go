package drape

import (
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// handling is all that sets a toile apart in a drape. A garment hangs by its seams, and its folds are put right
// whenever that helps. A toile hangs by its pins, and its folds are the draper's work.
type handling struct {
	pinSpeed    float32 // the fastest that a pin draws its cloth, m/s
	pinGive     float32 // how far a pin leans under a load, m/N
	hangsByPins bool    // so they do not wait for the seams, and may hold it in the air, clear of the figure
	keepsFolds  bool    // so it is not shaken out when a pin goes, nor draped on a coarse mesh first, and friction stays on while it is sewn
}

var (
	asGarment = handling{pinSpeed: handSpeed}
	// A draper is gentle, so that folds fall as they form. Pins on the two sides of a seam never quite agree, so they give.
	asToile = handling{pinSpeed: 0.3, pinGive: 0.003, hangsByPins: true, keepsFolds: true}
)

func handlingOf(g scene.Garment) handling {
	if g.Source == scene.Toile {
		return asToile
	}
	return asGarment
}

// handlingAt is that of the garment which a pin is in.
func handlingAt(sc *scene.Scene, p scene.Pin) handling {
	return handlingOf(sc.Garments[p.Cloth.Garment])
}

// foldsToKeep reports whether any of a scene's garments has them.
func foldsToKeep(sc *scene.Scene) bool {
	return slices.ContainsFunc(sc.Garments, func(g scene.Garment) bool { return handlingOf(g).keepsFolds })
}

// pinnedUp reports whether cloth whose folds are to be kept is pinned to the figure.
func (s *Session) pinnedUp() bool {
	return slices.ContainsFunc(s.pins, func(p pin) bool { return p.OnBody && handlingAt(&s.scene, p.Pin).keepsFolds })
}

// heldInTheAir reports whether some of a scene's cloth need not touch the figure.
func heldInTheAir(sc *scene.Scene) bool {
	return slices.ContainsFunc(sc.Pins, func(p scene.Pin) bool { return !p.OnBody && handlingAt(sc, p).hangsByPins })
}
