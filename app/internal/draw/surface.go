package draw

import (
	"errors"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/fabric/sew"
	"github.com/pintuck-cloth/pintuck/internal/flatten"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// Surface is the cloth within one loop.
type Surface struct {
	Name string // of its piece
	Side int    // 1 on the wearer's left, -1 on the right, and 0 across the middle
	Open bool   // it is left without cloth

	Points, Normals []mgl32.Vec3
	Triangles       [][3]int32
	Flat            []plane.Point // upright, as its face is seen

	// The mean of |stretch − 1| along both principal directions, from the surface to the flat piece:
	Distortions []float32 // at each point
	Distortion  float64   // over its area

	loop []Way
	rims [][]int32 // for each of those, the vertices along it
}

// turns returns the angle through which a loop turns left at each place of its ring, and their sum, if its darts open by some angle.
func (n *net) turns(loop []Way, dartOpening float64) (each []float64, sum float64) {
	for i, w := range loop {
		curve, in := n.curves[w], loop[(i+len(loop)-1)%len(loop)].back()
		corner := float64(angleAbout(curve[0].Normal, n.setOuts[in].Mul(-1), n.setOuts[w]))
		if in == w {
			corner = dartOpening - math.Pi
		}
		each = append(each, corner)
		for k := 1; k+1 < len(curve); k++ {
			each = append(each, float64(angleAbout(curve[k].Normal, curve[k].At.Sub(curve[k-1].At), curve[k+1].At.Sub(curve[k].At))))
		}
	}
	for _, turn := range each {
		sum += turn
	}
	return each, sum
}

// roughPiece guesses the flat shape of a loop from its lengths and turns, sharing out what they lack of closing.
func (n *net) roughPiece(loop []Way, dartOpening float64) pattern.Piece {
	ring := n.ring(loop)
	turns, sum := n.turns(loop, dartOpening)
	step := func(i int) float64 { return float64(ring[i].At.Sub(ring[(i+1)%len(ring)].At).Len()) }
	var length, heading float64
	for i := range ring {
		length += step(i)
	}
	chain, walked := []plane.Point{{}}, []float64{0}
	for i := range ring {
		heading += turns[i] + (2*math.Pi-sum)*step(i)/length
		chain, walked = append(chain, chain[i].Add(plane.Point{X: step(i)}.Turn(heading))), append(walked, walked[i]+step(i))
	}
	for i, miss := 0, chain[len(ring)]; i < len(chain); i++ {
		chain[i] = chain[i].Sub(miss.Scale(walked[i] / length))
	}
	piece := pattern.Piece{Name: "surface", Placement: pattern.Placement{X: mgl32.Vec3{1, 0, 0}, Y: up}}
	for _, w := range loop {
		steps := len(n.curves[w]) - 1
		piece.Edges = append(piece.Edges, pattern.Edge{From: chain[0].Vec(), Curve: pattern.Through(plane.Narrow(chain[1:steps])...)})
		chain = chain[steps:]
	}
	return piece
}

// roughMesh tries one opening of the darts after another, until the guess does not cross itself.
func (n *net) roughMesh(loop []Way) (mesh *sew.Mesh, err error) {
	const mostVertices = 1200 // beyond about this a surface is meshed more coarsely
	for _, opening := range []float64{0.5, 0.9, 0.2, 1.4} {
		piece := n.roughPiece(loop, opening)
		spacing := max(sampleStep, float32(math.Sqrt(float64(piece.Area()/mostVertices))))
		if mesh, err = sew.Cut(pattern.Pattern{Name: piece.Name, Pieces: []pattern.Piece{piece}}, spacing); err == nil {
			break
		}
	}
	return mesh, err
}

// span stretches cloth across a loop, and flattens it.
func (n *net) span(loop []Way) (*Surface, error) {
	mesh, err := n.roughMesh(loop)
	if err != nil {
		return nil, err
	}
	s, m := &Surface{Triangles: mesh.Triangles, loop: loop}, newMembrane(mesh)
	for i, w := range loop {
		sides := mesh.Sides(pattern.EdgeRef{Edge: i})
		if len(sides) == 0 {
			return nil, errors.New("one of its lines is too short")
		}
		rim := []int32{sides[0][0]}
		for _, side := range sides {
			rim = append(rim, side[1])
		}
		m.fix(rim, n.curves[w])
		s.rims = append(s.rims, rim)
	}
	m.spread(n.Figure)
	m.tighten(n.Figure)
	for _, p := range m.places {
		s.Points = append(s.Points, p.At)
	}
	if s.Flat, err = flatten.Surface(s.Points, s.Triangles, n.centreFront(s)...); err != nil {
		return nil, err
	}
	s.Normals = geom.Normals(s.Points, s.Triangles)
	n.standUpright(s)
	s.Distortions, s.Distortion = flatten.Distortion(s.Points, s.Flat, s.Triangles)
	return s, nil
}

// standUpright turns the flat piece as it is worn, with any centre front or back plumb, and puts its middle at the origin.
func (n *net) standUpright(s *Surface) {
	rising := up
	if middle := geom.Centroid(s.Points); n.onArm(middle) {
		if rising = n.m.ArmDirection.Mul(-1); middle.X() < n.m.Centre.X() {
			rising = flipped(rising)
		}
	}
	var slope, centre plane.Point
	for _, t := range s.Triangles {
		for k, v := range t {
			slope = slope.Add(s.Flat[t[(k+2)%3]].Sub(s.Flat[t[(k+1)%3]]).Left().Scale(float64(s.Points[v].Dot(rising))))
		}
	}
	for i, w := range s.loop {
		from, to := s.rims[i][0], s.rims[i][len(s.rims[i])-1]
		if n.drawing.image(w) == w && !slices.Contains(s.loop, w.back()) {
			centre = centre.Add(s.Flat[to].Sub(s.Flat[from]).Scale(math.Copysign(1, float64(s.Points[to].Y()-s.Points[from].Y()))))
		}
	}
	if centre.Unit().Dot(slope.Unit()) > 0.8 {
		slope = centre
	}
	s.Flat = plane.Map(s.Flat, func(p plane.Point) plane.Point { return p.Turn(slope.AngleTo(plane.Point{Y: 1})) })
	middle := plane.Middle(s.Flat)
	s.Flat = plane.Map(s.Flat, func(p plane.Point) plane.Point { return p.Sub(middle) })
}

// centreFront returns the sides of a surface that lie on it. A cutter keeps that straight, for a bulge there would only sag between the breasts.
func (n *net) centreFront(s *Surface) (sides [][2]int32) {
	for i, w := range s.loop {
		if n.drawing.image(w) == w && !slices.Contains(s.loop, w.back()) && min(n.places[w.From].Normal.Z(), n.places[w.To].Normal.Z()) > 0 {
			for k, to := range s.rims[i][1:] {
				sides = append(sides, [2]int32{s.rims[i][k], to})
			}
		}
	}
	return sides
}

func (f *Figure) onArm(p mgl32.Vec3) bool {
	if p.X() < f.m.Centre.X() {
		p = f.m.Mirror(p)
	}
	along := p.Sub(f.m.ArmCentre)
	return p.X() > f.m.ShoulderTip.X() && across(along, f.m.WristCentre.Sub(f.m.ArmCentre).Normalize()).Len() < f.m.UpperArm/3
}

// imageOf returns the surface of a loop that is the mirror image of another's.
func (n *net) imageOf(s *Surface) *Surface {
	image := &Surface{loop: n.drawing.imageOf(s.loop), Distortions: s.Distortions, Distortion: s.Distortion}
	for v, p := range s.Points {
		image.Points, image.Normals = append(image.Points, n.m.Mirror(p)), append(image.Normals, flipped(s.Normals[v]))
		image.Flat = append(image.Flat, plane.Point{X: -s.Flat[v].X, Y: s.Flat[v].Y})
	}
	for _, t := range s.Triangles {
		image.Triangles = append(image.Triangles, [3]int32{t[0], t[2], t[1]})
	}
	for _, rim := range slices.Backward(s.rims) {
		rim = slices.Clone(rim)
		slices.Reverse(rim)
		image.rims = append(image.rims, rim)
	}
	return image
}

// flatAt returns where a point lies on the flat piece, and whether it is on the surface, or squarely under or over it.
func (s *Surface) flatAt(p mgl32.Vec3) (flat plane.Point, over bool) {
	gap := float32(0.1)
	for _, t := range s.Triangles {
		if s.Points[t[0]].Sub(p).Len()-4*sampleStep > gap {
			continue
		}
		weights, on := geom.Within(p, [3]mgl32.Vec3{s.Points[t[0]], s.Points[t[1]], s.Points[t[2]]})
		if distance := on.Sub(p).Len(); distance < gap {
			flat, gap, over = plane.Point{}, distance, distance < onSurface || across(on.Sub(p), s.Normals[t[0]]).Len() < onSurface/2
			for k, v := range t {
				flat = flat.Add(s.Flat[v].Scale(float64(weights[k])))
			}
		}
	}
	return flat, over
}
