package body

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

// stickArm has its shoulder at x = 1, its elbow at 2 and a fingertip at 3. Its one shape lengthens the upper arm.
// The last vertex is half on the upper arm and half on the forearm.
func stickArm() *Model {
	m := &Model{
		Template: Mesh{Points: []mgl32.Vec3{{1, 0, 0}, {2, 0, 0}, {3, 0, 0}, {2, 1, 0}}},
		Shapes:   [][]mgl32.Vec3{{{}, {1, 0, 0}, {1, 0, 0}, {1, 0, 0}}},
		Skin: [][4]JointPart{
			{{LeftCollar, 1}}, {{LeftShoulder, 1}}, {{LeftHand, 1}}, {{LeftShoulder, 0.5}, {LeftElbow, 0.5}},
		},
	}
	m.Regressor[LeftShoulder] = []VertexPart{{0, 1}}
	m.Regressor[LeftElbow] = []VertexPart{{1, 1}}
	return m
}

func TestPosed(t *testing.T) {
	quarter := mgl32.Vec3{0, 0, math.Pi / 2}
	for name, c := range map[string]struct {
		betas []float32
		pose  Pose
		want  [4]mgl32.Vec3
	}{
		"at rest":           {nil, Pose{}, [4]mgl32.Vec3{{1, 0, 0}, {2, 0, 0}, {3, 0, 0}, {2, 1, 0}}},
		"extra betas":       {[]float32{2, 9}, Pose{}, [4]mgl32.Vec3{{1, 0, 0}, {4, 0, 0}, {5, 0, 0}, {4, 1, 0}}},
		"elbow blends":      {nil, Pose{LeftElbow: quarter}, [4]mgl32.Vec3{{1, 0, 0}, {2, 0, 0}, {2, 1, 0}, {1.5, 0.5, 0}}},
		"joint follows":     {[]float32{1}, Pose{LeftElbow: quarter}, [4]mgl32.Vec3{{1, 0, 0}, {3, 0, 0}, {3, 1, 0}, {2.5, 0.5, 0}}},
		"children follow":   {nil, Pose{LeftShoulder: quarter, LeftElbow: quarter}, [4]mgl32.Vec3{{1, 0, 0}, {1, 1, 0}, {0, 1, 0}, {0.5, 0.5, 0}}},
		"pelvis moves all":  {nil, Pose{Pelvis: quarter}, [4]mgl32.Vec3{{0, 1, 0}, {0, 2, 0}, {0, 3, 0}, {-1, 2, 0}}},
		"other side's turn": {nil, Pose{RightShoulder: quarter}, [4]mgl32.Vec3{{1, 0, 0}, {2, 0, 0}, {3, 0, 0}, {2, 1, 0}}},
	} {
		for v, got := range stickArm().Posed(c.betas, c.pose).Points {
			if got.Sub(c.want[v]).Len() > 1e-5 {
				t.Errorf("%s: vertex %d is at %v, want %v", name, v, got, c.want[v])
			}
		}
	}
}

func TestSkeletonIsSMPLs(t *testing.T) {
	smpl := [JointCount]Joint{0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9, 12, 13, 14, 16, 17, 18, 19, 20, 21}
	if parents != smpl {
		t.Errorf("parents are %v, want %v", parents, smpl)
	}
}
