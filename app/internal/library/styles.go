package library

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

// outfit is a style: a whole garment with its fabrics, colours and trims. It is cut for whoever wears it.
type outfit struct {
	garment scene.Garment
	ready   bool // a built-in one, which takes any fabric that was chosen for the garment that it replaces
}

func (o outfit) wear(t Target) scene.Edit {
	switch {
	case t.Add != 0:
		return scene.AddGarment(t.Layer+max(t.Add, 0), o.garment)
	case o.ready:
		return scene.Restyle(t.Layer, o.garment.Source)
	}
	return scene.SetGarment(t.Layer, o.garment)
}

func (o outfit) worn(sc scene.Scene, t Target) bool {
	g := t.garment(sc)
	if g.CutFor = o.garment.CutFor; o.ready {
		return strings.EqualFold(g.Source, o.garment.Source) && g.Parts == parts.Design{} && g.Draft == nil && g.Drawing == nil
	}
	return g.SameCut(o.garment) && g.SameMake(o.garment) && g.SameLook(o.garment) && g.Sculpt.Equal(o.garment.Sculpt)
}

func (o outfit) describe() (group, detail string) {
	if source := fabricOf(o.garment); source != "" {
		return "", "in " + scene.Stem(source)
	}
	return "", "from a pattern"
}

const nothing = "none" // in a slot

// vacant is what a form calls an empty slot. A bodice with no neckline chosen has its usual one.
func vacant(slot parts.Slot) string {
	if slot == parts.Neckline {
		return "usual"
	}
	return nothing
}

func (o outfit) fields() []Field {
	fields := []Field{
		choiceField("fabric", "Fabric", fabricOf(o.garment), fabric.Names()),
		{Key: "colour", Label: "Colour", Value: o.garment.Colour, Blank: "the fabric's own"},
	}
	if design, drafted := o.garment.Design(); drafted {
		for _, slot := range parts.Slots() {
			names := []string{vacant(slot)}
			for _, p := range slot.Parts() {
				names = append(names, p.Name)
			}
			fields = append(fields, choiceField(slot.String(), title(slot.String()), cmp.Or(design[slot].Part, vacant(slot)), names))
		}
	}
	return fields
}

// choiceField offers the built-in sources and, if the one in use is a file or is left open, that too.
func choiceField(key, label, source string, builtin []string) Field {
	if !slices.Contains(builtin, source) {
		if source != "" {
			source = scene.Stem(source) + " (yours)"
		}
		source = cmp.Or(source, "usual")
		builtin = append([]string{source}, builtin...)
	}
	return Field{Key: key, Label: label, Value: source, Choices: builtin}
}

func (o outfit) with(key, value string) (_ content, err error) {
	switch o.ready = false; key {
	case "fabric":
		o.garment.Fabric = value
	case "colour":
		o.garment.Colour, err = dye(value)
	default:
		slot, _ := parts.ParseSlot(key)
		if value == vacant(slot) {
			value = ""
		}
		o.garment = scene.Scene{Garments: []scene.Garment{o.garment}}.With(scene.SetPart(0, slot, parts.Choice{Part: value})).Garments[0]
	}
	return o, err
}

func (o outfit) check() error {
	for _, p := range o.garment.Prints {
		if err := (picture{p}).check(); err != nil {
			return err
		}
	}
	if design, drafted := o.garment.Design(); drafted {
		return design.Check()
	}
	if o.garment.Draft != nil || o.garment.Drawn() != nil || scene.KindOfFile(o.garment.Source) == scene.PatternFile {
		return nil
	}
	_, err := pattern.ReadGarmentCode(o.garment.Source)
	return err
}
