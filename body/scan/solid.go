package scan

import (
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/meshio"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// makeSolid sets Solid, in the file's coordinates.
func (s *Scan) makeSolid(file *meshio.Mesh) (floorCut bool, err error) {
	var repairs meshio.Repairs
	if repairs.Inward, err = file.MakeSolid(); err != nil {
		floorCut = s.person != nil && s.person.floor != nil && s.person.cutFloor(file)
		if repairs, err = file.Mend(); err != nil {
			return floorCut, err
		}
	}
	s.Solid = &body.Mesh{Points: file.Points, Triangles: file.Triangles}
	if repairs.Dropped > 0 {
		s.note("It had %s, left out.", userfile.Counted(repairs.Dropped, "loose, repeated or tangled face"))
	}
	if repairs.Holes > 0 {
		s.note("It had %s, now closed.", userfile.Counted(repairs.Holes, "hole"))
	}
	if repairs.Inward > len(file.Triangles)/2 {
		s.note("It was inside out, and was turned right side out.")
	} else if repairs.Inward > 0 {
		s.note("It had %s looking inward, now turned.", userfile.Counted(repairs.Inward, "face"))
	}
	return floorCut, nil
}

// dropOthers takes out of Solid the shells that are not the person's, such as a turntable, which would be measured with them.
func (s *Scan) dropOthers(file *meshio.Mesh) (dropped int) {
	const onSkin, onSketch, shins, samples = 0.03, 0.08, 0.3, 200 // m, m, m, points
	p := s.person
	skin := sync.OnceValue(func() *geom.PointTree { return geom.NewPointTree(p.points.first(60_000)) })
	sketched := geom.NewPointTree(p.sketch.stencil.pose(p.sketch.figure).points.moved(p.fromSketch()))
	file.Triangles = slices.Clone(file.Triangles) // Unmoved keeps them all
	// Whatever touches the person above the shins is theirs, such as hair. Lower down a shoe is, but not what spreads round the feet.
	dropped = file.DropShells(func(points []mgl32.Vec3) bool {
		theirs, all := 0, 0
		for v := 0; v < len(points); v, all = v+1+len(points)/samples, all+1 {
			at := f32.Move(&p.fromFile, points[v])
			if _, touches := skin().Closest(at, onSkin); touches && at.Y() > shins {
				return false
			}
			if _, near := sketched.Closest(at, onSketch); near {
				theirs++
			}
		}
		return 2*theirs < all
	})
	if dropped > 0 {
		s.Solid = &body.Mesh{Points: file.Points, Triangles: file.Triangles}
	}
	return dropped
}

// cutFloor drops the faces that lie in the floor or under it, but for the soles of a body that is not joined to it.
func (p *person) cutFloor(file *meshio.Mesh) bool {
	const soles = 0.04 // more than their share of a body's area
	pieces := file.Parts()
	inFloor := func(t [3]int32) bool {
		height := func(v int32) float32 { return p.floor.above(f32.Move(&p.fromFile, file.Points[v])) }
		return height(t[0])+height(t[1])+height(t[2]) < 3*p.floor.thickness
	}
	excess := make([]float32, len(file.Points)) // of each piece's area in the floor, over what soles would have
	for _, t := range file.Triangles {
		area := geom.AreaVector(file.Points, t).Len()
		if excess[pieces.Leader(t[0])] -= soles * area; inFloor(t) {
			excess[pieces.Leader(t[0])] += area
		}
	}
	return file.DropTriangles(func(i int) bool {
		t := file.Triangles[i]
		return excess[pieces.Leader(t[0])] > 0 && inFloor(t)
	}) > 0
}
