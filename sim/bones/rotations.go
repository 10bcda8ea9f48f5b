package bones

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

// axes are the cloth's own at a bone: of unit length, square to each other, and side × down = face.
type axes struct{ side, down, face vec.V }

func axesOf(down, side vec.V) axes {
	side = side.Across(down).Unit()
	return axes{side, down, side.Cross(down)}
}

func (a *axes) toWorld(v vec.V) vec.V { return a.side.Scale(v.X).Along(a.down, v.Y).Along(a.face, v.Z) }
func (a *axes) toLocal(v vec.V) vec.V {
	return vec.V{X: v.Dot(a.side), Y: v.Dot(a.down), Z: v.Dot(a.face)}
}

func (a *axes) turned(q mgl32.Quat) axes {
	return axes{vec.From(q.Rotate(a.side.Vec3())), vec.From(q.Rotate(a.down.Vec3())), vec.From(q.Rotate(a.face.Vec3()))}
}

// swung returns what a vector that is square to a.down becomes as that takes the shortest way to another direction.
func (a *axes) swung(v, down vec.V) vec.V {
	if agreement := 1 + a.down.Dot(down); agreement > 1e-3 {
		return v.Along(a.down.Add(down), -v.Dot(down)/agreement)
	}
	return v
}

// rotation takes x, y and z to the axes. It starts from whichever part of the quaternion is largest, so as to lose no digits.
func (a *axes) rotation() turn {
	x, y, z := a.side, a.down, a.face
	var w, i, j, k float32
	switch {
	case z.Z >= 0 && x.X >= -y.Y:
		w, i, j, k = 1+x.X+y.Y+z.Z, y.Z-z.Y, z.X-x.Z, x.Y-y.X
	case z.Z >= 0:
		w, i, j, k = x.Y-y.X, z.X+x.Z, y.Z+z.Y, 1-x.X-y.Y+z.Z
	case x.X > y.Y:
		w, i, j, k = y.Z-z.Y, 1+x.X-y.Y-z.Z, x.Y+y.X, z.X+x.Z
	default:
		w, i, j, k = z.X-x.Z, x.Y+y.X, 1-x.X+y.Y-z.Z, y.Z+z.Y
	}
	unit := 1 / vec.Sqrt(w*w+i*i+j*j+k*k)
	return turn{w * unit, vec.V{X: i * unit, Y: j * unit, Z: k * unit}}
}

// turn is a unit quaternion that the compiler can keep in registers, as it cannot the array in an mgl32.Quat.
type turn struct {
	w float32
	v vec.V
}

func (t turn) after(first turn) turn {
	return turn{t.w*first.w - t.v.Dot(first.v), t.v.Cross(first.v).Along(first.v, t.w).Along(t.v, first.w)}
}

// replace writes the turn with the sign that is nearer to q's. With the other, keyframes would go the long way round to it.
func (t turn) replace(q *mgl32.Quat) {
	if t.w*q.W+t.v.X*q.V[0]+t.v.Y*q.V[1]+t.v.Z*q.V[2] < 0 {
		t = turn{-t.w, t.v.Scale(-1)}
	}
	q.W, q.V[0], q.V[1], q.V[2] = t.w, t.v.X, t.v.Y, t.v.Z
}

// frame is how a simulated bone lies in the cloth.
type frame struct {
	rest, now axes
	within    turn    // the bone's rotation, relative to its axes
	woven     bool    // it has neighbours in both directions, so the cloth has a face there
	breadth   float32 // of the cloth across it at rest, m
}

func (f *frame) reset(turn mgl32.Quat) { f.now = f.rest.turned(turn) }

// spans returns the way that a bone points, and the way from its left neighbour to its right. In a lone strand it points at the next
// one down. Within a sheet it lies between its two links, or the mesh above it would bow into the body where the cloth bends out.
func (c *Cloth) spans(i int32) (down, across vec.V) {
	j := &c.joints[i]
	across = c.points[j.right].Sub(c.points[j.left].V)
	switch {
	case j.below != i && j.above != i && j.left != j.right:
		return c.points[j.below].Sub(c.points[j.above].V), across
	case j.below != i:
		return c.points[j.below].Sub(c.points[i].V), across
	case j.above != i:
		return c.points[i].Sub(c.points[j.above].V), across
	}
	return across, vec.V{}
}

func (c *Cloth) restFrames() {
	for i, b := range c.skeleton {
		c.points[i].V = vec.From(b.Rest.Position)
	}
	for i := range int32(len(c.joints)) {
		j := &c.joints[i]
		down, across := c.spans(i)
		if down = down.Unit(); down == (vec.V{}) {
			down.Y = -1
		}
		j.breadth = across.Across(down).Len()
		if j.woven = j.breadth > 0.1*across.Len(); !j.woven {
			if across = (vec.V{X: 1}); vec.Abs(down.X) > 0.7 {
				across = vec.V{Z: 1}
			}
		}
		j.rest = axesOf(down, across)
		lie, own := j.rest.rotation(), c.skeleton[i].Rest.Rotation
		j.within = turn{lie.w, lie.v.Scale(-1)}.after(turn{own.W, vec.From(own.V)})
	}
}

// solveRotations poses the simulated bones, each after the one above it.
func (c *Cloth) solveRotations() {
	for s := range c.strands {
		for _, i := range c.strands[s].bones {
			if s < c.vertical || c.hangsFromNothing(i) {
				c.solveRotation(i)
			}
		}
	}
}

// solveRotation aims a bone down its strand, and twists it to lie along the cloth.
func (c *Cloth) solveRotation(i int32) {
	j, pose := &c.joints[i], &c.poses[i]
	pose.Position[0], pose.Position[1], pose.Position[2] = c.points[i].X, c.points[i].Y, c.points[i].Z
	down, across := c.spans(i)
	if down = down.Unit(); down == (vec.V{}) {
		return
	}
	sure := float32(1)
	switch {
	case j.woven && c.points[i].free == 0 && j.above != i && c.points[j.above].free == 0: // the lower edge of a yoke, which is to stay as it lies
		carried := c.carried(i)
		down, across = carried.down, carried.side
	case j.woven:
		across = across.Across(down)
		sure = min(1, 2*across.Len()/j.breadth)
	case j.above != i: // a lone strand takes its twist from above
		over := &c.joints[j.above]
		across = over.now.swung(over.now.toWorld(over.rest.toLocal(j.rest.swung(j.rest.side, over.rest.down))), down)
	default:
		carried := c.carried(i)
		across = carried.swung(carried.side, down)
	}
	j.now = axesOf(down, twist(j.now.swung(j.now.side, down), across.Unit(), down, sure))
	j.now.rotation().after(j.within).replace(&pose.Rotation)
}

// carried returns the axes that a bone has if it goes wholly with its pin.
func (c *Cloth) carried(i int32) axes {
	return c.joints[i].rest.turned(c.anchor(int(i)).Rotation.Mul(c.skeleton[i].Rest.Rotation.Conjugate()))
}

// twist turns a side about down towards the one wanted, by 30° at most and less if that is unsure.
// Where neighbours cross or line up with the strand, the bone thus rolls over and does not flip.
func twist(side, wanted, down vec.V, sure float32) vec.V {
	sin := sure / 2
	cos := vec.Sqrt(1 - sin*sin)
	if side.Dot(wanted) >= cos {
		return wanted
	}
	towards := down.Cross(side)
	if towards.Dot(wanted) < 0 {
		sin = -sin
	}
	return side.Scale(cos).Along(towards, sin)
}
