package brush

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"
)

const width = 0.01 // m

// drawn returns a stroke that has gone through the hands, and its last footprint.
func drawn(wetness float32, hands ...Hand) (s *Stroke, last *Footprint) {
	s = Dip(Tuft{width, wetness}, Ink{}, hands[0])
	for _, hand := range hands {
		s.MoveTo(hand, func(f *Footprint) { last = f })
	}
	return s, last
}

func rightwards(pressure float32) []Hand {
	return []Hand{{}, {At: mgl32.Vec2{0.02, 0}, Pressure: pressure}, {At: mgl32.Vec2{0.08, 0}, Pressure: pressure}}
}

func tipOf(b *Brush) mgl32.Vec3 { return b.Sections()[segments].Middle }

func TestTheFootprintWidensWithPressure(t *testing.T) {
	var widths []float32
	for _, pressure := range []float32{0.05, 0.2, 0.4, 0.6, 0.8, 1} {
		_, f := drawn(0.5, rightwards(pressure)...)
		if n := len(widths); n > 0 && f.Width() < 1.1*widths[n-1] {
			t.Errorf("at %g it is %.1f mm wide, and was %.1f", pressure, 1000*f.Width(), 1000*widths[n-1])
		}
		widths = append(widths, f.Width())
	}
	if t.Log(widths); widths[0] > 0.25*width || widths[5] < 1.2*width {
		t.Errorf("a 10 mm brush draws from %.1f to %.1f mm", 1000*widths[0], 1000*widths[5])
	}
}

func TestAPressedTuftFlattensAndADryOneSplits(t *testing.T) {
	dry, _ := drawn(0, rightwards(1)...)
	wet, _ := drawn(1, rightwards(1)...)
	rest := New(Tuft{width, 0}, Hand{}).Sections()
	for i, s := range dry.Sections()[3:] {
		if s.Wide < 1.3*rest[3+i].Wide || s.Deep > 0.8*rest[3+i].Deep || rest[3+i].Split > 0 {
			t.Errorf("section %d is %+v, and at rest %+v", 3+i, s, rest[3+i])
		}
	}
	if a, b := dry.Sections()[5].Split, wet.Sections()[5].Split; a < 0.25 || b > a/2 {
		t.Errorf("a dry tuft splits by %g, and a wet one by %g", a, b)
	}
}

func TestTheTipTrailsTheStroke(t *testing.T) {
	for _, way := range []mgl32.Vec2{{1, 0}, {0, 1}, {-0.6, 0.8}, {0, -1}} {
		// It is pressed first, so that the tip has to come round from wherever that left it.
		end := Hand{At: way.Mul(0.15), Pressure: 0.6}
		s, _ := drawn(0.5, Hand{Pressure: 0.6}, end)
		if behind := end.At.Sub(tipOf(&s.Brush).Vec2()); behind.Len() < width || behind.Normalize().Dot(way) < 0.95 {
			t.Errorf("going %v, the tip is %v behind the hand", way, behind)
		}
	}
}

func TestAWetBrushStaysBentAndADryOneSpringsBack(t *testing.T) {
	lifted := Hand{At: mgl32.Vec2{0.08, 0}, Pressure: -0.3}
	var offsets []float32
	for _, wetness := range []float32{0, 0.6, 1} {
		s, _ := drawn(wetness, append(rightwards(0.9), lifted)...)
		for range 200 {
			s.Step(lifted)
		}
		offsets = append(offsets, (lifted.At.X()-tipOf(&s.Brush).X())/s.Length())
	}
	if t.Log(offsets); mgl32.Abs(offsets[0]) > 0.005 || offsets[1] < 0.04 || offsets[2] < 2*offsets[1] {
		t.Errorf("from dry to soaked, the tip stays aside by %v of the tuft's length", offsets)
	}
}

func TestThePaperResistsATipThatIsPushed(t *testing.T) {
	lean := mgl32.Vec2{0.6, 0} // so the tip points to the left
	slid := func(by float32) float32 {
		s, _ := drawn(0, Hand{Lean: lean}, Hand{Lean: lean, Pressure: 0.06})
		before := tipOf(&s.Brush)
		s.MoveTo(Hand{At: mgl32.Vec2{by, 0}, Lean: lean, Pressure: 0.06}, func(*Footprint) {})
		return tipOf(&s.Brush).Sub(before).X() / by
	}
	if pulled, pushed := slid(0.002), slid(-0.002); pulled < 0.6 || pushed > pulled/2 {
		t.Errorf("the tip follows a pull by %g, and a push by %g", pulled, pushed)
	}
}

func TestInkRunsOutOnlyIfAsked(t *testing.T) {
	for _, runsOut := range []bool{false, true} {
		const texel = 0.0005
		paper, s := NewPaper(texel, image.Rect(-100, -100, 1400, 100)), Dip(Tuft{width, 0.4}, Ink{Strength: 1, RunsOut: runsOut}, Hand{})
		for _, hand := range []Hand{{At: mgl32.Vec2{0.01, 0}, Pressure: 0.7}, {At: mgl32.Vec2{0.6, 0}, Pressure: 0.7}} {
			s.MoveTo(hand, func(f *Footprint) { paper.Lay(f, mgl32.Ident3(), mgl32.Vec3{}) })
		}
		var sums [6]float64 // for each 10 cm
		for mark := range paper.Marks() {
			for i, ink := range mark.Pix {
				sums[min(max((mark.Rect.Min.X+i%mark.Stride)/200, 0), 5)] += float64(ink)
			}
		}
		if share := sums[4] / sums[1]; sums[1] == 0 || runsOut && share > 0.4 || !runsOut && math.Abs(share-1) > 0.1 {
			t.Errorf("running out is %t, and along the stroke there is %.0f", runsOut, sums)
		}
	}
}

// scribble is a hand that wanders, turns back, presses and leans at random.
func scribble(random *rand.Rand) (tuft Tuft, hands []Hand) {
	tuft = Tuft{0.003 + 0.03*random.Float32(), random.Float32()}
	hand, heading := Hand{Lean: mgl32.Vec2{random.Float32() - 0.5, random.Float32() - 0.5}}, 0.0
	for range 30 {
		hands = append(hands, hand)
		heading += random.NormFloat64() * []float64{0.3, 0.3, 0.3, 2}[random.IntN(4)]
		hand.At = hand.At.Add(mgl32.Vec2{float32(math.Cos(heading)), float32(math.Sin(heading))}.Mul(tuft.Width * random.Float32()))
		hand.Pressure = mgl32.Clamp(hand.Pressure+0.5*random.Float32()-0.22, 0.02, 1)
		hand.Lean = hand.Lean.Add(mgl32.Vec2{random.Float32() - 0.5, random.Float32() - 0.5}.Mul(0.1))
	}
	return tuft, hands
}

func TestScribblesStayAboveThePaperAndConvergeQuickly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var iterations []int
	for range 40 {
		tuft, hands := scribble(random)
		s := Dip(tuft, Ink{}, hands[0])
		for _, hand := range hands {
			s.MoveTo(hand, func(f *Footprint) {
				iterations = append(iterations, f.iterations)
				for i, node := range s.nodes {
					if !(node.Z() > -1e-9) || math.Abs(s.ways[i].Len()-1) > 1e-9 {
						t.Fatalf("node %d is at %v, along %v", i, node, s.ways[i])
					}
				}
			})
		}
	}
	slices.Sort(iterations)
	n := len(iterations)
	if t.Log(n, iterations[n/2], iterations[n*95/100], iterations[n*99/100], iterations[n-1]); iterations[n*95/100] >= 10 {
		t.Errorf("5 %% of steps take %d iterations or more", iterations[n*95/100])
	}
}

// A step that stopped early would be quick too, so its shape is held against many others near it.
func TestAStepEndsAtAMinimum(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 20 {
		tuft, hands := scribble(random)
		s := Dip(tuft, Ink{}, hands[0])
		for _, hand := range hands[:12] {
			s.MoveTo(hand, func(*Footprint) {})
		}
		s.root[0] += 0.02
		p := s.pose(s.axis)
		p.minimise()
		least := p.energy(&p.shape)
		for range 300 {
			other, i := p.shape, random.IntN(segments)
			other.ways[i][random.IntN(3)] += 0.03 * random.NormFloat64()
			other.ways[i] = other.ways[i].Normalize()
			other.lateral[i][random.IntN(2)] += 0.005 * random.NormFloat64()
			if p.lift(&other); p.energy(&other) < least*0.999-1e-7 {
				t.Fatalf("the step ended with the energy %g, and a shape near it has %g", least, p.energy(&other))
			}
		}
	}
}

// BenchmarkStep times the steps of random scribbles, with their footprints but with no paper.
func BenchmarkStep(b *testing.B) {
	random := rand.New(rand.NewPCG(5, 6))
	var times []time.Duration
	var quick int
	for b.Loop() {
		tuft, hands := scribble(random)
		s, began := Dip(tuft, Ink{}, hands[0]), time.Now()
		for _, hand := range hands {
			s.MoveTo(hand, func(f *Footprint) {
				if times = append(times, time.Since(began)); f.iterations < 10 {
					quick++
				}
				began = time.Now()
			})
		}
	}
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)/2])/float64(time.Millisecond), "median-ms/step")
	b.ReportMetric(100*float64(quick)/float64(len(times)), "%-under-10-iterations")
}
