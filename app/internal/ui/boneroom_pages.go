//go:build cgo

package ui

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/sim/bones"
)

// bonePage is the page of the bone room's inspector that is open.
type bonePage int

const (
	boneClothPage bonePage = iota
	bonePinsPage
	boneFigurePage
	boneMotionPage
)

func (r *boneRoom) layOut(status, left, right box, middle *box) {
	r.statusBar(status)
	r.sourcePanel(left)
	r.pages(right)
	if s := r.sight(); s != nil && s.Figure != nil && r.scene.Motion.Source != "" {
		r.timeline(middle.cutBottom(timelineHeight), s.Clock, r.found.Scene.Motion)
	}
}

// pages stands where the inspector does.
func (r *boneRoom) pages(b box) {
	edge, tabs := b.cutLeft(1), b.cutTop(44)
	r.fixedPanel("bone pages edge", edge, func() { r.fill(edge, hairline, 0) })
	r.fixedPanel("bone tabs", tabs, func() {
		r.page = bonePage(r.pageTabs(tabs, []action{
			boneClothPage:  {name: "Cloth", tip: "Quality, gravity, elasticity and wind"},
			bonePinsPage:   {name: "Pins", tip: "How the selected bone is held, and the pins that you have changed"},
			boneFigurePage: {name: "Figure", tip: "The body, what carries the rig, and where it is placed"},
			boneMotionPage: {name: "Motion", tip: "The figure's pose and motion"},
		}, int(r.page)))
	})
	pages := [...]func(*box){boneClothPage: r.settingsPage, bonePinsPage: r.holdsPage, boneFigurePage: r.figurePage, boneMotionPage: r.motionPage}
	r.scrollingPanel("bone page "+strconv.Itoa(int(r.page)), b, pages[r.page])
}

var qualityTips = [...]string{
	bones.Low:    "Solves only the vertical strands, in every other frame. It is the cheapest, and the least smooth",
	bones.Medium: "Solves only the vertical strands, 30 times a second. They are free to drift apart",
	bones.High:   "Solves the vertical and the horizontal strands, 30 times a second",
}

func (r *boneRoom) settingsPage(column *box) {
	rig, room := r.rig(), r.scene.Room
	r.heading(column, "Quality")
	var qualities []action
	for _, q := range scene.Qualities() {
		qualities = append(qualities, action{name: strings.ToUpper(q.String()), tip: qualityTips[q], chosen: rig.Quality == q, run: func() { r.edit(scene.SetQuality(q)) }})
	}
	r.segments(column.cutTop(controlHeight+2), qualities...)
	column.cutTop(gap / 2)
	r.paragraph(new(column.cutTop(3*lineHeight)), small, softInk, qualityTips[rig.Quality]+".")

	r.gauge(column, gauge{"Gravity", "m/s²", "It is 9.81 on Earth. Less makes the cloth float, and more makes it heavy", rig.Gravity, 0, 25, 2},
		0, scene.MaxRigGravity, scene.SetRigGravity)
	r.heading(column, "Elasticity")
	r.gauge(column, gauge{"Vertical", "%", "At 0 the links keep their length. At 100 a strand grows by half under its own weight", 100 * rig.VerticalElasticity, 0, 100, 0},
		0, 100, func(percent float32) scene.Edit { return scene.SetElasticity(percent/100, rig.HorizontalElasticity) })
	r.gauge(column, gauge{"Horizontal", "%", "How the links across the cloth stretch. They are solved only at HIGH", 100 * rig.HorizontalElasticity, 0, 100, 0},
		0, 100, func(percent float32) scene.Edit { return scene.SetElasticity(rig.VerticalElasticity, percent/100) })

	r.heading(column, "Wind")
	r.gauge(column, gauge{"Speed", "m/s", "The mean speed of a gusty wind. A light breeze is 2 m/s", room.Wind, 0, scene.MaxWind, 1}, 0, scene.MaxWind, scene.SetWind)
	r.gauge(column, gauge{"Direction", "°", "Where the wind comes from, round the figure from its front: now the " + sideAt(room.WindFrom), room.WindFrom, -180, 180, 0},
		-180, 180, scene.TurnWind)
	r.gauge(column, gauge{"Air drag", "1/s", "How fast the air takes speed from swinging cloth. It is usually 2", room.Drag, 0, scene.MaxDrag, 1}, 0, scene.MaxDrag, scene.SetDrag)
}

func (r *boneRoom) figurePage(column *box) {
	rig := r.rig()
	if b := r.wearer(); b != nil && b.Kind == bodies.Mannequin && !rig.Worn { // a draped garment fits only the body that it was draped on
		r.sizeSection(column, b)
	}
	column.cutTop(gap)
	r.tickRow(column, action{name: "Show the figure", tip: "Have the scene's body in the room", chosen: rig.Body, run: func() { r.edit(scene.SetRigBody(!rig.Body)) }})
	r.tickRow(column, action{
		name: "Collide with it", tip: "Keep the links out of the ellipsoids that stand for the body", chosen: rig.Collide, disabled: !rig.Body,
		run: func() { r.edit(scene.SetRigCollision(!rig.Collide)) },
	})
	r.tickRow(column, r.showEllipsoidsAction())
	if !r.madeOnFigure() {
		column.cutTop(gap / 2)
		r.button(column.cutTop(controlHeight+2), r.putOnAction())
	}

	r.heading(column, "Carried by")
	choices := []scene.Carrier{scene.NearestCarrier, scene.NoCarrier}
	for _, joint := range jointsInColumns() {
		choices = append(choices, scene.CarriedBy(joint))
	}
	var carriers []action
	for _, c := range choices {
		carriers = append(carriers, action{
			name: "carrier " + c.String(), label: pieceTitle(c.String()), tip: carrierTip(c), chosen: rig.Carrier == c, run: func() { r.edit(scene.SetCarrier(c)) },
		})
	}
	label := pieceTitle(rig.Carrier.String())
	if s := r.cloth(); s != nil && s.Figure != nil && rig.Carrier == scene.NearestCarrier {
		label = fmt.Sprintf("Nearest (%s)", strings.ToLower(pieceTitle(s.Carrier.String())))
	}
	r.chooser(column.cutTop(controlHeight), action{name: "carrier", label: label, tip: "The joint that the pinned bones move with", disabled: !rig.Body}, carriers)

	r.headingWith(column, "Place", action{
		name: "Usual place", icon: "reset", tip: "Put the rig back where its source has it", disabled: rig.Placement == scene.Placement{},
		run: func() { r.edit(scene.PlaceRig(scene.Placement{})) },
	})
	const farthest = 100_000 // cm
	for axis, name := range []string{"To the left", "Up", "Forward"} {
		r.gauge(column, gauge{name, "cm", "Move the whole rig from where its source has it", 100 * rig.Placement.Shift[axis], -100, 100, 0}, -farthest, farthest, func(cm float32) scene.Edit {
			at := rig.Placement
			at.Shift[axis] = cm / 100
			return scene.PlaceRig(at)
		})
	}
	r.gauge(column, gauge{"Turn", "°", "Turn the whole rig about its pins", rig.Placement.Turn, -180, 180, 0}, -360, 360, func(turn float32) scene.Edit {
		return scene.PlaceRig(scene.Placement{Turn: turn, Shift: rig.Placement.Shift})
	})
}

func carrierTip(c scene.Carrier) string {
	if _, isJoint := c.Joint(); isJoint {
		return "The pinned bones move with this joint"
	} else if c == scene.NoCarrier {
		return "The pinned bones stay where they are in the room"
	}
	return "The pinned bones move with the part of the body on which they lie"
}

func (r *boneRoom) showEllipsoidsAction() action {
	a := toggled("Show its ellipsoids", "", "Draw the ellipsoids that the links keep out of", &r.look.Ellipsoids)
	a.disabled = !r.rig().Body || !r.rig().Collide
	return a
}

func (r *boneRoom) madeOnFigure() bool { return r.rig().Worn || r.rig().BuiltIn() != "" }

func (r *boneRoom) putOnAction() action {
	s := r.cloth()
	return action{
		name: "Put it on the figure", tip: "Bring the figure in, with a ring round its waist or anything else behind its shoulders", disabled: s == nil,
		run: func() {
			if r.madeOnFigure() {
				r.edit(scene.PutRigOn(scene.Placement{}))
				return
			}
			cloth, sc := s.Cloth, r.scene.Clone()
			r.errands.start(func(context.Context) func() {
				at, err := cloth.Suiting(sc)
				return func() {
					if err != nil {
						r.notice = problem(err)
					} else if r.rig().Source == sc.Workrooms.Rig.Source {
						r.edit(scene.PutRigOn(at))
					}
				}
			})
		},
	}
}

func (r *boneRoom) motionPage(column *box) {
	r.heading(column, "Pose")
	if r.withJoints(column) {
		r.poseButtons(column)
		r.motionSection(column)
	}
}

// withJoints reports whether there is a figure that can move, and otherwise says how to get one.
func (r *boneRoom) withJoints(column *box) bool {
	switch b := r.wearer(); {
	case !r.rig().Body:
		r.paragraph(column, small, softInk, "The cloth hangs by itself. On the figure, it moves with the joints.")
		column.cutTop(gap)
		r.button(column.cutTop(controlHeight+2), r.putOnAction())
	case b == nil:
	case b.Rig == nil:
		r.paragraph(column, small, softInk, "This body is a mesh, which has no joints. A figure that is fitted to it can be posed and moved.")
		column.cutTop(gap)
		r.segments(column.cutTop(controlHeight+2), r.fitActions()...)
	default:
		return true
	}
	return false
}
