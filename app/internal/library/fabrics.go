package library

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/fabric/texture"
)

// cloth is a fabric, and the source by which a scene names it.
type cloth struct {
	source string
	fabric fabric.Fabric
}

// fabricOf returns a garment's main fabric. It is empty for a pattern file for which none has been chosen.
func fabricOf(g scene.Garment) string {
	return cmp.Or(g.Fabric, g.UsualFabric())
}

// clothOf returns a garment's main fabric, in the colour that it has been dyed or was designed in.
func clothOf(g scene.Garment) (content, error) {
	source := fabricOf(g)
	if source == "" {
		return nil, errors.New("no fabric has been chosen for the garment")
	}
	var err error
	f, builtIn := fabric.Builtin(source)
	if !builtIn {
		f, err = fabric.Read(source)
	}
	if style, _ := parts.StyleNamed(g.Source); strings.EqualFold(source, style.Fabric) {
		g.Colour = cmp.Or(g.Colour, style.Colour)
	}
	if err == nil && g.Colour != "" {
		f.Look, err = f.Look.Dyed(g.Colour)
	}
	return cloth{source, f}, err
}

// label writes the fabric's file anew, with whatever has been changed in it.
func (c cloth) label(name string) (_ content, err error) {
	c.fabric.Name, c.fabric.About, c.fabric.Tags = name, "", "" // the module has those, and they may change without the cloth
	c.source, err = scenefile.Stash(fileName(name)+".json", c.fabric.Encode())
	return c, err
}

func (c cloth) wear(t Target) scene.Edit {
	if len(t.Pieces) > 0 {
		return scene.SetPieceFabric(t.Layer, c.source, t.Pieces...)
	}
	return scene.SetFabric(t.Layer, c.source)
}

// worn goes by the last of the target's pieces.
func (c cloth) worn(sc scene.Scene, t Target) bool {
	g := t.garment(sc)
	source := fabricOf(g)
	for _, exception := range g.Pieces {
		if len(t.Pieces) > 0 && strings.Contains(strings.ToLower(t.Pieces[len(t.Pieces)-1]), strings.ToLower(exception.Name)) {
			source = exception.Fabric
		}
	}
	return strings.EqualFold(source, c.source)
}

func (c cloth) describe() (group, detail string) {
	for _, p := range []fabric.Property{fabric.Weight, fabric.Fibre} {
		text := strings.TrimSpace(c.fabric.Marked(p) + " " + p.Unit())
		detail = fmt.Sprintf("%s, %s", detail, oneLine(text))
	}
	return "", strings.Trim(detail, ", ")
}

func (c cloth) fields() (fields []Field) {
	for _, p := range fabric.Properties() {
		field := Field{Key: p.String(), Label: p.Label(), Unit: p.Unit(), Value: c.fabric.Text(p), Estimated: c.fabric.Estimates.Has(p)}
		if p.Optional() {
			field.Blank = "none"
		} else if p == fabric.Weave {
			for _, weave := range texture.Weaves() {
				field.Choices = append(field.Choices, weave.String())
			}
		}
		fields = append(fields, field)
	}
	return fields
}

// with lets the sheen follow a new colour. Its field comes later, so one that is typed as well still counts.
func (c cloth) with(key, value string) (_ content, err error) {
	if key == fabric.Colour.String() {
		c.fabric.Look, err = c.fabric.Look.Dyed(value)
		return c, err
	}
	all := fabric.Properties()
	err = c.fabric.Set(all[slices.IndexFunc(all, func(p fabric.Property) bool { return p.String() == key })], value)
	return c, err
}

// check has only the words left to look at, for the figures were checked as they were read.
func (c cloth) check() error {
	return cmp.Or(within("fibre", c.fabric.Fibre, longestText), within("yarn count", c.fabric.YarnCount, longestText))
}
