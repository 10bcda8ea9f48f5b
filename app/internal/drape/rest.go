package drape

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/sim"
)

// Cloth is still once, for restSteps on end, its RMS speed stays under restSpeed
// and no pressure ranges over more than restPressure of the 99th percentile.
const (
	restSpeed    = 1e-3 // m/s
	restPressure = 0.02
	restSteps    = 30
	// Reading the pressure costs a tenth of a step. An odd stride still sees cloth that rattles between two places.
	pressureSteps = 5
)

// A single fold can still be tipping over then, or a vertex working its way out of a crease. So still cloth is at rest only when
// no vertex moves restCreep in restSteps, and its weight is carried to within restBalance. That is waited for until longestWait.
const (
	restCreep   = 2e-4 // m
	restBalance = 0.005
	longestWait = 300 // steps
)

// A fold that is pinched beside a pin can twitch for ever, by less than shows. So cloth that is pinned up is also at rest
// once no vertex has got twitchReach from where it was twitchSteps before.
const (
	twitchReach = 1.5e-3 // m
	twitchSteps = 120
)

// Cloth that is being handled swings in ordinary air. Left alone, it meets thicker air, which brings it to rest sooner
// and changes no force once it is there. In more than settlingDrag folds only creep, so that is for cloth which keeps swaying.
const (
	swingingSteps = 30
	settlingDrag  = 6 // 1/s
	settlingSteps = 600
	thickestDrag  = 60  // 1/s
	thickening    = 0.2 // 1/s, each step
)

// Cloth sets in its folds once it has been slower than slowSpeed for slowSteps, until it is faster than briskSpeed.
const (
	slowSpeed  = 0.01 // m/s
	briskSpeed = 0.03 // m/s
	slowSteps  = 30
)

// restWatch tells when the cloth has settled.
type restWatch struct {
	undisturbed, slow, still int // steps
	atRest                   bool
	pressure, low, high      []float32
	sorted                   []float32
	points, before           []mgl32.Vec3
	longBefore               []mgl32.Vec3
}

// wake watches for rest again. Cloth that has set stays so, or an edit that touches nothing would shift its folds.
func (r *restWatch) wake() { r.undisturbed, r.still, r.atRest = 0, 0, false }

// disturb is wake for cloth that is being moved.
func (r *restWatch) disturb() {
	r.wake()
	r.slow = 0
}

func (r *restWatch) settled() bool { return r.atRest }

func (r *restWatch) drag() float32 {
	since := func(step int) float32 { return thickening * float32(max(0, r.undisturbed-step)) }
	return min(thickestDrag, min(settlingDrag, sim.StillAir().Drag+since(swingingSteps))+since(settlingSteps))
}

func (r *restWatch) set() bool { return r.slow > slowSteps }

func (r *restWatch) watch(solver *sim.Solver) {
	r.undisturbed++
	if solver.Speed() < slowSpeed {
		r.slow++
	} else if solver.Speed() > briskSpeed {
		r.slow = 0
	}
	if !(solver.Speed() < restSpeed) {
		r.still, r.atRest = 0, false
		return
	}
	if r.still%pressureSteps == 0 {
		r.pressure, _ = solver.Pressure(r.pressure[:0])
		if r.still == 0 || !r.steady() {
			r.low, r.high, r.still, r.atRest = append(r.low[:0], r.pressure...), append(r.high[:0], r.pressure...), 0, false
		}
	}
	if r.still%restSteps == 0 && !r.atRest {
		r.points, r.before = solver.Points(r.before[:0]), r.points
		r.atRest = r.still >= longestWait || r.still > 0 && furthestApart(r.points, r.before) < restCreep && carriesWeight(solver)
	}
	r.still++
}

// overlookTwitches follows watch, for cloth that is pinned up.
func (r *restWatch) overlookTwitches(solver *sim.Solver) {
	if r.undisturbed%twitchSteps != 0 {
		return
	}
	now := solver.Points(nil)
	r.atRest = r.atRest || r.undisturbed > twitchSteps && len(now) == len(r.longBefore) && furthestApart(now, r.longBefore) < twitchReach
	r.longBefore = now
}

func furthestApart(points, others []mgl32.Vec3) (distance float32) {
	for i, p := range points {
		distance = max(distance, p.Sub(others[i]).Len())
	}
	return distance
}

func carriesWeight(solver *sim.Solver) bool {
	var weight, carried float64
	for _, f := range solver.Forces() {
		weight, carried = weight+f.Weight, carried+f.Support+f.Floor
	}
	return math.Abs(carried-weight) <= restBalance*weight
}

// steady widens each vertex's range of pressure, and reports whether all are still narrow.
func (r *restWatch) steady() bool {
	var widest float32
	for v, p := range r.pressure {
		r.low[v], r.high[v] = min(r.low[v], p), max(r.high[v], p)
		widest = max(widest, r.high[v]-r.low[v])
	}
	r.sorted = append(r.sorted[:0], r.pressure...)
	return widest <= restPressure*percentile99(r.sorted)
}

// percentile99 sorts values.
func percentile99(values []float32) float32 {
	slices.Sort(values)
	return values[len(values)*99/100]
}
