// Package patternfile reads and writes flat patterns as the trade exchanges them: DXF-AAMA and ASTM, SVG and PDF.
// Such a file has outlines and marks, but no seams and no places on the body. Lengths are in metres, with y up.
package patternfile

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/internal/plane"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

type point = plane.Point

// File is a pattern as it is drawn for cutting.
type File struct {
	Name    string
	Sizes   []Size // at least one
	Sample  int    // the size that it opens in
	Reading draft.Reading
	Notes   []string // on what was left unread
}

// Size is all the pieces in one size. Every size of a file has the same ones, in the same order.
type Size struct {
	Name   string
	Pieces []Piece
}

// Piece is one outline with its marks.
type Piece struct {
	Name     string
	Quantity int     // how many are cut, every second one mirrored
	Unstated bool    // the file gives no quantity, so that is 1
	Cut      []point // a polygon
	Sew      []point // nil if the file does not tell it from the cut line
	Open     bool    // the file leaves a gap between the cut line's last point and its first

	Grain, Fold []point // two points each, or nil
	Corners     []point
	Notches     []point // on the cut line
	Drills      []point
	Inner       [][]point // chains
	Holes       [][]point // polygons
}

// Options are what a user says of a file. The zero value leaves everything to the file.
type Options struct {
	Unit  string  // one of Units
	Strip float64 // the allowance to take off the pieces that have no sewing line
}

// Extensions lists those of the files that can be read.
func Extensions() []string { return []string{".dxf", ".svg"} }

// Read loads a DXF or an SVG file, going by its extension.
func Read(path string, o Options) (*File, error) {
	text, err := userfile.Read(path)
	if err != nil {
		return nil, err
	}
	read := readDXF
	if strings.EqualFold(filepath.Ext(path), ".svg") {
		read = readSVG
	}
	f, err := read(text, o.Unit)
	if err == nil {
		err = f.finish(o.Strip)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	f.Name = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	return f, nil
}

// mostPoints counts those that curves are traced through, too.
const mostPoints = 10_000_000

var (
	errTooManyPieces = errors.New("has over 2,000 pieces, which is the limit")
	errTooManyPoints = errors.New("has over 10 million points, which is the limit")
)

func (f *File) finish(strip float64) error {
	f.Reading.Strip = strip
	for _, size := range f.Sizes {
		if len(size.Pieces) > draft.MostPieces {
			return errTooManyPieces
		}
		for i := range size.Pieces {
			p := &size.Pieces[i]
			if across := plane.Extent(p.Cut); !(max(across.X, across.Y) <= draft.LargestPiece) {
				return fmt.Errorf("piece %.60q: is %.3g m across, over the limit of %g m: check the unit, which was taken to be %s",
					p.Name, max(across.X, across.Y), draft.LargestPiece, f.Reading.Unit)
			}
			if strip > 0 && p.Sew == nil && p.Fault() == "" {
				if p.Sew = p.stripped(strip); p.Sew == nil {
					f.Notes = append(f.Notes, fmt.Sprintf("piece %.60q is too narrow to lose %g mm all round, and keeps it", p.Name, 1000*strip))
				}
			}
		}
	}
	f.Reading.Notes = fmt.Sprintf("%.600s", strings.Join(f.Notes, "; "))
	return nil
}

// stripped returns the cut line moved in by an allowance, except along the fold.
func (p *Piece) stripped(allowance float64) []point {
	widths := slices.Repeat([]float64{-allowance}, len(p.Cut))
	for i, from := range p.Cut {
		if p.onFold(from) && p.onFold(p.Cut[(i+1)%len(p.Cut)]) {
			widths[i] = 0
		}
	}
	return plane.Offset(p.Cut, widths)
}

func (p *Piece) onFold(at point) bool {
	const within = 0.002
	return p.Fold != nil && at.To(at.Reflect(p.Fold[0], p.Fold[1])) < 2*within
}

// SizeNamed finds a size in any letter case.
func (f *File) SizeNamed(name string) (int, error) {
	at := slices.IndexFunc(f.Sizes, func(s Size) bool { return strings.EqualFold(s.Name, strings.TrimSpace(name)) })
	switch {
	case at >= 0:
		return at, nil
	case len(f.Sizes) == 1:
		return 0, fmt.Errorf("has only the size that it was drawn in, and no %.40q", name)
	}
	return 0, fmt.Errorf("has no size %.40q; its sizes are %s", name, strings.Join(f.SizeNames(), ", "))
}

// Only returns the file in some of its sizes, or with none in its sample size, and without the pieces that Named finds.
func (f *File) Only(sizes, leaveOut []string) (*File, error) {
	out, err := f.Named(leaveOut)
	if err != nil {
		return nil, err
	}
	if len(sizes) == 0 {
		sizes = []string{f.Sizes[f.Sample].Name}
	}
	only := *f
	only.Sizes, only.Sample = nil, (len(sizes)-1)/2
	for i, name := range sizes {
		at, err := f.SizeNamed(name)
		if err != nil {
			return nil, err
		}
		if at == f.Sample {
			only.Sample = i
		}
		kept := slices.DeleteFunc(slices.Clone(f.Sizes[at].Pieces), func(p Piece) bool { return out[p.Name] })
		if only.Sizes = append(only.Sizes, Size{f.Sizes[at].Name, kept}); len(kept) == 0 {
			return nil, errAllLeftOut
		}
	}
	return &only, nil
}

var errAllLeftOut = errors.New("all its pieces are left out")

// SizeNames lists the sizes of a nest, and is nil for any other file.
func (f *File) SizeNames() (names []string) {
	for _, size := range f.Sizes {
		if len(f.Sizes) > 1 {
			names = append(names, size.Name)
		}
	}
	return names
}

// Area is that inside the cut line, less the holes, m².
func (p *Piece) Area() float64 { return p.areaInside(p.Cut) }

// SewnArea is the same inside the sewing line, or 0 if there is none.
func (p *Piece) SewnArea() float64 { return max(p.areaInside(p.Sew), 0) }

func (p *Piece) areaInside(outline []point) float64 {
	area := math.Abs(plane.Area(outline))
	for _, hole := range p.Holes {
		area -= math.Abs(plane.Area(hole))
	}
	return area
}

// Fault says what is wrong with the piece's outline and where, in the file's coordinates. It is empty if nothing is.
func (p *Piece) Fault() string {
	where := func(at point) string { return fmt.Sprintf(" at x = %.1f, y = %.1f mm", 1000*at.X, 1000*at.Y) }
	if first, last := p.Cut[0], p.Cut[len(p.Cut)-1]; p.Open {
		return fmt.Sprintf("its outline is open, by %.1f mm", 1000*first.To(last)) + where(last)
	}
	outline, _ := p.sewingLine()
	if at, crossed := plane.Knot(outline); crossed {
		return "its outline crosses itself" + where(at)
	}
	return ""
}

// moved returns the piece as a move, which may scale or mirror, leaves it.
func (p Piece) moved(move func(point) point) Piece {
	for _, points := range []*[]point{&p.Cut, &p.Sew, &p.Grain, &p.Fold, &p.Corners, &p.Notches, &p.Drills} {
		*points = plane.Map(*points, move)
	}
	for _, lines := range []*[][]point{&p.Inner, &p.Holes} {
		*lines = slices.Clone(*lines)
		for i, line := range *lines {
			(*lines)[i] = plane.Map(line, move)
		}
	}
	return p
}

// grainAngle is from upright, counter-clockwise. A piece on the fold that shows no grain has it along that.
func (p *Piece) grainAngle() float64 {
	for _, line := range [][]point{p.Grain, p.Fold} {
		if line != nil {
			return math.Remainder(point{Y: 1}.AngleTo(line[1].Sub(line[0]))-1e-3, math.Pi) + 1e-3
		}
	}
	return 0
}

// names hands out names that differ from each other.
type names map[string]int

func (n names) free(name string) string {
	const longest = 120
	name = fmt.Sprintf("%.*s", longest, strings.Join(strings.Fields(strings.ToValidUTF8(name, "?")), " "))
	if name == "" {
		name = "piece"
	}
	free := name
	for n[free] > 0 {
		n[name]++
		free = fmt.Sprint(name, " ", n[name])
	}
	n[free] = 1
	return free
}
