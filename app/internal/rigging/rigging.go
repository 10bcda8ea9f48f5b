// Package rigging gives a cloth mesh a grid of bones, and the skin weights that tie it to them.
//
// What hangs is divided into panels: a sheet, a skirt, each leg of a pair of trousers. Each panel is charted by
// projection, onto a plane or round an axis, so seams, linings and the way it is cut into triangles make no difference.
// The rest, such as a bodice and its sleeves, rides on the root, or on the joints of whoever wears it.
package rigging

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/meshio"
)

// The limits of one panel's grid, and of the mesh.
const (
	maxColumns   = 64
	minRows      = 2
	maxRows      = 60
	maxPanels    = 16
	maxTriangles = 2_000_000
)

// Form is whether the strands close into a ring.
type Form int

// The forms.
const (
	Auto Form = iota // a ring where the cloth goes round
	Open
	Ring
)

// Options says how to rig. The zero value suits any cloth.
type Options struct {
	Columns, Rows int // of each panel; 0 chooses by its shape
	Form          Form
	Wearer        *Wearer // nil for cloth that is on nobody
}

// Rig is a skinned model, with the strands that its bones make. Its first joint is the root.
type Rig struct {
	*meshio.Model
	Vertical   [][]int // joints, each strand from its top
	Horizontal [][]int // a ring ends with the joint that it began with
	Riders     []Rider
}

// Rider is a pinned bone that stands for one of the wearer's joints, and should move with it.
type Rider struct {
	Bone  int
	Joint body.Joint
}

// Grid rigs a copy of the cloth, in place of any skin that it has. Cloth with too few points to bend between its bones is subdivided.
func Grid(cloth *meshio.Model, o Options) (*Rig, error) {
	if err := o.check(cloth); err != nil {
		return nil, err
	}
	model := *cloth
	if len(model.Normals) != len(model.Points) {
		model.Normals = meshio.SmoothNormals(model.Points, model.Triangles)
	}
	const usualBones = 48
	for len(model.Triangles) < 2*max(usualBones, o.Columns*o.Rows) {
		model = subdivided(model)
	}
	s := newSurface(model.Points, model.Triangles, o.Wearer == nil)
	if s.solid() {
		return nil, errors.New("it is a closed solid and not cloth, so nothing of it can hang; give a sheet, a skirt or a garment")
	}
	panels, err := s.panels(o.Wearer)
	if err != nil {
		return nil, err
	}
	r := newRider(s, panels, o.Wearer)
	var grids []grid
	for _, p := range panels {
		g, err := newGrid(p, o)
		if err != nil {
			return nil, err
		}
		grids = append(grids, g)
	}
	model.Joints, model.Weights = r.joints(grids), r.weights
	for i, g := range grids {
		g.weigh(model.Weights, len(model.Joints))
		model.Joints = g.appendJoints(model.Joints, i, r.bone[g.carrier])
	}
	if len(model.Joints) > meshio.MaxJoints {
		return nil, fmt.Errorf("its %d panels would have %d bones, and the limit is %d; ask for fewer columns or rows", len(grids), len(model.Joints), meshio.MaxJoints)
	}
	s.shareWeights(model.Weights)
	rig, _ := Recall(&model)
	return rig, nil
}

func (o Options) check(cloth *meshio.Model) error {
	low, high := geom.Bounds(cloth.Points)
	size := float64(high.Sub(low).Len())
	switch {
	case o.Columns < 0 || o.Columns > maxColumns:
		return fmt.Errorf("the columns must number from 1 to %d, not %d", maxColumns, o.Columns)
	case o.Rows != 0 && (o.Rows < minRows || o.Rows > maxRows):
		return fmt.Errorf("the rows must number from %d to %d, not %d", minRows, maxRows, o.Rows)
	case len(cloth.Triangles) > maxTriangles:
		return fmt.Errorf("it has %d triangles, and the limit for rigging is %d million; decimate it", len(cloth.Triangles), maxTriangles/1_000_000)
	case slices.ContainsFunc(cloth.Points, func(p mgl32.Vec3) bool { return !(p.Len() < 1e6) }):
		return errors.New("one of its points is more than 1,000 km from the origin; check its units")
	case len(cloth.Triangles) == 0 || !(geom.Area(cloth.Points, cloth.Triangles) > 1e-6*size*size):
		return errors.New("its faces have no area, so there is no cloth to rig")
	}
	return nil
}
