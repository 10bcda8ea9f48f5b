package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/motion"
)

// poseFlags are the flags that pose a body or set it moving.
type poseFlags struct {
	Pose   *string    `placeholder:"NAME" help:"One of ${poses}. The default is the first."`
	Move   []moveFlag `sep:"none" placeholder:"JOINT=X,Y,Z" help:"Drag a joint of the pose so many cm to the figure's left, up and forward, as far as its limits allow. The joints are ${handles}."`
	Motion *string    `placeholder:"NAME|FILE" help:"One of ${motions}, or a BVH clip, to go through in place of a pose."`
	At     *float64   `placeholder:"S" help:"Hold the motion at this time, and do not play it."`
}

func (f *poseFlags) check() error {
	switch {
	case f.Pose != nil && *f.Pose == "":
		return needsName("--pose")
	case f.Motion != nil && *f.Motion == "":
		return needsName("--motion")
	case f.Motion != nil && (f.Pose != nil || f.Move != nil):
		return errors.New("--motion takes the place of a pose, so it cannot go with --pose or --move")
	case f.At != nil && f.Motion == nil:
		return errors.New("--at needs a --motion")
	case f.At != nil && (!(*f.At >= 0) || math.IsInf(*f.At, 0)):
		return fmt.Errorf("--at must be 0 s or later, not %v", *f.At)
	}
	return nil
}

func (f *poseFlags) needJoints() bool { return f.Pose != nil || f.Motion != nil || f.Move != nil }

// apply makes the flags' edits. A joint is dragged on the figure itself, so that has to be loaded.
func (f *poseFlags) apply(history *scene.History) error {
	if f.Pose != nil {
		history.Do(scene.SetPose(*f.Pose))
	}
	for _, move := range f.Move {
		figure, err := drape.Still(history.Scene())
		if err != nil {
			return err
		}
		joints, _ := figure.Joints()
		history.Do(scene.SetJoints(figure.Reach(move.joint, joints[move.joint].Add(move.by))))
	}
	if f.Motion != nil {
		history.Do(scene.SetMotion(*f.Motion))
	}
	if f.At != nil {
		history.Do(scene.HoldMotion(*f.At))
	}
	return nil
}

type moveFlag struct {
	joint body.Joint
	by    mgl32.Vec3 // m
}

// UnmarshalText reads the flag's value.
func (m *moveFlag) UnmarshalText(text []byte) error {
	const furthest = 1000 // cm
	name, value, _ := strings.Cut(string(text), "=")
	cm, err := numbers(value)
	if err != nil || len(cm) != 3 || !(mgl32.Vec3(cm).Len() <= furthest) {
		return fmt.Errorf("needs a joint and three distances in cm, as in left_wrist=0,40,20, not %q", text)
	}
	name = cmp.Or(underscored(name), "?")
	joint, err := choose("joint", &name, motion.Handles(), body.Joint.String)
	if err != nil {
		return err
	}
	m.joint, m.by = joint[0], mgl32.Vec3(cm).Mul(0.01)
	return nil
}
