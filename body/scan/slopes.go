package scan

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// slopes tells how fast each place on a posed figure moves with each unknown.
type slopes struct {
	stencil *stencil
	posed   *posed
	axes    [body.JointCount]mgl32.Mat3   // the columns are the axes that the joint's three numbers turn about
	drift   [body.JointCount][]mgl32.Vec3 // per beta, how a bone's skin is carried along as the joints move
	row     []float64
}

func (f *fitter) slopesAt(p *posed) *slopes {
	s := &slopes{stencil: f.stencil, posed: p, row: make([]float64, firstBeta+len(f.figure.betas))}
	for j := range body.Joint(body.JointCount) {
		parent := mgl32.Ident4()
		if j != body.Pelvis {
			parent = p.bones[j.Parent()]
		}
		s.axes[j] = parent.Mat3().Mul3(turnRate(f.figure.stance.Pose[j]))
		s.drift[j] = make([]mgl32.Vec3, len(f.stencil.Shapes))
		for b, shape := range f.stencil.Shapes {
			moved := shape[f.stencil.Regressor[j][0].Vertex]
			s.drift[j][b] = s.drift[j.Parent()][b].Add(f32.Turn(&parent, moved)).Sub(f32.Turn(&p.bones[j], moved))
		}
	}
	return s
}

// turnRate maps a small change of a rotation vector to the turn that it adds (the left Jacobian of SO(3)).
func turnRate(v mgl32.Vec3) mgl32.Mat3 {
	angle := max(float64(v.Len()), 1e-4)
	cross := mgl32.Mat3{0, v[2], -v[1], -v[2], 0, v[0], v[1], -v[0], 0}
	first, second := (1-math.Cos(angle))/(angle*angle), (angle-math.Sin(angle))/(angle*angle*angle)
	return mgl32.Ident3().Add(cross.Mul(float32(first))).Add(cross.Mul3(cross).Mul(float32(second)))
}

// along returns the rates of one place in one direction. They hold until the next call.
func (s *slopes) along(place int, direction mgl32.Vec3) []float64 {
	clear(s.row)
	corner, betas := s.stencil.Template.Triangles[place][0], s.row[firstBeta:]
	var atRest mgl32.Vec3 // the direction, carried back to the T-pose
	for _, share := range &s.stencil.Skin[corner] {
		if share.Weight == 0 {
			continue
		}
		d := direction.Mul(share.Weight)
		atRest = atRest.Add(turnBack(&s.posed.bones[share.Joint], d))
		for b := range betas {
			drift := &s.drift[share.Joint][b]
			betas[b] += float64(d[0]*drift[0] + d[1]*drift[1] + d[2]*drift[2])
		}
		for j := share.Joint; ; j = j.Parent() {
			torque := s.posed.points[place].Sub(s.posed.joints[j]).Cross(d)
			for axis := range 3 {
				s.row[3*int(j)+axis] += float64(s.axes[j].Col(axis).Dot(torque))
			}
			if j == body.Pelvis {
				break
			}
		}
	}
	for axis, x := range direction {
		s.row[firstShift+axis] = float64(x)
	}
	for b, shape := range s.stencil.Shapes {
		offset := &shape[corner]
		betas[b] += float64(atRest[0]*offset[0] + atRest[1]*offset[1] + atRest[2]*offset[2])
	}
	return s.row
}

func turnBack(by *mgl32.Mat4, v mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{by[0]*v[0] + by[1]*v[1] + by[2]*v[2], by[4]*v[0] + by[5]*v[1] + by[6]*v[2], by[8]*v[0] + by[9]*v[1] + by[10]*v[2]}
}
