package brush

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/noise"
)

// Ink is what a brush is dipped in.
type Ink struct {
	Strength float32 // from 0, water, to 1. The tip always has it stronger than the belly
	RunsOut  bool
	Seed     int // chooses how the hairs clump
}

// Stroke is a brush that has been dipped, and is on its way over the paper.
type Stroke struct {
	Brush
	ink       Ink
	hand      Hand
	held      [segments + 1]float32 // the share of its ink that each section still has
	discs     []disc                // of the last footprint
	travelled float32               // in widths of the tuft
}

// Dip returns a stroke that is about to touch the paper.
func Dip(tuft Tuft, ink Ink, hand Hand) *Stroke {
	hand.Pressure = min(hand.Pressure, 0)
	s := &Stroke{Brush: *New(tuft, hand), ink: ink, hand: hand}
	for i := range s.held {
		s.held[i] = 1
	}
	return s
}

// Left is the share of its ink that the tip still has.
func (s *Stroke) Left() float32 { return s.held[segments] }

// MoveTo takes the hand straight to another place, in as many steps as that needs, and reports the footprint of each.
func (s *Stroke) MoveTo(to Hand, touch func(*Footprint)) {
	const stride, pressing, leaning = 0.08, 0.03, 0.03 // the most in a step: widths, pressure and radians
	from := s.hand
	distance := to.At.Sub(from.At).Len() / s.Width
	steps := float32(math.Ceil(float64(max(distance/stride, mgl32.Abs(to.Pressure-from.Pressure)/pressing, to.Lean.Sub(from.Lean).Len()/leaning))))
	for step := float32(1); step <= steps; step++ {
		share := step / steps
		s.hand = Hand{from.At.Add(to.At.Sub(from.At).Mul(share)), from.Pressure + share*(to.Pressure-from.Pressure), from.Lean.Add(to.Lean.Sub(from.Lean).Mul(share))}
		iterations := s.Step(s.hand)
		f := s.footprint()
		f.before, s.discs = s.discs, f.discs
		f.iterations, s.travelled = iterations, s.travelled+distance/steps
		if s.ink.RunsOut {
			s.drain(f.Width() / s.Width * distance / steps)
		}
		touch(f)
	}
}

// drain takes the ink for an area, given in square widths, from the end of the tuft. More seeps down from the belly.
func (s *Stroke) drain(area float32) {
	const seeping = 0.5
	covers := 8 + 34*s.Wetness // square widths
	for i := range s.held {
		s.held[i] *= 1 - area/covers*(0.5+float32(i)/segments)
		if i > 0 {
			flow := min(seeping*area, 0.5) * (s.held[i-1] - s.held[i])
			s.held[i-1], s.held[i] = s.held[i-1]-flow, s.held[i]+flow
		}
	}
}

// Footprint is the part of the tuft that is below the paper's surface, seen from above: a chain of discs, each joined to the next.
type Footprint struct {
	iterations int // that the step took

	discs, before []disc         // at this step, and at the last
	hairs         [lanes]float32 // across it, how much ink each needs to make a mark
	width         float32        // of the tuft at rest, m
	bleed         float32        // how far water carries the ink beyond it, m
}

type disc struct {
	middle, aside mgl32.Vec2
	radius        float32 // 0 where the tuft is clear of the paper
	flow          float32 // at 1 every hair marks, and at 0 none
	tone          float32 // from 0 to 1
}

// lanes is how finely the hair is told apart, across three widths of the tuft.
const lanes = 256

func (s *Stroke) footprint() *Footprint {
	const between = 2 // discs for each segment
	f := &Footprint{width: s.Width, bleed: 0.16 * s.Width * s.Wetness * s.Wetness * s.Left() * s.Left()}
	sections := s.Sections()
	for k := range between*segments + 1 {
		i := min(k/between, segments-1)
		a, b, share := sections[i], sections[i+1], float32(k-between*i)/between
		mix := func(x, y float32) float32 { return x + share*(y-x) }
		middle, held, along := a.Middle.Add(b.Middle.Sub(a.Middle).Mul(share)), mix(s.held[i], s.held[i+1]), mix(a.Along, b.Along)
		height := middle.Z() / mix(a.Deep, b.Deep)
		strength := s.ink.Strength * (1 + (1-s.ink.Strength)*1.6*along*along*along*along)
		f.discs = append(f.discs, disc{
			middle: middle.Vec2(), aside: b.Aside.Vec2(), radius: mix(a.Wide, b.Wide) * sqrt(max(1-height*height, 0)),
			flow: held*(0.72+0.75*s.Wetness) - 0.55*mix(a.Split, b.Split), tone: min(strength, 1) * (0.7 + 0.3*held),
		})
	}
	for lane := range f.hairs {
		f.hairs[lane] = Hair(3*float32(lane)/lanes, s.travelled, s.ink.Seed)
	}
	return f
}

// Hair is the tuft's alpha map: how thin the hair lies, from 0 to 1, so many widths across it. The thinnest places are the first
// to part and to run dry. The clumps shift a little as the brush travels, which is also counted in widths.
func Hair(across, travelled float32, seed int) float32 {
	return mgl32.Clamp(0.5+0.27*noise.Smooth(5*across, travelled/9, seed)+0.27*noise.Smooth(14*across, travelled/4, seed+1)+0.2*noise.Smooth(37*across, travelled/2, seed+2), 0, 1)
}

// Width is that of its widest part, m.
func (f *Footprint) Width() (widest float32) {
	for _, d := range f.discs {
		widest = max(widest, 2*d.radius)
	}
	return widest
}

// Middle is that of its widest part.
func (f *Footprint) Middle() mgl32.Vec2 {
	widest := f.discs[len(f.discs)-1]
	for _, d := range f.discs {
		if d.radius > widest.radius {
			widest = d
		}
	}
	return widest.middle
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
