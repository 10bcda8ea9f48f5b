// Package meshio reads mesh files.
package meshio

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

const (
	maxPoints    = 10_000_000
	maxTriangles = 2 * maxPoints // as many as a closed surface of maxPoints has
)

// Mesh is the triangles of a file, with the line that each came from.
type Mesh struct {
	Points    []mgl32.Vec3
	Triangles [][3]int32
	lines     []int32 // per triangle, counted from 1
}

// ReadOBJ reads the points and faces of a Wavefront OBJ file, and cuts polygons into triangles.
// Texture coordinates, normals, groups and materials are passed over.
func ReadOBJ(path string) (*Mesh, error) {
	text, err := userfile.Read(path)
	if err != nil {
		return nil, err
	}
	mesh, err := parseOBJ(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return mesh, nil
}

func parseOBJ(text []byte) (*Mesh, error) {
	points, triangles, err := countOBJ(text)
	if err != nil {
		return nil, err
	}
	mesh := &Mesh{
		Points:    make([]mgl32.Vec3, 0, points),
		Triangles: make([][3]int32, 0, triangles),
		lines:     make([]int32, 0, triangles),
	}
	var faces []face
	for s := range statements(text) {
		switch s.keyword {
		case 'v':
			err = mesh.addPoint(s.rest)
		case 'f':
			// A face may name points that come later, so it waits until all are read.
			faces = append(faces, face{s, len(mesh.Points)})
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", s.line, err)
		}
	}
	if len(faces) == 0 {
		return nil, errors.New(`it has points but no faces ("f" lines); it is cut off, or is a point cloud`)
	}
	for _, f := range faces {
		if err := mesh.addFace(f); err != nil {
			return nil, fmt.Errorf("line %d: %w", f.line, err)
		}
	}
	return mesh, nil
}

// countOBJ sizes the mesh, so that one over the limits is refused before memory is taken for it.
func countOBJ(text []byte) (points, triangles int, err error) {
	for s := range statements(text) {
		switch s.keyword {
		case 'v':
			points++
		case 'f':
			corners := 0
			for range bytes.FieldsSeq(s.rest) {
				corners++
			}
			triangles += max(corners-2, 1)
		}
		if points > maxPoints {
			return 0, 0, fmt.Errorf("line %d: the mesh is over the limit of %d million points", s.line, maxPoints/1_000_000)
		}
		if triangles > maxTriangles {
			return 0, 0, fmt.Errorf("line %d: the mesh is over the limit of %d million triangles", s.line, maxTriangles/1_000_000)
		}
	}
	if points == 0 {
		return 0, 0, errors.New(`it has no points ("v" lines), so it is not an OBJ mesh`)
	}
	return points, triangles, nil
}

// addPoint reads x, y and z. A weight or a colour may follow them.
func (m *Mesh) addPoint(text []byte) error {
	var point mgl32.Vec3
	count := 0
	for word := range bytes.FieldsSeq(text) {
		value, err := strconv.ParseFloat(string(word), 32)
		if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
			return fmt.Errorf("the coordinate %.30q is not a finite number", word)
		}
		point[count] = float32(value)
		if count++; count == len(point) {
			m.Points = append(m.Points, point)
			return nil
		}
	}
	return fmt.Errorf("a point needs 3 coordinates and this has %d; the file may be cut off", count)
}

type face struct {
	statement
	pointsBefore int // negative indices count back from here
}

func (m *Mesh) addFace(f face) error {
	corners := make([]int32, 0, 4)
	for word := range bytes.FieldsSeq(f.rest) {
		number, _, _ := bytes.Cut(word, []byte("/"))
		index, err := strconv.Atoi(string(number))
		if err != nil {
			return fmt.Errorf("the corner %.30q is not the number of a point", word)
		}
		corner := index - 1
		if index < 0 {
			corner = f.pointsBefore + index
		}
		if corner < 0 || corner >= len(m.Points) {
			return fmt.Errorf("the face uses point %d, but the points run from 1 to %d", index, len(m.Points))
		}
		corners = append(corners, int32(corner))
	}
	if len(corners) < 3 {
		return fmt.Errorf("a face needs 3 corners and this has %d; the file may be cut off", len(corners))
	}
	m.Triangles = appendPolygon(m.Triangles, m.Points, corners)
	for len(m.lines) < len(m.Triangles) {
		m.lines = append(m.lines, f.line)
	}
	return nil
}
