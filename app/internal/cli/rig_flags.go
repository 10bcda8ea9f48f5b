package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/sim/bones"
)

// boneFlags are the flags that change a rig.
type boneFlags struct {
	Columns *int     `placeholder:"N" help:"Vertical strands in the grid of bones. The default suits the cloth."`
	Rows    *int     `placeholder:"N" help:"Bones in each."`
	Ring    *bool    `negatable:"" help:"Join the last strand to the first, or not. The default is a ring where the cloth goes round."`
	Radius  *float32 `placeholder:"M" help:"Find the strands among bones that are within this distance of each other. The default suits the rig."`
	Strands *string  `placeholder:"FILE" help:"Take the strands from a JSON file, loose or strict."`

	Gravity              *float32     `placeholder:"M/S²" help:"The default is 9.81."`
	Elasticity           *float32     `placeholder:"0…1" help:"How the links stretch. At 0, the default, they keep their length."`
	VerticalElasticity   *float32     `placeholder:"0…1" help:"That of the vertical links alone."`
	HorizontalElasticity *float32     `placeholder:"0…1" help:"That of the horizontal links alone."`
	Quality              *qualityFlag `placeholder:"low|medium|high" help:"High, the default, solves both directions, medium only the vertical strands, and low those in every other frame."`

	Pin         []string     `sep:"none" placeholder:"BONE" help:"Pin a bone. Top bones, and those with PIN in their name, are pinned already."`
	Unpin       []string     `sep:"none" placeholder:"BONE" help:"Free one of those."`
	Attach      []attachFlag `sep:"none" placeholder:"[BONE=]JOINT" help:"Carry the pinned bones with a joint of the figure, such as pelvis or spine3, or take one bone to a joint. The default is the joint on which they lie."`
	InPlace     bool         `help:"Leave a file's cloth where it is when the figure comes in, and do not move it to the waist or the shoulders."`
	NoBody      bool         `help:"Let a built-in rig or a garment hang without the figure."`
	NoCollision bool         `help:"Let the bones pass through the figure."`
}

func (f *boneFlags) check() error {
	for name, value := range map[string]*float32{"--elasticity": f.Elasticity, "--vertical-elasticity": f.VerticalElasticity, "--horizontal-elasticity": f.HorizontalElasticity} {
		if value != nil && !(*value >= 0 && *value <= 1) {
			return fmt.Errorf("%s must be from 0 to 1, not %v", name, *value)
		}
	}
	switch {
	case f.Columns != nil && (*f.Columns < scene.MinBoneColumns || *f.Columns > scene.MaxBoneColumns):
		return fmt.Errorf("--columns must be from %d to %d, not %d", scene.MinBoneColumns, scene.MaxBoneColumns, *f.Columns)
	case f.Rows != nil && (*f.Rows < scene.MinBoneRows || *f.Rows > scene.MaxBoneRows):
		return fmt.Errorf("--rows must be from %d to %d, not %d", scene.MinBoneRows, scene.MaxBoneRows, *f.Rows)
	case f.Radius != nil && !(*f.Radius > 0 && *f.Radius <= scene.MaxRadius):
		return fmt.Errorf("--radius must be above 0 and at most %d m, not %v", scene.MaxRadius, *f.Radius)
	case f.Gravity != nil && !(*f.Gravity >= 0 && *f.Gravity <= scene.MaxRigGravity):
		return fmt.Errorf("--gravity must be from 0 to %d m/s², not %v", scene.MaxRigGravity, *f.Gravity)
	case f.Radius != nil && f.Strands != nil:
		return errors.New("--strands takes the place of a search, so it cannot go with --radius")
	case f.Strands != nil && *f.Strands == "":
		return needsName("--strands")
	case slices.Contains(f.Pin, ""):
		return needsName("--pin")
	case slices.Contains(f.Unpin, ""):
		return needsName("--unpin")
	}
	return nil
}

// given returns the first of the values that is there.
func given[T any](otherwise T, values ...*T) T {
	for _, value := range values {
		if value != nil {
			return *value
		}
	}
	return otherwise
}

func (f *boneFlags) apply(history *scene.History) {
	rig := history.Scene().Workrooms.Rig
	grid := scene.BoneGrid{Columns: given(rig.Grid.Columns, f.Columns), Rows: given(rig.Grid.Rows, f.Rows), Shape: rig.Grid.Shape}
	if f.Ring != nil {
		grid.Shape = map[bool]scene.GridShape{false: scene.OpenGrid, true: scene.RingGrid}[*f.Ring]
	}
	history.Do(scene.SetBoneGrid(grid))
	if f.Radius != nil {
		history.Do(scene.SetSearchRadius(*f.Radius))
	}
	if f.Strands != nil {
		history.Do(scene.SetStrands(*f.Strands))
	}
	history.Do(scene.SetRigGravity(given(rig.Gravity, f.Gravity)))
	history.Do(scene.SetElasticity(given(rig.VerticalElasticity, f.VerticalElasticity, f.Elasticity), given(rig.HorizontalElasticity, f.HorizontalElasticity, f.Elasticity)))
	history.Do(scene.SetQuality(bones.Quality(given(qualityFlag(rig.Quality), f.Quality))))
	history.Do(scene.SetRigBody(rig.Body && !f.NoBody))
	history.Do(scene.SetRigCollision(rig.Collide && !f.NoCollision))
	for _, bone := range f.Unpin {
		history.Do(scene.PinBone(scene.BonePin{Bone: bone, Hold: scene.Unpinned}))
	}
	for _, bone := range f.Pin {
		history.Do(scene.PinBone(scene.BonePin{Bone: bone, Hold: scene.Pinned}))
	}
	for _, a := range f.Attach {
		if joint, _ := a.carrier.Joint(); a.bone != "" {
			history.Do(scene.PinBone(scene.BonePin{Bone: a.bone, Hold: scene.Attached, Joint: joint}))
		} else {
			history.Do(scene.SetCarrier(a.carrier))
		}
	}
}

type qualityFlag bones.Quality

// UnmarshalText reads the flag's value.
func (q *qualityFlag) UnmarshalText(text []byte) error {
	chosen, err := choose("level", new(strings.TrimSpace(string(text))), scene.Qualities(), bones.Quality.String)
	if err == nil {
		*q = qualityFlag(chosen[0])
	}
	return err
}

type attachFlag struct {
	bone    string // empty for all that are pinned
	carrier scene.Carrier
}

// UnmarshalText reads the flag's value.
func (a *attachFlag) UnmarshalText(text []byte) error {
	name, carriers := string(text), scene.Carriers()
	if at := strings.LastIndex(name, "="); at >= 0 {
		if a.bone, name = name[:at], name[at+1:]; a.bone == "" {
			return fmt.Errorf("needs a bone before the =, as in cape_0_6=left_wrist, not %q", text)
		}
		carriers = carriers[scene.CarriedBy(0):]
	}
	name = underscored(name)
	chosen, err := choose("joint", &name, carriers, scene.Carrier.String)
	if err == nil {
		a.carrier = chosen[0]
	}
	return err
}
