package library

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/draw"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/trims"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

// entry is a module with its content.
type entry struct {
	Module
	content content
}

// builtins lists the modules that come with the program, in the order in which they are shown.
var builtins = sync.OnceValue(func() []entry {
	return slices.Concat(builtinStyles(), builtinParts(), builtinFabrics(), builtinBodies(), builtinTrims())
})

func builtin(id string) (entry, bool) {
	all := builtins()
	if at := slices.IndexFunc(all, func(e entry) bool { return e.ID == id }); at >= 0 {
		return all[at], true
	}
	return entry{}, false
}

func newBuiltin(kind Kind, name, about string, tags []string, c content) entry {
	m := Module{ID: kind.One() + "-" + name, Kind: kind, Name: title(name), About: about, Tags: tags}
	if m.Group, m.Detail = c.describe(); kind == Parts {
		m.ID = m.Group + "-" + name
	}
	return entry{m, c}
}

func builtinStyles() (all []entry) {
	for _, s := range parts.Styles() {
		all = append(all, newBuiltin(Styles, s.Name, s.About, s.Tags, outfit{scene.Garment{Source: s.Name}, true}))
	}
	return append(all, newBuiltin(Styles, draw.BodiceName, "A darted bodice of four surfaces, drawn on the body's landmarks", []string{"top", "fitted", "drawn"},
		outfit{scene.Garment{Source: draw.BodiceName}, true}))
}

func builtinParts() (all []entry) {
	for _, slot := range parts.Slots() {
		if vacant(slot) == nothing {
			all = append(all, newBuiltin(Parts, nothing, "No "+slot.String(), nil, part{slot: slot}))
		}
		for _, p := range slot.Parts() {
			all = append(all, newBuiltin(Parts, p.Name, p.About, p.Tags, part{slot, parts.Choice{Part: p.Name}}))
		}
	}
	return all
}

func builtinFabrics() (all []entry) {
	for _, name := range fabric.Names() {
		f, _ := fabric.Builtin(name)
		all = append(all, newBuiltin(Fabrics, name, f.About, splitTags(f.Tags), cloth{name, f}))
	}
	return all
}

func builtinBodies() (all []entry) {
	add := func(name, source, about string, tags ...string) {
		all = append(all, newBuiltin(Bodies, name, about, tags, figure{scene.Body{Source: source}}))
	}
	for _, name := range bodies.Names() {
		add(name, name, "The studio's own "+name+", of a middle size", name)
	}
	add("petite-woman", "150/76A", "A short, slight woman", "woman", "short")
	add("tall-woman", "175/88Y", "A tall woman with a slim waist", "woman", "tall")
	add("full-woman", "165/104B", "A woman with a full figure", "woman", "full")
	add("slight-man", "men 165/84A", "A short, slight man", "man", "short")
	add("tall-man", "men 190/100Y", "A tall man with an athlete's build", "man", "tall")
	add("stout-man", "men 175/108C", "A man with a full waist", "man", "full")
	return all
}

func builtinTrims() (all []entry) {
	for _, a := range trims.Accessories() {
		about, tags := trims.About(a.Name)
		all = append(all, newBuiltin(Accessories, a.Name, about, tags, accessory{a}))
	}
	for _, p := range trims.Prints() {
		about, tags := trims.About(p.Source)
		all = append(all, newBuiltin(Prints, p.Source, about, tags, picture{p}))
	}
	return all
}

// title turns a name on the command line into one for a catalogue. The hyphen after a single letter stays, as in A-line.
func title(name string) string {
	letters := []rune(strings.ReplaceAll(name, "_", " "))
	for i, r := range letters {
		if i == 0 {
			letters[i] = unicode.ToUpper(r)
		} else if r == '-' && i > 1 && letters[i-2] != ' ' {
			letters[i] = ' '
		}
	}
	return string(letters)
}

// fileName keeps of a module's name what every system allows in a file's.
func fileName(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	letters := []rune(strings.Join(words, "-"))
	return cmp.Or(string(letters[:min(len(letters), 50)]), "module")
}
