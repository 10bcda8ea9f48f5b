package toile

import (
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// imageOf returns the mirror image of a place on the cloth, and false if it has none but itself.
func (s Stand) imageOf(at scene.ClothPoint) (scene.ClothPoint, bool) {
	if at.Garment != s.Layer || s.Draft.Piece(at.Piece) == nil {
		return at, false
	}
	m, paired := s.Draft.Twin(at.Piece)
	if !paired {
		return at, false
	}
	image := s.ClothPoint(s.Draft.Piece(m.Piece), m.Of(s.Upright(at)))
	return image, !samePlace(image, at)
}

func samePlace(a, b scene.ClothPoint) bool {
	const within = 0.02 // m
	return a.Garment == b.Garment && a.Piece == b.Piece && a.Flat.Sub(b.Flat).Len() < within
}

// imageOfPin returns a pin's on the other side of the figure, given how its cloth is mirrored.
func (s Stand) imageOfPin(pin scene.Pin, imageOf func(scene.ClothPoint) (scene.ClothPoint, bool)) (scene.Pin, bool) {
	cloth, ok := imageOf(pin.Cloth)
	switch figure := s.Frame.Figure; {
	case !ok || figure.Measurements == nil:
		return pin, false
	case pin.ToCloth():
		other, _ := imageOf(scene.ClothPoint{Garment: s.Layer, Piece: pin.Other.Piece, Flat: pin.Other.Flat})
		return scene.Pin{Cloth: cloth, Other: scene.Spot{Piece: other.Piece, Flat: other.Flat}}, !samePlace(other, pin.Cloth)
	case pin.OnBody:
		at := figure.Where(pin)
		if i := slices.IndexFunc(s.Frame.Pins, func(held drape.HeldPin) bool { return held.ID == pin.ID }); i >= 0 && pin.Skin == scene.UnderItsCloth() {
			at = s.Frame.Pins[i].Target
		}
		return figure.PinInto(cloth, figure.Measurements.Mirror(at)), true
	default:
		return scene.Pin{Cloth: cloth, Point: figure.Measurements.Mirror(pin.Point)}, true
	}
}

// Pin puts a pin in, or moves the one that has its ID.
func (s Stand) Pin(pin scene.Pin) scene.Edit {
	name, edits := "Add pin", []scene.Edit{scene.AddPin(pin)}
	if pin.ID != 0 {
		name, edits[0] = "Move pin", scene.MovePin(pin)
	}
	if s.Mirrored {
		if image, ok := s.imageOfPin(pin, s.imageOf); ok {
			if image.ID = s.pinAt(image.Cloth); image.ID == 0 {
				edits = append(edits, scene.AddPin(image))
			} else {
				edits = append(edits, scene.MovePin(image))
			}
		}
	}
	return scene.Together(name, edits...)
}

// Unpin takes a pin out.
func (s Stand) Unpin(pin scene.Pin) scene.Edit {
	edits := []scene.Edit{scene.RemovePin(pin.ID)}
	if image, ok := s.imageOf(pin.Cloth); ok && s.Mirrored {
		edits = append(edits, scene.RemovePin(s.pinAt(image)))
	}
	return scene.Together("Remove pin", edits...)
}

// pinAt returns the ID of a pin at a place, or 0.
func (s Stand) pinAt(at scene.ClothPoint) int {
	if i := slices.IndexFunc(s.Scene.Pins, func(p scene.Pin) bool { return samePlace(p.Cloth, at) }); i >= 0 {
		return s.Scene.Pins[i].ID
	}
	return 0
}

func (s Stand) pinsOn(piece string) []scene.Pin {
	return slices.DeleteFunc(slices.Clone(s.Scene.Pins), func(p scene.Pin) bool { return p.Cloth.Garment != s.Layer || p.Cloth.Piece != piece })
}
