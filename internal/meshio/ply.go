package meshio

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

var errCutOff = errors.New("the file is cut off here")

// plyBody reads the numbers after the header, one row of an element after another.
type plyBody struct {
	order binary.ByteOrder // nil for text
	rest  []byte
	row   []byte // of text, what is left of the line
	line  int32
}

// parsePLY reads the vertex and face elements, and passes over any others.
func parsePLY(data []byte) (*Mesh, error) {
	header, rest, err := parsePLYHeader(data)
	if err != nil {
		return nil, err
	}
	// Faces may come before their points, and are counted before memory is taken: so they are read in a second pass.
	mesh, triangles := &Mesh{placeName: "face"}, 0
	b := plyBody{order: header.order, rest: rest, line: header.lines}
	var readFaces func() error
	for _, e := range header.elements {
		switch start := b; {
		case e.name == "vertex" && mesh.Points == nil:
			err = b.readPoints(e, mesh)
		case e.name == "face" && readFaces == nil:
			readFaces = func() error { return start.readFaces(e, mesh) }
			err = b.rows(e, func(_ int, _, corners []float64) error {
				if triangles += len(corners) - 2; triangles > maxTriangles {
					return errTooManyTriangles
				}
				return nil
			})
		default:
			err = b.rows(e, func(int, []float64, []float64) error { return nil })
		}
		if err != nil {
			return nil, err
		}
	}
	if readFaces != nil {
		if err := readFaces(); err != nil {
			return nil, err
		}
	}
	return mesh, mesh.dropUnreal()
}

func (b *plyBody) readPoints(e plyElement, mesh *Mesh) error {
	var columns [3]int
	for axis, name := range []string{"x", "y", "z"} {
		if columns[axis] = slices.IndexFunc(e.properties, func(p plyProperty) bool { return p.name == name }); columns[axis] < 0 {
			return fmt.Errorf("the header gives a vertex no property %s", name)
		}
	}
	mesh.Points = make([]mgl32.Vec3, 0, min(e.count, len(b.rest)/3))
	return b.rows(e, func(_ int, values, _ []float64) error {
		mesh.Points = append(mesh.Points, mgl32.Vec3{float32(values[columns[0]]), float32(values[columns[1]]), float32(values[columns[2]])})
		return nil
	})
}

func (b *plyBody) readFaces(e plyElement, mesh *Mesh) error {
	if e.count > 0 && !slices.ContainsFunc(e.properties, plyProperty.listsCorners) {
		return errors.New("the header gives a face no list vertex_indices")
	}
	var corners []int32
	return b.rows(e, func(row int, _, list []float64) error {
		if len(list) < 3 {
			return fmt.Errorf("a face needs 3 corners and this has %d", len(list))
		}
		corners = corners[:0]
		for _, corner := range list {
			if corner < 0 || corner >= float64(len(mesh.Points)) || corner != math.Trunc(corner) {
				return fmt.Errorf("the face uses point %.10g, but the points run from 0 to %d", corner, len(mesh.Points)-1)
			}
			corners = append(corners, int32(corner))
		}
		mesh.addPolygon(corners, int32(row+1))
		return nil
	})
}

func (p plyProperty) listsCorners() bool {
	return p.length.size > 0 && (p.name == "vertex_indices" || p.name == "vertex_index")
}

// rows hands each row to use, as a value for each property and the list of corners.
func (b *plyBody) rows(e plyElement, use func(row int, values, corners []float64) error) (err error) {
	values := make([]float64, len(e.properties))
	var corners []float64
	for row := 0; row < e.count && len(values) > 0; row++ {
		if corners, err = b.readRow(e, values, corners[:0]); err == nil {
			err = use(row, values, corners)
		}
		switch {
		case err != nil && b.order == nil:
			return fmt.Errorf("line %d, %s %d of %d: %w", b.line, e.name, row+1, e.count, err)
		case err != nil:
			return fmt.Errorf("%s %d of %d: %w", e.name, row+1, e.count, err)
		}
	}
	return nil
}

func (b *plyBody) readRow(e plyElement, values, corners []float64) (_ []float64, err error) {
	for b.row = nil; b.order == nil && len(b.row) == 0 && len(b.rest) > 0; b.line++ {
		b.row, b.rest = cutLine(b.rest)
		b.row = bytes.TrimSpace(b.row)
	}
	for i, p := range e.properties {
		if p.length.size == 0 {
			if values[i], err = b.number(p.value); err != nil {
				return nil, err
			}
			continue
		}
		length, err := b.number(p.length)
		if err != nil {
			return nil, err
		}
		if !(length >= 0 && length <= maxPoints) {
			return nil, fmt.Errorf("%.10g is not the length of a list", length)
		}
		for range int(length) {
			value, err := b.number(p.value)
			if err != nil {
				return nil, err
			}
			if p.listsCorners() {
				corners = append(corners, value)
			}
		}
	}
	return corners, nil
}

func (b *plyBody) number(t plyType) (float64, error) {
	if b.order == nil {
		return b.word()
	}
	if len(b.rest) < t.size {
		return 0, errCutOff
	}
	bits := uint64(b.rest[0])
	switch t.size {
	case 2:
		bits = uint64(b.order.Uint16(b.rest))
	case 4:
		bits = uint64(b.order.Uint32(b.rest))
	case 8:
		bits = b.order.Uint64(b.rest)
	}
	b.rest = b.rest[t.size:]
	switch unused := 64 - 8*t.size; {
	case t.float && t.size == 4:
		return float64(math.Float32frombits(uint32(bits))), nil
	case t.float:
		return math.Float64frombits(bits), nil
	case t.signed:
		return float64(int64(bits) << unused >> unused), nil
	}
	return float64(bits), nil
}

func (b *plyBody) word() (float64, error) {
	switch {
	case len(b.row) == 0 && len(b.rest) == 0:
		return 0, errCutOff
	case len(b.row) == 0:
		return 0, errors.New("it has fewer numbers than the header says")
	}
	end := 0
	for end < len(b.row) && b.row[end] > ' ' {
		end++
	}
	word := b.row[:end]
	b.row = bytes.TrimSpace(b.row[end:])
	value, ok := parseNumber(word, 64)
	if !ok {
		return 0, fmt.Errorf("%.30q is not a number", word)
	}
	return value, nil
}
