package bones

import "github.com/pintuck-cloth/pintuck/sim/internal/vec"

// strand is a chain as the solver takes it.
type strand struct {
	bones     []int32   // one more than the links: a ring's first comes again
	lengths   []float32 // m
	pull      []float32 // per link, how far it has drawn a free end in this substep, m
	kinks     []kink
	ring      bool
	firstLink int // its number among all the cloth's
}

// row is one link's equation, with the link before it eliminated.
type row struct {
	along   vec.V   // the link's direction
	carried float32 // the share of the next link's pull that this one takes on
	pull    float32
	closing float32 // the share of the pull of a ring's last link
}

// slack keeps the equations solvable where a strand lies straight between two pins, or both ends of a link are pinned.
const slack = 1e-5

// solve gives all of a strand's links their length at once, to first order. With n for direction, w for freedom and λ for pull,
//
//	−wᵢ (nᵢ₋₁·nᵢ) λᵢ₋₁ + (wᵢ + wᵢ₊₁ + α) λᵢ − wᵢ₊₁ (nᵢ·nᵢ₊₁) λᵢ₊₁ = stretchᵢ − α · pull so far
//
// is tridiagonal, so it takes one sweep down and one back, however long the strand.
func (s *strand) solve(points []point, rows []row, softness float32) {
	rows = rows[:len(s.lengths)]
	bones, pulled := s.bones[1:][:len(rows)], s.pull[:len(rows)]
	from := points[s.bones[0]]
	var last vec.V
	var perPivot, pull, diagonal, wanted, coupling float32
	for i, length := range s.lengths {
		to := points[bones[i]]
		offset := to.Sub(from.V)
		apart := vec.Sqrt(offset.Dot(offset) + 1e-20)
		along, give := offset.Scale(1/apart), softness*length
		coupling = from.free * along.Dot(last)
		diagonal, wanted = from.free+to.free+give+slack, (apart-length-give*pulled[i])*(from.free+to.free-from.free*to.free)
		carried := coupling * perPivot
		if i > 0 {
			rows[i-1].carried = carried
		}
		perPivot = 1 / (diagonal - coupling*carried)
		pull = (wanted + coupling*pull) * perPivot
		rows[i] = row{along: along, pull: pull, closing: perPivot}
		from, last = to, along
	}
	if s.ring {
		closeRing(rows, from.free*last.Dot(rows[0].along), coupling, diagonal, wanted)
	}
	s.move(points, rows)
}

// closeRing finishes a ring's equations. Every other pull is a known part plus a share of the last link's, whose own equation
// then gives it. That link is coupled to the first and to the one before it. The rows come with 1/pivot in closing.
func closeRing(rows []row, toFirst, toPrevious, diagonal, wanted float32) {
	n := len(rows) - 1
	open, passed := rows[:n], toFirst
	for i := range open {
		open[i].closing, passed = passed*open[i].closing, passed*open[i].carried
	}
	open[n-1].closing += open[n-1].carried
	for i := n - 2; i >= 0; i-- {
		open[i].pull += open[i].carried * open[i+1].pull
		open[i].closing += open[i].carried * open[i+1].closing
	}
	last := (wanted + toFirst*open[0].pull + toPrevious*open[n-1].pull) /
		max(diagonal-toFirst*open[0].closing-toPrevious*open[n-1].closing, slack)
	for i := range open {
		open[i].pull, open[i].carried = open[i].pull+open[i].closing*last, 0
	}
	rows[n].pull = last
}

// move is the sweep back, which finishes each link's pull and draws each bone by its two links.
func (s *strand) move(points []point, rows []row) {
	n := len(rows)
	bones, lengths, pulled := s.bones[:n+1], s.lengths[:n], s.pull[:n]
	along, pull := rows[n-1].along, rows[n-1].pull
	for i := n - 1; i > 0; i-- {
		before := &rows[i-1]
		pullBefore := before.pull + before.carried*pull
		if p := &points[bones[i]]; p.free > 0 {
			common := tamed((pull+pullBefore)/2, lengths[i])
			differing := (pull - pullBefore) / 2
			p.V = p.Along(along, differing+common).Along(before.along, differing-common)
		}
		pulled[i] += pull
		along, pull = before.along, pullBefore
	}
	pulled[0] += pull
	first, last, closing := &points[bones[0]], &points[bones[n]], rows[n-1]
	if s.ring {
		common, differing := tamed((pull+closing.pull)/2, lengths[0]), (pull-closing.pull)/2
		pull, closing.pull = differing+common, common-differing
	}
	first.V = first.Along(along, pull*first.free)
	last.V = last.Along(closing.along, -closing.pull*last.free)
}

// tamed limits what two links pull in common. That acts on the kink between them, and under a jerk it would throw
// the bone far past the straight line, so it is held to the quarter of a link that just flattens a zigzag.
func tamed(pull, length float32) float32 {
	switch limit := length / 4; {
	case pull > limit:
		return limit
	case pull < -limit:
		return -limit
	}
	return pull
}
