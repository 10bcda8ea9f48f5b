package scene

import (
	"slices"

	"github.com/pintuck-cloth/pintuck/sim/bones"
)

// OpenRig goes to the bone room, and sets it up afresh.
func OpenRig(r Rig) Edit {
	r = r.clone()
	return Edit{"Open bone cloth", func(s *Scene) { s.Workrooms.Open, s.Workrooms.Rig = BoneRoom, r.clone() }}
}

// onRig makes an edit that does nothing until a rig has been opened.
func onRig(name string, change func(*Rig)) Edit {
	return Edit{name, func(s *Scene) {
		if s.Workrooms.Furnished(BoneRoom) {
			change(&s.Workrooms.Rig)
			s.Workrooms.Rig = s.Workrooms.Rig.clone()
		}
	}}
}

// SetBoneGrid gives the mesh other bones. The pins and the strands file named the old ones, and go with them.
func SetBoneGrid(grid BoneGrid) Edit {
	return onRig("Change bone grid", func(r *Rig) {
		if grid != r.Grid {
			r.Grid, r.Pins, r.Strands, r.Radius = grid, nil, "", 0
		}
	})
}

// SetSearchRadius searches for the strands within a radius, in metres, or with 0 goes back to the usual ones.
func SetSearchRadius(radius float32) Edit {
	return onRig("Change search radius", func(r *Rig) { r.Radius, r.Strands = radius, "" })
}

// SetStrands takes the strands from a JSON file or, with "", searches for them again.
func SetStrands(path string) Edit { return onRig("Change strands", func(r *Rig) { r.Strands = path }) }

// SetRigGravity sets the gravity on the bones, in m/s².
func SetRigGravity(gravity float32) Edit {
	return onRig("Change gravity", func(r *Rig) { r.Gravity = gravity })
}

// SetElasticity sets how the links stretch in each direction, from 0 to 1.
func SetElasticity(vertical, horizontal float32) Edit {
	return onRig("Change elasticity", func(r *Rig) { r.VerticalElasticity, r.HorizontalElasticity = vertical, horizontal })
}

// SetQuality sets how much of the bone cloth is solved.
func SetQuality(quality bones.Quality) Edit {
	return onRig("Change quality", func(r *Rig) { r.Quality = quality })
}

// PinBone holds a bone in another way, or lets it go.
func PinBone(pin BonePin) Edit {
	name := [...]string{Pinned: "Pin bone", Unpinned: "Unpin bone", Held: "Pin bone", Attached: "Attach bone"}[pin.Hold]
	return onRig(name, func(r *Rig) {
		if at := slices.IndexFunc(r.Pins, func(p BonePin) bool { return p.Bone == pin.Bone }); at >= 0 {
			r.Pins[at] = pin
		} else {
			r.Pins = append(r.Pins, pin)
		}
	})
}

// RestoreBone leaves a bone pinned or free as its strands have it.
func RestoreBone(bone string) Edit {
	return onRig("Restore bone", func(r *Rig) { r.Pins = slices.DeleteFunc(r.Pins, func(p BonePin) bool { return p.Bone == bone }) })
}

// RestoreAllBones leaves every bone as its strands have it.
func RestoreAllBones() Edit { return onRig("Restore all bones", func(r *Rig) { r.Pins = nil }) }

// PlaceRig moves the whole rig.
func PlaceRig(at Placement) Edit { return onRig("Move bone cloth", func(r *Rig) { r.Placement = at }) }

// PutRigOn brings the figure in, and places the rig on it.
func PutRigOn(at Placement) Edit {
	return onRig("Put on the figure", func(r *Rig) { r.Placement, r.Body = at, true })
}

// SetCarrier chooses what the pinned bones move with.
func SetCarrier(carrier Carrier) Edit {
	return onRig("Change carrier", func(r *Rig) { r.Carrier = carrier })
}

// SetRigBody says whether the figure is there.
func SetRigBody(there bool) Edit { return onRig("Change figure", func(r *Rig) { r.Body = there }) }

// SetRigCollision says whether the bones collide with the figure.
func SetRigCollision(collide bool) Edit {
	return onRig("Change collision", func(r *Rig) { r.Collide = collide })
}
