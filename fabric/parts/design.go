package parts

import (
	"fmt"
	"slices"
	"strings"
)

// Slot is a place for one part in a garment.
type Slot int

// The slots. A part is sewn to those before it, so they are filled in this order.
const (
	Bodice Slot = iota
	Neckline
	Collar // or a hood
	Sleeve
	Cuff
	Skirt
	Trousers // or shorts
	Waistband
)

// Slots lists them all.
func Slots() []Slot {
	return []Slot{Bodice, Neckline, Collar, Sleeve, Cuff, Skirt, Trousers, Waistband}
}

// String names the slot for people, flags and files.
func (s Slot) String() string {
	return [...]string{"bodice", "neckline", "collar", "sleeve", "cuff", "skirt", "trousers", "waistband"}[s]
}

// ParseSlot reads a slot's name, in any letter case.
func ParseSlot(name string) (Slot, error) {
	var names []string
	for _, s := range Slots() {
		if names = append(names, s.String()); strings.EqualFold(strings.TrimSpace(name), s.String()) {
			return s, nil
		}
	}
	return 0, fmt.Errorf("there is no slot named %q; they are %s", name, strings.Join(names, ", "))
}

// Slider is one way in which a part can be cut differently.
type Slider int

// The sliders.
const (
	Length Slider = iota
	Ease
	Flare
)

// Sliders lists them all.
func Sliders() []Slider { return []Slider{Length, Ease, Flare} }

// String names the slider for people, flags and files.
func (s Slider) String() string { return [...]string{"length", "ease", "flare"}[s] }

// Part describes a built-in part.
type Part struct {
	Name    string
	About   string   // one line for a catalogue
	Tags    []string // to find it by
	Sliders []Slider // those that change it
}

// Parts lists the built-in parts that go in the slot.
func (s Slot) Parts() []Part {
	if s >= Skirt {
		return lowerParts(s)
	}
	return upperParts(s)
}

// Part returns the slot's built-in part of that name, in any letter case.
func (s Slot) Part(name string) (Part, bool) {
	all := s.Parts()
	at := slices.IndexFunc(all, func(p Part) bool { return strings.EqualFold(p.Name, name) })
	if at < 0 {
		return Part{}, false
	}
	return all[at], true
}

// Choice is what fills a slot. The zero value leaves it empty.
type Choice struct {
	Part    string             // a built-in part's name, or the path of a pattern file
	Sliders [Flare + 1]float32 // by Slider, within its Range; 0 is the part as it is usually cut
}

// Range is how far a slider goes. That is from -1 to 1, but leggings can be cut much smaller, for compression,
// and the parts that go closely round the body can be let out by some sizes.
func (c Choice) Range(slider Slider) (least, most float32) {
	switch {
	case slider == Ease && c.is("leggings"):
		return -5, 2
	case slider == Ease && c.is("tee", "darted", "princess", "pencil", "straight", "shorts"):
		return -1, 2
	case slider == Ease && c.is("plain", "elastic"):
		return -1, 3
	}
	return -1, 1
}

// is reports whether the choice is one of the built-in parts named.
func (c Choice) is(names ...string) bool { return slices.Contains(names, strings.ToLower(c.Part)) }

// Design is a garment as a choice of parts, by Slot.
type Design [Waistband + 1]Choice

// Sliders lists those that change the part in a slot, as the design has it. A bodice that ends at the waist has only its ease.
func (d Design) Sliders(slot Slot) []Slider {
	part, _ := slot.Part(d[slot].Part)
	if slot == Bodice && (d[Skirt].Part != "" || d[Trousers].Part != "") {
		return slices.DeleteFunc(slices.Clone(part.Sliders), func(s Slider) bool { return s != Ease })
	}
	return part.Sliders
}
