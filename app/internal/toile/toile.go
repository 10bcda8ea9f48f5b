// Package toile is the work of draping on a form: loose cloth is pinned up, marked, cut, mirrored and sewn.
// A toile is an ordinary garment with a pattern of its own, so each step is an edit to that and to the scene's pins.
package toile

import (
	"errors"
	"fmt"
	"math"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// Stand is one layer of a scene, as it hangs in a frame.
type Stand struct {
	Scene    scene.Scene
	Layer    int
	Frame    *drape.Frame
	Draft    *draft.Draft // the layer's pattern
	Mirrored bool         // each step is also taken on the other side, where the cloth mirrors itself
}

// Length is cloth as it comes off the bolt.
type Length struct {
	Width, Height float64 // m
	Bias          bool
	Back          bool // it is held up behind the figure
	FromWaist     bool // and not from the shoulders
}

// The sizes that a Length may have, m.
const (
	ShortestLength = 0.1
	LongestLength  = 3.0
)

// spacing is fine enough for folds to fall well, unless so much cloth would then be slow to handle.
func (l Length) spacing() float32 {
	const finest, vertices = 12, 4500 // mm
	return float32(max(finest, math.Ceil(1000*math.Sqrt(l.Width*l.Height/vertices))) / 1000)
}

// Take holds a length up to a dress form by its top corners. It joins the layer if that is a toile already, and else takes its place.
func (s Stand) Take(l Length) (scene.Edit, error) {
	m, toile := s.Frame.Figure.Measurements, s.Scene.Garments[s.Layer].Source == scene.Toile
	if m == nil {
		return scene.Edit{}, errors.New("cloth can only be draped on a standing person")
	}
	before := &draft.Draft{Name: scene.Toile}
	if toile {
		before = s.Draft
	}
	var name string
	after, err := before.Change(false, func(c *draft.Cutter) { name = c.AddLength(l.Width, l.Height, l.Bias, l.Back, l.FromWaist, m) })
	if err != nil {
		return scene.Edit{}, err
	}
	edits := []scene.Edit{scene.Redraft("", s.Layer, before, after)}
	if !toile {
		edits = []scene.Edit{scene.ShowForm(true), scene.WithDraft(scene.ChangeGarment(s.Layer, scene.Toile), scene.Toile, after)}
		edits = append(edits, scene.SetSpacing(min(s.Scene.Spacing, l.spacing())))
	}
	const taut = 0.96 // of its width, between the hands
	for _, side := range []float64{-1, 1} {
		corner := draft.Point{X: side * l.Width / 2, Y: l.Height / 2}
		edits = append(edits, scene.AddPin(scene.Pin{Cloth: s.ClothPoint(after.Piece(name), corner), Point: after.Hang(m)[name].At(draft.Point{X: taut * corner.X, Y: corner.Y}.Vec())}))
	}
	return scene.Together("Take a length of cloth", edits...), nil
}

// ClothPoint names a point of one of the pattern's pieces.
func (s Stand) ClothPoint(p *draft.Piece, upright draft.Point) scene.ClothPoint {
	return scene.ClothPoint{Garment: s.Layer, Piece: p.Name, Flat: p.OnGrain(upright).Vec()}
}

// Upright returns a place on the cloth as the pattern has it.
func (s Stand) Upright(at scene.ClothPoint) draft.Point {
	return s.Draft.Piece(at.Piece).Upright(plane.Of(at.Flat))
}

// Alter changes the pattern. A pin whose cloth has been cut away comes out, and one whose cloth is now another piece goes with that.
func (s Stand) Alter(name string, change func(*draft.Cutter)) (scene.Edit, error) {
	after, err := s.Draft.Change(s.Mirrored, change)
	if err != nil {
		return scene.Edit{}, err
	}
	edits := []scene.Edit{scene.Redraft(name, s.Layer, s.Draft, after)}
	for _, pin := range s.Scene.Pins {
		if pin.Cloth.Garment != s.Layer || s.Draft.Piece(pin.Cloth.Piece) == nil {
			continue
		}
		moved, otherKept := pin, true
		piece, kept := s.pieceAfter(after, pin.Cloth)
		if moved.Cloth.Piece = piece; pin.ToCloth() {
			moved.Other.Piece, otherKept = s.pieceAfter(after, scene.ClothPoint{Piece: pin.Other.Piece, Flat: pin.Other.Flat})
		}
		if !kept || !otherKept {
			edits = append(edits, scene.RemovePin(pin.ID))
		} else if moved != pin {
			edits = append(edits, scene.RemovePin(pin.ID), scene.AddPin(moved))
		}
	}
	return scene.Together(name, edits...), nil
}

// pieceAfter returns the piece of a changed pattern that a place is on, and false if it has been cut away.
func (s Stand) pieceAfter(after *draft.Draft, at scene.ClothPoint) (name string, kept bool) {
	deepest := -draft.PinnedWithin
	for i := 0; i < len(after.Pieces) && s.Draft.Piece(at.Piece) != nil; i++ {
		if p := &after.Pieces[i]; p.Name == at.Piece || p.CutFrom == at.Piece && s.Draft.Piece(p.Name) == nil {
			if depth := s.Upright(at).Depth(p.Outline()); depth > deepest {
				name, deepest = p.Name, depth
			}
		}
	}
	return name, name != ""
}

// Cut cuts along a mark. Unless keepAll, the side that has fewer pins in the figure is thrown away.
func (s Stand) Cut(mark draft.Ref, keepAll bool) (scene.Edit, error) {
	var pins []draft.Point
	for _, pin := range s.pinsOn(mark.Piece) {
		if pin.OnBody {
			pins = append(pins, s.Upright(pin.Cloth))
		}
	}
	return s.Alter("Cut along mark", func(c *draft.Cutter) { c.Snip(mark, pins, keepAll) })
}

// Mirror pins a piece's mirror image to the other side of the figure.
func (s Stand) Mirror(piece string) (scene.Edit, error) {
	const overlap = 0.04 // m
	lying, err := s.trace(piece)
	if err != nil {
		return scene.Edit{}, err
	}
	var left, right float32
	for _, p := range lying.points {
		aside := p.X() - s.Frame.Figure.Measurements.Centre.X()
		left, right = max(left, aside), max(right, -aside)
	}
	if m, paired := s.Draft.Twin(piece); paired && m.Piece != piece || s.Draft.Piece(piece).Origin.Mirrored || s.Draft.Piece(piece+" mirrored") != nil {
		return scene.Edit{}, fmt.Errorf("%s is mirrored already", piece)
	} else if min(left, right) > overlap {
		return scene.Edit{}, fmt.Errorf("%s lies on both sides of the figure; cut it along the centre line first", piece)
	}
	var name string
	after, err := s.Draft.Change(false, func(c *draft.Cutter) {
		name = c.MirrorCopy(piece)
		c.Piece(name).Part = name
	})
	if err != nil {
		return scene.Edit{}, err
	}
	edits := []scene.Edit{scene.Redraft("", s.Layer, s.Draft, after)}
	for _, pin := range s.pinsOn(piece) {
		if image, ok := s.imageOfPin(pin, func(at scene.ClothPoint) (scene.ClothPoint, bool) {
			if at.Piece == piece {
				at.Piece, at.Flat[0] = name, -at.Flat[0]
			}
			return at, true
		}); ok {
			edits = append(edits, scene.AddPin(image))
		}
	}
	return scene.Together("Mirror piece", edits...), nil
}
