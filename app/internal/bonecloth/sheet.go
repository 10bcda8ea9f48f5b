package bonecloth

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/meshio"
)

// sheet is a built-in rig: a surface, of which both the mesh and the bones are samples.
type sheet struct {
	name       string
	grid       scene.BoneGrid
	pinnedRows int
	size       mgl32.Vec2 // of its cloth, m
	colour     mgl32.Vec3 // linear
	// place gives the point so far across, from 0 to 1, at a row of bones or between two.
	place func(across, row float32) mgl32.Vec3
}

func (s *sheet) ring() bool { return s.grid.Shape == scene.RingGrid }

// gaps is how many there are between the columns.
func (s *sheet) gaps() int {
	if s.ring() {
		return s.grid.Columns
	}
	return s.grid.Columns - 1
}

// bone numbers them after the root.
func (s *sheet) bone(column, row int) int { return 1 + column%s.grid.Columns*s.grid.Rows + row }

func (s *sheet) strands() (columns, rows [][]int) {
	columns, rows = make([][]int, s.grid.Columns), make([][]int, s.grid.Rows)
	for row := range rows {
		for column := range columns {
			columns[column] = append(columns[column], s.bone(column, row))
		}
		for column := range s.gaps() + 1 {
			rows[row] = append(rows[row], s.bone(column, row))
		}
	}
	return columns, rows
}

func (s *sheet) model() *meshio.Model {
	const verticesAcross, verticesDown = 96, 48 // or a few more, so that every bone has one
	perGap, perRow := (verticesAcross-1)/s.gaps()+1, (verticesDown-1)/(s.grid.Rows-1)+1
	wide, long := s.gaps()*perGap+1, (s.grid.Rows-1)*perRow+1
	m := &meshio.Model{Name: s.name, Joints: s.joints()}
	for j := range long {
		for i := range wide {
			across, column, row := float32(i)/float32(wide-1), min(i/perGap, s.gaps()-1), min(j/perRow, s.grid.Rows-2)
			m.UVs = append(m.UVs, mgl32.Vec2{across * s.size.X(), float32(j) / float32(long-1) * s.size.Y()})
			if s.ring() && i == wide-1 {
				across = 0
			}
			m.Points = append(m.Points, s.place(across, float32(j)/float32(perRow)))
			u, v := float32(i-column*perGap)/float32(perGap), float32(j-row*perRow)/float32(perRow)
			m.Weights = append(m.Weights, meshio.Heaviest([]meshio.Weight{
				{Joint: int32(s.bone(column, row)), Share: (1 - u) * (1 - v)}, {Joint: int32(s.bone(column+1, row)), Share: u * (1 - v)},
				{Joint: int32(s.bone(column, row+1)), Share: (1 - u) * v}, {Joint: int32(s.bone(column+1, row+1)), Share: u * v},
			}))
			if at, above := int32(j*wide+i), int32((j-1)*wide+i); i > 0 && j > 0 {
				m.Triangles = append(m.Triangles, [3]int32{above - 1, above, at}, [3]int32{above - 1, at, at - 1})
			}
		}
	}
	m.Normals, m.Parts = meshio.SmoothNormals(m.Points, m.Triangles), []meshio.Part{{End: len(m.Triangles)}}
	m.Paints = &gltf.Document{Materials: []*gltf.Material{{Name: s.name, DoubleSided: true, PBRMetallicRoughness: &gltf.PBRMetallicRoughness{
		BaseColorFactor: &[4]float64{float64(s.colour[0]), float64(s.colour[1]), float64(s.colour[2]), 1},
		MetallicFactor:  new(0.0), RoughnessFactor: new(0.85),
	}}}}
	return m
}

// joints returns a root and the grid. Each bone's y points at the next one down, as modelling tools draw them.
func (s *sheet) joints() []meshio.Joint {
	all := []meshio.Joint{{Name: s.name + "_root_PIN", Parent: -1, Rest: meshio.Pose(unmoved)}}
	for column := range s.grid.Columns {
		across := float32(column) / float32(s.gaps())
		for row := range s.grid.Rows {
			j := meshio.Joint{Name: fmt.Sprintf("%s_%d_%d", s.name, column, row), Parent: min(row, 1) * (len(all) - 1)}
			if row > 0 && row < s.pinnedRows {
				j.Name += "_PIN"
			}
			from := float32(min(row, s.grid.Rows-2))
			down := geom.Unit(s.place(across, from+1).Sub(s.place(across, from)))
			upsideDown := mgl32.Quat{V: mgl32.Vec3{0, 0, 1}}
			j.Rest = meshio.Pose{Position: s.place(across, float32(row)), Rotation: mgl32.QuatBetweenVectors(mgl32.Vec3{0, -1, 0}, down).Mul(upsideDown).Normalize()}
			all = append(all, j)
		}
		all[0].Rest.Position = all[0].Rest.Position.Add(s.place(across, 0).Mul(1 / float32(s.grid.Columns)))
	}
	return all
}
