package brush

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// The unknowns are two turns of each segment, square to it, and then each node's two lateral distances.
const (
	turns    = 2 * segments
	unknowns = turns + 2*segments
)

type vector [unknowns]float64

func lateralUnknown(node, side int) int { return turns + 2*node + side }

// The coefficients of friction. Hair slides along itself more easily than across, and a tip that is pushed point first catches in the paper.
const (
	frictionAlong, frictionAcross = 0.22, 0.5
	frictionIntoPores             = 3
	clinging                      = 0.004 // the pull of wet hair on paper, which makes friction where there is no weight
	creep                         = 0.002 // the slip at which friction has most of its strength
)

// rub is friction against one way of slipping: of a node, and with it perhaps one of its lateral nodes.
// Its energy is force × |slip| + bias × slip, rounded off where there is none.
type rub struct {
	node    int
	way     mgl64.Vec3
	side    int // 0 or 1 for a lateral node, else -1
	from    float64
	force   float64
	bias    float64
	sliding float64 // from -1 to 1: an estimate of the slope of |slip|, which keeps Newton's method from overshooting (Chan, Golub and Mulet 1999)
}

// problem is the minimisation of one step.
type problem struct {
	shape
	brush       *Brush
	spread      [segments]float64 // how far from its node each lateral node would be, left alone
	rubs        []rub
	retreat     mgl64.Vec3 // the way that a straight tuft gives, if it is pressed
	multipliers [segments]float64
}

// pose sets the problem for a hand that has just moved by so much. Spreading and friction go by the last step's bend and forces.
func (b *Brush) pose(moved mgl64.Vec3) *problem {
	p := &problem{shape: b.shape, brush: b, multipliers: b.forces}
	p.retreat = mgl64.Vec3{-1e-6 - moved.X(), 1e-6 - moved.Y(), 0}.Normalize()
	wet := float64(b.Wetness)
	var squash float64 // bending where the tuft is thick pushes its hair out sideways
	for i, j := range joints {
		squash += b.bend(i, b.axis).Sub(b.set[i].Mul(0.5)).Len() * j.radius / belly
		held := 0.35 + 0.55*wet // the share of the spreading that water keeps from reaching the point
		p.spread[i] = j.radius + belly*(0.52-0.14*wet)*squash*squash*(1-held+held*j.radius/belly)

		force := b.forces[i] + clinging*j.radius/belly*max(1-b.nodes[i].Z()/(0.3*j.radius), 0)
		if force < 1e-6 {
			continue
		}
		aside := b.asides[i]
		along := rub{node: i, way: mgl64.Vec3{aside.Y(), -aside.X(), 0}, side: -1, force: frictionAlong * force}
		if i == segments-1 {
			along.force, along.bias = (frictionIntoPores+frictionAlong)/2*force, (frictionIntoPores-frictionAlong)/2*force
		}
		across := frictionAcross * force
		p.rubs = append(p.rubs, along, rub{node: i, way: aside, side: -1, force: 0.7 * across},
			rub{node: i, way: aside, side: 0, force: 0.15 * across}, rub{node: i, way: aside.Mul(-1), side: 1, force: 0.15 * across})
	}
	for i := range p.rubs {
		r := &p.rubs[i]
		share := r.bias / r.force
		r.from = r.slip(&b.shape, &b.nodes) + creep*share/math.Sqrt(1-share*share) // so that a tip at rest feels no force
		r.sliding = -share
	}
	return p
}

func (r *rub) slip(s *shape, nodes *[segments]mgl64.Vec3) float64 {
	slip := nodes[r.node].Dot(r.way) - r.from
	if r.side >= 0 {
		slip += s.lateral[r.node][r.side]
	}
	return slip
}

// spring is Chu and Tai's |x|³, with a little of x² so that a straight tuft has a stiffness. It returns the energy,
// its slope over x, and its curvature.
func spring(x float64) (energy, slopeOverX, curvature float64) {
	const linear = 0.35
	x = math.Abs(x)
	return x * x * (x + linear), 3*x + 2*linear, 6*x + 2*linear
}

// The stiffness of a lateral node against moving in or out, and against doing so unlike the one before it.
const stretchStiffness, columnStiffness = 0.004, 0.004

// strays is how far a lateral node is from where it would be, in belly radii. The ferrule holds the hair before the first.
func (p *problem) strays(s *shape, node, side int) float64 {
	if node < 0 {
		return 0
	}
	return (s.lateral[node][side] - p.spread[node]) / belly
}

func (p *problem) energy(s *shape) (sum float64) {
	for i, j := range joints {
		bending, _, _ := spring(s.bend(i, p.brush.axis).Sub(p.brush.set[i]).Len())
		sum += j.stiffness * bending
		for side := range 2 {
			stretching, _, _ := spring(p.strays(s, i, side))
			kinking, _, _ := spring(p.strays(s, i, side) - p.strays(s, i-1, side))
			sum += stretchStiffness*stretching + columnStiffness*kinking
		}
	}
	nodes := s.nodesFrom(p.brush.root)
	for i := range p.rubs {
		slip := p.rubs[i].slip(s, &nodes)
		sum += p.rubs[i].force*math.Sqrt(slip*slip+creep*creep) + p.rubs[i].bias*slip
	}
	return sum
}

// model is the energy about the present shape to second order, and the nodes' heights to first.
type model struct {
	tangents [segments][2]mgl64.Vec3 // the ways that each segment's two unknowns turn it
	slope    vector
	curve    [unknowns]vector
	heights  [segments]float64
	rises    [segments]vector
	slips    []vector // of the rubs
}

func (p *problem) approximate(m *model) {
	*m = model{slips: m.slips[:0]}
	nodes := p.nodesFrom(p.brush.root)
	for i, way := range p.ways {
		first := p.brush.asides[i].Sub(way.Mul(way.Dot(p.brush.asides[i]))).Add(mgl64.Vec3{0, 0, 1e-9}).Normalize()
		m.tangents[i] = [2]mgl64.Vec3{first, way.Cross(first)}
	}
	var pulls [segments]mgl64.Vec3 // the slope of the energy, less the paper's push, with each segment's direction
	for i := range joints {
		p.addBending(m, &pulls, i)
		m.heights[i], m.rises[i] = nodes[i].Z(), m.movement(i, mgl64.Vec3{0, 0, 1})
		for side := range 2 {
			var out, kink vector
			out[lateralUnknown(i, side)] = 1 / belly
			if kink = out; i > 0 {
				kink[lateralUnknown(i-1, side)] = -1 / belly
			}
			m.addSpring(&out, stretchStiffness, p.strays(&p.shape, i, side))
			m.addSpring(&kink, columnStiffness, p.strays(&p.shape, i, side)-p.strays(&p.shape, i-1, side))
		}
	}
	var onNodes [segments]mgl64.Vec3
	for i := range p.rubs {
		r := &p.rubs[i]
		moves, slip := m.movement(r.node, r.way), r.slip(&p.shape, &nodes)
		if r.side >= 0 {
			moves[lateralUnknown(r.node, r.side)] = 1
		}
		size := math.Sqrt(slip*slip + creep*creep)
		m.add(&moves, r.force*slip/size+r.bias, r.force*(1-r.sliding*slip/size)/size)
		m.slips, onNodes[r.node] = append(m.slips, moves), onNodes[r.node].Add(r.way.Mul(r.force*r.sliding+r.bias))
	}
	// A segment that turns also draws its end in, by half the square of the turn.
	var beyond mgl64.Vec3
	for i := segments - 1; i >= 0; i-- {
		beyond = beyond.Add(onNodes[i]).Sub(mgl64.Vec3{0, 0, p.multipliers[i]})
		inwards := pulls[i].Add(beyond.Mul(joints[i].length)).Dot(p.ways[i])
		m.curve[2*i][2*i] -= inwards
		m.curve[2*i+1][2*i+1] -= inwards
	}
}

func (p *problem) addBending(m *model, pulls *[segments]mgl64.Vec3, i int) {
	bend, k := p.bend(i, p.brush.axis).Sub(p.brush.set[i]), joints[i].stiffness
	_, across, along := spring(bend.Len())
	changes := func(way mgl64.Vec3) (v vector) {
		v[2*i], v[2*i+1] = m.tangents[i][0].Dot(way), m.tangents[i][1].Dot(way)
		if i > 0 {
			v[2*i-2], v[2*i-1] = -m.tangents[i-1][0].Dot(way), -m.tangents[i-1][1].Dot(way)
		}
		return v
	}
	for _, axis := range [...]mgl64.Vec3{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}} {
		m.add(new(changes(axis)), k*across*bend.Dot(axis), k*across)
	}
	m.add(new(changes(bend)), 0, k*(along-across)/max(bend.LenSqr(), 1e-18))
	if pulls[i] = pulls[i].Add(bend.Mul(k * across)); i > 0 {
		pulls[i-1] = pulls[i-1].Sub(bend.Mul(k * across))
	}
}

// movement is how far a node goes one way, for each unknown.
func (m *model) movement(node int, way mgl64.Vec3) (v vector) {
	for i := range node + 1 {
		v[2*i], v[2*i+1] = joints[i].length*m.tangents[i][0].Dot(way), joints[i].length*m.tangents[i][1].Dot(way)
	}
	return v
}

func (m *model) addSpring(changes *vector, stiffness, x float64) {
	_, slopeOverX, curvature := spring(x)
	m.add(changes, stiffness*slopeOverX*x, stiffness*curvature)
}

// add takes in a term that depends on one mix of the unknowns, with this slope and curvature.
func (m *model) add(mix *vector, slope, curvature float64) {
	for i, a := range mix {
		if a != 0 {
			m.slope[i] += slope * a
			for k := i; k < unknowns; k++ { // only the upper triangle is read
				m.curve[i][k] += curvature * a * mix[k]
			}
		}
	}
}

func (v *vector) dot(w *vector) (sum float64) {
	for i, x := range v {
		sum += x * w[i]
	}
	return sum
}
