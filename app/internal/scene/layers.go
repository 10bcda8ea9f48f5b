package scene

import "slices"

// ChangeGarment replaces one layer with a garment cut for the body as it is now. It keeps the layer's main fabric.
func ChangeGarment(layer int, source string) Edit {
	return Edit{"Change garment", func(s *Scene) {
		if s.wears(layer) {
			garments := slices.Clone(s.Garments)
			garments[layer] = s.inPlaceOf(layer, source)
			s.replaceGarments(garments)
		}
	}}
}

// AddLayer puts on one more garment, as the layer of that index: 0 is under all the others.
func AddLayer(layer int, source string) Edit {
	return Edit{"Add layer", func(s *Scene) {
		if layer >= 0 && layer <= len(s.Garments) {
			s.Garments = append(s.Garments, Garment{Source: source, CutFor: s.Body.clone()})
			s.moveLayer(len(s.Garments)-1, layer)
		}
	}}
}

// RemoveLayer takes a garment off, with its pins, unless it is the only one.
func RemoveLayer(layer int) Edit {
	return Edit{"Remove layer", func(s *Scene) {
		if last := len(s.Garments) - 1; s.wears(layer) && last > 0 {
			s.moveLayer(layer, last)
			s.replaceGarments(s.Garments[:last])
		}
	}}
}

// MoveLayer gives a garment another place in the order, as when a shirt is tucked in.
func MoveLayer(from, to int) Edit {
	return Edit{"Reorder layers", func(s *Scene) {
		if s.wears(from) && s.wears(to) {
			s.moveLayer(from, to)
		}
	}}
}

func (s *Scene) moveLayer(from, to int) {
	moved := s.Garments[from]
	s.Garments = slices.Insert(slices.Delete(s.Garments, from, from+1), to, moved)
	follow := func(at *ClothPoint) {
		switch layer := &at.Garment; {
		case *layer == from:
			*layer = to
		case from < *layer && *layer <= to:
			*layer--
		case to <= *layer && *layer < from:
			*layer++
		}
	}
	for i := range s.Pins {
		follow(&s.Pins[i].Cloth)
	}
	for i := range s.Workrooms.Fit.Probes {
		follow(&s.Workrooms.Fit.Probes[i])
	}
}

// inPlaceOf returns a new garment with those of a layer's choices that still mean something on it.
func (s *Scene) inPlaceOf(layer int, source string) (g Garment) {
	if s.wears(layer) {
		if g = s.Garments[layer]; g.Source != source {
			g = Garment{Fabric: g.Fabric}
		}
	}
	g.Source, g.Draft, g.Drawing, g.Sculpt = source, nil, nil, nil
	g.cutForWearer(s.Body)
	return g
}
