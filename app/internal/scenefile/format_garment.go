package scenefile

import (
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/trims"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

func (f *form) garment(g *scene.Garment, wearer scene.Body) {
	n, _ := f.find("source")
	if typed, _ := n.value.(string); scene.MadeHere(g.Source) || scene.MadeHere(squeezed(typed)) {
		if f.text("source", &g.Source); f.reading {
			g.Source = squeezed(g.Source)
		}
	} else {
		f.source("source", &g.Source, garmentSource)
	}
	f.draft("pattern", &g.Draft)
	f.drawing("drawing", &g.Drawing)
	f.sculpt("sculpt", &g.Sculpt)
	f.need("pattern", g.Draft != nil || g.Drawing != nil || !scene.MadeHere(g.Source))
	f.need("source", g.Source != "")
	f.object("parts", "", g.Parts != parts.Design{}, func(f *form) { f.parts(g) })
	if !f.object("cut_for", "source", !g.CutFor.Equal(wearer), func(f *form) { f.body(&g.CutFor) }) {
		g.CutFor = wearer
	}
	f.flag("keeps_size", &g.HasSize)
	f.source("fabric", &g.Fabric, fabricSource)
	f.colour("colour", &g.Colour)
	each(f, "piece_fabrics", "", &g.Pieces, mostItems, func(f *form, p *scene.PieceFabric) {
		f.text("piece", &p.Name)
		f.need("piece", p.Name != "")
		f.source("fabric", &p.Fabric, fabricSource)
		f.need("fabric", p.Fabric != "")
	})
	f.object("elastic_percent", "", slices.ContainsFunc(g.Elastics[:], func(e scene.Elastic) bool { return e.Chosen }), func(f *form) {
		for _, opening := range scene.Openings() {
			f.elastic(opening.String(), &g.Elastics[opening])
		}
	})
	number(f, "fold_deg", &g.FoldAngle, span{1, 0, 180})
	each(f, "finishes", "", &g.Finishes, mostItems, (*form).finish)
	each(f, "accessories", "name", &g.Accessories, scene.MostAccessories, (*form).accessory)
	each(f, "prints", "source", &g.Prints, scene.MostPrints, (*form).print)
	if n, _ := f.find("topstitch"); g.Topstitch == scene.NoTopstitch || n.value == scene.NoTopstitch {
		f.text("topstitch", &g.Topstitch)
	} else {
		f.colour("topstitch", &g.Topstitch)
	}
	f.strokes(&g.Strokes, true)
}

// noPart is what an empty slot holds.
const noPart = "none"

// parts writes every slot, so that the garment stays the same if its style is ever changed.
// Fewer slots are read as changes to the style's own parts.
func (f *form) parts(g *scene.Garment) {
	style, _ := parts.StyleNamed(g.Source)
	changed, whole := style.Design, true
	for _, slot := range parts.Slots() {
		choice := &g.Parts[slot]
		if !f.object(slot.String(), "source", true, func(f *form) { f.choice(slot, choice) }) {
			whole = false
		} else if f.reading {
			changed = changed.With(slot, *choice)
		}
	}
	if !whole {
		g.Parts = changed
	} else if g.Parts == (parts.Design{}) { // which would stand for the style's own
		g.Parts = g.Parts.With(parts.Bodice, parts.Choice{})
	}
}

func (f *form) choice(slot parts.Slot, c *parts.Choice) {
	if c.Part == "" && !f.reading {
		c.Part = noPart
	}
	f.source("source", &c.Part, partSource(slot))
	if f.need("source", c.Part != ""); strings.EqualFold(c.Part, noPart) {
		c.Part = ""
	}
	for _, slider := range parts.Sliders() {
		least, most := c.Range(slider)
		number(f, slider.String(), &c.Sliders[slider], span{1, float64(least), float64(most)})
	}
}

// elastic is left out where it is left to the pattern, and 0 where there is to be none.
func (f *form) elastic(key string, e *scene.Elastic) {
	number(f, key, &e.Shorter, span{percent, 0, scene.MaxElastic})
	if e.Chosen {
		f.always(key, 0)
	}
	_, e.Chosen = f.find(key)
}

func (f *form) finish(finish *scene.Finish) {
	f.text("piece", &finish.Piece)
	f.need("piece", finish.Piece != "")
	f.colour("colour", &finish.Colour)
	f.flag("interfaced", &finish.Interfaced)
	f.flag("frozen", &finish.Frozen)
	f.flag("hidden", &finish.Hidden)
}

// accessory reads one that has no kind as changes to the built-in one of its name.
func (f *form) accessory(a *scene.Accessory) {
	f.text("name", &a.Name)
	if !oneOf(f, "kind", &a.Kind, scene.AccessoryKinds()) {
		var builtIn bool
		if *a, builtIn = trims.AccessoryNamed(a.Name); !builtIn {
			f.refuse("", `needs a "kind", or the name of a built-in accessory: %s`,
				strings.Join(namesOf(trims.Accessories(), func(a scene.Accessory) string { return a.Name }), ", "))
		}
	}
	least, most := a.Kind.Widths()
	number(f, "width_cm", &a.Width, span{centimetres, float64(least), float64(most)})
	f.colour("colour", &a.Colour)
	f.spot(&a.At)
	f.flag("undone", &a.Undone)
}

// print reads one that has no width as changes to the built-in one of its name, or else to a repeat of the usual width.
func (f *form) print(p *scene.Print) {
	f.source("source", &p.Source, pictureSource)
	f.need("source", p.Source != "")
	if _, given := f.find("width_cm"); f.reading && !given {
		p.Width = scene.UsualPrintWidth
		if builtIn, ok := trims.PrintNamed(p.Source); ok {
			*p = builtIn
		}
	}
	number(f, "width_cm", &p.Width, span{centimetres, scene.NarrowestPrint, scene.WidestPrint})
	f.flag("placed", &p.Placed)
	f.flag("embroidered", &p.Embroidered)
	f.spot(&p.At)
	if p.Repeat != scene.Block || f.reading {
		oneOf(f, "repeat", &p.Repeat, scene.Repeats())
	}
	f.colour("ink", &p.Ink)
	f.colour("ground", &p.Ground)
	f.optional("share_percent", &p.Share, span{percent, scene.LeastShare, scene.MostShare})
}

func (f *form) spot(s *scene.Spot) {
	f.text("piece", &s.Piece)
	f.vector("flat_cm", s.Flat[:], onPiece)
}
