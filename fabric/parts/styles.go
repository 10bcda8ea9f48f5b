package parts

import (
	"slices"
	"strings"
)

// Style is a ready garment.
type Style struct {
	Name   string
	About  string   // one line for a catalogue
	Tags   []string // to find it by
	Fabric string   // the built-in one that it is designed for
	Colour string   // "#rrggbb", or empty for the fabric's own
	Design Design
}

// Styles lists the ready garments.
func Styles() []Style {
	cut := func(part string, length, ease, flare float32) Choice {
		return Choice{part, [...]float32{Length: length, Ease: ease, Flare: flare}}
	}
	usual := func(part string) Choice { return Choice{Part: part} }
	return []Style{
		{"dress", "A sleeveless fit-and-flare dress with a scoop neck", []string{"dress", "summer", "fitted"}, "poplin", "",
			Design{Bodice: usual("darted"), Skirt: usual("a-line")}},
		{"t-shirt", "A hip-length T-shirt with a crew neck", []string{"top", "casual", "knit"}, "jersey", "",
			Design{Bodice: usual("tee"), Sleeve: usual("short")}},
		{"skirt", "A softly flared denim skirt to the knee", []string{"skirt", "casual", "flared"}, "denim", "",
			Design{Skirt: usual("a-line"), Waistband: usual("plain")}},
		{"pleated", "A full skirt in sunray pleats", []string{"skirt", "pleats", "full"}, "poplin", "",
			Design{Skirt: usual("pleated"), Waistband: usual("plain")}},
		{"blouse", "A blouse with a Peter Pan collar and puff sleeves", []string{"top", "collar", "vintage"}, "poplin", "",
			Design{Bodice: usual("tee"), Collar: usual("peter-pan"), Sleeve: usual("puff")}},
		{"shirt", "A buttoned shirt with a pointed collar and barrel cuffs", []string{"top", "collar", "buttons", "office"}, "poplin", "#a9c6e8",
			Design{Bodice: usual("shirt"), Collar: usual("shirt"), Sleeve: usual("long"), Cuff: usual("barrel")}},
		{"hoodie", "A roomy fleece hoodie with ribbed cuffs", []string{"top", "hood", "casual", "sport"}, "fleece", "#c98a3c",
			Design{Bodice: cut("tee", 0.2, 0.6, 0), Collar: usual("hood"), Sleeve: cut("long", 0.5, 0.5, 0), Cuff: usual("rib")}},
		{"peplum", "A princess-seamed top with a square neck and a flared peplum", []string{"top", "fitted", "office"}, "ponte", "#d9694f",
			Design{Bodice: cut("princess", 0, 0, 1), Neckline: usual("square"), Sleeve: usual("cap")}},
		{"strapless", "A strapless satin dress on a circle skirt", []string{"dress", "evening", "party", "full"}, "satin", "",
			Design{Bodice: usual("strapless"), Skirt: usual("circle")}},
		{"gown", "A long velvet gown with princess seams and bell sleeves", []string{"dress", "evening", "long"}, "velvet", "#17493f",
			Design{Bodice: usual("princess"), Sleeve: usual("bell"), Skirt: cut("a-line", 1, 0, 0)}},
		{"shirt-dress", "A linen shirt dress with short cuffed sleeves", []string{"dress", "collar", "buttons", "summer"}, "linen", "",
			Design{Bodice: cut("shirt", 0, -0.5, 0), Collar: usual("shirt"), Sleeve: usual("short"), Cuff: usual("barrel"), Skirt: cut("a-line", 0.2, -1, 0.3)}},
		{"pencil-dress", "A boat-necked sheath with three-quarter sleeves", []string{"dress", "fitted", "office"}, "ponte", "",
			Design{Bodice: cut("princess", 0, -0.7, 0), Neckline: usual("boat"), Sleeve: cut("long", -1, -0.7, -1), Skirt: usual("pencil")}},
		{"tea-dress", "A V-necked dress with puff sleeves and a gathered skirt", []string{"dress", "summer", "vintage"}, "muslin", "#e6b655",
			Design{Bodice: usual("darted"), Neckline: usual("v"), Sleeve: cut("puff", 0, 0.5, 0), Skirt: cut("gathered", 0.2, 0, 0)}},
		{"jumpsuit", "A sleeveless jumpsuit with a mandarin collar and wide legs", []string{"trousers", "one-piece", "evening"}, "suiting", "#6b3550",
			Design{Bodice: usual("princess"), Collar: usual("stand"), Trousers: usual("wide")}},
		{"trousers", "Straight tailored trousers", []string{"trousers", "tailored", "office"}, "suiting", "",
			Design{Trousers: usual("straight"), Waistband: usual("plain")}},
		{"leggings", "Stretch leggings on an elastic waist", []string{"trousers", "fitted", "sport"}, "spandex", "",
			Design{Trousers: usual("leggings"), Waistband: usual("elastic")}},
		{"shorts", "Easy linen shorts, with room to sit in", []string{"trousers", "short", "summer"}, "linen", "#c8b48c",
			Design{Trousers: cut("shorts", 0.2, 0.7, 0), Waistband: usual("plain")}},
	}
}

// StyleNamed returns the ready garment of that name, in any letter case.
func StyleNamed(name string) (Style, bool) {
	all := Styles()
	at := slices.IndexFunc(all, func(s Style) bool { return strings.EqualFold(s.Name, name) })
	if at < 0 {
		return Style{}, false
	}
	return all[at], true
}

// Names lists the ready garments' names.
func Names() (names []string) {
	for _, s := range Styles() {
		names = append(names, s.Name)
	}
	return names
}
