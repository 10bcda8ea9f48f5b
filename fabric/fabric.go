// Package fabric says what a cloth is: how it weighs, stretches and bends, and how it looks.
//
// [Builtin] and [Read] give a [Fabric]. Package pattern describes a garment's flat pieces, parts drafts them to measure, and sew meshes them.
package fabric

import (
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/assets"
)

// Fabric is a cloth in SI units. Its warp runs along a piece's grain.
type Fabric struct {
	Name               string
	Density            float32 // kg/m²
	Thickness          float32 // m
	Warp, Weft         float32 // tension per unit of engineering strain, N/m
	Shear              float32 // N/m per radian
	BendWarp, BendWeft float32 // bending rigidity per width, N·m
	Friction           float32 // against skin
	Look               Look

	Fibre     string // its composition, as on a label
	YarnCount string // with its system, as in "Ne 30 × Ne 30"
	About     string // one line for a catalogue
	Tags      string // to find it by, with commas between them
	Estimates Estimates

	Colourways Colourways
	Note       string // what its user should know of how it was imported, if anything
}

// Names lists the built-in fabrics.
func Names() []string {
	return []string{
		"poplin", "jersey", "charmeuse", "denim", "velvet", "chiffon", "muslin", "linen", "suiting", "melton", "satin",
		"rib", "ponte", "fleece", "spandex", "leather", "tulle",
	}
}

// Builtin returns the built-in fabric of that name, in any letter case.
func Builtin(name string) (Fabric, bool) {
	name = strings.ToLower(name)
	if !slices.Contains(Names(), name) {
		return Fabric{}, false
	}
	path := "fabrics/" + name + ".json"
	text, err := assets.Files.ReadFile(path)
	if err != nil {
		return Fabric{}, false
	}
	f, err := parse(path, text)
	return f, err == nil
}
