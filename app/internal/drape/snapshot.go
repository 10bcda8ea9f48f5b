package drape

import (
	"cmp"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/groups"
	"github.com/pintuck-cloth/pintuck/sim"
)

// Snapshot describes the drape as it stands, reusing the frame's buffers.
func (s *Session) Snapshot(f *Frame) {
	f.Outfit, f.Figure, f.BodyHidden = s.outfit, s.wearer.figure, s.scene.BodyHidden
	f.Phase, f.Simulated, f.StepMs = s.phase(), s.simulated(), s.medianStepMs()
	f.Solver, f.Clock, f.faults = s.scene.Solver, s.Clock(), s.faults

	var closed groups.Of[int32]
	if s.dresser.welded() {
		closed = s.seams
	}
	f.readCloth(s.solver, closed)
	f.Rollbacks, f.Crossings = f.Rollbacks+s.rollbacks, s.solver.Crossings()
	f.Map = s.seeThrough.paint(f.Map[:0], f.Points, f.Pressure, s.dresser.cut.cloth.Layers, s.dresser.cut.spacing)
	f.cramped = s.seeThrough.cramp(f.cramped[:0], f, s.dresser.cut.cloth.Layers, s.dresser.cut.spacing)
	f.Readings.P99Pressure = float64(percentile99(slices.Clone(f.Pressure)))
	s.weigh(f)

	f.Pins = f.Pins[:0]
	for _, p := range s.pins {
		held := HeldPin{ID: p.ID, OnBody: p.OnBody, Point: f.Points[p.vertex], Target: f.Figure.Where(p.Pin), Normal: f.Normals[p.vertex]}
		if p.ToCloth() {
			held.Target, held.OnBody = f.Points[p.other], true
		}
		f.Pins = append(f.Pins, held)
	}
}

// readCloth takes from a solver where the frame's outfit lies and how it presses. Its shading is smooth across any closed seams.
func (f *Frame) readCloth(solver *sim.Solver, closed groups.Of[int32]) {
	f.Kernels, f.Rollbacks = solver.Kernels(), solver.Rollbacks()
	f.Points, f.Unlifted = solver.PointsClearOf(f.Points[:0]), solver.Points(f.Unlifted[:0])
	f.Normals = append(f.Normals[:0], make([]mgl32.Vec3, len(f.Points))...)
	geom.AddFaceNormals(f.Normals, f.Points, f.Outfit.Triangles)
	if closed != nil {
		shareAcrossSeams(f.Normals, closed)
	}
	geom.Normalise(f.Normals)

	var mean float32
	f.Pressure, mean = solver.Pressure(f.Pressure[:0])
	f.Readings = Readings{MaxPressure: float64(slices.Max(f.Pressure)), MeanPressure: float64(mean)}
}

// weigh sums the upward forces on the frame's cloth.
func (s *Session) weigh(f *Frame) {
	lower := func(a, b mgl32.Vec3) int { return cmp.Compare(a.Y(), b.Y()) }
	r, perPiece, soles := &f.Readings, s.solver.Forces(), slices.MinFunc(f.Figure.Points, lower)
	for _, g := range s.outfit.Garments {
		var weight, floor float64
		var end int // of its vertices, without a belt's: one that drops has not taken the garment with it
		for i, piece := range perPiece[:len(g.Pieces)] {
			r.Weight, r.Floor, r.Support = r.Weight+piece.Weight, r.Floor+piece.Floor, r.Support+piece.Support
			if g.Pieces[i].Part != beltPart {
				weight, floor, end = weight+piece.Weight, floor+piece.Floor, g.Pieces[i].Vertices.End
			}
		}
		perPiece = perPiece[len(g.Pieces):]
		top := slices.MaxFunc(f.Points[g.Vertices.Start:end], lower)
		m := f.Figure.Measurements
		slidDown := m != nil && g.hungAt > m.CrotchHeight && top.Y() < f.Figure.kneeHeight()
		r.FellOff = r.FellOff || slidDown || floor > weight/2 || !s.scene.Room.Floor && top.Y() < soles.Y()
	}
}

func (s *Session) medianStepMs() float64 {
	if len(s.stepTimes) == 0 {
		return 0
	}
	return float64(slices.Sorted(slices.Values(s.stepTimes))[len(s.stepTimes)/2]) / float64(time.Millisecond)
}
