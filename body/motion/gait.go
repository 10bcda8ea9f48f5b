package motion

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// gait is a way of going: the feet take turns to follow a path, the left first, and end side by side.
// Its lengths are shares of the leg's length.
type gait struct {
	steps      int
	beat       float32 // the time of one step, s
	pace, veer float32 // how far ahead one full step goes, and how far it turns to the left, degrees
	track      float32 // from the path to each foot
	roll       float32 // 1 for a foot that lands on its heel and leaves from its toes, less for a flatter one
	out, swing float32 // how far the arms are held out, and swung, degrees
}

func walk() *Clip {
	return gait{steps: 10, beat: 0.56, pace: 0.7, track: 0.085, roll: 1, out: 10, swing: 17}.clip()
}

func turnRound() *Clip {
	return gait{steps: 10, beat: 0.52, veer: 45, track: 0.125, roll: 0.2, out: 20, swing: 4}.clip()
}

// walker is the skeleton on which a gait is worked out, and heel and ball are where its foot rolls, from the ankle.
var (
	walker = [body.JointCount]mgl32.Vec3{
		body.LeftHip: {0.11, 0, 0}, body.LeftKnee: {0.11, -0.5, 0}, body.LeftAnkle: {0.11, -1, 0},
		body.RightHip: {-0.11, 0, 0}, body.RightKnee: {-0.11, -0.5, 0}, body.RightAnkle: {-0.11, -1, 0},
	}
	heel, ballOfFoot = mgl32.Vec3{0, -0.085, -0.05}, mgl32.Vec3{0, -0.085, 0.16}
)

// airborne is the share of a beat for which a foot is off the floor.
const airborne = 0.8

// clip counts time in beats: step n leaves the floor at n and lands at n + airborne.
func (g gait) clip() *Clip {
	const perBeat, before, after = 32, 1, 0.75
	c := &Clip{interval: float64(g.beat) / perBeat, keys: make([]key, int((before+float32(g.steps)+after)*perBeat)+1)}
	beats := func(i int) float32 { return float32(i)/perBeat - before }

	// The hips ride as high as both legs allow, on a curve that passes under the sharp dips.
	dips := make([]float32, len(c.keys))
	for i := range c.keys {
		c.keys[i] = g.trunk(beats(i))
		dips[i] = -g.highest(&c.keys[i], beats(i))
	}
	for i := range c.keys {
		const window = 3
		k := &c.keys[i]
		k.place[1] = -envelope(i, window, held(dips))
		for side, l := range legs {
			f := g.foot(side, beats(i))
			k.turns[l.root] = blend(k.turns[body.Pelvis], f.heading, 0.7)
			k.turns[l.middle], k.turns[l.end], k.turns[l.tip] = k.turns[l.root], f.turn, f.toes
			l.reach(&k.turns, &walker, f.ankle.Sub(k.place))
		}
	}
	return c
}

func (g gait) highest(k *key, beats float32) float32 {
	const straightest = 0.998
	at, highest := k.turns.place(&walker), float32(math.MaxFloat32)
	for side, l := range legs {
		span := g.foot(side, beats).ankle.Sub(k.place).Sub(at[l.root])
		highest = min(highest, span[1]+f32.Sqrt(straightest*straightest-level(span).LenSqr()))
	}
	return highest
}

// progress returns how many full steps along the path step n lands. The first and the last two are shorter.
func (g gait) progress(n int) float32 {
	return mgl32.Clamp(float32(n)+0.6, 0, float32(g.steps-2))
}

// path returns a place on the path, and the heading there.
func (g gait) path(progress float32) (mgl32.Vec3, mgl32.Quat) {
	return forward.Mul(g.pace * progress), mgl32.QuatRotate(g.veer*degree*progress, upward)
}

// trunk returns all but the legs and the height.
func (g gait) trunk(beats float32) key {
	// The hips have just passed midway between the feet as one lands: a smooth mean of the footprints.
	var progress, sum float32
	for n := int(beats) - 3; n <= int(beats)+3; n++ {
		weight := float32(math.Exp(-math.Pow(float64(beats-float32(n)-1.17)/0.8, 2)))
		progress, sum = progress+weight*g.progress(n), sum+weight
	}
	place, heading := g.path(progress / sum)

	end := float32(g.steps)
	going := f32.Ramp(-0.8, 0.4, beats) * (1 - f32.Ramp(end-1.2, end+0.3, beats))
	onRight := going * f32.Sin(math.Pi*(beats+0.1))    // 1 while the left foot passes
	leftAhead := going * f32.Sin(math.Pi*(beats-0.35)) // 1 as it lands
	twist := 5 * g.roll * leftAhead

	var s sketch
	s.set(left, body.Pelvis, aboutX(2*going), aboutZ(-3*onRight), aboutY(-twist))
	s.set(left, body.Spine1, aboutZ(2*onRight), aboutY(0.5*twist))
	s.set(left, body.Spine2, aboutZ(1.5*onRight), aboutY(0.6*twist))
	s.set(left, body.Spine3, aboutY(0.6*twist))
	s.set(left, body.Neck, aboutX(-going), aboutY(-0.7*twist+0.2*g.veer*going))
	s.set(left, body.Head, aboutY(0.2*g.veer*going))
	lagging := going * f32.Sin(math.Pi*(beats-0.5))
	for side, sign := range [2]float32{-1, 1} {
		s.arm(side, 10+(g.out-10)*going, -2+sign*g.swing*leftAhead, 16+g.swing*(0.3*going+0.55*sign*lagging))
	}
	k := key{turns: turnsOf(&s.Pose), place: place.Add(heading.Rotate(leftward.Mul(-0.3 * g.track * onRight)))}
	k.turns.turn(body.Pelvis, heading)
	return k
}

type foot struct {
	ankle               mgl32.Vec3
	heading, turn, toes mgl32.Quat
}

func (g gait) foot(side int, beats float32) foot {
	const toesOut, landing, leaving = 6 * degree, -16 * degree, 46 * degree
	n := side + 2*int(math.Floor(float64(beats-float32(side))/2)) // its latest step
	since := beats - float32(n)
	// A short step rolls the foot less.
	size := func(n int) float32 { return g.roll * (g.progress(n) - g.progress(n-2)) / 2 }

	swung := min(since/airborne, 1)
	pitch := leaving*size(n)*(1+2.4*swung)*(1-f32.Ramp(0, 0.8, swung)) + landing*size(n)*f32.Ramp(0.5, 1, swung)*(1-f32.Ramp(airborne, airborne+0.25, since))
	rising := max(since-1.35, 0) / 0.65
	pitch += leaving * size(n+2) * rising * rising
	travel := f32.Ramp(0, 1, swung)
	place, heading := g.path(g.progress(n-2) + travel*(g.progress(n)-g.progress(n-2)))

	outward := float32(1 - 2*side)
	place = place.Add(heading.Rotate(leftward.Mul(outward * g.track)))
	if g.progress(n) > g.progress(n-2) {
		place[1] = 0.025 * f32.Sin(math.Pi*swung) * f32.Sin(math.Pi*swung)
	}
	f := foot{heading: heading.Mul(mgl32.QuatRotate(outward*toesOut, upward))}
	f.turn = f.heading.Mul(mgl32.QuatRotate(pitch, leftward))
	f.toes = f.turn
	pivot := heel
	if pitch > 0 {
		pivot = ballOfFoot
		f.toes = blend(f.heading, f.turn, f32.Ramp(0, 0.6, swung)*(1-f32.Ramp(1, 1.2, since)))
	}
	f.ankle = place.Add(f.heading.Rotate(pivot)).Sub(f.turn.Rotate(pivot))
	f.ankle[1] -= pivot[1]
	return f
}
