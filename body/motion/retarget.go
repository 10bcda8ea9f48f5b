package motion

import (
	"errors"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// actor is the skeleton of a file, seen as a person.
type actor struct {
	*bvh
	cast
	upright posture    // a posture in which it stands straight
	facing  mgl32.Quat // from the ideal figure's axes to its own in that posture
	leg     float32    // in the file's unit
}

// clip returns the file's motion for the ideal figure.
func (b *bvh) clip() (*Clip, error) {
	c, err := b.cast()
	if err != nil {
		return nil, err
	}
	a := &actor{bvh: b, cast: c}
	if err := a.standUp(); err != nil {
		return nil, err
	}
	toRoom := arc(a.upAxis(), upward)
	clip := &Clip{interval: b.interval, keys: make([]key, b.frames)}
	heights := make([]heights, b.frames)
	var p posture
	for frame := range clip.keys {
		b.strike(&p, frame)
		for n := range p.at {
			p.at[n], p.turn[n] = toRoom.Rotate(p.at[n]).Mul(1/a.leg), toRoom.Mul(p.turn[n])
		}
		clip.keys[frame] = key{turns: a.turns(&p), place: a.middle(&p, 0)}
		heights[frame] = a.heights(&p)
	}
	start := clip.calibration()
	clip.keys = clip.keys[start:]
	clip.ground(heights[start:])
	if err := clip.splice(); err != nil {
		return nil, err
	}
	clip.untilt()
	clip.levelSoles()
	for i := range clip.keys {
		clip.keys[i].turns.shrug()
		clip.keys[i].turns.humanise()
	}
	clip.smooth()
	clip.uncross()
	clip.centre()
	return clip, nil
}

// middle returns the point between the hips (0) or the shoulders (2).
func (a *actor) middle(p *posture, pair int) mgl32.Vec3 {
	return f32.Mix(p.at[a.limbs[pair].root], p.at[a.limbs[pair+1].root], 0.5)
}

func (a *actor) across(p *posture, pair int) mgl32.Vec3 {
	return geom.Unit(p.at[a.limbs[pair].root].Sub(p.at[a.limbs[pair+1].root]))
}

// rise returns the direction from the ankles to the shoulders.
func (a *actor) rise(p *posture) mgl32.Vec3 {
	return geom.Unit(a.middle(p, 2).Sub(f32.Mix(p.at[a.limbs[0].end], p.at[a.limbs[1].end], 0.5)))
}

// straightness is 1 for legs in line with the trunk and shoulders square to the hips, and falls to -1.
func (a *actor) straightness(p *posture) float32 {
	up := geom.Unit(a.middle(p, 2).Sub(a.middle(p, 0)))
	least := a.across(p, 0).Dot(a.across(p, 2))
	for _, l := range a.limbs[:2] {
		least = min(least, up.Dot(geom.Unit(p.at[l.root].Sub(p.at[l.middle]))), up.Dot(geom.Unit(p.at[l.middle].Sub(p.at[l.end]))))
	}
	return least
}

// standUp finds a posture to measure rotations from. The rest pose will do, unless its bones all lie
// along their own axes, as some programs write them. Then the straightest frame stands in.
func (a *actor) standUp() error {
	const straightEnough = 0.75
	a.strike(&a.upright, restFrame)
	if a.straightness(&a.upright) < straightEnough {
		best, most := 0, float32(-1)
		for frame := range a.frames {
			a.strike(&a.upright, frame)
			if s := a.straightness(&a.upright); s > most {
				best, most = frame, s
			}
		}
		a.strike(&a.upright, best)
	}
	for _, l := range a.limbs[:2] {
		a.leg += (a.upright.at[l.middle].Sub(a.upright.at[l.root]).Len() + a.upright.at[l.end].Sub(a.upright.at[l.middle]).Len()) / 2
	}
	if a.leg < 1e-6 {
		return errors.New("the skeleton's legs have no length")
	}
	up, side := snapped(a.rise(&a.upright)), snapped(a.across(&a.upright, 0))
	tilt := arc(upward, up)
	a.facing = mgl32.QuatRotate(angleAbout(up, tilt.Rotate(leftward), side), up).Mul(tilt)
	return nil
}

// nearestAxis returns the axis, either way along it, that is nearest to v.
func nearestAxis(v mgl32.Vec3) (axis mgl32.Vec3) {
	best := 1
	for i := range v {
		if mgl32.Abs(v[i]) > mgl32.Abs(v[best]) {
			best = i
		}
	}
	axis[best] = float32(math.Copysign(1, float64(v[best])))
	return axis
}

// snapped returns the axis that a direction is meant to be, if it is within 12 degrees of one.
func snapped(v mgl32.Vec3) mgl32.Vec3 {
	if axis := nearestAxis(v); axis.Dot(v) > 0.978 {
		return axis
	}
	return v
}

// upAxis returns the file's vertical: the skeleton's own, unless it stands along another throughout.
func (a *actor) upAxis() mgl32.Vec3 {
	const samples = 200
	own := nearestAxis(a.facing.Rotate(upward))
	var p posture
	var mean mgl32.Vec3
	var along, count float32
	for frame := min(1, a.frames-1); frame < a.frames; frame += a.frames/samples + 1 {
		a.strike(&p, frame)
		mean, along, count = mean.Add(a.rise(&p)), max(along, a.rise(&p).Dot(own)), count+1
	}
	if other := nearestAxis(mean); along < 0.5 && other.Dot(mean)/count > 0.8 && (other == upward || other == forward) {
		return other
	}
	return own
}

// since returns how a node has turned since it stood upright, as a rotation of the ideal figure.
func (a *actor) since(p *posture, n int) mgl32.Quat {
	return p.turn[n].Mul(a.upright.turn[n].Conjugate()).Mul(a.facing)
}

func (a *actor) turns(p *posture) (t turns) {
	for i, j := range []body.Joint{body.Pelvis, body.Spine1, body.Spine2, body.Spine3} {
		place := float32(i*(len(a.spine)-1)) / 3
		n := int(place)
		t[j] = blend(a.since(p, a.spine[n]), a.since(p, a.spine[min(n+1, len(a.spine)-1)]), place-float32(n))
	}
	t[body.Head] = a.since(p, a.head)
	t[body.Neck] = blend(t[body.Spine3], t[body.Head], 0.5)
	for i := range limbs {
		a.turnLimb(&t, p, &limbs[i], &a.limbs[i])
	}
	return t
}

// turnLimb points each bone as the actor's points, whatever its rest pose, and takes only its roll from the rotations.
func (a *actor) turnLimb(t *turns, p *posture, l *limb, c *castLimb) {
	atRest := func(from, to int) mgl32.Vec3 {
		return a.facing.Conjugate().Rotate(a.upright.at[to].Sub(a.upright.at[from]))
	}
	upperRest := arc(l.along, atRest(c.root, c.middle))
	lowerRest := arc(atRest(c.root, c.middle), atRest(c.middle, c.end)).Mul(upperRest)
	upper, lower := geom.Unit(p.at[c.middle].Sub(p.at[c.root])), geom.Unit(p.at[c.end].Sub(p.at[c.middle]))
	aimed := func(q mgl32.Quat, along mgl32.Vec3) mgl32.Quat { return arc(q.Rotate(l.along), along).Mul(q) }
	t[l.root] = aimed(a.since(p, c.root).Mul(upperRest), upper)
	t[l.middle] = aimed(a.since(p, c.middle).Mul(lowerRest), lower)

	// A bent limb shows where its hinge is, so the upper bone is rolled to suit.
	hinge := upper.Cross(lower)
	roll := angleAbout(upper, t[l.root].Rotate(l.hinge), hinge)
	trust := f32.Ramp(0.15, 0.5, hinge.Len()) * (1 - f32.Ramp(120*degree, 175*degree, mgl32.Abs(roll)))
	t[l.root] = mgl32.QuatRotate(roll*trust, upper).Mul(t[l.root])

	if !l.isLeg() {
		t[l.root.Parent()] = a.since(p, c.collar)
		t[l.end] = a.since(p, c.end).Mul(lowerRest)
		t[l.tip] = t[l.end]
		return
	}
	// A leg that is splayed at rest takes its foot along.
	splay := mgl32.QuatRotate(angleAbout(forward, l.along, atRest(c.middle, c.end)), forward)
	t[l.end] = a.since(p, c.end).Mul(splay)
	t[l.tip] = t[l.end]
}
