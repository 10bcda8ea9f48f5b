package draft

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// Limits, as for a pattern.Pattern.
const (
	MostPieces   = 2000
	LargestPiece = 20.0 // m across
	farthest     = 1000.0
)

// Fault is what keeps a piece from being cut, and where.
type Fault struct {
	What string
	At   Point
}

// Fault returns nil if the piece is sound.
func (p *Piece) Fault() *Fault {
	if at := slices.IndexFunc(p.Edges, func(e Edge) bool { return e.Gap }); at >= 0 {
		gap := p.Edges[at].Curve
		return &Fault{fmt.Sprintf("its outline is open, by %.1f mm", 1000*gap.Length()), gap.Middle()}
	}
	outline := p.Outline()
	for _, e := range p.Edges {
		if e.Curve.Length() < 1e-4 {
			return &Fault{"two of its points are in one place", e.Curve.Start()}
		}
	}
	if size := plane.Extent(outline); !(max(size.X, size.Y) <= LargestPiece) {
		return &Fault{fmt.Sprintf("it is over the limit of %g m across", LargestPiece), outline[0]}
	}
	if at, crossed := plane.Knot(outline); crossed {
		return &Fault{"its outline crosses itself", at}
	}
	for i, at := range outline {
		if math.Abs(turnAt(outline, i)) > math.Pi-3e-4 {
			return &Fault{"its outline doubles back on itself", at}
		}
	}
	if math.Abs(plane.Area(outline)) < 1e-6 {
		return &Fault{"it has no area", outline[0]}
	}
	return nil
}

// Encode returns the draft as JSON. It refuses one that Decode would.
func (d *Draft) Encode() ([]byte, error) {
	if err := d.check(); err != nil {
		return nil, err
	}
	return json.Marshal(d)
}

// Decode reads what Encode wrote, and refuses whatever the rest of this package could not work on.
func Decode(text []byte) (*Draft, error) {
	var d Draft
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&d); err != nil {
		return nil, err
	}
	return d.clone(), d.check()
}

func (d *Draft) check() error {
	if n := len(d.Pieces); n == 0 || n > MostPieces {
		return fmt.Errorf("has %d pieces, and must have from 1 to 2,000", n)
	}
	if d.Size < 0 || d.Size >= max(len(d.Sizes), 1) {
		return fmt.Errorf("has no size %d", d.Size)
	}
	for i := range d.Pieces {
		p := &d.Pieces[i]
		if d.Index(p.Name) != i || p.Name == "" {
			return fmt.Errorf("piece %d needs a name of its own", i+1)
		}
		if err := p.check(len(d.Sizes)); err != nil {
			return fmt.Errorf("piece %.60q: %w", p.Name, err)
		}
	}
	for i, s := range d.Seams {
		if len(s.A) == 0 || len(s.B) == 0 || slices.ContainsFunc(slices.Concat(s.A, s.B), func(ref Ref) bool { return d.Curve(ref) == nil }) {
			return fmt.Errorf("seam %d: each side must name edges that are there", i+1)
		}
		if slices.ContainsFunc(slices.Concat(s.A, s.B[1:]), d.IsLine) || d.IsLine(s.B[0]) && len(s.B) > 1 {
			return fmt.Errorf("seam %d: a line can only be the whole of its second side", i+1)
		}
	}
	return nil
}

func (p *Piece) check(sizes int) error {
	if len(p.Edges) < 2 {
		return errors.New("needs two edges or more")
	}
	curves := map[int]Curve{}
	for _, e := range p.Edges {
		if curves[e.ID] = e.Curve; e.Allowance < 0 || e.Allowance > 1 {
			return fmt.Errorf("edge %d: its allowance must be from 0 to 1 m", e.ID)
		}
	}
	for _, l := range p.Lines {
		_, least, most := l.Kind.Range()
		if curves[l.ID] = l.Curve; !slices.Contains(Kinds(), l.Kind) || l.Value < least-1e-6 || l.Value > most+1e-6 {
			return fmt.Errorf("line %d: cannot be a %.20q of %g", l.ID, l.Kind, l.Value)
		}
	}
	if len(curves) != len(p.Edges)+len(p.Lines) {
		return errors.New("two of its edges and lines have one id")
	}
	far := func(at Point) bool { return !(at.Len() < farthest) }
	for id, c := range curves {
		if len(c) < 4 || len(c)%3 != 1 || slices.ContainsFunc(c, far) {
			return fmt.Errorf("curve %d needs 4, 7, 10… points, within %g m", id, farthest)
		}
	}
	if !slices.Contains([]Zone{Beside, Chest, Waist, Neck, Arm, Leg}, p.Place.Zone) || p.Place.Side*p.Place.Side > 1 {
		return fmt.Errorf("cannot hang at %.20q on side %d", p.Place.Zone, p.Place.Side)
	}
	if p.Grades != nil && (len(p.Grades) != sizes || slices.ContainsFunc(p.Grades, func(g []Point) bool {
		return len(g) < 3 || len(g) != len(p.Grades[0]) || slices.ContainsFunc(g, far)
	})) {
		return errors.New("needs an outline for each size, all of as many points")
	}
	return nil
}
