package drape

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/motion"
)

// How the fastest joint moves on the way to another stance. A person could go faster, but would fling the cloth.
const (
	easingSpeed        = 1.2 // m/s
	easingAcceleration = 4   // m/s²
)

const (
	runUp = 0.4 // s in which a clip reaches its own speed from a standstill, and loses it at its end
	// A clip is slowed wherever a joint would go faster than this, m/s, as at a cut between two takes.
	fastestJoint = 12
)

// mover leads a body along its course without a jump: it eases into each new stance, and then plays any clip.
type mover struct {
	rig      *body.Rig // nil for a body that cannot move
	poser    *motion.Poser
	standing body.Stance
	course   course

	stance body.Stance // as it is now
	away   mgl32.Vec3  // from where the course would have it: on a jump in time it changes stance on the spot, m
	called bool        // it is to leave its course for now, and stand to be dressed
	due    bool        // the course has changed since the last step

	from, to       body.Stance // of the present easing
	length, passed float32     // of that, along its fastest joint's path, m
	speed          float32     // m/s

	at   float64 // in the clip, s
	rate float64 // at which the clip plays, from 0 to 1
}

func newMover(rig *body.Rig, c course) mover {
	m := mover{course: c, at: min(c.motion.At, c.seconds())}
	if rig != nil {
		m.rig, m.poser, m.standing = rig, motion.NewPoser(rig), rig.OnFloor(rig.Standing)
		m.stance = m.standing
		m.due = m.goal() != m.stance
	}
	return m
}

// follow takes up another course.
func (m *mover) follow(c course) {
	before := m.course
	if m.course = c; c.motion != before.motion || c.clip == nil && c.pose != before.pose {
		m.cue()
	}
}

// cue heads for the start of the course.
func (m *mover) cue() {
	m.at, m.rate, m.due = min(m.course.motion.At, m.course.seconds()), 0, m.rig != nil
}

// call has the figure stand to be dressed, or lets it go back to its course.
func (m *mover) call(called bool) {
	if called != m.called {
		m.called, m.due, m.rate = called, true, 0
	}
}

// stood reports whether the figure has done as it was called to.
func (m *mover) stood() bool { return m.called && !m.easing() }

// pause has the figure gather speed again when it next moves.
func (m *mover) pause() { m.speed, m.rate = 0, 0 }

// changeRig keeps the stance on a body of another shape, whose legs may be longer.
func (m *mover) changeRig(rig *body.Rig) {
	stood, arrived := !m.posed(), !m.easing()
	m.rig, m.poser, m.standing = rig, motion.NewPoser(rig), rig.OnFloor(rig.Standing)
	switch {
	case arrived:
		m.stance = m.goal()
	case stood:
		m.stance, m.due = m.standing, true
	default:
		m.stance.Shift[1], m.due = rig.OnFloor(m.stance.Pose).Shift[1], true
	}
}

func (m *mover) posed() bool  { return m.stance != m.standing }
func (m *mover) easing() bool { return m.due || m.passed < m.length }
func (m *mover) busy() bool   { return m.easing() || m.playing() }

func (m *mover) playing() bool {
	return !m.called && !m.course.motion.Held && m.at < m.course.seconds()
}

func (m *mover) clock() Clock {
	return Clock{At: m.at, Seconds: m.course.seconds(), Playing: m.playing()}
}

func (m *mover) goal() body.Stance {
	goal := m.standing
	if !m.called {
		goal = m.course.stanceAt(m.poser, m.at)
	}
	goal.Shift = goal.Shift.Add(m.away)
	return goal
}

// arrive skips the easing, and reports whether the stance has changed.
func (m *mover) arrive() (moved bool) {
	if moved = m.due; moved {
		m.stance, m.due = m.goal(), false
	}
	return moved
}

// step reports whether the stance has changed.
func (m *mover) step() bool {
	if m.due {
		m.setOut()
	}
	switch {
	case m.easing():
		m.ease()
	case m.playing():
		m.play()
	default:
		return false
	}
	return true
}

// ease allows twice the usual speed, as a limb that is led round the body goes faster than the mean.
func (m *mover) ease() {
	braking := float32(math.Sqrt(float64(2 * easingAcceleration * (m.length - m.passed))))
	m.speed = min(m.speed+easingAcceleration*StepSeconds, easingSpeed, braking)
	from := m.passed
	m.advance(2*easingSpeed, func(seconds float64) body.Stance {
		m.passed = from + m.speed*float32(seconds)
		return m.poser.Between(m.from, m.to, m.passed/m.length)
	})
	if !m.easing() {
		m.speed = 0
	}
}

func (m *mover) play() {
	m.rate = min(1, m.rate+StepSeconds/runUp, math.Sqrt(2*(m.course.seconds()-m.at)/runUp))
	from := m.at
	m.advance(fastestJoint, func(seconds float64) body.Stance {
		m.at = min(from+m.rate*seconds, m.course.seconds())
		return m.goal()
	})
}

// advance takes the stance that lies a step ahead, or less if some joint would then go faster than the limit, m/s.
func (m *mover) advance(limit float32, after func(seconds float64) body.Stance) {
	before := m.rig.JointsAt(m.stance)
	for seconds := StepSeconds; seconds > StepSeconds/1024; seconds /= 2 {
		m.stance = after(seconds)
		if joints := m.rig.JointsAt(m.stance); furthestApart(joints[:], before[:]) < limit*StepSeconds {
			break
		}
	}
}

// setOut begins to ease from the stance as it is now. Whatever speed the last easing had is kept, so a dragged joint follows smoothly.
func (m *mover) setOut() {
	const (
		samples = 8
		stride  = 0.5  // m; the furthest that the figure steps to get to its place
		least   = 1e-4 // m
	)
	m.from, m.to, m.due = m.stance, m.goal(), false
	way := m.rig.JointsAt(m.from)[body.Pelvis].Sub(m.rig.JointsAt(m.to)[body.Pelvis])
	if way[1] = 0; way.Len() > stride {
		m.away, m.to.Shift = m.away.Add(way), m.to.Shift.Add(way)
	}
	m.length, m.passed = least, 0
	before := m.rig.JointsAt(m.from)
	for i := range samples {
		joints := m.rig.JointsAt(m.poser.Between(m.from, m.to, float32(i+1)/samples))
		m.length, before = m.length+furthestApart(joints[:], before[:]), joints
	}
}
