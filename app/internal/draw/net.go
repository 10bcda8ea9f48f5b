package draw

import (
	"maps"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// net is a drawing laid on a figure, with its mirror images spelt out.
type net struct {
	*Figure
	drawing *Drawing
	places  map[Node]Place
	lines   []Line             // each once, with no image left to make
	curves  map[Way][]Place    // both ways
	setOuts map[Way]mgl32.Vec3 // the direction over the skin in which each leaves its point
}

func newNet(f *Figure, d *Drawing) *net {
	n := &net{Figure: f, drawing: d, places: map[Node]Place{}, curves: map[Way][]Place{}, setOuts: map[Way]mgl32.Vec3{}}
	for i, p := range d.Points {
		n.places[Node(i+1)] = f.locate(Spot{Point: p})
		n.places[d.own(-Node(i+1))] = f.locate(Spot{p, !p.central()})
	}
	for _, l := range d.Lines {
		for _, l.Way = range d.ways(l) {
			if n.places[l.From].At.Sub(n.places[l.To].At).Len() > shortestLine && !slices.ContainsFunc(n.lines, func(k Line) bool { return k.Way == l.Way || k.Way == l.back() }) {
				n.lines = append(n.lines, l)
			}
		}
	}
	for _, l := range n.lines {
		n.curves[l.Way] = n.trace(l)
		n.curves[l.back()] = slices.Clone(n.curves[l.Way])
		slices.Reverse(n.curves[l.back()])
	}
	return n
}

const (
	shortestLine = 0.003
	sampleStep   = 0.012 // along a curve, and between the vertices of a surface
)

// leaving returns the ways along some lines from a node.
func leaving(lines []Line, from Node) (ways []Way) {
	for _, l := range lines {
		if l.From == from {
			ways = append(ways, l.Way)
		} else if l.To == from {
			ways = append(ways, l.back())
		}
	}
	return ways
}

func ofKind(lines []Line, kinds ...Kind) []Line {
	return slices.DeleteFunc(slices.Clone(lines), func(l Line) bool { return !slices.Contains(kinds, l.Kind) })
}

func (n *net) nodes() []Node { return slices.Sorted(maps.Keys(n.places)) }

// bearing is the direction in which a way sets out if it does not curve sideways.
func (n *net) bearing(w Way) mgl32.Vec3 {
	from, to := n.places[w.From], n.places[w.To]
	chord := to.At.Sub(from.At)
	side := chord.Cross(from.Normal.Add(to.Normal))
	if side.Len() < 0.1*chord.Len() { // it goes half way round, so it goes by the side
		return geom.Unit(across(across(chord, from.Normal).Add(mgl32.Vec3{from.At.X() + to.At.X() - 2*n.m.Centre.X() + 1e-3, 0, 0}), from.Normal))
	}
	return geom.Unit(from.Normal.Cross(side))
}

// onward returns the way that carries on smoothly from the one by which a round point is left, if there is one.
func (n *net) onward(w Way, kind Kind) (next Way, smooth bool) {
	ways, least := leaving(ofKind(n.lines, kind), w.From), float32(math.MaxFloat32)
	var pair [2]Way
	for i, a := range ways {
		for _, b := range ways[:i] {
			bend := n.bearing(a).Dot(n.bearing(b))
			if a == n.drawing.image(b) { // a neckline, where a seam down the centre meets it
				bend = -1
			}
			if bend < least {
				pair, least = [2]Way{a, b}, bend
			}
		}
	}
	at := slices.Index(pair[:], w)
	return pair[1-max(at, 0)], at >= 0 && n.drawing.Point(w.From).Round && kind != Dart
}

// heading is the direction in which a way sets out, and its turn from the bearing.
func (n *net) heading(w Way, kind Kind) (way mgl32.Vec3, turn float32) {
	bearing := n.bearing(w)
	next, smooth := n.onward(w, kind)
	if !smooth {
		return bearing, 0
	}
	way = geom.Unit(bearing.Sub(n.bearing(next)))
	return way, angleAbout(n.places[w.From].Normal, bearing, way)
}

// angleAbout is the counter-clockwise turn from a to b, as seen from where a unit normal points.
func angleAbout(normal, a, b mgl32.Vec3) float32 {
	return float32(math.Atan2(float64(a.Cross(b).Dot(normal)), float64(across(a, normal).Dot(b))))
}

// trace lays a line over the body as a taut thread would lie, no nearer to the skin than its ends say.
func (n *net) trace(l Line) []Place {
	from, to := n.places[l.From], n.places[l.To]
	start, startTurn := n.heading(l.Way, l.Kind)
	end, endTurn := n.heading(l.back(), l.Kind)
	if startTurn == 0 { // a curve leaves a corner as an arc would
		start = mgl32.QuatRotate(-endTurn, from.Normal).Rotate(start)
	} else if endTurn == 0 {
		end = mgl32.QuatRotate(-startTurn, to.Normal).Rotate(end)
	}
	n.setOuts[l.Way], n.setOuts[l.back()] = start, end
	chord := to.At.Sub(from.At)
	handle := func(own, other Place, way mgl32.Vec3) mgl32.Vec3 {
		const steep = 0.6
		direct := other.At.Sub(own.At).Normalize()
		if direct.Dot(own.Normal) > steep { // it takes to the air, as under an arm
			way = direct
		}
		return own.At.Add(way.Mul(2 * chord.Len() / 3 / (1 + mgl32.Abs(way.Dot(direct))))) // as an arc has it
	}
	controls := [4]mgl32.Vec3{from.At, handle(from, to, start), handle(to, from, end), to.At}
	under := n.under
	if n.drawing.image(l.Way) == l.Way && from.Normal.Z()*to.Normal.Z() > 0 {
		under = n.onCentre
	}
	curve := make([]Place, max(ceil(chord.Len()/sampleStep), 2)+1)
	for i := range curve {
		share := float32(i) / float32(len(curve)-1)
		at := mgl32.CubicBezierCurve3D(share, controls[0], controls[1], controls[2], controls[3])
		curve[i] = Place{at, geom.Unit(towards(from.Normal, to.Normal, share)), from.out + share*(to.out-from.out)}
	}
	curve[0], curve[len(curve)-1] = from, to
	tighten(curve, under)
	return curve
}

// tighten moves a curve's inner points along their normals, until each is in line with its neighbours or rests on the body.
func tighten(curve []Place, under func(mgl32.Vec3) ground) {
	const rounds, farthestMove = 8, 0.02
	last := len(curve) - 1
	floors := make([]float32, len(curve)) // how far along its normal each must be
	for range rounds {
		for i := 1; i < last; i++ {
			g := under(curve[i].At)
			along := geom.Unit(curve[i+1].At.Sub(curve[i-1].At))
			curve[i].Normal, floors[i] = across(g.normal, along), max(curve[i].out-g.gap, -farthestMove)
		}
		for pass := range 4 { // or a crease in the skin would kink it
			for k := 1; k < last; k++ {
				i := k + pass%2*(last-2*k)
				curve[i].Normal = geom.Unit(curve[i-1].Normal.Add(curve[i+1].Normal).Add(curve[i].Normal.Mul(2)))
			}
		}
		for i := 1; i < last; i++ {
			floors[i] += curve[i].At.Dot(curve[i].Normal)
		}
		for range 3 * len(curve) {
			for i := 1; i < last; i++ {
				p := &curve[i]
				level := curve[i-1].At.Add(curve[i+1].At).Dot(p.Normal) / 2
				p.At = p.At.Add(p.Normal.Mul(max(level, floors[i]) - p.At.Dot(p.Normal)))
			}
		}
	}
}
