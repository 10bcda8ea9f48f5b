package bonecloth

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/sim/bones"
)

// letOut eases a draped garment off the skin. Its drape lies closer than ellipsoids can follow a moving hip, or joints a shoulder blade.
func (c *Cloth) letOut(on *figure) {
	const (
		allOver, allOverReach = 0.004, 0.012 // m that cloth on the skin is moved by, and how far off it no longer is
		hanging, hangingReach = 0.016, 0.15  // the same for what hangs, on top of that
		gradual               = 0.1          // m from a strand's top, over which that sets in
	)
	model, shifts := *c.Model, make([]mgl32.Vec3, len(c.Model.Joints))
	model.Points, model.Joints = slices.Clone(model.Points), slices.Clone(model.Joints)
	for _, column := range c.columns {
		top := model.Joints[column[0]].Rest.Position
		for _, bone := range column {
			at := &model.Joints[bone].Rest.Position
			shifts[bone] = on.push(*at, hangingReach).Mul(hanging * min(1, at.Sub(top).Len()/gradual))
			*at = at.Add(shifts[bone]).Add(on.push(*at, allOverReach).Mul(allOver))
		}
	}
	for v, p := range c.Model.Points {
		p = p.Add(on.push(p, allOverReach).Mul(allOver))
		for _, w := range model.Weights[v] {
			p = p.Add(shifts[w.Joint].Mul(w.Share))
		}
		model.Points[v] = p
	}
	c.Model = &model
}

// push is the way out from the skin, of length 1 on it and 0 from some reach on, m. As it fades, layers keep their order.
func (f *figure) push(p mgl32.Vec3, reach float32) mgl32.Vec3 {
	out, gap := f.outward(p)
	left := mgl32.Clamp(1-gap/reach, 0, 1)
	return out.Mul(left * left)
}

// outward returns the way from the skin at a point near it, and how far off the point is, m.
func (f *figure) outward(p mgl32.Vec3) (out mgl32.Vec3, gap float32) {
	var found [4]geom.Near
	near := f.tree().Nearest(p, mgl32.MaxValue, found[:])
	for _, n := range near {
		share := 1 / (n.Squared + 1e-6)
		out = out.Add(f.normals[n.Index].Mul(share))
	}
	return geom.Unit(out), p.Sub(f.skin[near[0].Index]).Dot(f.normals[near[0].Index])
}

// folds returns, for each bone, how much nearer to the skin the mesh round it lies than the bones do, m. The cloth is at rest, as placed.
func (c *Cloth) folds(on *figure, placed bones.Pose) []float32 {
	const (
		leastShare = 0.3   // of a vertex, for it to be round a bone
		deepest    = 0.015 // m; any more, and a skirt is too tight for the thighs and rides up
	)
	inward := make([]mgl32.Vec3, len(c.Skeleton))
	for bone, b := range c.Skeleton {
		out, _ := on.outward(b.Rest.Then(placed).Position)
		inward[bone] = placed.Rotation.Conjugate().Rotate(out).Mul(-1)
	}
	depths := make([]float32, len(c.Skeleton))
	for v, weights := range c.Model.Weights {
		offset, woven := c.Model.Points[v], true
		for _, w := range weights {
			offset, woven = offset.Sub(c.Skeleton[w.Joint].Rest.Position.Mul(w.Share)), woven && (w.Share == 0 || c.woven[w.Joint])
		}
		for _, w := range weights {
			if woven && w.Share > leastShare {
				depths[w.Joint] = mgl32.Clamp(offset.Dot(inward[w.Joint]), depths[w.Joint], deepest)
			}
		}
	}
	return depths
}
