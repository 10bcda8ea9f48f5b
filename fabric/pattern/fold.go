package pattern

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

const (
	maxFolds = 1000 // of one piece
	// lapelAngle leaves room for the roll of a lapel, which is never pressed quite flat.
	lapelAngle = 165 * math.Pi / 180
)

// pressLapels folds each seam that turns one side over, unless it has a fold already. Both faces can only
// look outwards if one piece lies on the other, so the smaller is laid on the face of the larger.
func (p Pattern) pressLapels() {
	areas := make([]float32, len(p.Pieces))
	for i, piece := range p.Pieces {
		areas[i] = piece.Area()
	}
	for i, seam := range p.Seams {
		if seam.SameDirection && seam.Fold == 0 && seam.A.Piece != seam.B.Piece {
			p.Seams[i].Fold = float32(math.Copysign(lapelAngle, float64(areas[seam.B.Piece]-areas[seam.A.Piece])))
		}
	}
}

func checkAngle(angle float32) error {
	if !(angle >= -math.Pi && angle <= math.Pi) {
		return fmt.Errorf("its angle is %.4g°, and must be between -180° and 180°", angle*(180/math.Pi))
	}
	return nil
}

func (p Piece) checkFolds(outline []plane.Point) error {
	if len(p.Folds) > maxFolds {
		return fmt.Errorf("has %d folds, over the limit of 1,000", len(p.Folds))
	}
	for i, fold := range p.Folds {
		if err := fold.check(outline); err != nil {
			return fmt.Errorf("fold %d: %w", i, err)
		}
		for j, earlier := range p.Folds[:i] {
			if fold.crosses(earlier) {
				return fmt.Errorf("folds %d and %d cross; folds may meet only at their ends", j, i)
			}
		}
	}
	return nil
}

func (f Fold) check(outline []plane.Point) error {
	from, to := plane.Of(f.From), plane.Of(f.To)
	if !(min(from.Depth(outline), to.Depth(outline)) >= -plane.FoldSlack) {
		return errors.New("has an end outside the piece")
	}
	if from.To(to) <= 2*plane.FoldSlack {
		return errors.New("has no length")
	}
	if from.Towards(to, 0.5).Depth(outline) < shortestEdge {
		return errors.New("leaves the piece, or runs along its outline")
	}
	from, to = f.trimmed()
	for i, corner := range outline {
		if plane.Meet(from, to, corner, outline[(i+1)%len(outline)]) && min(from.Depth(outline), to.Depth(outline)) > 0 {
			return errors.New("leaves the piece")
		}
	}
	return cmp.Or(checkAngle(f.Angle), f.Elastic.check())
}

// trimmed returns the fold without the slack at its ends.
func (f Fold) trimmed() (from, to plane.Point) {
	from, to = plane.Of(f.From), plane.Of(f.To)
	share := plane.FoldSlack / from.To(to)
	return from.Towards(to, share), to.Towards(from, share)
}

func (f Fold) crosses(g Fold) bool {
	a, b := f.trimmed()
	c, d := g.trimmed()
	return plane.Meet(a, b, c, d)
}
