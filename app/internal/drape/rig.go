package drape

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/sim"
)

// Rig is a specimen of cloth on a test stand. It is what a Session is without a body or a dresser,
// so its user sets the solver's pins, obstacle and conditions.
type Rig struct {
	*sim.Solver
	outfit *Outfit
	stand  *Figure
}

// NewRig takes the shape of the specimen from cloth, and its material from the fabric.
func NewRig(cloth sim.Cloth, f fabric.Fabric) (*Rig, error) {
	cloth.Materials = []sim.Material{materialOf(f)}
	solver, err := sim.New(cloth)
	if err != nil {
		return nil, err
	}
	specimen := Garment{Name: "specimen", Fabric: f, Vertices: Span{End: len(cloth.Flat)}, Triangles: Span{End: len(cloth.Triangles)}}
	outfit := &Outfit{Garments: []Garment{specimen}, Flat: cloth.Flat, Triangles: cloth.Triangles, Stitches: cloth.Stitches}
	return &Rig{solver, outfit, &Figure{}}, nil
}

// SetStand gives the frames something to show where a body would be.
func (r *Rig) SetStand(points []mgl32.Vec3, triangles [][3]int32) {
	r.stand = &Figure{Points: points, Normals: geom.Normals(points, triangles), Triangles: triangles}
}

// Snapshot describes the specimen as it stands, reusing the frame's buffers.
func (r *Rig) Snapshot(f *Frame) {
	f.Outfit, f.Figure = r.outfit, r.stand
	f.readCloth(r.Solver, nil)
	f.Map = append(f.Map[:0], f.Pressure...)
}
