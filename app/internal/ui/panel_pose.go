//go:build cgo

package ui

import (
	"cmp"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/motion"
)

func (e *editor) posePage(column *box) {
	b := e.wearer()
	if b == nil {
		return
	}
	e.heading(column, "Pose")
	if b.Rig == nil {
		e.paragraph(column, small, softInk, "A mesh has no joints. A figure that is fitted to it can be posed and moved.")
		column.cutTop(gap)
		e.segments(column.cutTop(controlHeight+2), e.fitActions()...)
		return
	}
	e.poseButtons(column)
	e.paragraph(column, small, softInk, "Drag a dot on the figure to move that joint. It stops at the limits of a real one.")
	column.cutTop(gap / 2)
	e.motionSection(column)
}

func (e *editor) poseButtons(column *box) {
	var poses []action
	for _, name := range motion.PoseNames() {
		poses = append(poses, e.poseAction(name))
	}
	e.buttons(column, poses)
}

func (e *editor) motionSection(column *box) {
	var clips []action
	e.heading(column, "Motion")
	for _, source := range e.library.motions {
		clips = append(clips, action{
			name: "motion " + source, label: title(source), tip: "Play " + source, chosen: e.scene.Motion.Source == source,
			run: func() { e.play(scene.SetMotion(source)) },
		})
	}
	e.buttons(column, clips)
	e.button(column.cutTop(controlHeight+2), action{
		name: "Open motion…", icon: "open", tip: "Play a BVH clip. Dropping it on the window does the same", disabled: e.asking,
		run: func() {
			e.askForPath("Open a motion", func(path string) { e.openFiles(path) }, filterFor("BVH clips", motion.Extensions))
		},
	})
}

// buttons lays out choices two to a row.
func (c *canvas) buttons(column *box, choices []action) {
	for two := range slices.Chunk(choices, 2) {
		row := column.cutTop(controlHeight + 2)
		for i, a := range two {
			c.button(row.column(i, 2, gap), a)
		}
		column.cutTop(gap)
	}
}

func (e *editor) poseAction(name string) action {
	usual, now := motion.PoseNames()[0], e.scene.Pose
	a := action{
		name: "pose " + name, label: motion.PoseLabel(name), tip: "Move into this pose, with the garments on",
		chosen: cmp.Or(now.Name, usual) == name && !now.Dragged && e.scene.Motion.Source == "",
	}
	if name == usual {
		name = ""
	}
	a.run = func() { e.edit(scene.SetPose(name)) }
	return a
}
