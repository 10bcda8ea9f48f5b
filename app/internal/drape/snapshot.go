package drape

import (
	"cmp"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// Snapshot describes the drape as it stands, reusing the frame's buffers.
func (s *Session) Snapshot(f *Frame) {
	f.Outfit, f.Figure, f.BodyHidden = s.outfit, s.wearer.figure, s.scene.BodyHidden
	f.Phase, f.Simulated, f.StepMs = s.phase(), s.simulated(), s.medianStepMs()
	f.Kernels, f.Rollbacks = s.solver.Kernels(), s.rollbacks+s.solver.Rollbacks()
	f.Solver, f.Clock, f.faults = s.scene.Solver, s.Clock(), s.faults
	f.Crossings = s.solver.Crossings()
	f.Points, f.Unlifted = s.solver.PointsClearOf(f.Points[:0]), s.solver.Points(f.Unlifted[:0])
	f.Normals = append(f.Normals[:0], make([]mgl32.Vec3, len(f.Points))...)
	geom.AddFaceNormals(f.Normals, f.Points, s.outfit.Triangles)
	if s.dresser.welded() {
		shareAcrossSeams(f.Normals, s.seams)
	}
	geom.Normalise(f.Normals)

	var mean float32
	f.Pressure, mean = s.solver.Pressure(f.Pressure[:0])
	f.Map = s.seeThrough.paint(f.Map[:0], f.Points, f.Pressure, s.dresser.cut.cloth.Layers, s.dresser.cut.spacing)
	f.cramped = s.seeThrough.cramp(f.cramped[:0], f, s.dresser.cut.cloth.Layers, s.dresser.cut.spacing)
	f.Readings = Readings{
		MaxPressure: float64(slices.Max(f.Pressure)), P99Pressure: float64(percentile99(slices.Clone(f.Pressure))), MeanPressure: float64(mean),
	}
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
