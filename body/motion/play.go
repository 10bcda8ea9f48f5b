package motion

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// A limb that was cleared at each moment on its own would snap from one side of an obstacle to the other.
// So its dodge is worked out at ticks, in passes that each take the mean of three ticks of the pass before and
// improve on it. That draws its path round the obstacle like a rubber band, and depends only on the ticks nearby.
const (
	ticksPerSecond = 60
	passes         = 18
	riseWindow     = 2  // ticks
	remembered     = 64 // ticks; more than the 2·passes + 4·riseWindow + 4 that one moment depends on
)

// memo remembers the ticks round the latest moment, so that playing on costs one step for each pass.
type memo struct {
	sync.Mutex
	ticks []tick // by number, modulo remembered
}

type tick struct {
	clip   *Clip
	number int
	key            // fitted to the rig
	rise   float32 // m
	risen  bool    // rise is known
	done   int     // passes
	dodges [passes + 1]dodge
}

// At returns the rig's stance so many seconds into the clip, which starts where the body stands,
// facing +z. Before the start and after the end the body holds still.
func (p *Poser) At(clip *Clip, seconds float64) body.Stance {
	if !(seconds > 0) {
		seconds = 0
	}
	seconds = min(seconds, clip.Seconds())
	p.memo.Lock()
	defer p.memo.Unlock()

	var d dodge
	var rise float32
	number, share := math.Modf(seconds * ticksPerSecond)
	for n, weight := range spline(float32(share)) {
		d.add(p.dodgeAfter(passes, clip, int(number)+n-1), weight)
		rise += weight * p.smoothRise(clip, int(number)+n-1)
	}
	k := clip.at(seconds)
	pose := p.fit(k.turns)
	t := turnsOf(&pose)
	s := p.placed(t.dodged(&d), k.place)
	s.Shift[1] += max(rise, -p.lowest(s))
	return s
}

// placed returns the stance that has its hips at a clip's place.
func (p *Poser) placed(t turns, place mgl32.Vec3) body.Stance {
	s := body.Stance{Pose: p.limit(t.pose())}
	at := p.rig.JointsAt(s)
	s.Shift = place.Mul(p.leg).Add(level(hipsOf(&p.stood))).Sub(hipsOf(&at))
	return s
}

func hipsOf(at *[body.JointCount]mgl32.Vec3) mgl32.Vec3 {
	return f32.Mix(at[body.LeftHip], at[body.RightHip], 0.5)
}

// tick returns what is known of a tick. Those beyond the clip's ends are as at its ends.
func (p *Poser) tick(clip *Clip, number int) *tick {
	if p.memo.ticks == nil {
		p.memo.ticks = make([]tick, remembered)
	}
	number = max(number, 0)
	t := &p.memo.ticks[number%remembered]
	if t.clip != clip || t.number != number {
		k := clip.at(float64(number) / ticksPerSecond)
		pose := p.fit(k.turns)
		*t = tick{clip: clip, number: number, key: key{turnsOf(&pose), k.place, k.lift}}
	}
	return t
}

func (p *Poser) dodgeAfter(pass int, clip *Clip, number int) *dodge {
	t := p.tick(clip, number)
	for ; t.done < pass; t.done++ {
		d := &t.dodges[t.done+1]
		for n := -1; n <= 1; n++ {
			d.add(p.dodgeAfter(t.done, clip, t.number+n), 1.0/3)
		}
		p.improve(d, &t.turns, 1)
	}
	return &t.dodges[pass]
}

// smoothRise returns how far above the clip's own hips the rig's are, for its feet to be on the floor.
// Set down exactly at each tick, the whole body would jolt whenever another point became the lowest.
func (p *Poser) smoothRise(clip *Clip, number int) float32 {
	return envelope(number, riseWindow, func(number int) float32 {
		t := p.tick(clip, number)
		if !t.risen {
			s := p.placed(t.turns.dodged(p.dodgeAfter(passes, clip, number)), t.place)
			t.rise, t.risen = max(t.lift, 0)*p.leg-p.lowest(s), true
		}
		return t.rise
	})
}

// envelope returns point i of a smooth curve that is nowhere below the values. It looks 2·window either way.
func envelope(i, window int, value func(int) float32) (sum float32) {
	for n := -window; n <= window; n++ {
		highest := value(i)
		for m := -window; m <= window; m++ {
			highest = max(highest, value(i+n+m))
		}
		sum += highest * float32(window+1-max(n, -n))
	}
	return sum / float32((window+1)*(window+1))
}

func (d *dodge) add(other *dodge, share float32) {
	for i := range d {
		d[i] = d[i].Add(other[i].Mul(share))
	}
}
