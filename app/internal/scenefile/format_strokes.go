package scenefile

import (
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// StrokesExtension ends the name of a stroke file, which is a swatch alone.
const StrokesExtension = ".strokes"

const strokesVersion = 1

// IsStrokes reports whether a path ends in StrokesExtension, in any letter case.
func IsStrokes(path string) bool { return strings.EqualFold(filepath.Ext(path), StrokesExtension) }

// OpenStrokes reads a stroke file.
func OpenStrokes(path string) (scene.Swatch, error) {
	text, err := userfile.Read(path)
	if err != nil {
		return scene.Swatch{}, err
	}
	return decodeStrokes(path, text)
}

func decodeStrokes(name string, text []byte) (swatch scene.Swatch, err error) {
	tree, err := parseTree(name, text)
	if err != nil {
		return swatch, err
	}
	reading := &pass{reading: true, whole: "the stroke file"}
	if reading.within("", tree, "", func(f *form) { f.strokeFile(&swatch) }); reading.err != nil {
		return scene.Swatch{}, fmt.Errorf("%s: %w", name, reading.err)
	}
	return swatch, nil
}

// SaveStrokes writes a stroke file, atomically.
func SaveStrokes(path string, swatch scene.Swatch) error {
	text, err := encodeStrokes(swatch)
	if err != nil {
		return atomicfile.CannotWrite(path, err)
	}
	return atomicfile.Write(path, text)
}

func encodeStrokes(swatch scene.Swatch) ([]byte, error) {
	return (&pass{}).text(func(f *form) { f.strokeFile(&swatch) })
}

func (f *form) strokeFile(s *scene.Swatch) {
	version := strokesVersion
	if integer(f, "version", &version, 0, 1, math.MaxInt32); version > strokesVersion {
		f.refuse("version", "is %d, from a newer Pintuck, and this one reads up to %d", version, strokesVersion)
	}
	_, listed := f.find("strokes")
	f.swatch(s)
	f.need("strokes", listed || !f.reading)
	f.always("strokes", list{})
}

func (f *form) swatch(s *scene.Swatch) {
	if f.reading {
		*s = scene.BlankSwatch()
	}
	side := span{centimetres, scene.SmallestSwatch, scene.LargestSwatch}
	number(f, "width_cm", &s.Size[0], side)
	number(f, "height_cm", &s.Size[1], side)
	f.colour("colour", &s.Colour)
	f.need("colour", s.Colour != "")
	f.flag("repeats", &s.Repeats)
	f.strokes(&s.Strokes, false)
}

// strokes describes those on a garment's pieces, or those on a swatch.
func (f *form) strokes(all *[]scene.Stroke, onPieces bool) {
	each(f, "strokes", "", all, scene.MostStrokes, func(f *form, shared *scene.Stroke) {
		s := *shared // in writing, others may be reading it
		if f.brush(&s.Brush); onPieces {
			f.path(&s.Touches)
		} else {
			f.touches(&s.Touches, "")
		}
		if n := len(s.Touches); n == 0 || n > scene.MostTouches {
			f.refuse("", "has %d points, and must have from 1 to %d", n, scene.MostTouches)
		} else if s.Length() > scene.LongestStroke {
			f.refuse("", "is %.0f m long, over the limit of %d; its points are in centimetres", s.Length(), scene.LongestStroke)
		}
		if f.reading {
			*shared = s
		}
	})
}

// brush reads what is left out as the usual brush has it, but its ink as lasting.
func (f *form) brush(b *scene.Brush) {
	if f.reading {
		*b = scene.UsualBrush()
		b.RunsOut = false
	}
	number(f, "width_mm", &b.Width, span{millimetres, scene.FinestBrush, scene.BroadestBrush})
	number(f, "wetness", &b.Wetness, span{1, 0, 1})
	f.always("wetness", 0)
	f.colour("colour", &b.Colour)
	f.need("colour", b.Colour != "")
	number(f, "strength", &b.Strength, span{1, scene.WeakestInk, 1})
	f.flag("runs_out", &b.RunsOut)
}

// path describes touches as a list of the pieces that they pass over.
func (f *form) path(touches *[]scene.Touch) {
	var stretches [][]scene.Touch
	for i, t := range *touches {
		if i == 0 || t.At.Piece != (*touches)[i-1].At.Piece {
			stretches = append(stretches, nil)
		}
		stretches[len(stretches)-1] = append(stretches[len(stretches)-1], t)
	}
	each(f, "path", "", &stretches, scene.MostTouches, func(f *form, stretch *[]scene.Touch) {
		var piece string
		if !f.reading {
			piece = (*stretch)[0].At.Piece
		}
		f.text("piece", &piece)
		f.need("piece", piece != "")
		if f.touches(stretch, piece); f.reading {
			*touches = append(*touches, *stretch...)
		}
	})
}

// touches describes each as [x, y, pressure, lean x, lean y]. What one leaves out from the end is as it was at the one before.
func (f *form) touches(touches *[]scene.Touch, piece string) {
	const key = "points"
	lean := span{degrees, -scene.MostLean, scene.MostLean}
	spans := [...]span{onPiece, onPiece, {1, 0, 1}, lean, lean}
	names := [...]string{"x", "y", "pressure", "lean x", "lean y"}
	fields := func(t *scene.Touch) [len(spans)]*float32 {
		return [...]*float32{&t.At.Flat[0], &t.At.Flat[1], &t.Pressure, &t.Lean[0], &t.Lean[1]}
	}
	t := scene.Touch{At: scene.Spot{Piece: piece}, Pressure: 0.5}
	if n, found := f.take(key); found {
		rows, _ := n.value.(list)
		for i, row := range rows {
			values, _ := row.value.(list)
			point := &form{pass: f.pass, place: fmt.Sprintf("%s[%d]", f.inner(key), i), line: row.line}
			if len(values) < 2 || len(values) > len(spans) {
				point.refuse("", "should be [x, y], which may go on with a pressure and two angles of lean")
				return
			}
			for k, value := range values {
				*fields(&t)[k] = read[float32](point, names[k], value, spans[k].unit)
				check(point, names[k], *fields(&t)[k], spans[k])
			}
			*touches = append(*touches, t)
		}
	}
	if f.reading {
		return
	}
	var rows list
	for _, next := range *touches {
		var values list
		for k, x := range fields(&next) {
			if check(f, key, *x, spans[k]); k < 3 || next.Lean != t.Lean {
				values = append(values, written(*x, spans[k].unit))
			}
		}
		rows, t = append(rows, node{value: values}), next
	}
	f.put(key, rows, true)
}
