package patternfile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

const mostSizes = 100

// nest sorts the blocks into sizes. A piece that is not drawn in some size is as in the sample.
func (d *drawing) nest(f *File) error {
	var order []string
	var drawnIn []map[string]Piece // per size, by name
	var taken []names
	for _, b := range d.blocks {
		p, ok := b.piece()
		if !ok {
			f.Notes = append(f.Notes, fmt.Sprintf("block %.60q has too few points on layer 1 to be a piece", b.name))
			continue
		}
		size := slices.IndexFunc(f.Sizes, func(s Size) bool { return strings.EqualFold(s.Name, b.size()) })
		if size < 0 {
			size, f.Sizes, drawnIn, taken = len(f.Sizes), append(f.Sizes, Size{Name: b.size()}), append(drawnIn, map[string]Piece{}), append(taken, names{})
		}
		if p.Name = taken[size].free(b.pieceName()); !slices.ContainsFunc(drawnIn, func(size map[string]Piece) bool { return size[p.Name].Cut != nil }) {
			order = append(order, p.Name)
		}
		if drawnIn[size][p.Name] = p; len(order) > draft.MostPieces {
			return errTooManyPieces
		} else if len(f.Sizes) > mostSizes {
			return fmt.Errorf("has over %d sizes, which is the limit", mostSizes)
		}
	}
	if len(f.Sizes) == 0 {
		f.Sizes = make([]Size, 1)
		return nil
	}
	f.Sample = max(0, slices.IndexFunc(f.Sizes, func(s Size) bool { return strings.EqualFold(s.Name, d.loose.texts["sample size"]) }))
	for _, name := range order {
		sample, found := drawnIn[f.Sample][name]
		for size := 0; !found; size++ {
			sample, found = drawnIn[size][name]
		}
		for size := range f.Sizes {
			p, found := drawnIn[size][name]
			if !found {
				p = sample
			} else if size != f.Sample {
				p.markLike(&sample)
			}
			f.Sizes[size].Pieces = append(f.Sizes[size].Pieces, p)
		}
	}
	if unnamed := slices.IndexFunc(f.Sizes, func(s Size) bool { return s.Name == "" }); unnamed >= 0 && len(f.Sizes) > 1 { // pieces that serve every size
		sample := f.Sizes[f.Sample].Name
		f.Sizes = slices.Delete(f.Sizes, unnamed, unnamed+1)
		f.Sample, _ = f.sizeNamed(sample)
	}
	return nil
}

// markLike gives a piece the marks that a nest has only in its sample size.
func (p *Piece) markLike(sample *Piece) {
	if p.Quantity, p.Unstated = sample.Quantity, sample.Unstated; p.Grain == nil {
		p.Grain = sample.Grain
	}
	if (p.Notches != nil || sample.Notches == nil) && (p.Fold != nil || sample.Fold == nil) {
		return
	}
	like := draft.Liken(counterClockwise(sample.Cut), counterClockwise(p.Cut))
	if p.Notches == nil {
		p.Notches = plane.Map(sample.Notches, like.Of)
	}
	if p.Fold == nil && sample.Fold != nil {
		p.Fold = endsOf(plane.Map(sample.Fold, like.Of))
	}
}

func counterClockwise(polygon []point) []point {
	if plane.Area(polygon) < 0 {
		return plane.Reversed(polygon)
	}
	return polygon
}
