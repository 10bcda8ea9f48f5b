package motion

import (
	"errors"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// calibration returns how many keys at the start are no part of the motion: a pose put there to calibrate
// the skeleton, and the few after it into which a filter has smeared the jump.
func (c *Clip) calibration() int {
	const (
		longest = 0.1  // s
		after   = 0.25 // s of motion to compare with
		sudden  = 3    // times the usual change
		least   = 0.6  // rad/s, as a mean over the bones
	)
	if len(c.keys) < 3 {
		return 0
	}
	lead := min(int(longest/c.interval)+1, len(c.keys)/3)
	changes := make([]float32, min(lead+int(after/c.interval)+3, len(c.keys)-1))
	for i := range changes {
		from, to := &c.keys[i], &c.keys[i+1]
		changes[i] = level(to.place.Sub(from.place)).Len()
		for j := range from.turns {
			changes[i] += vectorOf(from.turns[j].Conjugate().Mul(to.turns[j])).Len() / body.JointCount
		}
	}
	later := slices.Sorted(slices.Values(changes[lead:]))
	jump := max(sudden*later[len(later)/2], least*float32(c.interval))
	for lead > 0 && changes[lead-1] < jump {
		lead--
	}
	return lead
}

// heights are those of an actor's lower ankle, lower toes and lowest other joint, in lengths of the leg.
type heights struct{ ankle, toes, other float32 }

func (a *actor) heights(p *posture) heights {
	l, r := &a.limbs[0], &a.limbs[1]
	h := heights{min(p.at[l.end][1], p.at[r.end][1]), min(p.at[l.toes][1], p.at[r.toes][1]), p.at[a.head][1]}
	for i, l := range &a.limbs {
		h.other = min(h.other, p.at[l.root][1], p.at[l.middle][1])
		if !limbs[i].isLeg() {
			h.other = min(h.other, p.at[l.end][1])
		}
	}
	return h
}

// ground finds the floor, and gives each key the height of the actor above it. Recorded floors are
// never quite level, so a small height counts as none.
func (c *Clip) ground(all []heights) {
	const (
		thickness = 0.1 // of the flesh round a joint
		uneven    = 0.06
	)
	low := func(of func(heights) float32) float32 {
		values := make([]float32, len(all))
		for i, h := range all {
			values[i] = of(h)
		}
		slices.Sort(values)
		return values[len(values)/5]
	}
	floor := low(func(h heights) float32 { return min(h.ankle, h.toes, h.other) })
	ankle := min(low(func(h heights) float32 { return h.ankle }), floor+thickness)
	for i, h := range all {
		height := min(h.ankle-ankle, h.toes-floor, h.other-floor-thickness)
		c.keys[i].lift = max(height, 0) * f32.Ramp(uneven/2, 3*uneven, height)
	}
}

// splice closes the gaps where the actor leaps from one place to another, as between two takes.
func (c *Clip) splice() error {
	const (
		sprint   = 20   // lengths of the leg a second
		furthest = 1200 // lengths of the leg; beyond that, single precision is too coarse for cloth
	)
	recorded := c.keys[0].place
	for i := 1; i < len(c.keys); i++ {
		k := &c.keys[i]
		step := k.place.Sub(recorded)
		if level(step).Len() > sprint*float32(c.interval) {
			step = upward.Mul(step[1])
		}
		recorded, k.place = k.place, c.keys[i-1].place.Add(step)
		if k.place.Sub(c.keys[0].place).Len() > furthest {
			return errors.New("the figure goes more than 1 km from where it starts, which is the limit")
		}
	}
	return nil
}

// untilt takes out a lasting tilt of the pelvis against both the chest and the thighs. It comes from
// where the markers were stuck, and would give the body a hollow back or a slouch.
func (c *Clip) untilt() {
	toChest, toThighs := make([]float32, len(c.keys)), make([]float32, len(c.keys))
	for i := range c.keys {
		t := &c.keys[i].turns
		side, up := t[body.Pelvis].Rotate(leftward), t[body.Pelvis].Rotate(upward)
		toChest[i] = angleAbout(side, up, t[body.Spine3].Rotate(upward))
		toThighs[i] = angleAbout(side, up, t[body.LeftHip].Rotate(upward).Add(t[body.RightHip].Rotate(upward)))
	}
	slices.Sort(toChest)
	slices.Sort(toThighs)
	chest, thighs := toChest[len(toChest)/2], toThighs[len(toThighs)/2]
	tilt := mgl32.Clamp(0, min(chest, thighs), max(chest, thighs))
	for i := range c.keys {
		t := &c.keys[i].turns
		for n, j := range trunk[:3] {
			t[j] = t[j].Mul(mgl32.QuatRotate(tilt*[3]float32{1, 0.55, 0.2}[n], leftward))
		}
	}
}

// levelSoles takes out the tilt that each foot has when it is stood on, which is when its ankle is lowest.
// Many skeletons are not calibrated there, and the body would walk on tiptoe. A steep tilt is taken to be meant.
func (c *Clip) levelSoles() {
	const lowest = 0.25 // the share of the keys
	heights := make([]float32, len(c.keys))
	for _, l := range legs {
		for i := range c.keys {
			heights[i] = c.keys[i].place[1] + c.keys[i].turns.place(&walker)[l.end][1]
		}
		floor := slices.Sorted(slices.Values(heights))[int(lowest*float64(len(heights)))]
		var up mgl32.Vec3 // as the foot sees it
		for i, height := range heights {
			if height <= floor {
				up = up.Add(c.keys[i].turns[l.end].Conjugate().Rotate(upward))
			}
		}
		tilt := vectorOf(arc(upward, up))
		flat := quatOf(tilt.Mul(1 - f32.Ramp(30*degree, 45*degree, tilt.Len())))
		for i := range c.keys {
			t := &c.keys[i].turns
			t[l.end], t[l.tip] = t[l.end].Mul(flat), t[l.tip].Mul(flat)
		}
	}
}

// smooth takes the markers' jitter out, and keeps no more keys than the smoothed motion needs.
func (c *Clip) smooth() {
	const (
		deviation = 0.02     // s, of the Gaussian, which halves a shake of 9 Hz
		finest    = 1.0 / 65 // s
	)
	reach := int(2.5 * deviation / c.interval)
	every := max(int(finest/c.interval+0.2), 1)
	keys := make([]key, (len(c.keys)-1)/every+1)
	for i := range keys {
		var sum float32
		at := i * every
		for n := -reach; n <= reach; n++ {
			weight := float32(math.Exp(-math.Pow(float64(n)*c.interval/deviation, 2) / 2))
			keys[i].add(&c.keys[min(max(at+n, 0), len(c.keys)-1)], weight, &c.keys[at])
			sum += weight
		}
		keys[i].place, keys[i].lift = keys[i].place.Mul(1/sum), keys[i].lift/sum
		keys[i].normalise()
	}
	c.keys, c.interval = keys, c.interval*float64(every)
}

// centre makes the clip start at the origin, facing +z.
func (c *Clip) centre() {
	first := c.keys[0]
	side := first.turns[body.Pelvis].Rotate(leftward).Add(first.turns[body.Spine3].Rotate(leftward))
	back := mgl32.QuatRotate(angleAbout(upward, side, leftward), upward)
	for i := range c.keys {
		k := &c.keys[i]
		k.place = back.Rotate(k.place.Sub(first.place))
		k.turns.turn(body.Pelvis, back)
	}
}
