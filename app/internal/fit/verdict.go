package fit

import (
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// Verdict is how a region fits.
type Verdict int

// The verdicts. The last three are faults.
const (
	Fits Verdict = iota
	Loose
	Snug
	TooSmall
	TooTight // it presses too hard, and no length can be put on that
	TooBig
)

func (v Verdict) String() string {
	return [...]string{"fits", "loose", "snug", "too small", "too tight", "too big"}[v]
}

// Fault reports whether the region does not fit.
func (v Verdict) Fault() bool { return v >= TooSmall }

// Shares of the body's girth.
const (
	wovenGrip    = 0.015 // by which a part that grips is usually smaller
	knitGrip     = 0.08
	wovenSlack   = 0.025 // by which a garment may be smaller than was meant: half a size
	knitSlack    = 0.06
	unknownKnit  = 0.25 // and a knit from a file, which does not say how it is meant to fit
	willNotClose = 0.05 // a woven that is this much too small
	bigSurplus   = 0.08 // two sizes
	roomyEase    = 0.12
	looseEase    = 0.25
	snugEase     = 0.02
)

const (
	tapeError  = 0.005 // m; a length under this is not worth a word
	mostTaller = 0.10  // m, either way: two sizes of height
)

// Fits reports whether nothing is at fault.
func (r Report) Fits() bool { return r.Faults() == nil }

// Fault is one reason why an outfit does not fit: a reading's verdict, or else a notice.
type Fault struct {
	Layer   int
	Reading *Reading
	Notice  *Notice
}

// Faults lists what is wrong, the notices first.
func (r Report) Faults() (faults []Fault) {
	for i, n := range r.Notices {
		if n.Fault {
			faults = append(faults, Fault{Layer: n.Layer, Notice: &r.Notices[i]})
		}
	}
	for layer, g := range r.Garments {
		for i, reading := range g.Readings {
			if reading.Verdict.Fault() {
				faults = append(faults, Fault{Layer: layer, Reading: &g.Readings[i]})
			}
		}
	}
	return faults
}

// judge gives each reading its verdict, and adds the notices that follow from lengths alone.
func (r *Report) judge(band scene.Band) {
	for layer, g := range r.Garments {
		bursts := false
		for i := range g.Readings {
			reading := &g.Readings[i]
			reading.judge(band, g.Drafted)
			bursts = bursts || !reading.Knit && reading.shortfall(g.Drafted) > willNotClose*reading.Body && reading.Region >= bust && reading.Region <= hip
		}
		if bursts && !slices.ContainsFunc(r.Notices, func(n Notice) bool { return n.Mishap == CannotClose }) {
			r.Notices = append(r.Notices, Notice{Mishap: CannotClose, Layer: layer, Fault: true})
		}
		if g.Taller > mostTaller+tapeError {
			r.Notices = append(r.Notices, Notice{TooLong, layer, g.Taller, true})
		} else if -g.Taller > mostTaller+tapeError {
			r.Notices = append(r.Notices, Notice{TooShort, layer, -g.Taller, true})
		}
	}
}

// shortfall is how much less ease there is than the least that will do. That is none, unless the garment is meant to grip.
func (r Reading) shortfall(drafted bool) float32 {
	if !r.girthed() {
		return 0
	}
	slack, grip := float32(wovenSlack), float32(wovenGrip)
	if r.Knit && drafted {
		slack, grip = knitSlack, knitGrip
	} else if r.Knit {
		slack = unknownKnit
	}
	meant := r.Meant
	if r.Grips { // however far it has been let out for its own size, on another body it may still grip
		meant = min(meant, -grip*r.Body)
	}
	return min(0, meant-slack*r.Body) - r.Ease()
}

// tooBig is for much more ease than was meant. A garment that is meant to be roomy can have as much again.
func (r Reading) tooBig(drafted bool) bool {
	if !drafted || !r.girthed() || r.Region == neck || r.Region == wrist {
		return false
	}
	room := float32(0)
	if r.Meant > 0 && !r.Grips {
		room = roomyEase * r.Body
	}
	return r.Ease()-r.Meant > max(bigSurplus*r.Body, r.Meant) && r.Ease() > room
}

func (r *Reading) judge(band scene.Band, drafted bool) {
	short, pressed := r.shortfall(drafted), r.Peak > band.Limit()
	if pressed && r.Taken() && !r.Elastic && r.Region != shoulders {
		// Pressure goes with strain, so this much more cloth would bring the peak down to the limit.
		short = max(short, r.Cut*((1+r.Strain)/(1+r.Strain*band.Limit()/r.Peak)-1))
	}
	r.Verdict, r.By = Fits, 0
	switch {
	case short > tapeError:
		r.Verdict, r.By = TooSmall, short
	case pressed:
		r.Verdict = TooTight
	case r.tooBig(drafted):
		r.Verdict, r.By = TooBig, r.Ease()-r.Meant
	case r.Peak > scene.Negligible.Limit() || r.girthed() && r.Ease() < snugEase*r.Body:
		r.Verdict = Snug
	case r.girthed() && r.Ease() > looseEase*r.Body && r.Region != neck:
		r.Verdict = Loose
	}
}
