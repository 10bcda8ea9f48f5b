package collide

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

const ringRadius, tubeRadius = 0.5, 0.2

// torus has both convex and saddle-shaped parts, and a known signed distance.
func torus(shift vec.V) (points []vec.V, triangles [][3]int32) {
	const around, across = 64, 32
	index := func(i, j int32) int32 { return i%around*across + j%across }
	for i := range int32(around) {
		for j := range int32(across) {
			su, cu := math.Sincos(2 * math.Pi * float64(i) / around)
			sv, cv := math.Sincos(2 * math.Pi * float64(j) / across)
			r := ringRadius + tubeRadius*cv
			points = append(points, shift.Add(vec.V{X: float32(r * su), Y: float32(tubeRadius * sv), Z: float32(r * cu)}))
			triangles = append(triangles, [3]int32{index(i, j), index(i+1, j), index(i+1, j+1)}, [3]int32{index(i, j), index(i+1, j+1), index(i, j+1)})
		}
	}
	return points, triangles
}

func randomPoint(random *rand.Rand) vec.V {
	return vec.V{X: 2*random.Float32() - 1, Y: random.Float32() - 0.5, Z: 2*random.Float32() - 1}
}

func TestNearestFindsTheSignedDistanceFromAnyGuess(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	s := NewSurface(torus(vec.V{}))
	for _, shift := range []vec.V{{}, {X: 0.3, Y: 2}} {
		points, _ := torus(shift)
		s.Move(points)
		for range 300 {
			local := randomPoint(random)
			p := local.Add(shift)
			hit := s.Nearest(p, random.Int32N(int32(len(s.triangles))))

			smooth := math.Hypot(math.Hypot(float64(local.X), float64(local.Z))-ringRadius, float64(local.Y)) - tubeRadius
			if math.Abs(float64(hit.Gap)-smooth) > 0.002 {
				t.Fatalf("%v is %.4f from the torus, not %.4f", local, smooth, hit.Gap)
			}
			for i := range s.triangles {
				if other := vec.Sqrt(s.nearestOn(int32(i), p).squared); other < vec.Abs(hit.Gap)-1e-6 {
					t.Fatalf("triangle %d is %g from %v, nearer than the %g found", i, other, p, hit.Gap)
				}
			}
			if back := s.Interpolate(points, hit).Along(hit.Normal, hit.Gap); back.Sub(p).Len() > 1e-5 {
				t.Fatalf("the hit for %v leads back to %v", p, back)
			}
		}
	}
}

// Beside a sharp edge or corner, the nearest face's own normal gives the wrong side.
func TestInsideIsToldFromOutsideOnASpike(t *testing.T) {
	points := []vec.V{{X: -0.1, Z: -0.05}, {X: 0.1, Z: -0.05}, {Z: 0.02}, {Y: 0.4}}
	s := NewSurface(points, [][3]int32{{0, 1, 2}, {0, 3, 1}, {1, 3, 2}, {2, 3, 0}})
	random, insiders := rand.New(rand.NewPCG(2, 2)), 0
	for range 5000 {
		p := randomPoint(random).Add(vec.V{Y: 0.4})
		p.X, p.Z = 0.15*p.X, 0.1*p.Z
		inside := true
		for i, corners := range s.triangles {
			inside = inside && p.Sub(points[corners[0]]).Dot(s.normal(int32(i))) < 0
		}
		if gap := s.Nearest(p, 0).Gap; inside != (gap < 0) {
			t.Fatalf("%v has a gap of %g, but inside is %v", p, gap, inside)
		}
		if inside {
			insiders++
		}
	}
	if insiders == 0 {
		t.Error("no sample fell inside")
	}
}
