package measure

import (
	"errors"
	"fmt"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// Take measures a person who stands upright and faces +z, with the arms clear of the sides in an A- or T-pose.
// Any other mesh gives an error that says what was not found.
func Take(mesh body.Mesh) (Measurements, error) {
	low, high := geom.Bounds(mesh.Points)
	f := fitting{mesh: mesh, level: newSlicer(mesh, up), floor: low.Y()}
	f.Height = high.Y() - low.Y()
	for _, stage := range []func() error{f.findLegs, f.findArmpit, f.measureTrunk, f.measureNeck, f.measureShoulders, f.measureArm} {
		if err := stage(); err != nil {
			return Measurements{}, fmt.Errorf("the body is not a person who stands along +y and faces +z with the arms held out: %w", err)
		}
	}
	return f.Measurements, nil
}

// fitting fills in the measurements stage by stage, each from the landmarks found before it.
// Fractions of the height only say where to search, and how finely.
type fitting struct {
	Measurements
	mesh    body.Mesh
	level   *slicer
	floor   float32 // y
	midline float32 // x
}

// at returns the y of a fraction of the height.
func (f *fitting) at(fraction float32) float32 { return f.floor + fraction*f.Height }

// trunk returns the level outline that lies across the midline, if there is one.
func (f *fitting) trunk(y float32) loop {
	var across []loop
	margin := 0.01 * f.Height // thighs that press together reach a little past the midline
	for _, l := range f.level.cut(y) {
		if l.furthest(left).X() > f.midline+margin && l.furthest(right).X() < f.midline-margin {
			across = append(across, l)
		}
	}
	return largest(across)
}

// leftLeg returns the level outline to the left of the midline, below the reach of the hands.
func (f *fitting) leftLeg(y float32) loop {
	var onLeft []loop
	for _, l := range f.level.cut(y) {
		if l.centre().X() > f.midline+0.01*f.Height {
			onLeft = append(onLeft, l)
		}
	}
	return largest(onLeft)
}

func (f *fitting) findLegs() error {
	belly := largest(f.level.cut(f.at(0.6)))
	f.midline = belly.centre().X()
	shin := f.leftLeg(f.at(0.12))
	if len(shin) == 0 || len(f.trunk(f.at(0.12))) > 0 || len(f.trunk(f.at(0.6))) == 0 {
		return errors.New("found no two legs under a trunk")
	}
	if foot := f.leftLeg(f.at(0.015)); len(foot) > 0 && foot.centre().Z() < shin.centre().Z()-0.01*f.Height {
		return errors.New("the feet point to -z")
	}
	f.CrotchHeight = lastTrue(f.at(0.6), f.at(0.3), 9, func(y float32) bool { return len(f.trunk(y)) > 0 })

	// The leg is narrowest just under the knee.
	inseam := f.CrotchHeight - f.floor
	narrows := peak(f.floor+0.5*inseam, f.floor+0.62*inseam, func(y float32) float32 { return -f.leftLeg(y).girth(up) })
	f.KneeHeight = narrows + 0.025*f.Height
	return nil
}

// findArmpit goes up the trunk until its outline suddenly takes in an arm.
func (f *fitting) findArmpit() error {
	const lowest, step, steps = 0.66, 0.01, 19
	jump := 0.035 * f.Height
	below := f.trunk(f.at(lowest)).breadth()
	for i := range steps {
		y, next := f.at(lowest+step*float32(i)), f.at(lowest+step*float32(i+1))
		breadth := f.trunk(next).breadth()
		if below > 0 && breadth > below+jump {
			f.placeArmpit(lastTrue(y, next, 4, func(y float32) bool { return f.trunk(y).breadth() < below+jump/2 }))
			return nil
		}
		below = breadth
	}
	return errors.New("found no armpits")
}

// placeArmpit starts from the highest level that is clear of the arms.
func (f *fitting) placeArmpit(y float32) {
	// A raised arm leaves no crease: the side curves out into it, and the armpit is where it leans by 30 degrees.
	if fingertip := loop(f.mesh.Points).furthest(left); fingertip.Y() > y-0.1*f.Height {
		y = peak(y-0.04*f.Height, y, func(y float32) float32 { return 0.58*y - f.trunk(y).furthest(left).X() })
	}
	outline := f.trunk(y)
	f.ArmpitHeight, f.Armpit = y, outline.furthest(left)
	// The side is nearly flat here, so its outermost point may be well off its middle.
	f.Armpit[2] = outline.beyond(f.Armpit.Sub(left.Mul(0.015*f.Height)), left).centre().Z()
}
