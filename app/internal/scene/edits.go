package scene

import "slices"

// Wear replaces the garments, innermost first, with ones cut for the body as it is now.
// Each keeps the fabric chosen for the one it replaces.
func Wear(sources ...string) Edit {
	sources = slices.Clone(sources)
	return Edit{"Change garment", func(s *Scene) {
		garments := make([]Garment, len(sources))
		for i, source := range sources {
			garments[i] = s.inPlaceOf(i, source)
		}
		s.replaceGarments(garments)
	}}
}

// Recut drafts the garments again for the body as it is now.
func Recut() Edit {
	return Edit{"Recut", (*Scene).recut}
}

// CutFor drafts a garment for another body than its wearer, most often a size code, or with "" for its wearer again.
// A graded nest takes the size of that name, and any other pattern that has been edited stays as it is.
func CutFor(garment int, body string) Edit {
	return Edit{"Change garment size", func(s *Scene) {
		switch {
		case !s.wears(garment):
		case s.Garments[garment].Draft != nil:
			if graded, err := s.Garments[garment].Draft.InSize(body); err == nil {
				s.Garments[garment].Draft = graded
			}
		default:
			garments := slices.Clone(s.Garments)
			g := &garments[garment]
			if g.CutFor, g.HasSize = (Body{Source: body}), true; body == "" {
				g.cutForWearer(s.Body)
			}
			s.replaceGarments(garments)
		}
	}}
}

// SetFabric makes a garment of another fabric: a built-in one's name, a fabric file, or "" for its usual one.
func SetFabric(garment int, source string) Edit {
	return Edit{"Change fabric", func(s *Scene) {
		if s.wears(garment) {
			s.Garments[garment].Fabric = source
		}
	}}
}

// SetSpacing sets the distance between cloth vertices, in metres.
func SetSpacing(spacing float32) Edit {
	return Edit{"Change mesh spacing", func(s *Scene) { s.Spacing = spacing }}
}

// AddPin adds a pin under a new ID, whatever ID it came with.
func AddPin(pin Pin) Edit {
	return Edit{"Add pin", func(s *Scene) {
		if !s.wears(pin.Cloth.Garment) {
			return
		}
		added := pin
		added.ID = 1
		for _, other := range s.Pins {
			added.ID = max(added.ID, other.ID+1)
		}
		s.Pins = append(s.Pins, added)
	}}
}

// MovePin makes the pin that has to's ID hold its cloth where to does.
func MovePin(to Pin) Edit {
	return Edit{"Move pin", func(s *Scene) {
		for i := range s.Pins {
			if pin := &s.Pins[i]; pin.ID == to.ID {
				pin.OnBody, pin.Skin, pin.Other, pin.Point = to.OnBody, to.Skin, to.Other, to.Point
			}
		}
	}}
}

// RemovePin takes out the pin with that ID.
func RemovePin(id int) Edit {
	return Edit{"Remove pin", func(s *Scene) {
		s.Pins = slices.DeleteFunc(s.Pins, func(pin Pin) bool { return pin.ID == id })
	}}
}

// RemoveAllPins takes out every pin.
func RemoveAllPins() Edit {
	return Edit{"Remove all pins", func(s *Scene) { s.Pins = nil }}
}

func (s *Scene) wears(garment int) bool {
	return garment >= 0 && garment < len(s.Garments)
}

func (s *Scene) recut() {
	garments := slices.Clone(s.Garments)
	for i := range garments {
		garments[i].cutForWearer(s.Body)
	}
	s.replaceGarments(garments)
}

// replaceGarments keeps only the pins and probes whose pieces are still there: a flat position means nothing on another garment.
func (s *Scene) replaceGarments(garments []Garment) {
	gone := func(at ClothPoint) bool {
		i := at.Garment
		return !s.wears(i) || i >= len(garments) || garments[i].Source != s.Garments[i].Source
	}
	s.Pins = slices.DeleteFunc(s.Pins, func(pin Pin) bool { return gone(pin.Cloth) })
	s.Workrooms.Fit.Probes = slices.DeleteFunc(s.Workrooms.Fit.Probes, gone)
	s.Garments = garments
}
