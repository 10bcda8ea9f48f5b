// Package meshio reads meshes and point clouds from OBJ, PLY, STL, glTF and XYZ files, and mends their surfaces.
// It also reads, poses and writes skinned models.
package meshio

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

var errNoPoints = errors.New("it has no points")

// Mesh is the triangles of a file, with the place that each came from. A point cloud has none.
type Mesh struct {
	Points    []mgl32.Vec3
	Triangles [][3]int32
	places    []int32 // per triangle, counted from 1
	placeName string  // what they count: "line" or "face"
}

// place says where in the file a triangle is.
func (m *Mesh) place(triangle int32) string {
	return fmt.Sprintf("%s %d", m.placeName, m.places[triangle])
}

// addPolygon cuts a polygon into triangles. It reorders corners.
func (m *Mesh) addPolygon(corners []int32, place int32) {
	m.Triangles = appendPolygon(m.Triangles, m.Points, corners)
	for len(m.places) < len(m.Triangles) {
		m.places = append(m.places, place)
	}
}

// Extensions are those of the files that Read knows.
var Extensions = []string{".obj", ".ply", ".stl", ".gltf", ".glb", ".xyz", ".pts", ".asc"}

// Read reads a mesh or a point cloud in the format that its extension names, in the file's own units and axes.
// A table called .txt or .csv is read as XYZ, and a file with any other name as OBJ.
func Read(path string) (*Mesh, error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".ply":
		return readWith(path, readTextOrBytes, checkPLY, parsePLY)
	case ".stl":
		return readWith(path, readTextOrBytes, checkSTL, parseSTL)
	case ".gltf", ".glb":
		return readGLTF(path, parseGLTFMesh)
	case ".xyz", ".pts", ".asc", ".txt", ".csv":
		return readWith(path, userfile.Read, checkXYZ, parseXYZ)
	default:
		return readWith(path, userfile.Read, checkOBJ, parseOBJ)
	}
}

func readWith(path string, read func(string, ...userfile.Check) ([]byte, error), check userfile.Check, parse func([]byte) (*Mesh, error)) (*Mesh, error) {
	data, err := read(path, check)
	if err != nil {
		return nil, err
	}
	mesh, err := parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return mesh, nil
}

// readTextOrBytes serves the formats that come in both forms. Only text starts with a byte order mark.
func readTextOrBytes(path string, checks ...userfile.Check) ([]byte, error) {
	data, err := userfile.ReadBytes(path, checks...)
	marked := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	if slices.ContainsFunc([]string{"\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"}, marked) {
		return userfile.Text(data), err
	}
	return data, err
}

// unreal tells a point with a NaN or an infinity, which is how scanners write a ray that met nothing.
func unreal(p mgl32.Vec3) bool { return (p[0]-p[0])+(p[1]-p[1])+(p[2]-p[2]) != 0 }

// dropUnreal takes such points out of a cloud, and refuses a face that uses one.
func (m *Mesh) dropUnreal() error {
	for i, t := range m.Triangles {
		if unreal(m.Points[t[0]]) || unreal(m.Points[t[1]]) || unreal(m.Points[t[2]]) {
			return fmt.Errorf("%s: a corner of the face has a coordinate that is not a finite number", m.place(int32(i)))
		}
	}
	if len(m.Triangles) == 0 {
		m.Points = slices.DeleteFunc(m.Points, unreal)
	} else if slices.ContainsFunc(m.Points, unreal) {
		m.dropUnused()
	}
	if len(m.Points) == 0 {
		return errNoPoints
	}
	return nil
}
