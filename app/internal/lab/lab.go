// Package lab puts cloth through bench tests whose results theory knows, and times the solver.
// docs/reference/lab.md describes the tests, and docs/reference/speed.md the benchmarks.
package lab

import (
	"math"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/fabric"
)

// Test is one of the lab's tests. It works for any fabric.
type Test struct {
	Name   string // on the command line
	Title  string
	Method string // what is done and measured, in a sentence
	Theory string // where the expected figure comes from
	View   View

	trials func(fabric.Fabric) []trial
}

// View is how a test is best watched.
type View struct {
	Yaw, Pitch float32 // degrees round from the front, and above the level
	Pressure   bool    // on the pressure map
}

// Tests lists them all.
func Tests() []Test {
	return []Test{hangTest, biasTest, cantileverTest, cusickTest, bandTest, frictionTest, swingTest, sphereTest, skirtTest}
}

// Result is a measured figure beside the expected one.
type Result struct {
	Test      string  `json:"test"`
	Case      string  `json:"case"`
	Measured  float64 `json:"measured"`
	Expected  float64 `json:"expected"`
	Unit      string  `json:"unit"`
	Tolerance float64 `json:"tolerance,omitempty"` // either way, in the unit; 0 if the result is only for information
	AtLeast   bool    `json:"at_least,omitempty"`  // theory gives only a lower bound
	Rollbacks int     `json:"rollbacks,omitempty"` // steps that came to no finite result, and were undone
	Verdict   Verdict `json:"verdict"`
}

// Verdict is what a result says of the solver.
type Verdict string

// The verdicts.
const (
	Waiting   Verdict = "waiting"   // its turn has not come
	Measuring Verdict = "measuring" // the measured figure is the latest reading
	Passed    Verdict = "pass"
	Missed    Verdict = "miss"
	Noted     Verdict = "noted" // it is only for information
)

func (r Result) judged() Verdict {
	switch {
	case r.Rollbacks > 0:
		return Missed
	case r.AtLeast && r.Measured >= r.Expected, r.Tolerance > 0 && math.Abs(r.Measured-r.Expected) <= r.Tolerance:
		return Passed
	case r.AtLeast, r.Tolerance > 0:
		return Missed
	}
	return Noted
}

// trial is one specimen's turn on the stand.
type trial struct {
	Result // as far as theory knows it
	begin  func() procedure
}

// procedure is a trial under way. It knows nothing of what is expected.
type procedure struct {
	rig     *rig
	step    func() (finished bool)
	measure func() float64
}

// Run is a test under way, one step at a time. It belongs to one goroutine.
type Run struct {
	trials []trial
	at     int // the trial on the stand
	procedure
}

// Start mounts the test's first specimen of the fabric.
func (t Test) Start(f fabric.Fabric) *Run {
	r := &Run{trials: t.trials(f)}
	for i := range r.trials {
		r.trials[i].Test, r.trials[i].Verdict = t.Name, Waiting
	}
	r.begin(0)
	return r
}

// Measure runs the whole test on the fabric.
func (t Test) Measure(f fabric.Fabric) []Result {
	r := t.Start(f)
	for !r.Done() {
		r.Step()
	}
	return r.Results(nil)
}

func (r *Run) begin(trial int) {
	r.at, r.procedure = trial, r.trials[trial].begin()
	r.trials[trial].Verdict = Measuring
}

// Step advances the test by drape.StepSeconds, or mounts its next specimen.
func (r *Run) Step() {
	switch t := &r.trials[r.at]; {
	case r.Measuring():
		finished := r.step()
		if t.Measured, t.Rollbacks = r.measure(), r.rig.Rollbacks(); finished {
			t.Verdict = t.judged()
		}
	case !r.Done():
		r.begin(r.at + 1)
	}
}

// Measuring reports whether the specimen on the stand has yet to give its result.
func (r *Run) Measuring() bool { return r.trials[r.at].Verdict == Measuring }

// Done reports whether every result is in.
func (r *Run) Done() bool { return r.at == len(r.trials)-1 && !r.Measuring() }

// Results appends the results as they stand to dst.
func (r *Run) Results(dst []Result) []Result {
	for _, t := range r.trials {
		dst = append(dst, t.Result)
	}
	return dst
}

// Snapshot describes the specimen and its stand, reusing the frame's buffers.
func (r *Run) Snapshot(f *drape.Frame) { r.rig.Snapshot(f) }
