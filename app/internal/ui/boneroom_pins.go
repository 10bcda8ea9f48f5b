//go:build cgo

package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/bonecloth"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// selectedBone returns the cloth and the selected bone in it, if there are both.
func (r *boneRoom) selectedBone() (s *bonecloth.Sight, bone int, ok bool) {
	if s = r.cloth(); s == nil {
		return nil, 0, false
	}
	bone = slices.IndexFunc(s.Bones, func(b bonecloth.Bone) bool { return b.Name == r.selected })
	return s, bone, bone >= 0
}

func jointTitle(joint body.Joint) string { return strings.ToLower(pieceTitle(joint.String())) }

// jointsInColumns orders the joints for a chooser: those of the spine, and then each left one beside its right.
func jointsInColumns() []body.Joint {
	var middle, sided []body.Joint
	for joint := range body.Joint(body.JointCount) {
		if name := jointTitle(joint); strings.HasPrefix(name, "left") || strings.HasPrefix(name, "right") {
			sided = append(sided, joint)
		} else {
			middle = append(middle, joint)
		}
	}
	return append(middle, sided...)
}

// holdOf says in a few words how a bone is held.
func holdOf(s *bonecloth.Sight, bone int) string {
	switch b := s.Bones[bone]; {
	case s.Fastened(bone):
		return "attached to the " + jointTitle(b.Joint)
	case b.Hold != scene.Unpinned:
		return "pinned"
	case !b.InStrand:
		return "in no strand"
	}
	return "free"
}

func (r *boneRoom) holdsPage(column *box) {
	r.heading(column, "Selected bone")
	if s, bone, ok := r.selectedBone(); ok {
		r.boneSection(column, s, bone)
	} else {
		r.paragraph(column, small, softInk, "Click a bone to pin or unpin it. With the Attach tool, a click only selects it.")
	}

	column.cutTop(gap / 2)
	pins := r.rig().Pins
	r.headingWith(column, "Your pins", r.restoreBonesAction())
	if len(pins) == 0 {
		r.paragraph(column, small, softInk, "The top bone of each strand is pinned already, and so is any with PIN in its name.")
	}
	for _, pin := range pins {
		r.pinnedRow(column.cutTop(rowHeight), pin)
	}
}

func (r *boneRoom) restoreBonesAction() action {
	return action{
		name: "Restore all bones", icon: "reset", tip: "Leave every bone pinned or free as its strand has it", disabled: len(r.rig().Pins) == 0,
		run: func() { r.edit(scene.RestoreAllBones()) },
	}
}

func (r *boneRoom) boneSection(column *box, s *bonecloth.Sight, bone int) {
	b := s.Bones[bone]
	r.text(column.cutTop(lineHeight+2), plain, indigo, flushLeft, b.Name)
	r.text(column.cutTop(lineHeight), small, softInk, flushLeft, fmt.Sprintf("%s, %.0f cm up", userfile.Capitalised(holdOf(s, bone)), whole(100*b.Position.Y())+0))
	column.cutTop(gap)
	hold := func(name, label, tip string, chosen bool) action {
		return action{name: name, label: label, tip: tip, chosen: chosen, run: func() {
			if !chosen {
				r.edit(s.Toggle(bone))
			}
		}}
	}
	r.segments(column.cutTop(controlHeight+2),
		hold("Free bone", "Free", "Let it swing", b.Hold == scene.Unpinned), hold("Pinned bone", "Pinned", "Hold it where it is", b.Hold != scene.Unpinned))
	column.cutTop(gap)
	if !r.withJoints(column) || s.Figure == nil {
		return
	}
	var joints []action
	for _, joint := range jointsInColumns() {
		joints = append(joints, action{
			name: "attach to " + joint.String(), label: userfile.Capitalised(jointTitle(joint)), tip: "Take the bone to this joint, and move it with that",
			chosen: s.Fastened(bone) && b.Joint == joint, run: func() { r.edit(scene.PinBone(s.Fasten(bone, joint))) },
		})
	}
	label := "Attach to a joint"
	if s.Fastened(bone) {
		label = userfile.Capitalised(jointTitle(b.Joint))
	}
	r.chooser(column.cutTop(controlHeight), action{name: "joint", label: label, tip: "Choose the joint of the figure that holds this bone"}, joints)
}

func (r *boneRoom) pinnedRow(row box, pin scene.BonePin) {
	how := "pinned"
	if pin.Hold == scene.Unpinned {
		how = "free"
	} else if s := r.sight(); pin.Hold == scene.Attached && (s == nil || s.Carrier != scene.CarriedBy(pin.Joint)) {
		how = jointTitle(pin.Joint)
	}
	all, cross := row.inset(-gap/2, 1), row.cutRight(controlHeight)
	a := action{name: "bone " + pin.Bone, tip: "Select this bone", chosen: pin.Bone == r.selected, run: func() { r.selected = pin.Bone }}
	r.selectable(all, row, a)
	r.text(row.cutRight(r.width(small, how)+gap/2), small, softInk, flushRight, how)
	r.text(row, plain, a.ink(), flushLeft, pin.Bone)
	r.iconButton(cross, action{
		name: "restore " + pin.Bone, icon: "close", tip: "Leave it pinned or free as its strand has it", run: func() { r.edit(scene.RestoreBone(pin.Bone)) },
	})
}
