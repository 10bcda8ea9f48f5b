package scene

import "github.com/pintuck-cloth/pintuck/fabric/parts"

// Design returns the parts that the garment is made of, and false if it is a pattern file or has been edited.
func (g Garment) Design() (parts.Design, bool) {
	style, drafted := parts.StyleNamed(g.Source)
	if g.Draft != nil {
		return parts.Design{}, false
	}
	if drafted && g.Parts != (parts.Design{}) {
		return g.Parts, true
	}
	return style.Design, drafted
}

// SetPart fills one of a garment's slots, or with the zero Choice empties it.
func SetPart(garment int, slot parts.Slot, choice parts.Choice) Edit {
	return redesign("Change "+slot.String(), garment, func(d parts.Design) parts.Design { return d.With(slot, choice) })
}

// SetSlider cuts the part in a slot longer, looser or fuller, as far as its slider goes.
func SetSlider(garment int, slot parts.Slot, slider parts.Slider, value float32) Edit {
	return redesign("Change "+slider.String(), garment, func(d parts.Design) parts.Design {
		if least, most := d[slot].Range(slider); d[slot].Part != "" {
			d[slot].Sliders[slider] = min(max(value, least), most)
		}
		return d
	})
}

func redesign(name string, garment int, change func(parts.Design) parts.Design) Edit {
	return alter(name, garment, func(g *Garment) {
		if g.Draft != nil {
			return
		}
		d, _ := g.Design()
		style, _ := parts.StyleNamed(g.Source)
		if g.Parts = change(d); g.Parts == style.Design { // so that one garment has one description
			g.Parts = parts.Design{}
		}
	})
}

// alter is an edit to one garment.
func alter(name string, garment int, change func(*Garment)) Edit {
	return Edit{name, func(s *Scene) {
		if s.wears(garment) {
			change(&s.Garments[garment])
		}
	}}
}

// Refit gives a garment the sliders of a design that has been fixed to fit, as one edit.
func Refit(garment int, fixed parts.Design) Edit {
	return redesign("Fix the fit", garment, func(d parts.Design) parts.Design {
		for slot := range d {
			if d[slot].Part == fixed[slot].Part {
				d[slot].Sliders = fixed[slot].Sliders
			}
		}
		return d
	})
}
