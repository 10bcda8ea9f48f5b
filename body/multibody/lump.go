package multibody

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// far stands for any distance that is too great to matter, m.
const far = 1e3

// lump is a solid that is ready to be asked how far off it is, very many times.
type lump struct {
	solid
	bone      body.Joint
	toLocal   mgl32.Mat3
	inverse   mgl32.Vec3 // of the semi-axes
	powers    *powers
	fillet    float32    // the width over which it blends into the lumps before it, m
	low, high mgl32.Vec3 // of the box outside which it does not matter
}

func newLump(s solid, powers *powers) lump {
	a, b, c := s.semiAxes.Elem()
	return lump{solid: s, toLocal: s.turn.Conjugate().Mat4().Mat3(), inverse: mgl32.Vec3{1 / a, 1 / b, 1 / c}, powers: powers}
}

// bound makes the lump matter up to a margin from it.
func (l *lump) bound(margin float32) {
	low, high := boundsOf([]solid{l.solid})
	l.low, l.high = low.Sub(mgl32.Vec3{margin, margin, margin}), high.Add(mgl32.Vec3{margin, margin, margin})
}

func (l *lump) mattersAt(p mgl32.Vec3) bool {
	return p[1] > l.low[1] && p[1] < l.high[1] && p[0] > l.low[0] && p[0] < l.high[0] && p[2] > l.low[2] && p[2] < l.high[2]
}

func (l *lump) holds(p mgl32.Vec3) bool {
	d, _ := l.distance(p)
	return d < 0
}

// distance returns how far p is outside the lump, and the direction in which that grows. It is the distance to the
// plane that touches the lump where the line from its centre to p leaves it, which is exact on the surface.
func (l *lump) distance(p mgl32.Vec3) (float32, mgl32.Vec3) {
	m := &l.toLocal
	px, py, pz := p[0]-l.centre[0], p[1]-l.centre[1], p[2]-l.centre[2]
	x, y, z := m[0]*px+m[3]*py+m[6]*pz, m[1]*px+m[4]*py+m[7]*pz, m[2]*px+m[5]*py+m[8]*pz
	u, v, w := f32.Abs(x)*l.inverse[0], f32.Abs(y)*l.inverse[1], f32.Abs(z)*l.inverse[2]
	most := greater(greater(u, v), w)
	if most < 1e-6 {
		return -l.thinnest(), up
	}
	shrink := 1 / most
	u, v, w = u*shrink, v*shrink, w*shrink
	du, dv, dw := l.powers.slope.at(u), l.powers.slope.at(v), l.powers.slope.at(w)
	sum := u*du + v*dv + w*dw
	root := l.powers.root.at((sum - 1) / 2)
	nx, ny, nz := withSign(du*l.inverse[0], x), withSign(dv*l.inverse[1], y), withSign(dw*l.inverse[2], z)
	unit := 1 / f32.Sqrt(nx*nx+ny*ny+nz*nz)
	nx, ny, nz = nx*unit, ny*unit, nz*unit

	// Far from a slender lump that plane passes too near, and the box round the lump knows better.
	box := greater(greater(f32.Abs(x)-l.semiAxes[0], f32.Abs(y)-l.semiAxes[1]), f32.Abs(z)-l.semiAxes[2])
	return greater((most-1/root)*sum*unit, box), mgl32.Vec3{m[0]*nx + m[1]*ny + m[2]*nz, m[3]*nx + m[4]*ny + m[5]*nz, m[6]*nx + m[7]*ny + m[8]*nz}
}

// greater is max without its care for NaN, which would take a third of the time here.
func greater(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}

func withSign(size, of float32) float32 {
	if of < 0 {
		return -size
	}
	return size
}

// powers tabulates what the distance needs of an exponent n, as math.Pow would be most of the work.
type powers struct {
	slope table // t to the power n-1
	root  table // the nth root of 1+2t
}

// table holds a function of t from 0 to 1.
type table [tableSteps + 2]float32

const tableSteps = 128

func newPowers(exponent float32) *powers {
	n := min(exponent, 64) // edges any sharper are lost on the skin
	var p powers
	for i := range p.slope {
		t := float32(i) / tableSteps
		p.slope[i], p.root[i] = f32.Pow(t, n-1), f32.Pow(1+2*t, 1/n)
	}
	return &p
}

func (t *table) at(x float32) float32 {
	x *= tableSteps
	i := int(x)
	return t[i] + (t[i+1]-t[i])*(x-float32(i))
}

// blend is the lesser of two distances, rounded where they are within a fillet of each other. The share is b's in it.
func blend(a, b, fillet float32) (distance, share float32) {
	switch {
	case b-a >= fillet:
		return a, 0
	case a-b >= fillet:
		return b, 1
	}
	share = 0.5 + 0.5*(a-b)/fillet
	return a + (b-a)*share - fillet*share*(1-share), share
}
