package meshio

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"
)

// parseOBJ reads the points and faces of a Wavefront OBJ file, and cuts polygons into triangles.
// Texture coordinates, normals, groups and materials are passed over.
func parseOBJ(text []byte) (*Mesh, error) {
	var size objSize
	if err := size.add(text); err != nil {
		return nil, err
	}
	if size.points == 0 {
		return nil, errors.New(`it has no points ("v" lines), so it is not an OBJ mesh`)
	}
	mesh := &Mesh{
		Points:    make([]mgl32.Vec3, 0, size.points),
		Triangles: make([][3]int32, 0, size.triangles),
		places:    make([]int32, 0, size.triangles),
		placeName: "line",
	}
	for s := range statements(text) {
		if s.keyword != 'v' {
			continue
		}
		point, err := parsePoint(s.rest) // a weight or a colour may follow
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", s.line, err)
		}
		mesh.Points = append(mesh.Points, point)
	}
	// A face may name points that come later, so the faces have a pass of their own.
	pointsBefore := 0
	for s := range statements(text) {
		switch s.keyword {
		case 'v':
			pointsBefore++
		case 'f':
			if err := mesh.addFace(s, pointsBefore); err != nil {
				return nil, fmt.Errorf("line %d: %w", s.line, err)
			}
		}
	}
	return mesh, nil
}

// objSize is counted first, so that a mesh over the limits is refused before memory is taken for it.
type objSize struct{ points, triangles int }

func (size *objSize) add(text []byte) error {
	for s := range statements(text) {
		switch s.keyword {
		case 'v':
			size.points++
		case 'f':
			corners := 0
			for range bytes.FieldsSeq(s.rest) {
				corners++
			}
			size.triangles += max(corners-2, 1)
		}
		if size.points > maxPoints {
			return errTooManyPoints
		}
		if size.triangles > maxTriangles {
			return errTooManyTriangles
		}
	}
	return nil
}

// addFace counts negative indices back from pointsBefore.
func (m *Mesh) addFace(f statement, pointsBefore int) error {
	corners := make([]int32, 0, 4)
	for word := range bytes.FieldsSeq(f.rest) {
		number, _, _ := bytes.Cut(word, []byte("/"))
		index, err := strconv.Atoi(string(number))
		if err != nil {
			return fmt.Errorf("the corner %.30q is not the number of a point", word)
		}
		corner := index - 1
		if index < 0 {
			corner = pointsBefore + index
		}
		if corner < 0 || corner >= len(m.Points) {
			return fmt.Errorf("the face uses point %d, but the points run from 1 to %d", index, len(m.Points))
		}
		corners = append(corners, int32(corner))
	}
	if len(corners) < 3 {
		return fmt.Errorf("a face needs 3 corners and this has %d; the file may be cut off", len(corners))
	}
	m.addPolygon(corners, f.line)
	return nil
}
