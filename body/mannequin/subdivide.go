package mannequin

import "github.com/go-gl/mathgl/mgl32"

// quad lists its corners counter-clockwise from outside.
type quad [4]int32

// subdivision is one step of Catmull and Clark's scheme on a closed mesh of quads. The finer mesh
// numbers the old vertices first, as they were, then one vertex per quad, then one per edge.
type subdivision struct {
	coarse, fine []quad
	edges        []edge
	valence      []float32 // per old vertex
}

type edge struct {
	ends  [2]int32
	quads [2]int32
}

func newSubdivision(quads []quad, vertices int) *subdivision {
	s := &subdivision{coarse: quads, valence: make([]float32, vertices)}
	numbers := make(map[[2]int32]int, 2*len(quads))
	for q, corners := range quads {
		var middles [4]int32
		for i, from := range corners {
			to := corners[(i+1)%4]
			ends := [2]int32{min(from, to), max(from, to)}
			e, seen := numbers[ends]
			if !seen {
				e = len(s.edges)
				numbers[ends] = e
				s.edges = append(s.edges, edge{ends: ends, quads: [2]int32{int32(q)}})
			}
			s.edges[e].quads[1] = int32(q)
			s.valence[from]++
			middles[i] = int32(vertices + len(quads) + e)
		}
		for i, corner := range corners {
			s.fine = append(s.fine, quad{corner, middles[i], int32(vertices + q), middles[(i+3)%4]})
		}
	}
	return s
}

func (s *subdivision) fineVertices() int { return len(s.valence) + len(s.coarse) + len(s.edges) }

// refine carries one number per vertex to the finer mesh.
func (s *subdivision) refine(old []float32) []float32 {
	fine := make([]float32, s.fineVertices())
	centres := fine[len(old):]
	middles := centres[len(s.coarse):]
	for q, c := range s.coarse {
		centres[q] = (old[c[0]] + old[c[1]] + old[c[2]] + old[c[3]]) / 4
		for _, v := range c {
			fine[v] += centres[q]
		}
	}
	for i, e := range s.edges {
		a, b := e.ends[0], e.ends[1]
		middles[i] = (old[a] + old[b] + centres[e.quads[0]] + centres[e.quads[1]]) / 4
		fine[a] += old[b]
		fine[b] += old[a]
	}
	for v, n := range s.valence {
		fine[v] = old[v]*(n-2)/n + fine[v]/(n*n)
	}
	return fine
}

// surface turns values on the cage into values on the finished mesh.
type surface [2]*subdivision

func newSurface(quads []quad, vertices int) surface {
	first := newSubdivision(quads, vertices)
	return surface{first, newSubdivision(first.fine, first.fineVertices())}
}

func (s surface) values(onCage []float32) []float32 { return s[1].refine(s[0].refine(onCage)) }

func (s surface) points(onCage []mgl32.Vec3) []mgl32.Vec3 {
	points := make([]mgl32.Vec3, s[1].fineVertices())
	coordinate := make([]float32, len(onCage))
	for axis := range 3 {
		for v := range onCage {
			coordinate[v] = onCage[v][axis]
		}
		for v, value := range s.values(coordinate) {
			points[v][axis] = value
		}
	}
	return points
}

// blur averages each vertex's value with those round it, twice.
func (s surface) blur(values []mgl32.Vec3) []mgl32.Vec3 {
	for range 2 {
		sums, counts := make([]mgl32.Vec3, len(values)), make([]float32, len(values))
		for _, q := range s[1].fine {
			sum := values[q[0]].Add(values[q[1]]).Add(values[q[2]]).Add(values[q[3]])
			for _, v := range q {
				sums[v] = sums[v].Add(sum)
				counts[v] += 4
			}
		}
		for v := range sums {
			sums[v] = sums[v].Mul(1 / counts[v])
		}
		values = sums
	}
	return values
}

// triangles cuts each quad from its first corner, the one it inherited. Mirrored quads inherit
// mirrored corners, so the triangles are as symmetric as the cage.
func (s surface) triangles() [][3]int32 {
	triangles := make([][3]int32, 0, 2*len(s[1].fine))
	for _, q := range s[1].fine {
		triangles = append(triangles, [3]int32{q[0], q[1], q[2]}, [3]int32{q[0], q[2], q[3]})
	}
	return triangles
}
