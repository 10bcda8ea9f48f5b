package collide

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

// countByTrial takes each of the surface's triangles through the tests by itself, with no sweep and no tree.
func (s *Surface) countByTrial(t *[3]vec.V, n *TriangleCounts) {
	box, normal := BoxOf(t), t[1].Sub(t[0]).Cross(t[2].Sub(t[0]))
	level := normal.Dot(t[0])
	for i := range int32(len(s.triangles)) {
		a, b, c := s.corners(i)
		if n.All++; TrianglesCross(t, &[3]vec.V{a, b, c}) {
			n.Axes++
		}
		e := &s.ellipsoids[i/leafSize]
		passes := []bool{
			box.Overlaps(&s.leaves[i/leafSize]),
			vec.Abs(normal.Dot(e.centre)-level) <= e.reach(normal),
			box.Overlaps(&s.patches[i/patchSize]),
			max(normal.Dot(a), normal.Dot(b), normal.Dot(c)) > level && min(normal.Dot(a), normal.Dot(b), normal.Dot(c)) <= level,
		}
		for k, left := range []*int64{&n.Sweep, &n.Ellipsoids, &n.Boxes, &n.Plane} {
			if !slices.Contains(passes[:k+1], false) {
				*left++
			}
		}
	}
}

func TestACensusOfTrianglesAgreesWithTryingEveryPair(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 1))
	for s := range poses {
		census, want := s.NewCensus(), TriangleCounts{}
		for range 40 {
			_, p := s.nearby(random)
			corners := [3]vec.V{p, p.Along(randomPoint(random), 0.1), p.Along(randomPoint(random), 0.1)}
			census.AddTriangle(&corners)
			s.countByTrial(&corners, &want)
		}
		if census.Triangles != want || want.Axes == 0 {
			t.Errorf("the census is %+v, and trial gives %+v", census.Triangles, want)
		}
	}
}

// inCellsRound counts the triangles whose patch is the guess's, or shares a cell with the ball in which the nearest must be.
func (s *Surface) inCellsRound(p vec.V, guess int32) (count int64) {
	least := float32(math.MaxFloat32)
	for i, end := s.patch(guess / patchSize); i < end; i++ {
		least = min(least, s.nearestOn(i, p).squared)
	}
	a := s.cells.blockOf(Box{p, p}.Grown(vec.Sqrt(least)))
	for i := range int32(len(s.triangles)) {
		b := s.cells.blockOf(s.patches[i/patchSize])
		apart := a.low.x > b.high.x || b.low.x > a.high.x || a.low.y > b.high.y || b.low.y > a.high.y || a.low.z > b.high.z || b.low.z > a.high.z
		if !apart || i/patchSize == guess/patchSize {
			count++
		}
	}
	return count
}

func TestACensusOfPointsCreditsTheStageThatAnswered(t *testing.T) {
	const reach = 0.01
	for s := range poses {
		all := int64(len(s.triangles))
		for guess := int32(5); guess < int32(all); guess += 250 {
			count := func(height float32) (n PointCounts, p vec.V, nearest float32) {
				p = s.pointAt(Hit{Triangle: guess, Weights: vec.V{X: 0.3, Y: 0.3, Z: 0.4}}).Along(s.normal(guess), height)
				census, nearest := s.NewCensus(), math.MaxFloat32
				census.AddPoint(p, guess, reach, reach, func(c [3]vec.V) { nearest = min(nearest, vec.Sqrt(nearestOn(0, c[0], c[1], c[2], p).squared)) })
				n = census.Points
				if left := []int64{1, n.Balls, n.Boxes, n.Cells, n.Ellipsoids, n.Guess, n.All}; !slices.IsSorted(left) || n.All != all {
					t.Fatalf("%g m up, the census does not narrow from %d: %+v", height, all, n)
				}
				return n, p, nearest
			}
			if n, _, _ := count(0); n.Guess != 1 {
				t.Errorf("on its guess, a point has %d pairs left", n.Guess)
			}
			n, p, nearest := count(0.003)
			if want := s.inCellsRound(p, guess); n.Ellipsoids != all || n.Cells != want {
				t.Errorf("near the skin the census is %+v, and the cells hold %d", n, want)
			}
			if want := s.trueGap(p); vec.Abs(nearest-want) > 1e-6 {
				t.Errorf("the nearest candidate is %g m off, and the surface %g", nearest, want)
			}
			if n, _, nearest := count(0.12); n.Guess != all || n.Ellipsoids > 4*leafSize || nearest < 1 {
				t.Errorf("far off the census is %+v, with a candidate at %g m", n, nearest)
			}
		}
	}
}

func TestCubesAreLabelledByWhatIsInThem(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 2))
	corners, triangles := torus()
	s, points := NewSurface(bent(corners, 0.5), triangles), make([]vec.V, 400)
	for i := range points {
		points[i] = randomPoint(random)
	}
	cubes, width := s.Cubes(points)
	var kinds [2][2]int
	held := 0
	for _, cube := range cubes {
		box := Box{vec.From(cube.Centre), vec.From(cube.Centre)}.Grown(width / 2)
		listed := func(margin float32) bool {
			return slices.ContainsFunc(s.patches, func(patch Box) bool { return box.Overlaps(new(patch.Grown(margin))) })
		}
		if cube.Surface && !listed(1e-6) || !cube.Surface && listed(-1e-6) {
			t.Fatalf("%+v is wrong about the surface", cube)
		}
		before := held
		for _, p := range points {
			if box.Overlaps(&Box{p, p}) {
				held++
			}
		}
		if cube.Points != (held > before) {
			t.Fatalf("%+v holds %d points", cube, held-before)
		}
		kinds[count(cube.Surface)][count(cube.Points)]++
	}
	if held != len(points) || kinds[0][0] > 0 || min(kinds[0][1], kinds[1][0], kinds[1][1]) == 0 {
		t.Errorf("the cubes hold %d of %d points, and their kinds number %v", held, len(points), kinds)
	}
	for _, p := range s.points {
		if !slices.ContainsFunc(cubes, func(c Cube) bool { return c.Surface && farthestAxis(p.Sub(vec.From(c.Centre))) <= width/2+1e-6 }) {
			t.Fatalf("the surface's point %v is in no cube of its own", p)
		}
	}
}

func count(one bool) int {
	if one {
		return 1
	}
	return 0
}

func farthestAxis(p vec.V) float32 { return max(vec.Abs(p.X), vec.Abs(p.Y), vec.Abs(p.Z)) }

func TestLevelsInterpolateToTheEllipsoidsThatAreSearched(t *testing.T) {
	for s := range poses {
		from, to := s.Levels()
		node := len(s.nodes)
		for level := range from {
			if node -= len(from[level]); level > 0 && runsOf(branching, len(from[level])) != len(from[level-1]) {
				t.Fatalf("level %d has %d ellipsoids under %d", level, len(from[level]), len(from[level-1]))
			}
			for i, e := range from[level] {
				if got, want := e.Towards(to[level][i], s.blended), s.ellipsoids[node+i].unpacked(); got != want {
					t.Fatalf("ellipsoid %d of level %d is %v, not %v", i, level, got, want)
				}
			}
		}
		if node != 0 || len(from[0]) != 1 {
			t.Fatalf("the levels leave out %d nodes, and have %d roots", node, len(from[0]))
		}
	}
}
