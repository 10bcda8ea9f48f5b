package scan

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/mannequin"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// Fitted is a posable figure in the shape of a scan.
type Fitted struct {
	Rig    *body.Rig
	Figure string       // the name of the mannequin that it is more like
	Size   measure.Size // the built-in size from which the fit began
	Betas  []float32    // of mannequin.Model; Rig has the relief as well
	Stance body.Stance  // that puts Rig where the scan's Points are

	Distances []float32 // m, from each of Rig's vertices to the scan; NaN over a hole
	Mean      float32   // m, of the Distances over the area of the trunk and limbs
	Notes     []string  // what to know before trusting the fit, a sentence each
}

// fitPoints is how many points a fit looks at. They are 4 mm apart, and more would only say the same.
const fitPoints = 120_000

// The misses that each round of a fit still trusts, m: first those of shape and pose, then those of the relief.
var (
	fitScales    = []float32{0.05, 0.04, 0.03, 0.03, 0.02, 0.02, 0.02, 0.015, 0.015, 0.015}
	reliefScales = []float32{0.03, 0.02, 0.015, 0.01}
)

// Fit shapes and poses the mannequin to match the scan. It tells progress, which may be nil, the share that is done.
func (s *Scan) Fit(ctx context.Context, progress func(float32)) (*Fitted, error) {
	p := s.person
	if p == nil {
		return nil, fmt.Errorf("%s: no figure can be fitted, because %w", s.path, s.nobody)
	}
	size, betas, err := p.nearestSize()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.path, err)
	}
	done := 0
	rounds := func(scales []float32, step func(scale float32)) {
		for i := 0; i < len(scales) && ctx.Err() == nil; i++ {
			step(scales[i])
			if done++; progress != nil {
				progress(float32(done) / float32(len(fitScales)+len(reliefScales)))
			}
		}
	}

	skin := surfaceOf(p.points.first(fitPoints), 0.012)
	f := newFitter(fineStencil(), skin.thinned(0.02), p.likeSketch(betas))
	f.floor = p.floor
	rounds(fitScales, f.step)
	r := newRelief(mannequin.Rig(f.figure.betas), f.figure.stance, skin)
	rounds(reliefScales, r.step)
	if err := ctx.Err(); err != nil {
		return nil, err
	}

	fit := &Fitted{Rig: r.rig, Figure: size.Figure, Size: size, Betas: f.figure.betas, Stance: carried(r.rig, r.stance, s.fromOwn)}
	fit.judge(r.rig.Mesh(r.stance), skin)
	return fit, nil
}

// nearestSize measures the person, and returns their size and its betas.
// The tape is laid on the sketch, since a cloud has no surface and a person may stand in a way that hides a girth.
func (p *person) nearestSize() (measure.Size, []float32, error) {
	sketched := p.sketch.figure.betas
	taken, err := measure.Take(mannequin.Rig(sketched).Stand())
	if err != nil {
		return measure.Size{}, nil, err
	}
	toOwn := p.fromSketch()
	var measured measure.Values
	for _, kind := range []measure.Kind{measure.Height, measure.Bust, measure.Waist, measure.Hip} {
		measured[kind] = taken.Values()[kind] * f32.Turn(&toOwn, up).Len()
	}
	size := measure.NearestSize(measured, likestFigure(sketched))
	betas, err := mannequin.Estimate(size.Figure, size.Values)
	return size, betas, err
}

// likestFigure names the built-in figure that these betas differ least from, in standard deviations.
func likestFigure(betas []float32) string {
	difference := func(name string) (sum float32) {
		own := betasOf(name)
		for b, spread := range mannequin.Spread() {
			d := (betas[b] - own[b]) / max(spread, 1e-6)
			sum += d * d
		}
		return sum
	}
	return slices.MinFunc(mannequin.Names(), func(a, b string) int { return cmp.Compare(difference(a), difference(b)) })
}

// likeSketch returns the figure with these betas, standing in the person's own frame as the sketch does.
func (p *person) likeSketch(betas []float32) figure {
	toOwn, sketched := p.fromSketch(), p.sketch.figure
	pelvis := f32.Move(&toOwn, p.sketch.stencil.Rig(sketched.betas).JointsAt(sketched.stance)[body.Pelvis])
	rig := roughStencil().Rig(betas)
	stance := carried(rig, sketched.stance, toOwn)
	stance.Shift = pelvis.Sub(rig.Joints[body.Pelvis])
	return figure{betas, stance}
}

// carried returns the stance after a motion, whose scaling it ignores.
func carried(rig *body.Rig, stance body.Stance, by mgl32.Mat4) body.Stance {
	rotation := mgl32.Mat4ToQuat(by.Mat3().Mul(1 / f32.Turn(&by, up).Len()).Mat4())
	pelvis := rig.Joints[body.Pelvis]
	stance.Pose[body.Pelvis] = vectorOf(rotation.Mul(turnOf(stance.Pose[body.Pelvis])))
	stance.Shift = f32.Move(&by, pelvis.Add(stance.Shift)).Sub(pelvis)
	return stance
}
