package fit

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// The regions, for short.
const (
	neck      = scene.AtNeck
	shoulders = scene.AtShoulders
	bust      = scene.AtBust
	waist     = scene.AtWaist
	hip       = scene.AtHip
	crotch    = scene.AtCrotch
	thigh     = scene.AtThigh
	knee      = scene.AtKnee
	calf      = scene.AtCalf
	upperArm  = scene.AtUpperArm
	wrist     = scene.AtWrist

	nowhere scene.Region = -1 // the head
)

// tapes has the measurement that goes with each region. The crotch has none of its own, and grows with the hip.
var tapes = [scene.RegionCount]measure.Kind{
	measure.Neck, measure.ShoulderWidth, measure.Bust, measure.Waist, measure.Hip, measure.Hip,
	measure.Thigh, measure.Knee, measure.Calf, measure.UpperArm, measure.Wrist,
}

func hasGirth(r scene.Region) bool { return r != shoulders && r != crotch }
func paired(r scene.Region) bool   { return r >= thigh }
func onArm(r scene.Region) bool    { return r >= upperArm }

// atlas tells the regions of a body apart as it stands to be measured. Skin keeps its region in any pose.
type atlas struct {
	*measure.Measurements
	planes [scene.RegionCount]Plane // of the tapes; on the left side, and facing away from the head
}

func newAtlas(m *measure.Measurements) atlas {
	a := atlas{Measurements: m}
	for _, r := range scene.Regions() {
		tape := m.Tapes[tapes[r]]
		var area mgl32.Vec3
		for i := 2; i < len(tape); i++ {
			area = area.Add(tape[i-1].Sub(tape[0]).Cross(tape[i].Sub(tape[0])))
		}
		away := down
		if onArm(r) {
			away = m.ArmDirection
		}
		if area.Dot(away) < 0 {
			area = area.Mul(-1)
		}
		a.planes[r] = Plane{middle(tape), geom.Unit(area)}
	}
	// At its top a thigh shares its cloth with the seat and the other leg, so it is taken half-way to the knee, as it is for hosiery.
	a.planes[thigh].At = a.planes[thigh].At.Add(a.planes[knee].At).Mul(0.5)
	return a
}

func (a atlas) midline() Plane { return Plane{a.Crotch, mgl32.Vec3{1, 0, 0}} }

func (a atlas) mirrored(p mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{2*a.Centre.X() - p.X(), p.Y(), p.Z()}
}

func (a atlas) toLeft(p mgl32.Vec3) mgl32.Vec3 {
	if p.X() < a.Centre.X() {
		return a.mirrored(p)
	}
	return p
}

// planesOf returns where a region's girth is taken: twice, if it is on a limb.
func (a atlas) planesOf(r scene.Region) []Plane {
	left := a.planes[r]
	if !paired(r) {
		return []Plane{left}
	}
	return []Plane{left, {a.mirrored(left.At), mgl32.Vec3{-left.Normal.X(), left.Normal.Y(), left.Normal.Z()}}}
}

// regionAt returns the region of a point on the skin. The borders are shares of the figure's own lengths.
func (a atlas) regionAt(p mgl32.Vec3) scene.Region {
	p = a.toLeft(p)
	y, aside, unit := p.Y(), p.X()-a.Centre.X(), a.Height/100
	upper, lower := a.planes[upperArm].offset(p), a.planes[wrist].offset(p)
	switch arm := drape.OnArm(a.Measurements, p); {
	case arm && upper > -lower:
		return wrist
	case arm && upper > -2*unit:
		return upperArm
	case y > a.planes[neck].At.Y()+2*unit && !arm:
		return nowhere
	case a.planes[neck].offset(p) < 2*unit && p.X() < a.SideNeck.X()+unit/2:
		return neck
	case arm || y > a.ArmpitHeight+unit:
		return shoulders
	case y > (a.BustHeight+a.WaistHeight)/2:
		return bust
	case y > 0.6*a.WaistHeight+0.4*a.HipHeight:
		return waist
	case aside < 2*unit && mgl32.Abs(y-a.CrotchHeight-unit) < 2*unit:
		return crotch
	case y > a.CrotchHeight:
		return hip
	case y > a.KneeHeight+5*unit:
		return thigh
	case y > a.KneeHeight-4*unit:
		return knee
	}
	return calf
}
