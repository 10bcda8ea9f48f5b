package library

import (
	"errors"
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/trims"
)

// accessory is one that is done up, and goes to its usual place: a spot on one garment means nothing on another.
type accessory struct{ scene.Accessory }

func loose(a scene.Accessory) accessory {
	a.At, a.Undone = scene.Spot{}, false
	return accessory{a}
}

func lastAccessory(g scene.Garment) (content, error) {
	if len(g.Accessories) == 0 {
		return nil, errors.New("the garment has no accessory")
	}
	return loose(g.Accessories[len(g.Accessories)-1]), nil
}

func (a accessory) label(name string) (content, error) { //nolint:unparam // as a fabric has it
	a.Name = name
	return a, nil
}

func (a accessory) wear(t Target) scene.Edit { return scene.AddAccessory(t.Layer, a.Accessory) }

func (a accessory) worn(sc scene.Scene, t Target) bool {
	return slices.ContainsFunc(t.garment(sc).Accessories, func(on scene.Accessory) bool { return on.Name == a.Name && on.Kind == a.Kind })
}

func (a accessory) describe() (group, detail string) {
	return a.Kind.String(), shown(a.Width, 1000) + " mm"
}

func (a accessory) fields() []Field {
	kind := Field{Key: "kind", Label: "Kind", Value: a.Kind.String()}
	for _, k := range scene.AccessoryKinds() {
		kind.Choices = append(kind.Choices, k.String())
	}
	return []Field{
		kind, {Key: "width", Label: "Width", Unit: "mm", Value: shown(a.Width, 1000)},
		{Key: "colour", Label: "Colour", Value: a.Colour, Blank: "the cloth's own"},
	}
}

func (a accessory) with(key, value string) (_ content, err error) {
	switch key {
	case "kind":
		a.Kind = scene.AccessoryKind(slices.Index(a.fields()[0].Choices, value))
		least, most := a.Kind.Widths()
		a.Width = min(max(a.Width, least), most) // no width suits every kind, and the window sets one field at a time
	case "width":
		least, most := a.Kind.Widths()
		a.Width, err = number(key, value, millimetres(least), millimetres(most), 1000)
	default:
		a.Colour, err = dye(value)
	}
	return a, err
}

func millimetres(metres float32) float32 { return float32(math.Round(1000 * float64(metres))) }

func (accessory) check() error { return nil }

// picture is a print or an embroidery. One that is placed goes to the usual place.
type picture struct{ scene.Print }

func lastPrint(g scene.Garment) (content, error) {
	if len(g.Prints) == 0 {
		return nil, errors.New("the garment has no print or embroidery")
	}
	p := g.Prints[len(g.Prints)-1]
	p.At = scene.Spot{}
	return picture{p}, nil
}

func (p picture) label(name string) (_ content, err error) {
	if scene.KindOfFile(p.Source) == scene.PictureFile {
		p.Source, err = copyNamed(p.Source, name)
	}
	return p, err
}

func (p picture) wear(t Target) scene.Edit { return scene.AddPrint(t.Layer, p.Print) }

func (p picture) worn(sc scene.Scene, t Target) bool {
	return slices.ContainsFunc(t.garment(sc).Prints, func(on scene.Print) bool {
		return on.Source == p.Source && on.Placed == p.Placed && on.Embroidered == p.Embroidered
	})
}

var (
	techniques = map[bool]string{false: "print", true: "embroidery"}
	layouts    = map[bool]string{false: "all over", true: "placed once"}
)

func (p picture) describe() (group, detail string) {
	return techniques[p.Embroidered], shown(p.Width, 100) + " cm, " + layouts[p.Placed]
}

func (p picture) fields() []Field {
	return []Field{
		{Key: "technique", Label: "Technique", Value: techniques[p.Embroidered], Choices: []string{techniques[false], techniques[true]}},
		{Key: "layout", Label: "Layout", Value: layouts[p.Placed], Choices: []string{layouts[false], layouts[true]}},
		{Key: "width", Label: "Width", Unit: "cm", Value: shown(p.Width, 100)},
		{Key: "repeat", Label: "Repeat", Value: p.Repeat.String(), Choices: []string{scene.Block.String(), scene.HalfDrop.String(), scene.Mirror.String()}},
	}
}

func (p picture) with(key, value string) (_ content, err error) {
	switch key {
	case "technique":
		p.Embroidered = value == techniques[true]
	case "layout":
		p.Placed = value == layouts[true]
	case "repeat":
		p.Repeat = scene.Repeat(slices.IndexFunc(scene.Repeats(), func(r scene.Repeat) bool { return r.String() == value }))
	default:
		p.Width, err = number(key, value, 0.5, 100, 100)
	}
	return p, err
}

func (p picture) check() error {
	_, err := trims.Picture(p.Source)
	return err
}
