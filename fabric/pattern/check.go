package pattern

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

const (
	maxPieces    = 2000
	maxEdges     = 10000 // of one piece
	largestPiece = 20.0  // m across: twice the longest of wedding trains
	farthest     = 100.0 // m from the origin, beyond which float32 is too coarse for cloth
	shortestEdge = 1e-5  // m
	smallestArea = 1e-6  // m²
)

// Check reports the first thing that keeps p from being cut and sewn, naming the piece or the seam.
func (p Pattern) Check() error {
	if err := checkPieceCount(len(p.Pieces)); err != nil {
		return err
	}
	for _, piece := range p.Pieces {
		if err := piece.check(); err != nil {
			return fmt.Errorf("piece %.60q: %w", piece.Name, err)
		}
	}
	for i, seam := range p.Seams {
		if err := p.checkSeam(seam); err != nil {
			return fmt.Errorf("seam %d: %w", i, err)
		}
	}
	for i, tack := range p.Tacks {
		for _, track := range []Track{tack.From, tack.To} {
			if track.Piece < 0 || track.Piece >= len(p.Pieces) || !(plane.Length(plane.Widen(track.Points)) >= shortestEdge) {
				return fmt.Errorf("tack %d: each of its tracks needs one of the pieces, and a length", i)
			}
		}
	}
	return nil
}

func checkPieceCount(n int) error {
	switch {
	case n == 0:
		return errors.New("has no pieces")
	case n > maxPieces:
		return fmt.Errorf("has %d pieces, over the limit of 2,000", n)
	}
	return nil
}

func (p Piece) check() error {
	switch n := len(p.Edges); {
	case n == 0:
		return errors.New("has no edges")
	case n > maxEdges:
		return fmt.Errorf("has %d edges, over the limit of 10,000", n)
	}
	outline, edgeOf := p.outline()
	if err := p.checkSize(outline); err != nil {
		return err
	}
	for edge := range p.Edges {
		if p.Length(edge) < shortestEdge {
			return fmt.Errorf("edge %d has no length", edge)
		}
		if err := p.Edges[edge].Elastic.check(); err != nil {
			return fmt.Errorf("edge %d: %w", edge, err)
		}
	}
	if i, j, found := plane.Crossing(outline); found {
		return fmt.Errorf("its outline crosses or touches itself, at edges %d and %d", edgeOf[i], edgeOf[j])
	}
	if math.Abs(plane.Area(outline)) < smallestArea {
		return errors.New("has no area")
	}
	for i, hole := range p.Holes {
		if len(hole) < 3 || slices.ContainsFunc(hole, func(corner mgl32.Vec2) bool { return !(plane.Of(corner).Depth(outline) > 0) }) {
			return fmt.Errorf("hole %d needs three corners or more, all inside the piece", i)
		}
	}
	return p.checkFolds(outline)
}

func (e Elastic) check() error {
	switch {
	case e == Elastic{}:
	case !(e.Length >= 0.2 && e.Length <= 1):
		return fmt.Errorf("its elastic's length is %g, and must be a share of the edge's between 0.2 and 1", e.Length)
	case !(e.Width >= 0.001 && e.Width <= 0.3):
		return fmt.Errorf("its elastic is %g mm wide, and must be between 1 and 300 mm", e.Width*1000)
	case !(e.Stiffness >= 0.1 && e.Stiffness <= 500):
		return fmt.Errorf("its elastic's stiffness is %g N, and must be between 0.1 and 500 N", e.Stiffness)
	}
	return nil
}

// checkSize writes each test so that NaN fails it.
func (p Piece) checkSize(outline []plane.Point) error {
	low, high := plane.Bounds(outline)
	if across := max(high.X-low.X, high.Y-low.Y); !(across <= largestPiece) {
		return fmt.Errorf("is %.3g m across, over the limit of %g m: check the units", across, largestPiece)
	}
	if away := max(low.Len(), float64(p.Placement.At(low.Vec()).Len())); !(away <= farthest) {
		return fmt.Errorf("lies %.3g m from the origin, over the limit of %g m: check the units", away, farthest)
	}
	if !(p.Placement.X.Cross(p.Placement.Y).Len() > 0.99) {
		return errors.New("its placement needs two unit axes at right angles")
	}
	return nil
}

func (p Pattern) checkSeam(seam Seam) error {
	for _, ref := range []EdgeRef{seam.A, seam.B} {
		if ref.Piece < 0 || ref.Piece >= len(p.Pieces) {
			return fmt.Errorf("there is no piece %d", ref.Piece)
		}
		if piece := p.Pieces[ref.Piece]; ref.Edge < 0 || ref.Edge >= len(piece.Edges) {
			return fmt.Errorf("piece %.60q has no edge %d, only 0 to %d", piece.Name, ref.Edge, len(piece.Edges)-1)
		}
	}
	a, b := p.Pieces[seam.A.Piece], p.Pieces[seam.B.Piece]
	if seam.A == seam.B {
		return fmt.Errorf("joins edge %d of piece %.60q to itself", seam.A.Edge, a.Name)
	}
	if x, y := a.Edges[seam.A.Edge].Role, b.Edges[seam.B.Edge].Role; x != y && x != NoRole && y != NoRole {
		return fmt.Errorf("joins edges of %.60q and %.60q that are labelled for different parts of the body", a.Name, b.Name)
	}
	return checkAngle(seam.Fold)
}
