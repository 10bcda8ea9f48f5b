// Package patternfile reads and writes flat patterns as the trade exchanges them: DXF-AAMA and ASTM, SVG and PDF.
// Such a file has outlines and marks, but no seams and no places on the body. Lengths are in metres, with y up.
package patternfile

import (
	"errors"
	"fmt"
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

// sizeNamed finds a size in any letter case.
func (f *File) sizeNamed(name string) (int, error) {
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
	out, err := f.named(leaveOut)
	if err != nil {
		return nil, err
	}
	if len(sizes) == 0 {
		sizes = []string{f.Sizes[f.Sample].Name}
	}
	only := *f
	only.Sizes, only.Sample = nil, (len(sizes)-1)/2
	for i, name := range sizes {
		at, err := f.sizeNamed(name)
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
