package draw

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/sew"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// membrane is a mesh that is held at its rim and drawn taut over the body, so it bridges hollows as cloth does.
type membrane struct {
	flat   []plane.Point
	places []Place
	ties   [][]tie
	rim    []int32
	inner  []int32      // from the rim inwards
	ways   []mgl32.Vec3 // in which the flat x axis runs at each place
}

type tie struct {
	to     int32
	weight float32 // those of a vertex add up to 1
}

func newMembrane(mesh *sew.Mesh) *membrane {
	const leastWeight = 0.05
	count := len(mesh.Flat)
	m := &membrane{flat: plane.Widen(mesh.Flat), places: make([]Place, count), ties: make([][]tie, count), ways: make([]mgl32.Vec3, count)}
	for _, t := range mesh.Triangles {
		for k, apex := range t {
			ends := [2]int32{t[(k+1)%3], t[(k+2)%3]}
			a, b := m.flat[ends[0]].Sub(m.flat[apex]), m.flat[ends[1]].Sub(m.flat[apex])
			cotangent := float32(max(a.Dot(b)/a.Cross(b), leastWeight))
			for i, v := range ends {
				if at := slices.IndexFunc(m.ties[v], func(t tie) bool { return t.to == ends[1-i] }); at >= 0 {
					m.ties[v][at].weight += cotangent
				} else {
					m.ties[v] = append(m.ties[v], tie{ends[1-i], cotangent})
				}
			}
		}
	}
	for _, ties := range m.ties {
		var sum float32
		for _, t := range ties {
			sum += t.weight
		}
		for i := range ties {
			ties[i].weight /= sum
		}
	}
	return m
}

// fix holds some vertices at even steps along a curve.
func (m *membrane) fix(rim []int32, curve []Place) {
	walked := []float32{0}
	for i, p := range curve[1:] {
		walked = append(walked, walked[i]+p.At.Sub(curve[i].At).Len())
	}
	for k, v := range rim {
		along := walked[len(walked)-1] * float32(k) / float32(len(rim)-1)
		i, _ := slices.BinarySearch(walked, along)
		i = min(max(i, 1), len(curve)-1)
		a, b, share := curve[i-1], curve[i], (along-walked[i-1])/max(walked[i]-walked[i-1], 1e-9)
		m.places[v] = Place{towards(a.At, b.At, share), geom.Unit(towards(a.Normal, b.Normal, share)), a.out + share*(b.out-a.out)}
		heading := m.flat[rim[min(k+1, len(rim)-1)]].Sub(m.flat[rim[max(k-1, 0)]])
		m.ways[v] = mgl32.QuatRotate(float32(heading.AngleTo(plane.Point{X: 1})), m.places[v].Normal).Rotate(b.At.Sub(a.At))
	}
	m.rim = append(m.rim, rim...)
}

// spread lays the inner vertices on the body in waves from the rim. Simply stretched across, they might pass through it.
func (m *membrane) spread(f *Figure) {
	reached := make([]bool, len(m.places))
	for _, v := range m.rim {
		reached[v] = true
	}
	queue := slices.Clone(m.rim)
	for next := 0; next < len(queue); next++ {
		from := queue[next]
		p := m.places[from]
		x := geom.Unit(across(m.ways[from], p.Normal))
		for _, t := range m.ties[from] {
			if reached[t.to] {
				continue
			}
			step := m.flat[t.to].Sub(m.flat[from]).Vec()
			at := p.At.Add(x.Mul(step.X())).Add(p.Normal.Cross(x).Mul(step.Y()))
			g := f.under(at)
			normal := geom.Unit(g.normal.Add(p.Normal))
			m.places[t.to] = Place{at.Add(normal.Mul(mgl32.Clamp(p.out-g.gap, -step.Len()/2, step.Len()))), normal, p.out}
			m.ways[t.to], reached[t.to], queue = x, true, append(queue, t.to)
		}
	}
	m.inner = queue[len(m.rim):]
}

// tighten draws each inner vertex to the mean of its neighbours, as far as the skin under it allows.
// Its distance from the skin is the mean of theirs too.
func (m *membrane) tighten(f *Figure) {
	const rounds, sweeps, overshoot, farthestMove, trusted = 16, 8, 1.6, 0.01, 0.0015
	floors, probed := make([]float32, len(m.places)), make([]mgl32.Vec3, len(m.places))
	for round := range rounds {
		for _, v := range m.inner {
			if p := &m.places[v]; p.At.Sub(probed[v]).LenSqr() > trusted*trusted {
				g := f.under(p.At)
				p.Normal, floors[v], probed[v] = g.normal, p.At.Dot(g.normal)+max(-g.gap, -p.out-farthestMove), p.At
			}
		}
		pace := float32(overshoot)
		if round >= rounds-2 {
			pace = 1
		}
		for range sweeps {
			for _, v := range m.inner {
				p := &m.places[v]
				var x, y, z, out float32
				for _, t := range m.ties[v] {
					q := &m.places[t.to]
					x, y, z, out = x+t.weight*q.At[0], y+t.weight*q.At[1], z+t.weight*q.At[2], out+t.weight*q.out
				}
				p.At, p.out = towards(p.At, mgl32.Vec3{x, y, z}, pace), p.out+pace*(out-p.out)
				p.At = p.At.Add(p.Normal.Mul(max(0, floors[v]+p.out-p.At.Dot(p.Normal))))
			}
		}
	}
}
