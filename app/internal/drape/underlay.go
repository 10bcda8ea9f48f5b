package drape

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
)

// skinGrain is how far apart the points of skin are that cloth is carried by, m.
const skinGrain = 0.03

// underlay is an even scatter of a figure's vertices, from which a piece of cloth takes its movement.
type underlay struct {
	points   []mgl32.Vec3
	vertices []int32
	weights  []float32 // working memory
}

// scatter returns one of the figure's vertices for each cube of skinGrain.
func scatter(f *Figure) (vertices []int32) {
	taken := map[[3]int32]bool{}
	for v, p := range f.Points {
		if cube := cubeOf(p, skinGrain); !taken[cube] {
			taken[cube], vertices = true, append(vertices, int32(v))
		}
	}
	return vertices
}

// skinUnder leaves out the forearms unless the piece is on one. A hand that hangs by a skirt would otherwise take that along.
func skinUnder(piece []mgl32.Vec3, f *Figure) underlay {
	u, onArm := underlay{points: f.Points, vertices: scatter(f)}, float32(0)
	for v := 0; v < len(piece); v += 1 + len(piece)/32 {
		u.shares(piece[v], func(at int32, share float32) {
			if f.onArm(at) {
				onArm += share
			} else {
				onArm -= share / 2
			}
		})
	}
	if onArm < 0 {
		u.vertices = slices.DeleteFunc(u.vertices, f.onArm)
	}
	return u
}

// shares divides a point among the skin, by a weight that falls steeply with distance.
func (u *underlay) shares(p mgl32.Vec3, take func(vertex int32, share float32)) {
	var sum float32
	u.weights = u.weights[:0]
	for _, v := range u.vertices {
		q := &u.points[v]
		x, y, z := q[0]-p[0], q[1]-p[1], q[2]-p[2]
		w := skinGrain * skinGrain / (x*x + y*y + z*z + skinGrain*skinGrain)
		u.weights, sum = append(u.weights, w*w*w), sum+w*w*w
	}
	for i, v := range u.vertices {
		take(v, u.weights[i]/sum)
	}
}

// onArm reports whether a vertex is on an arm, and well clear of the shoulder.
func (f *Figure) onArm(v int32) bool {
	if rig := f.Body.Rig; rig != nil {
		heaviest := rig.Skin[v][0]
		for _, part := range rig.Skin[v] {
			if part.Weight > heaviest.Weight {
				heaviest = part
			}
		}
		return heaviest.Joint >= body.LeftElbow || heaviest.Joint >= body.LeftShoulder && heaviest.Weight > 0.95
	}
	along, on := armOf(f.Measurements).holds(folded(f.Points[v], f.Measurements))
	return on && along > 0.25
}
