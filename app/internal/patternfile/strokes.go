package patternfile

import (
	"cmp"
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// role is what a drawing says that one of its lines is.
type role int

const (
	unknown role = iota
	cutLine
	sewLine
	grainLine
	foldLine
	innerLine
	holeLine
	notchMark
	drillMark
	ignored
)

// stroke is a line or a mark of a drawing that is not sorted into pieces.
type stroke struct {
	points []point
	role   role
	name   string // of the piece, if it should be one's outline
	group  int    // that holds one piece alone, from 1; 0 if it is in none such
	shape  int    // from 1, the same for lines that are drawn as one
}

const (
	smallestPiece = 4e-4 // m²
	mostMarks     = 2000 // of each kind on a piece
)

func (p *Piece) addNotch(at point) {
	if len(p.Notches) < mostMarks {
		p.Notches = append(p.Notches, at.Onto(plane.Closed(p.Cut)))
	}
}

// addCutOut takes a line that is cut. If it is open, it is only marked.
func (p *Piece) addCutOut(line []point, cut *fence) {
	if closed(line) && cut.depth(line[0]) > 0 {
		p.Holes = append(p.Holes, polygonOf(line))
	} else {
		p.Inner = append(p.Inner, line)
	}
}

// addInner takes a line that is drawn, which may be a sewing line that is not called one.
func (p *Piece) addInner(line []point, cut *fence) {
	if p.Sew == nil && closed(line) && cut.isHuggedBy(polygonOf(line)) {
		p.Sew = polygonOf(line)
	} else {
		p.Inner = append(p.Inner, line)
	}
}

// couldBeOutline reports whether a line goes round enough to be a piece, if perhaps with a gap.
func (s stroke) couldBeOutline() bool {
	const widestGap = 0.25 // of its length
	if s.role > sewLine || len(s.points) < 3 {
		return false
	}
	across := plane.Extent(s.points)
	return across.X*across.Y > smallestPiece && across.X*across.Y < 1e4*math.Abs(plane.Area(s.points))+1e3*smallestPiece &&
		(s.role != unknown || s.points[0].To(s.points[len(s.points)-1]) < widestGap*plane.Length(s.points))
}

// found is a piece that is being put together.
type found struct {
	Piece
	from   stroke
	cut    *fence
	labels []label
}

// holds reports whether a line is on the piece, as it is if most of some points along it are.
func (f *found) holds(s stroke) bool {
	if s.group != 0 || f.from.group != 0 {
		return s.group == f.from.group
	}
	inside := 0
	for _, share := range []float64{0.2, 0.5, 0.8} {
		at := s.points[int(share*float64(len(s.points)))]
		if len(s.points) == 2 {
			at = s.points[0].Towards(s.points[1], share)
		}
		if f.cut.depth(at) > -fenceReach {
			inside++
		}
	}
	if inside >= 2 && s.couldBeOutline() { // and is not another piece that is laid against it
		from, to := plane.Chord(s.points, point{X: 1}, 0.5)
		return f.cut.depth(from.Towards(to, 0.5)) > 0
	}
	return inside >= 2
}

// findPieces takes each outline that lies in no other for a piece, and gives it what lies on it.
func findPieces(strokes []stroke, labels []label) (pieces []Piece, err error) {
	var all []*found
	holder := func(s stroke) *found {
		if at := slices.IndexFunc(all, func(f *found) bool { return f.holds(s) }); at >= 0 {
			return all[at]
		}
		return nil
	}
	order, areas := make([]int, len(strokes)), make([]float64, len(strokes))
	for i, s := range strokes {
		if order[i] = i; s.couldBeOutline() {
			areas[i] = plane.Extent(s.points).X * plane.Extent(s.points).Y
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(areas[b], areas[a]) })
	place := map[*found]int{}
	for _, i := range order {
		switch s, f := strokes[i], holder(strokes[i]); {
		case f != nil:
			f.add(s)
		case areas[i] > 0:
			f = &found{Piece: Piece{Cut: polygonOf(s.points), Open: !closed(s.points) && s.role != cutLine}, from: s}
			f.cut = newFence(f.Cut)
			if all, place[f] = append(all, f), i; len(all) > draft.MostPieces {
				return nil, errTooManyPieces
			}
		}
	}
	for _, l := range labels {
		if f := holder(stroke{points: []point{l.at}, group: l.group}); f != nil {
			f.labels = append(f.labels, l)
		}
	}
	slices.SortFunc(all, func(a, b *found) int { return cmp.Compare(place[a], place[b]) })
	taken := names{}
	for _, f := range all {
		f.Name = taken.free(cmp.Or(f.from.name, append(f.labels, label{})[0].text))
		f.Quantity, f.Unstated = quantity("", f.labels)
		pieces = append(pieces, f.Piece)
	}
	return pieces, nil
}

func (f *found) add(s stroke) {
	switch {
	case s.role == sewLine && f.Sew == nil && len(s.points) >= 3 && !closed(s.points) && f.cut.isHuggedBy(s.points):
		f.Cut, f.Open = polygonOf(s.points), true // it is the line that is worn, so its gap is the piece's
		f.cut = newFence(f.Cut)
	case s.role == sewLine && f.Sew == nil && closed(s.points) && f.from.role == cutLine:
		f.Sew = polygonOf(s.points)
	case s.role == grainLine:
		f.Grain = endsOf(s.points)
	case s.role == foldLine:
		f.Fold = endsOf(s.points)
	case s.role == notchMark:
		f.addNotch(plane.Middle(s.points))
	case s.role == drillMark:
		f.Drills = append(f.Drills, plane.Middle(s.points))
	case s.role == holeLine || s.shape != 0 && s.shape == f.from.shape && closed(s.points):
		f.addCutOut(s.points, f.cut)
	case s.role == innerLine:
		f.Inner = append(f.Inner, s.points)
	case len(s.points) > 1:
		f.addInner(s.points, f.cut)
	}
}
