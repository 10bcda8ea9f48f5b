package bones

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func hang(g grid) (*Cloth, Strands) {
	s := g.chained()
	strands := must(s.Find(must(s.SuggestRadius())))
	return must(New(s, strands)), strands
}

func worstStrain(c *Cloth, links []Link) (worst float32) {
	for _, l := range links {
		worst = max(worst, mgl32.Abs(c.Poses()[l.From].Position.Sub(c.Poses()[l.To].Position).Len()/l.Length-1))
	}
	return worst
}

func sine(seconds, period float64) float32 { return float32(math.Sin(2 * math.Pi * seconds / period)) }

// dance swings the rig half a metre each way and turns it to and fro, at up to 2.5 m/s from a standing start.
func dance(step int) Pose {
	t := float64(step) * StepSeconds
	return Pose{mgl32.Vec3{0.3 * sine(t, 1.7), 0.05 * sine(t, 0.5), 0.5 * sine(t, 1.3)}, mgl32.QuatRotate(sine(t, 2.1), mgl32.Vec3{0, 1, 0})}
}

// degreesBetween tells q from −q, as keyframes do.
func degreesBetween(p, q mgl32.Quat) float64 {
	return 4 * math.Asin(float64(min(1, p.Sub(q).Len()/2))) * 180 / math.Pi
}

func TestPinsStayAndStiffLinksKeepTheirLength(t *testing.T) {
	lifted := sheet(5, 7, 0.15)
	lifted.place = func(c, r float32) mgl32.Vec3 { return mgl32.Vec3{0.15 * c, 1.5 - 0.01*r, 0.15 * r} }
	for name, g := range map[string]grid{"cape": sheet(5, 7, 0.15), "dropped": lifted, "skirt": skirt(16, 8), "1,000": sheet(25, 40, 0.025), "1,000 in a ring": skirt(50, 20)} {
		for _, dancing := range []bool{false, true} {
			c, strands := hang(g)
			c.Settings.Wind = mgl32.Vec3{1, 0, 3}
			links, worst := linksOf(strands.Vertical, strands.Horizontal), float32(0)
			for step := range 120 {
				carrier := Pose{Rotation: mgl32.QuatIdent()}
				if dancing {
					carrier = dance(step)
				}
				c.Carry(carrier)
				c.Step()
				worst = max(worst, worstStrain(c, links))
				for _, pin := range []int{0, g.bone(0, 0), g.bone(g.columns-1, 0)} {
					if want := c.skeleton[pin].Rest.Then(carrier).Position; c.Poses()[pin].Position != want {
						t.Fatalf("%s: in step %d a pin is at %v, not %v", name, step, c.Poses()[pin].Position, want)
					}
				}
			}
			if t.Logf("%s, dancing %v: %.2f %%", name, dancing, 100*worst); !(worst < 0.01) {
				t.Errorf("%s, dancing %v: a link was %.2f %% off its length", name, dancing, 100*worst)
			}
		}
	}
}

func TestAPendulumHasItsPeriodAtEveryQuality(t *testing.T) {
	const length, angle = 0.8, 0.2
	for _, quality := range []Quality{High, Medium, Low} {
		s := Skeleton{{"top", -1, Pose{Rotation: mgl32.QuatIdent()}}, {"bob", 0, Pose{Rotation: mgl32.QuatIdent()}}}
		s[1].Rest.Position = mgl32.QuatRotate(angle, mgl32.Vec3{0, 0, 1}).Rotate(mgl32.Vec3{0, -length, 0})
		c := must(New(s, must(s.Find(1))))
		c.Settings = Settings{Gravity: earth, Quality: quality}
		var crossings []float64
		for step := 0.0; len(crossings) < 9; step += 2 {
			before := c.Poses()[1].Position.X()
			c.Step()
			if c.Step(); before*c.Poses()[1].Position.X() < 0 {
				crossings = append(crossings, (step+2*float64(before/(before-c.Poses()[1].Position.X())))*StepSeconds)
			}
		}
		got, want := (crossings[8]-crossings[0])/4, 2*math.Pi*math.Sqrt(length/earth)*(1+angle*angle/16)
		if t.Logf("%v: %.4f s against %.4f", quality, got, want); math.Abs(got/want-1) > 0.003 {
			t.Errorf("at %v the period is %.4f s, not %.4f", quality, got, want)
		}
	}
}

func TestLowMovesEveryOtherStepAndFallsAsFast(t *testing.T) {
	for _, quality := range []Quality{High, Medium, Low} {
		c, _ := hang(sheet(1, 3, 0.1))
		c.Settings = Settings{Gravity: earth, Quality: quality}
		c.Release(0)
		c.Release(1)
		moves := 0
		for range 30 {
			before := c.Poses()[1]
			if c.Step(); c.Poses()[1] != before {
				moves++
			}
		}
		if fell := 1.5 - c.Poses()[1].Position.Y(); mgl32.Abs(fell/(earth/2)-1) > 0.02 || moves != map[bool]int{true: 15, false: 30}[quality == Low] {
			t.Errorf("at %v it fell %.3f m in a second, in %d moves", quality, fell, moves)
		}
	}
}

func TestOnlyHighKeepsTheHorizontalLinks(t *testing.T) {
	for _, quality := range []Quality{High, Medium, Low} {
		c, strands := hang(skirt(12, 6))
		c.Settings.Quality = quality
		for range 90 {
			c.Step()
		}
		if down, across := worstStrain(c, linksOf(strands.Vertical)), worstStrain(c, linksOf(strands.Horizontal)); !(down < 0.01) || across < 0.01 != (quality == High) {
			t.Errorf("at %v the strain is %.3f down and %.3f across", quality, down, across)
		}
	}
}

func TestElasticityStretchesItsOwnDirectionByHookesLaw(t *testing.T) {
	for _, rows := range []int{2, 7, 30} {
		g := sheet(3, rows, 1/float32(rows-1))
		c, strands := hang(g)
		c.Settings.VerticalElasticity, c.Settings.Drag = 0.4, 4
		for range 200 {
			c.Step()
		}
		if length := 1.5 - c.Poses()[g.bone(1, rows-1)].Position.Y(); mgl32.Abs(length-1.2) > 0.005 || worstStrain(c, linksOf(strands.Horizontal)) > 0.01 {
			t.Errorf("with %d rows, a metre hangs %.3f m long, not 1.2", rows, length)
		}
	}
	c, strands := hang(skirt(12, 6))
	c.Settings.HorizontalElasticity = 1
	for range 10 {
		c.Step()
	}
	if down, across := worstStrain(c, linksOf(strands.Vertical)), worstStrain(c, linksOf(strands.Horizontal)); down > 0.01 || across < 0.03 {
		t.Errorf("elastic across, the strain is %.3f down and %.3f across", down, across)
	}
}

func TestTheRestShapeGivesTheRestRotationsHoweverItIsTurned(t *testing.T) {
	helix := grid{1, 6, func(_, r float32) mgl32.Vec3 { return skirt(5, 6).place(r, r) }}
	for _, g := range []grid{sheet(5, 7, 0.15), skirt(8, 4), helix} {
		for turn := range 8 {
			c, _ := hang(g)
			carrier := Pose{mgl32.Vec3{1, 2, 3}, mgl32.QuatRotate(0.9*float32(turn), mgl32.Vec3{float32(turn % 3), 1, float32(turn % 2)}.Normalize())}
			c.Settings.Gravity = 0
			c.Carry(carrier)
			c.Reset()
			c.Step()
			for i, got := range c.Poses() {
				if want := c.skeleton[i].Rest.Then(carrier); !(degreesBetween(got.Rotation, want.Rotation) < 0.1) || got.Position.Sub(want.Position).Len() > 1e-4 {
					t.Fatalf("turn %d of %d columns: bone %d is at %v, not %v", turn, g.columns, i, got, want)
				}
			}
		}
	}
}

func TestRotationsFollowTheClothAndNeverFlip(t *testing.T) {
	for _, quality := range []Quality{High, Medium} {
		g := sheet(5, 7, 0.15)
		c, _ := hang(g)
		c.Settings.Quality = quality
		for step := range 150 {
			before := slices.Clone(c.Poses())
			c.Carry(Pose{dance(step).Position.Mul(0.4), mgl32.QuatRotate(float32(step)/12, mgl32.Vec3{0, 1, 0})})
			c.Step()
			at := func(column, row int) mgl32.Vec3 { return c.Poses()[g.bone(column, row)].Position }
			middle := g.bone(2, 2)
			face := c.Poses()[middle].Rotation.Mul(c.skeleton[middle].Rest.Rotation.Conjugate()).Rotate(mgl32.Vec3{0, 0, 1})
			if normal := at(2, 3).Sub(at(2, 1)).Cross(at(3, 2).Sub(at(1, 2))).Normalize(); quality == High && !(face.Dot(normal) > 0.999) {
				t.Fatalf("in step %d a bone faces %v, and the cloth %v", step, face, normal)
			}
			for i, pose := range c.Poses() {
				if turned := degreesBetween(pose.Rotation, before[i].Rotation); !(turned < 60) {
					t.Fatalf("at %v, in step %d, bone %d turned by %.0f°", quality, step, i, turned)
				}
			}
		}
	}
}

func TestBonesOutsideTheStrandsFollowTheirParents(t *testing.T) {
	g := sheet(3, 4, 0.1)
	s, hem := g.chained(), g.bone(1, 3)
	strands := must(s.Find(0.11))
	s = append(s, Bone{"tassel", hem, Pose{s[hem].Rest.Position.Add(mgl32.Vec3{0, -0.05, 0}), mgl32.QuatIdent()}})
	c := must(New(s, strands))
	for step := range 20 {
		c.Carry(dance(step))
		c.Step()
	}
	at := c.Poses()
	if want := at[hem].Position.Add(at[hem].Position.Sub(at[hem-1].Position).Mul(0.5)); !(at[len(s)-1].Position.Sub(want).Len() < 1e-3) {
		t.Errorf("the tassel is at %v, not %v", at[len(s)-1].Position, want)
	}
}

func TestALegDoesNotPassThroughAtAWalkOrARun(t *testing.T) {
	for _, speed := range []float32{1.5, 4, 9} {
		for _, x := range []float32{0, 0.075} { // at a strand, and between two
			c, _ := hang(sheet(5, 7, 0.15))
			leg := Ellipsoid{Pose{mgl32.Vec3{x, 1, -0.2}, mgl32.QuatIdent()}, mgl32.Vec3{0.06, 0.25, 0.06}}
			c.Collide([]Ellipsoid{leg})
			for leg.Position[2] < 0.25 {
				leg.Position[2] = min(leg.Position[2]+speed*StepSeconds, 0.25)
				c.Collide([]Ellipsoid{leg})
				c.Step()
			}
			at := c.Poses()[18].Position // level with the leg's middle
			if between := at.Add(c.Poses()[25].Position.Sub(at).Mul(x / 0.15)); !(between.Z() > 0.27) {
				t.Errorf("at %v m/s and x = %v the cloth is at %v, and the leg has passed it", speed, x, between)
			}
		}
	}
}

func TestNestledClothStaysWhereItWasModelled(t *testing.T) {
	near := []Ellipsoid{{Pose{mgl32.Vec3{0, 1, -0.08}, mgl32.QuatIdent()}, mgl32.Vec3{0.1, 0.1, 0.1}}}
	for _, nestled := range []bool{true, false} {
		c, _ := hang(sheet(5, 7, 0.15))
		if c.Collide(near); nestled {
			c.Nestle(near)
		}
		for range 30 {
			c.Step()
		}
		if z := c.Poses()[18].Position.Z(); z < 0.002 != nestled {
			t.Errorf("nestled %v, the cloth is at z = %v", nestled, z)
		}
	}
}

func TestPinsThatAreTornApartLeaveTheClothWhole(t *testing.T) {
	g := sheet(5, 7, 0.15)
	c, strands := hang(g)
	for step := range 90 {
		if c.Hold(g.bone(4, 6), Pose{mgl32.Vec3{3 * sine(float64(step), 7), -2, 4}, mgl32.QuatIdent()}); step > 20 {
			c.Release(g.bone(4, 6))
		}
		c.Step()
	}
	if strain := worstStrain(c, linksOf(strands.Vertical, strands.Horizontal)); !(strain < 0.01) {
		t.Errorf("once let go, the strain is %v", strain)
	}
	c.Collide([]Ellipsoid{{Pose{mgl32.Vec3{0, 1, 0}, mgl32.QuatIdent()}, mgl32.Vec3{0.2, 0.2, 0.2}}})
	if n := testing.AllocsPerRun(10, c.Step); n > 0 {
		t.Errorf("a step allocates %v times", n)
	}
}

func TestAnyClothCalmsDownAfterAnyJerks(t *testing.T) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		anyPose := func(far float32) Pose {
			way := func() mgl32.Vec3 {
				return mgl32.Vec3{random.Float32() - 0.5, random.Float32() - 0.5, random.Float32() - 0.5}
			}
			return Pose{way().Mul(far), mgl32.QuatRotate(far*random.Float32(), way().Normalize())}
		}
		g := []grid{sheet(25, 40, 0.025), skirt(50, 20), sheet(5, 7, 0.15), sheet(8, 60, 0.005)}[seed%4]
		c, strands := hang(g)
		c.Settings.Quality = []Quality{High, High, Medium, High, Low}[seed%5]
		elasticity := []float32{0, 0, 0.3}[seed%3]
		c.Settings.VerticalElasticity, c.Settings.HorizontalElasticity = elasticity, elasticity
		far, dragged := 0.2+6*random.Float32(), g.bone(random.IntN(g.columns), 5)
		for range 8 {
			if c.Carry(anyPose(far)); seed%7 < 2 {
				c.Hold(dragged, anyPose(far))
			}
			for range 1 + random.IntN(3) {
				c.Step()
			}
		}
		c.Release(dragged)
		c.Carry(Pose{Rotation: mgl32.QuatIdent()})
		for range 120 {
			c.Step()
		}
		var fastest float32
		for _, v := range c.velocity {
			fastest = max(fastest, v.Len())
		}
		if strain := worstStrain(c, linksOf(strands.Vertical)); !(fastest < 2 && strain < 0.01+2*elasticity) {
			t.Errorf("seed %d: 4 s later a bone goes at %.3g m/s, and a link is %.3g %% off its length", seed, fastest, 100*strain)
		}
	}
}

// The cloth never rests, so these are the times of hard steps.
func BenchmarkStepOf1000Bones(b *testing.B) {
	for _, bench := range []struct {
		name    string
		grid    grid
		quality Quality
	}{{"cape", sheet(25, 40, 0.025), High}, {"skirt", skirt(50, 20), High}, {"cape", sheet(25, 40, 0.025), Medium}, {"cape", sheet(25, 40, 0.025), Low}} {
		b.Run(bench.name+"/"+bench.quality.String(), func(b *testing.B) {
			c, strands := hang(bench.grid)
			c.Settings.Quality = bench.quality
			for step := 0; b.Loop(); step++ {
				c.Carry(dance(step))
				c.Step()
			}
			if strain := worstStrain(c, linksOf(strands.Vertical)); !(strain < 0.01) {
				b.Fatalf("the cloth has come apart, with a strain of %v", strain)
			}
		})
	}
}
