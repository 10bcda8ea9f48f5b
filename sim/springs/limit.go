package springs

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"
)

// limiter corrects the springs that are longer than they may be.
type limiter struct {
	ties []tie // outward from the pins
}

// tie is a spring that has a longest length.
type tie struct {
	near, far int32   // from the pins
	longest   float64 // m
	share     float64 // of a correction, that the near end takes
}

func (l *limiter) arrange(n *Network) {
	l.ties = l.ties[:0]
	depth := depths(n)
	for _, s := range n.Springs {
		near, far := s.A, s.B
		if depth[near] > depth[far] {
			near, far = far, near
		}
		if both := n.lightness[near] + n.lightness[far]; s.Longest > 0 && both > 0 {
			l.ties = append(l.ties, tie{near, far, s.Longest, n.lightness[near] / both})
		}
	}
	slices.SortStableFunc(l.ties, func(a, b tie) int { return cmp.Compare(depth[a.far], depth[b.far]) })
}

// depths counts the ties between each mass and the nearest pin. It is math.MaxInt32 where they lead to none.
func depths(n *Network) []int32 {
	neighbours := make([][]int32, len(n.Position))
	for _, s := range n.Springs {
		if s.Longest > 0 {
			neighbours[s.A], neighbours[s.B] = append(neighbours[s.A], s.B), append(neighbours[s.B], s.A)
		}
	}
	depth, queue := make([]int32, len(n.Position)), []int32{}
	for i, pinned := range n.Pinned {
		if depth[i] = math.MaxInt32; pinned {
			depth[i], queue = 0, append(queue, int32(i))
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, next := range neighbours[queue[0]] {
			if depth[next] == math.MaxInt32 {
				depth[next], queue = depth[queue[0]]+1, append(queue, next)
			}
		}
	}
	return depth
}

// correct brings the ends of each over-stretched spring together, and stops them from parting further.
func (l *limiter) correct(n *Network) {
	x, v := n.Position, n.Velocity
	for _, t := range l.ties {
		span := r3.Sub(x[t.far], x[t.near])
		squared := r3.Norm2(span)
		if squared <= t.longest*t.longest {
			continue
		}
		excess := 1 - t.longest/math.Sqrt(squared)
		parting := max(0, r3.Dot(r3.Sub(v[t.far], v[t.near]), span)) / squared
		x[t.near], x[t.far] = along(x[t.near], span, t.share*excess), along(x[t.far], span, (t.share-1)*excess)
		v[t.near], v[t.far] = along(v[t.near], span, t.share*parting), along(v[t.far], span, (t.share-1)*parting)
	}
}
