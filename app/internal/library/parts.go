package library

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

// part fills one slot of a garment, or empties it.
type part struct {
	slot   parts.Slot
	choice parts.Choice
}

func partOf(g scene.Garment, slot parts.Slot) (content, error) {
	design, drafted := g.Design()
	if !drafted {
		return nil, noSlots(g)
	}
	return part{slot, design[slot]}, nil
}

func noSlots(g scene.Garment) error {
	return fmt.Errorf("%s is a whole pattern, and has no slots for parts; choose a ready garment to change its parts", scene.Stem(g.Source))
}

func (p part) label(name string) (_ content, err error) {
	if p.fromPattern() {
		p.choice.Part, err = copyNamed(p.choice.Part, name)
	}
	return p, err
}

func (p part) wear(t Target) scene.Edit { return scene.SetPart(t.Layer, p.slot, p.choice) }

// worn takes a part as it is usually cut for that part in any cut.
func (p part) worn(sc scene.Scene, t Target) bool {
	design, drafted := t.garment(sc).Design()
	on, usual := design[p.slot], parts.Choice{Part: p.choice.Part}
	return drafted && strings.EqualFold(on.Part, p.choice.Part) && (p.choice == usual || on.Sliders == p.choice.Sliders)
}

// refusal says why the part cannot be joined to a garment, if it cannot.
func (p part) refusal(g scene.Garment) error {
	design, drafted := g.Design()
	if !drafted {
		return noSlots(g)
	}
	return design.With(p.slot, p.choice).Check()
}

func (p part) fromPattern() bool {
	_, builtin := p.slot.Part(p.choice.Part)
	return !builtin && p.choice.Part != ""
}

func (p part) describe() (group, detail string) {
	var details []string
	if p.fromPattern() {
		details = append(details, "from a pattern")
	}
	for _, slider := range parts.Sliders() {
		if value := p.choice.Sliders[slider]; value != 0 {
			details = append(details, fmt.Sprintf("%s %+.0f %%", slider, 100*value))
		}
	}
	return p.slot.String(), strings.Join(details, ", ")
}

func (p part) fields() (fields []Field) {
	builtin, _ := p.slot.Part(p.choice.Part)
	for _, slider := range builtin.Sliders {
		fields = append(fields, Field{Key: slider.String(), Label: title(slider.String()), Unit: "%", Value: shown(p.choice.Sliders[slider], 100)})
	}
	return fields
}

func (p part) with(key, value string) (_ content, err error) {
	slider := slices.IndexFunc(parts.Sliders(), func(s parts.Slider) bool { return s.String() == key })
	least, most := p.choice.Range(parts.Slider(slider))
	p.choice.Sliders[slider], err = number(key, value, 100*least, 100*most, 100)
	return p, err
}

func (p part) check() error {
	if p.fromPattern() {
		return parts.CheckOwn(p.slot, p.choice.Part)
	}
	return nil
}
