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
	return []Style{
		{Name: "dress", Fabric: "poplin", Design: Design{Bodice: {Part: "darted"}, Skirt: {Part: "a-line"}}},
		{Name: "t-shirt", Fabric: "jersey", Design: Design{Bodice: {Part: "tee"}, Sleeve: {Part: "short"}}},
		{Name: "skirt", Fabric: "denim", Design: Design{Skirt: {Part: "a-line"}, Waistband: {Part: "plain"}}},
		{Name: "pleated", Fabric: "poplin", Design: Design{Skirt: {Part: "pleated"}, Waistband: {Part: "plain"}}},
		{Name: "blouse", Fabric: "poplin", Design: Design{Bodice: {Part: "tee"}, Collar: {Part: "peter-pan"}, Sleeve: {Part: "puff"}}},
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
