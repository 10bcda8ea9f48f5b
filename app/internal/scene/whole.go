package scene

import "slices"

// SetGarment replaces one layer with a whole garment, fabrics and trims and all, cut for the body as it is now.
func SetGarment(layer int, g Garment) Edit {
	g = g.clone()
	return Edit{"Change garment", func(s *Scene) {
		if s.wears(layer) {
			garments := slices.Clone(s.Garments)
			garments[layer] = g.clone()
			garments[layer].cutForWearer(s.Body)
			s.replaceGarments(garments)
		}
	}}
}

// AddGarment is like SetGarment, but makes a new layer of that index: 0 is under all the others.
func AddGarment(layer int, g Garment) Edit {
	add, set := AddLayer(layer, g.Source), SetGarment(layer, g)
	return Edit{add.name, func(s *Scene) {
		before := len(s.Garments)
		if add.change(s); len(s.Garments) > before {
			set.change(s)
		}
	}}
}

// ReplaceBody dresses a figure in the very shape that is given.
func ReplaceBody(b Body) Edit {
	b = b.clone()
	shape := reshape("Change body", func(worn *Body) { *worn = b.clone() })
	return Edit{shape.name, func(s *Scene) {
		s.replaceBody(b.clone())
		shape.change(s)
	}}
}
