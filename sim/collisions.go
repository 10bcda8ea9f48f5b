package sim

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/sim/internal/collide"
	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

// Collisions is a copy of what the collision pipeline holds between two steps. docs/reference/collision-views.md explains it.
type Collisions struct {
	// From and To are the obstacle's hierarchy at the keyframes before and after its latest move, by level, the root first.
	From, To [][]Ellipsoid

	Cells     []Cell  // those that are not empty
	CellWidth float32 // m

	Pairs    []Pair
	Contacts []Contact

	// The three searches: vertices against the obstacle, triangles against the obstacle, and cloth against cloth.
	Vertices, Triangles, Self []Stage
	// Excused is how many vertices are in the ball of empty space that they remember. A step makes no search for those.
	Excused int
}

// Ellipsoid reaches √(n · Shape · n) from its centre along any unit vector n.
type Ellipsoid struct {
	Centre mgl32.Vec3
	Shape  mgl32.Mat3 // m²
}

// Towards returns the ellipsoid a share of the way to the next keyframe's, as the solver interpolates it.
func (e Ellipsoid) Towards(next Ellipsoid, share float32) Ellipsoid {
	return Ellipsoid(collide.Ellipsoid(e).Towards(collide.Ellipsoid(next), share))
}

// Cell is a cube of the obstacle's grid.
type Cell struct {
	Centre          mgl32.Vec3
	Obstacle, Cloth bool // it lists some of the obstacle's triangles; it holds a vertex of the cloth
}

// Pair is a vertex and a triangle, or two edges, that are near enough to be candidates for contact.
type Pair struct {
	Corners [4]mgl32.Vec3
	Edges   bool
	Self    bool // else the triangle is the obstacle's
}

// Contact is a place where the cloth is pushed along a normal.
type Contact struct {
	Point, Normal mgl32.Vec3
	Self          bool // by cloth, else by the obstacle
}

// Stage is how many pairs a search has left after one of its tests. A search's first is all pairs.
type Stage struct {
	Name string
	Left int64
}

// Collisions searches the obstacle afresh for every vertex and triangle, and reads the rest as the last step left it.
// It has no effect on later steps.
func (s *Solver) Collisions() *Collisions {
	c := new(Collisions)
	if s.obstacle != nil {
		s.copyStructures(c)
		census := s.obstacle.surface.NewCensus()
		s.surveyVertices(c, census)
		s.surveyTriangles(c, census)
	}
	s.surveySelf(c)
	return c
}

func (s *Solver) copyStructures(c *Collisions) {
	from, to := s.obstacle.surface.Levels()
	c.From, c.To = exportLevels(from), exportLevels(to)

	points := make([]vec.V, 0, s.moving)
	for row, p := range s.particles {
		if p.mass > 0 {
			points = append(points, s.position[row].V)
		}
	}
	cubes, width := s.obstacle.surface.Cubes(points)
	c.Cells, c.CellWidth = make([]Cell, len(cubes)), width
	for i, cube := range cubes {
		c.Cells[i] = Cell{cube.Centre, cube.Surface, cube.Points}
	}
}

func exportLevels(levels [][]collide.Ellipsoid) [][]Ellipsoid {
	exported := make([][]Ellipsoid, len(levels))
	for i, level := range levels {
		exported[i] = make([]Ellipsoid, len(level))
		for k, e := range level {
			exported[i][k] = Ellipsoid(e)
		}
	}
	return exported
}

func (s *Solver) surveyVertices(c *Collisions, census *collide.Census) {
	for row := range s.contacts {
		on, p := &s.contacts[row], s.position[row].V
		if s.particles[row].mass == 0 {
			continue
		}
		if !on.touches && on.free.Holds(p) {
			c.Excused++
		}
		census.AddPoint(p, on.near.Triangle, on.reach(p), farOff, func(t [3]vec.V) {
			c.Pairs = append(c.Pairs, Pair{Corners: [4]mgl32.Vec3{p.Vec3(), t[0].Vec3(), t[1].Vec3(), t[2].Vec3()}})
		})
		for _, w := range [2]*wall{&on.near, &on.far} {
			if w.force != 0 && !w.isFloor {
				c.Contacts = append(c.Contacts, Contact{Point: p.Vec3(), Normal: w.Normal.Vec3()})
			}
		}
	}
	n := census.Points
	c.Vertices = []Stage{
		{"All pairs", n.All}, {"Last triangle", n.Guess}, {"Ellipsoids", n.Ellipsoids}, {"Equal cells", n.Cells},
		{"Patch boxes", n.Boxes}, {"Triangle balls", n.Balls}, {"Candidates", int64(len(c.Pairs))}, {"Contacts", int64(len(c.Contacts))},
	}
}

func (s *Solver) surveyTriangles(c *Collisions, census *collide.Census) {
	for i := range s.corners {
		census.AddTriangle(new(s.asExamined(i)))
	}
	var props int64
	for p := range s.cuts.bearing {
		if p.wall.force > 0 {
			props++
			c.Contacts = append(c.Contacts, Contact{Point: p.of(s.position).Vec3(), Normal: p.wall.Normal.Vec3()})
		}
	}
	n := census.Triangles
	c.Triangles = []Stage{
		{"All pairs", n.All}, {"Sweep and prune", n.Sweep}, {"Ellipsoids", n.Ellipsoids},
		{"Patch boxes", n.Boxes}, {"Triangle's plane", n.Plane}, {"Separating axes", n.Axes}, {"Contacts", props},
	}
}

// asExamined returns a triangle as it is shown, less the margin at which a hurried step finds the props that it lies on.
func (s *Solver) asExamined(triangle int) (corners [3]vec.V) {
	for k, row := range s.corners[triangle] {
		corners[k] = s.position[row].Add(s.expectedLift(row)).Along(s.contacts[row].near.Normal, -propClearance-cutMargin)
	}
	return corners
}

func (s *Solver) surveySelf(c *Collisions) {
	for rows, edges := range s.self.Candidates {
		pair := Pair{Edges: edges, Self: true}
		for k, row := range rows {
			pair.Corners[k] = s.position[row].Vec3()
		}
		c.Pairs = append(c.Pairs, pair)
	}
	for _, t := range s.self.Touches {
		var point vec.V // on the first of its two sides, whose weights are the positive ones
		for k, row := range t.Vertices {
			point = point.Along(s.position[row].V, max(0, t.Weights[k]))
		}
		c.Contacts = append(c.Contacts, Contact{point.Vec3(), t.Normal.Vec3(), true})
	}
	n := s.self.Counts()
	c.Self = []Stage{
		{"All pairs", n.All}, {"Sweep and prune", n.Sweep}, {"Normal cones", n.Cones},
		{"Boxes", n.Boxes}, {"Candidates", n.Candidates}, {"Contacts", int64(len(s.self.Touches))},
	}
}
