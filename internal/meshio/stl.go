package meshio

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// The sizes of the parts of a binary STL file, bytes.
const (
	stlTitle  = 80
	stlHeader = stlTitle + 4 // with the count of facets
	stlFacet  = 50           // a normal, three corners and two spare bytes
)

// soup gathers facets that each spell out their corners, and makes one point of those that are the same.
type soup struct {
	Mesh
	numbers map[mgl32.Vec3]int32
}

func (s *soup) number(p mgl32.Vec3) (int32, error) {
	number, seen := s.numbers[p]
	if !seen {
		if len(s.Points) == maxPoints {
			return 0, errTooManyPoints
		}
		number = int32(len(s.Points))
		s.numbers[p], s.Points = number, append(s.Points, p)
	}
	return number, nil
}

// isBinarySTL goes by more than the first word, since many binary files begin with "solid" too.
// Their count has a zero in its top byte below 16 million facets, and their spare bytes are mostly zeros.
func isBinarySTL(data []byte) bool {
	return len(data) >= stlHeader && bytes.IndexByte(data[stlTitle:min(len(data), stlHeader+100*stlFacet)], 0) >= 0
}

// countFacets reads the header of a binary file of that size.
func countFacets(head []byte, size int64) (int32, error) {
	count, held := int64(binary.LittleEndian.Uint32(head[stlTitle:])), (size-stlHeader)/stlFacet
	switch {
	case count > held:
		return 0, fmt.Errorf("it is cut off, or is not STL: it promises %d facets and has %d", count, held)
	case count > maxTriangles:
		return 0, errTooManyTriangles
	}
	return int32(count), nil
}

// stlCorner returns the bytes of a corner's three coordinates.
func stlCorner(facet []byte, corner int) []byte { return facet[12*(corner+1):][:12] }

func parseSTL(data []byte) (*Mesh, error) {
	s := soup{numbers: map[mgl32.Vec3]int32{}}
	read := s.readText
	if isBinarySTL(data) {
		read = s.readBinary
	}
	if err := read(data); err != nil {
		return nil, err
	}
	if len(s.Triangles) == 0 {
		return nil, errors.New("it has no facets, so it is not an STL mesh")
	}
	mesh := s.Mesh
	return &mesh, nil
}

func (s *soup) readBinary(data []byte) error {
	count, err := countFacets(data, int64(len(data)))
	if err != nil {
		return err
	}
	s.placeName = "face"
	for facet := range count {
		var corners [3]int32
		for c := range corners {
			var p mgl32.Vec3
			for axis := range p {
				p[axis] = math.Float32frombits(binary.LittleEndian.Uint32(stlCorner(data[stlHeader+int(facet)*stlFacet:], c)[4*axis:]))
			}
			if unreal(p) {
				return fmt.Errorf("face %d: a coordinate is not a finite number", facet+1)
			}
			if corners[c], err = s.number(p); err != nil {
				return err
			}
		}
		s.addPolygon(corners[:], facet+1)
	}
	return nil
}

// readText needs no check of the count of facets: so many do not fit in a file that may be read.
func (s *soup) readText(text []byte) error {
	s.placeName = "line"
	var corners []int32
	var start int32 // the line of the first of them
	ended := false
	for number, line := range lines(text) {
		if rest, ok := cutKeyword(line, "vertex"); ok {
			p, err := parsePoint(rest)
			if err != nil {
				return fmt.Errorf("line %d: %w", number, err)
			}
			corner, err := s.number(p)
			if err != nil {
				return fmt.Errorf("line %d: %w", number, err)
			}
			if corners, ended = append(corners, corner), false; len(corners) == 1 {
				start = number
			}
		} else if _, ok := cutKeyword(line, "endloop"); ok {
			if len(corners) != 3 {
				return fmt.Errorf("line %d: a facet needs 3 corners and this has %d", number, len(corners))
			}
			s.addPolygon(corners, start)
			corners = corners[:0]
		} else if _, ok := cutKeyword(line, "end"); ok && bytes.Contains(bytes.ToLower(line), []byte("solid")) {
			ended = true
		}
	}
	if len(s.Points) > 0 && !ended {
		return errors.New(`it is cut off: there is no "endsolid" after the last facet`)
	}
	return nil
}

func cutKeyword(line []byte, keyword string) (rest []byte, found bool) {
	if len(line) < len(keyword) || !bytes.EqualFold(line[:len(keyword)], []byte(keyword)) {
		return nil, false
	}
	return line[len(keyword):], true
}
