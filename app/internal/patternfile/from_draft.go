package patternfile

import (
	"fmt"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// FromDrafts draws one garment for cutting, in the sizes of those names. Pieces lie as on the sample's table, each face up and with its allowances.
func FromDrafts(drafts []*draft.Draft, sizes []string, sample int) (*File, error) {
	f := &File{Name: drafts[sample].Name, Sample: sample}
	for i, d := range drafts {
		size := Size{Name: sizes[i]}
		for _, own := range drafts[sample].Pieces {
			switch p := d.Piece(own.Name); {
			case own.LeftOut:
			case p == nil:
				return nil, fmt.Errorf("size %s has no piece %.60q, so the sizes cannot be one nest", sizes[i], own.Name)
			case p.Fault() != nil:
				return nil, fmt.Errorf("piece %.60q: %s; mend it, or leave it out", p.Name, p.Fault().What)
			default:
				middle, face := plane.Middle(own.Outline()), p.Face()
				size.Pieces = append(size.Pieces, forCutting(d, p).moved(func(at point) point {
					return point{X: middle.X + face*(at.X-middle.X), Y: at.Y}.Add(own.At)
				}))
			}
		}
		if f.Sizes = append(f.Sizes, size); len(size.Pieces) == 0 {
			return nil, errAllLeftOut
		}
	}
	return f, nil
}

// CutLine returns a piece's outline with its allowances, or nil if it has none. It runs straight across a dart that is sewn.
func CutLine(d *draft.Draft, p *draft.Piece) []draft.Point {
	if !slices.ContainsFunc(p.Edges, func(e draft.Edge) bool { return e.Allowance > 0 }) {
		return nil
	}
	var outline []point
	var widths []float64
	for i, e := range p.Edges {
		chain := e.Curve.Trace()
		switch {
		case sewnDart(d, p, i):
			outline, widths = append(outline, chain[0]), append(widths, p.Edge(p.Ref(i-1).ID).Allowance)
		case !sewnDart(d, p, i-1):
			outline, widths = append(outline, chain[:len(chain)-1]...), append(widths, slices.Repeat([]float64{e.Allowance}, len(chain)-1)...)
		}
	}
	return plane.Offset(outline, widths)
}

func sewnDart(d *draft.Draft, p *draft.Piece, edge int) bool {
	seam := d.SeamOf(p.Ref(edge))
	return seam >= 0 && seam == d.SeamOf(p.Ref(edge+1)) && len(p.Edges) > 4 && p.DartAt(edge)
}

func forCutting(d *draft.Draft, p *draft.Piece) Piece {
	drawn := Piece{Name: p.Name, Quantity: 1, Cut: p.Outline(), Drills: p.Drills, Holes: p.Holes(), Grain: p.GrainLine()}
	if cut := CutLine(d, p); cut != nil {
		drawn.Cut, drawn.Sew = cut, drawn.Cut
	}
	notches := slices.Clone(p.Notches)
	for i, e := range p.Edges {
		if drawn.Corners = append(drawn.Corners, e.Curve.Start()); drawn.Sew != nil && sewnDart(d, p, i) {
			notches = append(notches, e.Curve.Start(), d.Curve(p.Ref(i+1)).End())
		}
	}
	for _, l := range p.Lines {
		switch l.Kind {
		case draft.Cut:
		case draft.Pleat, draft.Tuck:
			inner, outer, stitched := p.Layers(l)
			drawn.Inner = append(drawn.Inner, inner[:], outer[:], stitched[:])
		default:
			drawn.Inner = append(drawn.Inner, l.Curve.Trace())
		}
	}
	for _, at := range notches {
		if drawn.Sew != nil { // straight out from its edge, for the nearest of the cut line may be round a corner
			edge, along, _ := p.NearestEdge(at)
			_, heading := p.Edges[edge].Curve.Along(along)
			at = at.Sub(heading.Left().Scale(p.Face() * p.Edges[edge].Allowance / 2))
		}
		drawn.addNotch(at)
	}
	return drawn
}
