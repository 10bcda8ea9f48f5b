package cli

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/internal/decimal"
)

type partFlag struct {
	slot parts.Slot
	parts.Choice
}

var sliderOption = regexp.MustCompile(`^\s*(\w+)\s*=\s*([^/\\]*)$`)

// UnmarshalText reads the flag's value. Sliders are taken from its end, since a pattern file's name may hold a comma too.
func (p *partFlag) UnmarshalText(text []byte) (err error) {
	slot, name, _ := strings.Cut(string(text), "=")
	var sliders [][]string
	words := splitOptions(name)
	for ; len(words) > 1 && sliderOption.MatchString(words[len(words)-1]); words = words[:len(words)-1] {
		sliders = append(sliders, sliderOption.FindStringSubmatch(words[len(words)-1])[1:])
	}
	name = strings.Join(words, ",")
	if p.Part = strings.TrimSpace(name); p.Part == "" {
		return fmt.Errorf("needs a slot and a part, as in sleeve=puff, not %q", text)
	}
	for _, slider := range sliders {
		if err := p.setSlider(slider[0], slider[1]); err != nil {
			return err
		}
	}
	if p.slot, err = parts.ParseSlot(slot); err != nil {
		return err
	}
	if strings.EqualFold(p.Part, "none") {
		p.Choice = parts.Choice{}
	}
	return p.checkSliders()
}

func (p *partFlag) setSlider(name, amount string) error {
	at := slices.IndexFunc(parts.Sliders(), func(s parts.Slider) bool { return strings.EqualFold(s.String(), name) })
	if at < 0 {
		return fmt.Errorf("there is no slider named %q; they are %s", name, listed(parts.Sliders(), parts.Slider.String))
	}
	value, err := decimal.Parse(amount)
	if least, most := p.Range(parts.Slider(at)); err != nil || float32(value) < least || float32(value) > most {
		return fmt.Errorf("%s must be from %g to %g, not %q", name, least, most, amount)
	}
	p.Sliders[at] = float32(value)
	return nil
}

// checkSliders spells a built-in part's name as the library does, and refuses a slider that would pass unseen.
func (p *partFlag) checkSliders() error {
	part, builtin := p.slot.Part(p.Part)
	if p.Own() && p.Choice != (parts.Choice{Part: p.Part}) {
		return fmt.Errorf("%s: a part from a pattern file has no sliders", p.Part)
	}
	if !builtin {
		return nil
	}
	p.Part = part.Name
	for _, slider := range parts.Sliders() {
		if p.Sliders[slider] != 0 && !slices.Contains(part.Sliders, slider) {
			return fmt.Errorf("the %s %s has no %s slider; it has %s", part.Name, p.slot, slider, cmp.Or(listed(part.Sliders, parts.Slider.String), "none"))
		}
	}
	return nil
}

// applyParts fills a garment's slots in their own order, so that a cuff may be named before its sleeve.
func applyParts(history *scene.History, garment int, flags []partFlag) {
	slices.SortStableFunc(flags, func(a, b partFlag) int { return cmp.Compare(a.slot, b.slot) })
	for _, p := range flags {
		edit := scene.SetPart(garment, p.slot, p.Choice)
		if _, builtin := p.slot.Part(p.Part); !builtin {
			edit = fromLibrary(library.Parts, p.slot.String(), p.Part, garment, edit)
		}
		history.Do(edit)
		for _, slider := range parts.Sliders() {
			if p.Sliders[slider] != 0 { // on top of those that a module of the user's has
				history.Do(scene.SetSlider(garment, p.slot, slider, p.Sliders[slider]))
			}
		}
	}
}

// partList names every built-in part, slot by slot.
func partList() string {
	var slots []string
	for _, slot := range parts.Slots() {
		slots = append(slots, slot.String()+": "+listed(slot.Parts(), func(p parts.Part) string { return p.Name }))
	}
	return strings.Join(slots, "; ")
}
