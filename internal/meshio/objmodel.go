package meshio

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// objCorner is the point, the texture coordinate and the normal that a face's corner names, from 0, or -1 for none.
type objCorner [3]int32

// objSurface is what parseOBJ passes over.
type objSurface struct {
	lists     [3][]mgl32.Vec3 // what a corner's numbers refer to
	faces     []objFace
	materials []string // as they are first used; the first is "", for faces that come before any
}

type objFace struct {
	statement
	before   [3]int // negative indices count back from here
	material int
}

// readOBJModel keeps a file's texture coordinates, normals and materials, so a point is doubled wherever they have a seam.
func readOBJModel(path string) (*Model, error) {
	text, err := userfile.Read(path, checkOBJ)
	if err != nil {
		return nil, err
	}
	var s objSurface
	model, err := s.parse(text)
	if err == nil {
		folder := filepath.Dir(path)
		err = model.paint(s.materials, text, func(name string) ([]byte, error) { return userfile.ReadBytes(filepath.Join(folder, name)) })
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return model, nil
}

func (s *objSurface) parse(text []byte) (*Model, error) {
	mesh, err := parseOBJ(text)
	if err != nil {
		return nil, err
	}
	s.lists[0], s.materials = mesh.Points, []string{""}
	points, material, numbers := 0, 0, map[string]int{"": 0}
	for line := range statements(text) {
		var value mgl32.Vec3
		switch {
		case line.keyword == 'v':
			points++
		case line.keyword == 'f':
			s.faces = append(s.faces, objFace{line, [3]int{points, len(s.lists[1]), len(s.lists[2])}, material})
		case line.is("vt"):
			value, err = parsePoint(append(line.rest, " 0 0"...))
			s.lists[1] = append(s.lists[1], value)
		case line.is("vn"):
			value, _ = parsePoint(line.rest) // some programs write nan for a face with no area
			s.lists[2] = append(s.lists[2], value)
		case line.is("usemtl"):
			name := string(bytes.TrimSpace(line.rest))
			if _, used := numbers[name]; !used {
				numbers[name], s.materials = len(s.materials), append(s.materials, name)
			}
			material = numbers[name]
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", line.line, err)
		}
	}
	return s.model(SmoothNormals(mesh.Points, mesh.Triangles))
}

// model has a part for each material. Its points are in the file's order, and those that no face uses are left out.
func (s *objSurface) model(smooth []mgl32.Vec3) (*Model, error) {
	slices.SortStableFunc(s.faces, func(a, b objFace) int { return a.material - b.material })
	var named []objCorner
	ends := make([]int, len(s.faces))
	for i, f := range s.faces {
		for word := range bytes.FieldsSeq(f.rest) {
			corner, err := s.corner(word, f.before)
			if err != nil {
				return nil, fmt.Errorf("line %d: %w", f.line, err)
			}
			named = append(named, corner)
		}
		ends[i] = len(named)
	}
	inOrder := func(a, b objCorner) int { return slices.Compare(a[:], b[:]) }
	corners, m := slices.Compact(slices.SortedFunc(slices.Values(named), inOrder)), &Model{}
	if len(corners) > maxPoints {
		return nil, errTooManyPoints
	}
	if len(s.lists[1]) > 0 {
		m.UVs = make([]mgl32.Vec2, len(corners))
	}
	for v, c := range corners {
		m.Points, m.Normals = append(m.Points, s.lists[0][c[0]]), append(m.Normals, smooth[c[0]])
		if c[1] >= 0 {
			m.UVs[v] = mgl32.Vec2{s.lists[1][c[1]][0], 1 - s.lists[1][c[1]][1]} // glTF's v runs down
		}
		if c[2] >= 0 && s.lists[2][c[2]].Len() > 0 {
			m.Normals[v] = geom.Unit(s.lists[2][c[2]])
		}
	}
	var polygon []int32
	for i, f := range s.faces {
		if i == 0 || f.material != s.faces[i-1].material {
			m.Parts = append(m.Parts, Part{Start: len(m.Triangles), Material: f.material})
		}
		start := 0
		if i > 0 {
			start = ends[i-1]
		}
		polygon = polygon[:0]
		for _, c := range named[start:ends[i]] {
			v, _ := slices.BinarySearchFunc(corners, c, inOrder)
			polygon = append(polygon, int32(v))
		}
		m.Triangles = appendPolygon(m.Triangles, m.Points, polygon)
		m.Parts[len(m.Parts)-1].End = len(m.Triangles)
	}
	m.Parts = slices.DeleteFunc(m.Parts, func(p Part) bool { return p.Start == p.End })
	return m, nil
}

func (s *objSurface) corner(word []byte, before [3]int) (objCorner, error) {
	corner := objCorner{-1, -1, -1}
	for k, list := range s.lists {
		var number []byte
		if number, word, _ = bytes.Cut(word, []byte("/")); len(number) == 0 || len(list) == 0 {
			continue
		}
		index, err := strconv.Atoi(string(number))
		if index < 0 {
			index += before[k] + 1
		}
		if err != nil || index < 1 || index > len(list) {
			return corner, fmt.Errorf("the face uses %s %.30s, but they run from 1 to %d", [...]string{"point", "texture coordinate", "normal"}[k], number, len(list))
		}
		corner[k] = int32(index - 1)
	}
	return corner, nil
}
