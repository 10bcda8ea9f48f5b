package bonecloth

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/sim/bones"
)

// hand is a bone being dragged.
type hand struct {
	bone    int
	to      mgl32.Vec3
	tethers []tether
}

// tether is the way along the links from the dragged bone to one that is held.
type tether struct {
	bone   int
	length float32 // m
}

// Drag draws a bone towards a point, as far as the cloth between it and the pins will reach, until Drop.
func (s *Session) Drag(bone int, to mgl32.Vec3) {
	if bone < 0 || bone >= len(s.holds) || !(to.Len() < mgl32.MaxValue) {
		return
	}
	if s.hand == nil || s.hand.bone != bone {
		s.Drop()
		s.hand = &hand{bone: bone, tethers: s.tethers(bone)}
	}
	s.hand.to = to
	s.wake()
}

// Drop lets go of the dragged bone. One that is pinned goes back to its pin.
func (s *Session) Drop() {
	if s.hand != nil {
		h := &s.holds[s.hand.bone]
		h.lag, s.hand = s.lagBehind(s.hand.bone, *h), nil
		s.wake()
	}
}

// tethers finds the held bones that limit where one can go. The way to each is so far down the cloth and so far across,
// along the links that are solved, and it is taken corner to corner, since cloth does not shear into a rope.
func (s *Session) tethers(from int) (found []tether) {
	const mostGive = 2 // times its length that a link is drawn out by, at an elasticity of 1
	type way struct {
		to     int
		length mgl32.Vec2
	}
	rig, ways := &s.scene.Workrooms.Rig, make([][]way, len(s.holds))
	add := func(links []bones.Link, direction mgl32.Vec2, elasticity float32) {
		for _, link := range links {
			length := direction.Mul(link.Length * (1 + mostGive*elasticity))
			ways[link.From], ways[link.To] = append(ways[link.From], way{link.To, length}), append(ways[link.To], way{link.From, length})
		}
	}
	if add(s.cloth.Vertical, mgl32.Vec2{0, 1}, rig.VerticalElasticity); rig.Quality == bones.High {
		add(s.cloth.Horizontal, mgl32.Vec2{1, 0}, rig.HorizontalElasticity)
	}
	unreached := mgl32.Vec2{1e9, 1e9}
	apart := slices.Repeat([]mgl32.Vec2{unreached}, len(ways))
	apart[from] = mgl32.Vec2{}
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		for _, w := range ways[queue[0]] {
			if length := apart[queue[0]].Add(w.length); length.Len() < 0.99*apart[w.to].Len() {
				if apart[w.to] = length; s.holds[w.to].Hold == scene.Unpinned {
					queue = append(queue, w.to)
				}
			}
		}
	}
	poses := s.solver.Poses()
	for bone, length := range apart {
		if bone != from && length != unreached && s.holds[bone].Hold != scene.Unpinned {
			found = append(found, tether{bone, max(length.Len(), poses[bone].Position.Sub(poses[from].Position).Len())})
		}
	}
	return found
}

func (h *hand) withinReach(poses []bones.Pose) mgl32.Vec3 {
	const rounds = 8
	at := h.to
	for range rounds {
		for _, t := range h.tethers {
			pin := poses[t.bone].Position
			at = pin.Add(limited(at.Sub(pin), t.length))
		}
	}
	return at
}
