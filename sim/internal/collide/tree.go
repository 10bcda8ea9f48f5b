package collide

import "github.com/pintuck-cloth/pintuck/sim/internal/vec"

const (
	leafSize = 4
	// Below this depth a node is halved by count, not by place, so that no mesh can overflow the search's stack.
	deepestByPlace = 32
	deepest        = 64
)

// tree is a hierarchy of boxes over a surface's triangles. When the surface moves, only the boxes change.
type tree struct {
	nodes []node // children stand side by side, after their parent
	order []int32
}

type node struct {
	low, high vec.V
	first     int32 // of a leaf's triangles in order, or of the two children
	count     int32 // of a leaf's triangles; 0 for a parent
}

func (t *tree) build(s *Surface) {
	centres := make([]vec.V, len(s.triangles))
	t.order = make([]int32, len(s.triangles))
	for i := range t.order {
		a, b, c := s.corners(int32(i))
		t.order[i], centres[i] = int32(i), a.Add(b).Add(c)
	}
	t.nodes = append(make([]node, 0, len(t.order)), node{count: int32(len(t.order))})
	t.split(0, 0, centres)
	t.refit(s)
}

func (t *tree) split(at, depth int, centres []vec.V) {
	whole := t.nodes[at]
	if whole.count <= leafSize {
		return
	}
	left := partition(t.order[whole.first:][:whole.count], centres)
	if left == 0 || left == whole.count || depth >= deepestByPlace {
		left = whole.count / 2
	}
	child := len(t.nodes)
	t.nodes = append(t.nodes, node{first: whole.first, count: left}, node{first: whole.first + left, count: whole.count - left})
	t.nodes[at] = node{first: int32(child)}
	t.split(child, depth+1, centres)
	t.split(child+1, depth+1, centres)
}

// partition moves the triangles in the lower half of their longest extent to the front, and counts them.
func partition(triangles []int32, centres []vec.V) (count int32) {
	low, high := centres[triangles[0]], centres[triangles[0]]
	for _, i := range triangles {
		low, high = low.Min(centres[i]), high.Max(centres[i])
	}
	size, axis := high.Sub(low), vec.V{Z: 1}
	if size.X >= size.Y && size.X >= size.Z {
		axis = vec.V{X: 1}
	} else if size.Y >= size.Z {
		axis = vec.V{Y: 1}
	}
	middle := low.Add(high).Dot(axis) / 2
	for k, i := range triangles {
		if centres[i].Dot(axis) < middle {
			triangles[k], triangles[count] = triangles[count], i
			count++
		}
	}
	return count
}

func (t *tree) refit(s *Surface) {
	for i := len(t.nodes) - 1; i >= 0; i-- {
		n := &t.nodes[i]
		if n.count == 0 {
			left, right := &t.nodes[n.first], &t.nodes[n.first+1]
			n.low, n.high = left.low.Min(right.low), left.high.Max(right.high)
			continue
		}
		low, _, _ := s.corners(t.order[n.first])
		high := low
		for _, triangle := range t.order[n.first:][:n.count] {
			a, b, c := s.corners(triangle)
			low, high = low.Min(a.Min(b).Min(c)), high.Max(a.Max(b).Max(c))
		}
		n.low, n.high = low, high
	}
}

// search improves on best, visiting the nearer child first.
func (t *tree) search(s *Surface, p vec.V, best *candidate) {
	type visit struct {
		node    int32
		squared float32
	}
	var stack [deepest + 1]visit
	for top := 1; top > 0; {
		top--
		if stack[top].squared >= best.squared {
			continue
		}
		n := &t.nodes[stack[top].node]
		if n.count == 0 {
			near, far := visit{n.first, t.nodes[n.first].squaredTo(p)}, visit{n.first + 1, t.nodes[n.first+1].squaredTo(p)}
			if far.squared < near.squared {
				near, far = far, near
			}
			stack[top], stack[top+1] = far, near
			top += 2
			continue
		}
		for _, triangle := range t.order[n.first:][:n.count] {
			if c := s.nearestOn(triangle, p); c.squared < best.squared {
				*best = c
			}
		}
	}
}

func (n *node) squaredTo(p vec.V) float32 {
	x, y, z := beyond(p.X, n.low.X, n.high.X), beyond(p.Y, n.low.Y, n.high.Y), beyond(p.Z, n.low.Z, n.high.Z)
	return x*x + y*y + z*z
}

func beyond(x, low, high float32) float32 {
	if x < low {
		return low - x
	}
	if x > high {
		return x - high
	}
	return 0
}
