package patternfile

import (
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/suggest"
	"github.com/pintuck-cloth/pintuck/internal/parallel"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// Open reads a file as a draft, leaves out the pieces of some names, and suggests places and seams for the rest.
// The notes say how it was read, and what is wrong with any piece.
func Open(path string, o Options, leaveOut ...string) (d *draft.Draft, notes []string, err error) {
	f, err := Read(path, o)
	if err != nil {
		return nil, nil, err
	}
	if d, err = f.Suggested(leaveOut...); err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return d, f.Remarks(), nil
}

// Reload reads a corrected file in the place of a draft's own, as Draft.Reloaded does. If the unit is what is corrected, it is read as a new one.
func Reload(before *draft.Draft, path string, o Options) (after *draft.Draft, changed []string, err error) {
	f, err := Read(path, o)
	if err != nil {
		return nil, nil, err
	}
	if f.Reading.Unit != before.Reading.Unit && (o.Unit != "" || before.Reading.Chosen) {
		after, err = f.Suggested()
	} else if after, err = f.draft(); err == nil {
		after, changed, err = before.Reloaded(after)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return after, changed, nil
}

// Remarks says which unit was taken and why, and names what is unread or faulty.
func (f *File) Remarks() []string {
	remarks := append([]string{fmt.Sprintf("its unit was taken to be %s, because %s", f.Reading.Unit, f.Reading.Why)}, f.Notes...)
	for _, p := range f.Sizes[f.Sample].Pieces {
		if fault := p.Fault(); fault != "" {
			remarks = append(remarks, fmt.Sprintf("piece %.60q: %s", p.Name, fault))
		}
	}
	return remarks
}

// Suggested is Draft with some pieces left out, and with places and seams for the rest.
func (f *File) Suggested(leaveOut ...string) (*draft.Draft, error) {
	out, err := f.named(leaveOut)
	if err != nil {
		return nil, err
	}
	d, err := f.draft()
	if err != nil {
		return nil, err
	}
	return d.Change(false, func(c *draft.Cutter) {
		c.Tolerate()
		for i, p := range c.Pieces {
			c.Pieces[i].LeftOut = p.LeftOut || out[p.Origin.Name]
		}
		suggest.Garment(c)
		c.LayOut()
	})
}

// named returns the pieces that have one of some names or, if none has, that have it in theirs, in any letter case.
func (f *File) named(wanted []string) (map[string]bool, error) {
	named, all := map[string]bool{}, []string{}
	for _, p := range f.Sizes[0].Pieces {
		all = append(all, p.Name)
	}
	for _, name := range wanted {
		exact, before := slices.ContainsFunc(all, func(own string) bool { return strings.EqualFold(own, name) }), false
		for _, own := range all {
			if strings.EqualFold(own, name) || !exact && strings.Contains(strings.ToLower(own), strings.ToLower(name)) {
				named[own], before = true, true
			}
		}
		if !before {
			return nil, fmt.Errorf("has no piece named %.60q; its pieces are %.600s", name, strings.Join(all, ", "))
		}
	}
	return named, nil
}

// draft returns the sample size with its halves unfolded and its pairs made, all on the grain. Nothing has a place or a seam.
func (f *File) draft() (*draft.Draft, error) {
	const mostCopies = 8
	return (&draft.Draft{Name: f.Name, Sizes: f.SizeNames(), Size: f.Sample, Reading: f.Reading}).Change(false, func(c *draft.Cutter) {
		sample := f.Sizes[f.Sample].Pieces
		c.Pieces = make([]draft.Piece, len(sample))
		parallel.For(len(sample), func(i int) { c.Pieces[i] = f.piece(i) })
		c.Tolerate()
		for i, drawn := range sample {
			if p := c.Piece(drawn.Name); drawn.Fold != nil && p.Fault() == nil {
				unfold(c, p, drawn.moved(f.upright(i)))
			}
			for name, n := drawn.Name, 1; n < min(drawn.Quantity, mostCopies) && len(c.Pieces) < draft.MostPieces; n++ {
				name = c.MirrorCopy(name)
			}
		}
	})
}

// upright returns the move that puts a piece's sample on the grain, with its middle at the origin.
func (f *File) upright(piece int) func(point) point {
	p := &f.Sizes[f.Sample].Pieces[piece]
	angle := p.grainAngle()
	if math.Abs(math.Remainder(angle, math.Pi/2)) > 0.3 { // it is cut on the bias, and most likely drawn upright
		angle = 0
	}
	outline, _ := p.sewingLine()
	middle := plane.Middle(plane.Map(outline, func(at point) point { return at.Turn(-angle) }))
	return func(at point) point { return at.Turn(-angle).Sub(middle) }
}

func (f *File) piece(i int) draft.Piece {
	const mostLines = 200
	upright := f.upright(i)
	drawn := f.Sizes[f.Sample].Pieces[i].moved(upright)
	outline, detours := drawn.sewingLine()
	p := draft.Piece{Name: drawn.Name, Drills: drawn.Drills, LeftOut: drawn.Quantity == 0, Origin: draft.Origin{Name: drawn.Name, Checksum: f.checksum(i, upright), NoGrain: drawn.Grain == nil && drawn.Fold == nil}}
	if p.Grain = drawn.grainAngle(); math.Abs(p.Grain) < 1e-6 {
		p.Grain = 0
	}
	if drawn.Open {
		p.Edges = draft.EdgesRound(outline, drawn.Corners, 0, len(outline)-1)
		p.Edges[len(p.Edges)-1].Gap = true
	} else {
		p.Edges = draft.EdgesRound(outline, drawn.Corners)
	}
	for k := range p.Edges {
		p.Edges[k].Allowance = drawn.allowanceAt(p.Edges[k].Curve)
	}
	ring := plane.Closed(outline)
	p.Notches = plane.Map(drawn.Notches, func(at point) point { return at.Onto(ring) })
	add := func(chain []point, kind draft.Kind) {
		if chain = plane.Distinct(chain, 1e-6); len(chain) > 1 && len(p.Lines) < mostLines {
			p.Lines = append(p.Lines, draft.Line{ID: len(p.Edges) + len(p.Lines) + 1, Curve: draft.Fit(chain), Kind: kind})
		}
	}
	for _, hole := range drawn.Holes {
		add(plane.Closed(hole), draft.Cut)
	}
	for _, line := range slices.Concat(drawn.Inner, detours) {
		add(line, draft.Mark)
	}
	if len(f.Sizes) > 1 && !drawn.Open {
		var outlines [][]point
		for _, size := range f.Sizes {
			graded, _ := size.Pieces[i].sewingLine()
			graded = plane.Map(graded, upright)
			if shift := plane.Middle(graded); shift.Len() > plane.Extent(graded).Len()/4 { // the sizes are side by side, and not nested
				graded = plane.Map(graded, func(at point) point { return at.Sub(shift) })
			}
			outlines = append(outlines, graded)
		}
		p.SetGrades(outlines, f.Sample)
	}
	return p
}

// checksum tells whether a piece has changed in any size, to a tenth of a millimetre, wherever it has been moved to.
func (f *File) checksum(piece int, upright func(point) point) uint32 {
	var text []byte
	for _, size := range f.Sizes {
		size.Pieces[piece].moved(func(at point) point {
			at = upright(at)
			text = strconv.AppendInt(strconv.AppendInt(text, int64(math.Round(1e4*at.X+0.123)), 36), int64(math.Round(1e4*at.Y+0.123)), 36)
			return at
		})
	}
	return crc32.ChecksumIEEE(text)
}

// allowanceAt measures from an edge of the sewing line to the cut line, to half a millimetre.
func (p *Piece) allowanceAt(edge draft.Curve) float64 {
	const widest = 0.15
	if p.Sew == nil || p.Open {
		return 0
	}
	var widths []float64
	for _, share := range []float64{0.3, 0.5, 0.7} {
		at, heading := edge.Along(share * edge.Length())
		width := widest
		for _, out := range plane.Crossings(at, at.Sub(heading.Left()), plane.Closed(p.Cut)) {
			if out > -meeting {
				width = min(width, max(out, 0))
			}
		}
		widths = append(widths, width)
	}
	if slices.Sort(widths); widths[1] == widest { // as on the leg of a dart that the cut line runs across
		return 0
	}
	return math.Round(2000*widths[1]) / 2000
}

// unfold opens a piece at its longest straight edge along the fold line, if it has one.
func unfold(c *draft.Cutter, p *draft.Piece, drawn Piece) {
	const reach = 0.03 // for a sewing line may lie an allowance within the fold
	best, along := -1, drawn.Fold[1].Sub(drawn.Fold[0]).Unit()
	for i, e := range p.Edges {
		from, to := e.Curve.Start().Sub(drawn.Fold[0]).Cross(along), e.Curve.End().Sub(drawn.Fold[0]).Cross(along)
		if math.Abs(from) < reach && math.Abs(from-to) < reach/6 && e.Curve.IsStraight() && (best < 0 || e.Curve.Length() > p.Edges[best].Curve.Length()) {
			best = i
		}
	}
	if best >= 0 && p.CanUnfold(best) {
		c.Unfold(p.Ref(best))
	}
}
