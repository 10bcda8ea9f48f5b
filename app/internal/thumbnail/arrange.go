// Package thumbnail draws the library's modules: each is put on a figure that suits it, draped and photographed.
package thumbnail

import (
	"context"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// Sitting is a module, draped and ready to be photographed.
type Sitting struct {
	frame   drape.Frame
	subject []mgl32.Vec3 // what the picture is to take in
	yaw     float32      // degrees
}

const (
	threeQuarter = -26 // degrees
	fallSeconds  = 1.5 // after sewing; the cloth is by then too near rest for a thumbnail to tell
	toile        = "#d9d2c3"
	accent       = "#4a5cae" // picks a part out from the toile that it is sewn to
)

// Arrange drapes a module, which takes a second or two of one core.
func Arrange(ctx context.Context, store *library.Library, m library.Module) (*Sitting, error) {
	wear, err := store.Wear(m.ID)
	if err != nil {
		return nil, err
	}
	history := scene.NewHistory(scene.Default())
	for _, edit := range append(backdrop(m), wear(library.Target{})) {
		history.Do(edit)
	}
	if m.Kind == library.Bodies {
		return standing(history.Scene())
	}
	session, err := drape.Start(history.Scene())
	if err != nil {
		return nil, err
	}
	session.SetThreads(1)
	if _, err := session.Run(ctx, fallSeconds, func(drape.Phase, float64) {}); err != nil {
		return nil, err
	}
	s := &Sitting{yaw: threeQuarter}
	if session.Snapshot(&s.frame); m.Kind == library.Parts {
		for _, piece := range s.piecesOf(m.Slot()) {
			history.Do(scene.SetColour(0, accent, piece))
		}
		if err := session.Apply(history.Scene()); err != nil {
			return nil, err
		}
		session.Snapshot(&s.frame)
	}
	s.aim(m)
	return s, nil
}

// standing shows a body alone. All are at one scale, so that a short one looks short.
func standing(sc scene.Scene) (*Sitting, error) {
	const tallest = 1.9 // m
	figure, err := drape.Still(sc)
	if err != nil {
		return nil, err
	}
	low, high := geom.Bounds(figure.Points)
	top := low.Add(high).Mul(0.5)
	top[1] = low.Y() + tallest
	return &Sitting{frame: drape.Frame{Figure: figure}, subject: append(slices.Clone(figure.Points), top), yaw: threeQuarter}, nil
}

// backdrop returns the edits that make the garment on which a module is shown.
func backdrop(m library.Module) []scene.Edit {
	with := func(slot parts.Slot, part string) scene.Edit { return scene.SetPart(0, slot, parts.Choice{Part: part}) }
	in := func(style, fabric, colour string, more ...scene.Edit) []scene.Edit {
		return append([]scene.Edit{scene.Wear(style), scene.SetFabric(0, fabric), scene.SetColour(0, colour)}, more...)
	}
	switch m.Kind {
	case library.Fabrics:
		return in("skirt", "", "", with(parts.Skirt, "circle"), scene.SetSlider(0, parts.Skirt, parts.Length, -0.5), scene.SetSpacing(0.015))
	case library.Prints:
		return in("t-shirt", "", "#f1ece0")
	case library.Accessories:
		if m.Group == scene.Buttons.String() || m.Group == scene.Zip.String() || m.Group == scene.Pocket.String() {
			return in("shirt", "", "")
		}
		return in("dress", "linen", "")
	case library.Parts:
		switch m.Slot() {
		case parts.Bodice:
			return in("skirt", "muslin", toile, with(parts.Skirt, "pencil"))
		case parts.Neckline, parts.Collar, parts.Sleeve:
			return in("t-shirt", "muslin", toile)
		case parts.Cuff:
			return in("t-shirt", "muslin", toile, with(parts.Sleeve, "long"))
		case parts.Skirt, parts.Trousers:
			return in("t-shirt", "muslin", toile, with(parts.Bodice, "darted"), with(parts.Sleeve, ""))
		case parts.Waistband:
			return in("dress", "muslin", toile)
		}
	}
	return nil
}

// piecesOf names the pieces that show a slot's part. A neckline has none but the bodice's.
func (s *Sitting) piecesOf(slot parts.Slot) (names []string) {
	if slot == parts.Neckline {
		slot = parts.Bodice
	}
	for _, piece := range s.frame.Outfit.Garments[0].Pieces {
		if strings.HasPrefix(piece.Part, slot.String()+"=") {
			names = append(names, piece.Name)
		}
	}
	return names
}

// aim chooses what to show: the same view for all of a group, so that its modules can be compared.
func (s *Sitting) aim(m library.Module) {
	body := s.frame.Figure.Measurements
	s.subject = s.frame.Points
	if body == nil {
		return
	}
	round := func(middle mgl32.Vec3, reach float32) []mgl32.Vec3 {
		return []mgl32.Vec3{middle.Add(mgl32.Vec3{0, reach, 0}), middle.Sub(mgl32.Vec3{0, reach, 0})}
	}
	level := func(height float32) mgl32.Vec3 { return mgl32.Vec3{body.Centre.X(), height, body.Centre.Z()} }
	switch {
	case m.Kind == library.Prints:
		s.subject, s.yaw = round(level(body.BustHeight), 0.15), -10
	case m.Group == scene.Belt.String(), m.Group == parts.Waistband.String():
		s.subject = round(level(body.WaistHeight-0.05), 0.14)
	case m.Kind == library.Accessories:
		s.subject, s.yaw = round(level(body.BustHeight-0.04), 0.19), -10
	case m.Kind != library.Parts:
	case m.Slot() == parts.Bodice:
		s.subject = round(level(body.BustHeight-0.02), 0.24)
	case m.Slot() == parts.Neckline:
		s.subject, s.yaw = round(level(body.NapeHeight-0.06), 0.15), -10
	case m.Slot() == parts.Collar:
		s.subject = round(level(body.NapeHeight), 0.19)
	case m.Slot() == parts.Sleeve:
		s.subject, s.yaw = append(round(body.ShoulderTip, 0.06), round(body.WristCentre, 0.06)...), 15
	case m.Slot() == parts.Cuff:
		s.subject, s.yaw = round(body.WristCentre.Sub(body.ArmDirection.Mul(0.04)), 0.1), 15
	default:
		s.subject = append(round(level(body.WaistHeight), 0.08), level(body.Floor))
	}
}

// WholeFigure returns the same sitting, seen from head to foot.
func (s *Sitting) WholeFigure() *Sitting {
	whole := *s
	whole.subject = slices.Concat(s.frame.Figure.Points, s.frame.Points)
	return &whole
}
