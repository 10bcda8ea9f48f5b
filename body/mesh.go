// Package body holds the surface that garments are draped on, and a model in SMPL's form that shapes and poses one.
//
// Lengths are in metres and y is up. A person faces +z, with their left on +x.
//
// A [Rig] is one body that can be posed, and [Rig.Stand] gives its [Mesh]. Packages mannequin, smpl, scan and multibody
// make rigs, measure lays a tape on a mesh, and motion poses a rig.
package body

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/meshio"
)

// Mesh is a closed surface.
type Mesh struct {
	Points    []mgl32.Vec3 // m
	Triangles [][3]int32   // counter-clockwise seen from outside
}

// ReadOBJ reads a closed surface in metres from a Wavefront OBJ file. It need not be a person,
// and is neither moved nor rotated. Points that coincide are welded, unused ones are dropped,
// and faces that look inward are turned to look outward. Package scan also mends, scales and turns a body.
func ReadOBJ(path string) (Mesh, error) {
	file, err := meshio.Read(path)
	if err != nil {
		return Mesh{}, err
	}
	if _, err := file.MakeSolid(); err != nil {
		return Mesh{}, fmt.Errorf("%s: %w", path, err)
	}
	if err := file.CheckMetres(); err != nil {
		return Mesh{}, fmt.Errorf("%s: %w", path, err)
	}
	return Mesh{Points: file.Points, Triangles: file.Triangles}, nil
}
