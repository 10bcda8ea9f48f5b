package scan

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/mannequin"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// The unknowns of a fit are the pose, the shift and the betas, in this order.
const (
	firstShift = 3 * body.JointCount
	firstBeta  = firstShift + 3
)

// evidence is how many independent readings a whole scan counts as, against what is usual in people.
// Neighbouring points miss the figure in the same way, so it is far fewer than there are points.
const evidence = 2000

// leeway is how far a person who stands for a scan usually turns each joint about x, y and z, radians.
// A right joint is as its twin.
var leeway = body.Pose{
	body.Pelvis: {0.1, 1, 0.1}, body.Spine1: {0.06, 0.04, 0.03}, body.Spine2: {0.06, 0.04, 0.03}, body.Spine3: {0.06, 0.04, 0.03},
	body.Neck: {0.1, 0.1, 0.05}, body.Head: {0.12, 0.25, 0.08},
	body.LeftHip: {0.25, 0.2, 0.25}, body.LeftKnee: {0.12, 0.08, 0.04}, body.LeftAnkle: {0.15, 0.25, 0.1}, body.LeftFoot: {0.01, 0.01, 0.01},
	body.LeftCollar: {0.02, 0.06, 0.08}, body.LeftShoulder: {0.2, 0.4, 0.4}, body.LeftElbow: {0.2, 0.4, 0.1},
	body.LeftWrist: {0.4, 0.2, 0.3}, body.LeftHand: {0.03, 0.03, 0.25},
}

// fitter moves a figure towards a scan, by Gauss-Newton steps on the distances between paired points.
type fitter struct {
	stencil *stencil
	scan    surface
	patches *geom.PointTree
	floor   *plane // which the soles rest on; nil if none was scanned
	usual   figure // what is assumed where the scan says nothing
	figure  figure
}

func newFitter(s *stencil, scan surface, start figure) *fitter {
	return &fitter{stencil: s, scan: scan, patches: geom.NewPointTree(scan.points), usual: start, figure: start}
}

// step improves the figure, discounting misses larger than scale, m.
func (f *fitter) step(scale float32) {
	p := f.stencil.pose(f.figure)
	m := f.match(p, scale)
	f.standOnFloor(p, m.pulls, scale)

	slopes, sums := f.slopesAt(p), newNormalEquations(firstBeta+len(f.figure.betas))
	worth := evidence / (scale * scale)
	for place, pull := range m.pulls {
		if pull.weight > 0 {
			sums.add(slopes.along(place, p.normals[place]), pull.out/pull.weight, worth*pull.weight)
		}
		if length := pull.across.Len(); length > 0 {
			sums.add(slopes.along(place, pull.across.Mul(1/length)), length/pull.acrossWeight, worth*pull.acrossWeight)
		}
	}
	for j := range body.Joint(body.JointCount) {
		for axis, spread := range leeway[min(j, j.Twin())] {
			sums.expect(3*int(j)+axis, f.usual.stance.Pose[j][axis]-f.figure.stance.Pose[j][axis], spread)
		}
	}
	for axis := range 3 {
		sums.expect(firstShift+axis, 0, 0.1)
	}
	for b, spread := range mannequin.Spread() {
		sums.expect(firstBeta+b, f.usual.betas[b]-f.figure.betas[b], max(spread, 1e-6))
	}

	f.figure = f.figure.changed(sums.solve())
}

// changed returns the figure with these changes to its unknowns.
func (f figure) changed(changes []float64) figure {
	f.betas = slices.Clone(f.betas)
	for i, change := range changes {
		switch {
		case i < firstShift:
			f.stance.Pose[i/3][i%3] += float32(change)
		case i < firstBeta:
			f.stance.Shift[i-firstShift] += float32(change)
		default:
			f.betas[i-firstBeta] += float32(change)
		}
	}
	return f
}

// standOnFloor pulls on the soles, which no scanner sees.
func (f *fitter) standOnFloor(p *posed, pulls []pull, scale float32) {
	if f.floor == nil {
		return
	}
	for place, at := range p.points {
		if height := f.floor.above(at); f.stencil.parts[place] == feet && p.normals[place].Dot(f.floor.normal) < -0.95 {
			w := trust(max(height, 0)*max(height, 0), scale) / float32(len(pulls))
			pulls[place] = pull{weight: w, out: w * height}
		}
	}
}

// normalEquations sums a weighted least-squares problem. Only the upper half of its matrix is kept.
type normalEquations struct {
	matrix, right []float64
}

func newNormalEquations(unknowns int) normalEquations {
	return normalEquations{make([]float64, unknowns*unknowns), make([]float64, unknowns)}
}

// add asks that row · unknowns = want.
func (e normalEquations) add(row []float64, want, weight float32) {
	n := len(row)
	for i, x := range row {
		if x != 0 {
			floats.AddScaled(e.matrix[i*n+i:(i+1)*n], float64(weight)*x, row[i:])
			e.right[i] += float64(weight*want) * x
		}
	}
}

// expect asks that one unknown = want, give or take spread.
func (e normalEquations) expect(unknown int, want, spread float32) {
	weight := 1 / float64(spread*spread)
	e.matrix[unknown*(len(e.right)+1)] += weight
	e.right[unknown] += weight * float64(want)
}

// solve returns nothing if the equations have no solution.
func (e normalEquations) solve() []float64 {
	var factors mat.Cholesky
	var x mat.VecDense
	n := len(e.right)
	if !factors.Factorize(mat.NewSymDense(n, e.matrix)) || factors.SolveVecTo(&x, mat.NewVecDense(n, e.right)) != nil {
		return nil
	}
	return x.RawVector().Data
}

// turnOf and vectorOf convert between a rotation and the vector by which a body.Pose gives it.
func turnOf(v mgl32.Vec3) mgl32.Quat { return mgl32.QuatRotate(v.Len(), geom.Unit(v)) }

func vectorOf(q mgl32.Quat) mgl32.Vec3 {
	if q.W < 0 {
		q = q.Scale(-1)
	}
	return geom.Unit(q.V).Mul(2 * float32(math.Atan2(float64(q.V.Len()), float64(q.W))))
}
