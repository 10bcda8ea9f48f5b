package mannequin

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// armDrop is how far below level the arms hang in the A-pose, in radians.
var armDrop = mgl32.DegToRad(48)

// loft builds the figure's cage.
func (f *figure) loft() *cage {
	c := &cage{}
	groin := c.addRow(f.groin, knot{bones: bones{body.Pelvis, body.LeftHip}, soft: true})
	top := f.loftTorso(c, groin)
	top, armhole := f.loftYoke(c, top)
	f.loftHead(c, top)
	f.loftLeg(c, f.loftGusset(c, groin))
	f.loftArm(c, armhole)
	return c
}

func (c *cage) addRow(r row, like knot) []int32 {
	like.core = f32.Mix(r[centreFront], r[centreBack], 0.5)
	return c.add(like, r[:]...)
}

// loftGusset closes the trunk between the legs, and returns the ring where the leg starts.
func (f *figure) loftGusset(c *cage, groin []int32) []int32 {
	like := c.knots[groin[centreFront]]
	edge := c.add(like, f.gusset[:]...)
	var middle []int32
	for _, p := range f.gusset {
		middle = append(middle, c.add(like, mgl32.Vec3{0, p.Y(), p.Z()})...)
	}
	c.strip(slices.Concat(groin[1:2], edge, groin[7:8]), slices.Concat(groin[:1], middle, groin[centreBack:]))
	return slices.Concat(edge[:1], groin[1:centreBack], pick(edge, 2, 1))
}

func (f *figure) loftTorso(c *cage, below []int32) (top []int32) {
	moved := [torsoHoops]bones{
		only(body.Pelvis), only(body.Pelvis), only(body.Pelvis), {body.Pelvis, body.Spine1}, only(body.Spine1),
		only(body.Spine1), {body.Spine1, body.Spine2}, only(body.Spine2), {body.Spine2, body.Spine3},
	}
	var rows [torsoHoops][]int32
	for i, h := range f.torso {
		rows[i] = c.addRow(h.row(), knot{bones: moved[i], soft: true})
		c.strip(rows[i], below)
		below = rows[i]
	}
	c.joints[body.LeftHip] = pick(rows[seat], 1, 2, 6, 7)
	c.joints[body.Pelvis] = spineAt(rows[hip])
	c.joints[body.Spine1] = spineAt(rows[navel])
	c.joints[body.Spine2] = spineAt(rows[underbust])
	c.joints[body.Spine3] = spineAt(rows[highBust])
	return below
}

// spineAt picks knots whose mean lies a third of the way from the back to the front.
func spineAt(r []int32) []int32 { return pick(r, centreFront, centreBack, centreBack) }

// loftYoke leaves out four quads for the armhole, and returns the ring round them.
func (f *figure) loftYoke(c *cage, below []int32) (top, armhole []int32) {
	var rows [yokeRows][]int32
	for i, r := range f.yoke {
		like := knot{core: f32.Mix(r[centreFront], r[centreBack], 0.5), soft: i != trapezius}
		for place, p := range r {
			if i == chest && place == side {
				rows[i] = append(rows[i], -1) // the middle of the armhole
				continue
			}
			like.bones = yokeBones(i, place)
			rows[i] = append(rows[i], c.add(like, p)...)
		}
		if i == chest || i == collarbone {
			c.strip(rows[i][:side], below[:side])
			c.strip(rows[i][sideBack:], below[sideBack:])
		} else {
			c.strip(rows[i], below)
		}
		below = rows[i]
	}
	c.joints[body.LeftCollar] = slices.Concat(pick(rows[chest], 1, 7), pick(rows[collarbone], 2, 6))
	return below, []int32{
		rows[collarbone][side], rows[collarbone][sideFront], rows[chest][sideFront], rows[armpit][sideFront],
		rows[armpit][side], rows[armpit][sideBack], rows[chest][sideBack], rows[collarbone][sideBack],
	}
}

func yokeBones(row, place int) bones {
	fromSide := max(place-side, side-place)
	switch {
	case fromSide > 2:
		return only(body.Spine3)
	case fromSide == 2 || row == armpit || row == trapezius:
		return bones{body.Spine3, body.LeftCollar}
	default:
		return bones{body.LeftCollar, body.LeftShoulder}
	}
}

func (f *figure) loftHead(c *cage, below []int32) {
	for i, h := range f.head {
		p, moved := head, only(body.Head)
		if i <= throat {
			p, moved = trunk, []bones{{body.Spine3, body.Neck}, only(body.Neck), {body.Neck, body.Head}}[i]
		}
		r := c.addRow(h.row(), knot{part: p, bones: moved})
		c.strip(r, below)
		below = r
		switch i {
		case neckBase:
			c.joints[body.Neck] = spineAt(r)
		case jaw:
			c.joints[body.Head] = spineAt(r)
		}
	}
	f.closeCrown(c, below)
}

// closeCrown fills the last row with a domed grid, which smooths better than a fan would.
func (f *figure) closeCrown(c *cage, rim []int32) {
	like := c.knots[rim[0]]
	dome := func(place int, out float32) mgl32.Vec3 {
		p := f32.Mix(like.core, c.knots[rim[place]].at, out)
		p[1] += (f.crown - like.core.Y()) * (1 - out*out)
		return p
	}
	middle := c.add(like, dome(centreFront, 0.52), dome(centreFront, 0), dome(centreBack, 0.52))
	flank := c.add(like, dome(2, 0.66), dome(side, 0.52), dome(6, 0.66))
	middle = slices.Concat(rim[:1], middle, rim[centreBack:])
	flank = slices.Concat(rim[1:2], flank, rim[7:8])
	c.strip(middle, flank)
	c.strip(flank, rim[2:7])
}
