//go:build cgo

package ui

import (
	"fmt"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/view"
)

func (r *boneRoom) overlay() {
	if r.found == nil {
		return
	}
	r.tendStage()
	for _, dot := range r.jointDots() {
		r.drawHandle(dot.seen, 4)
	}
	if s, bone, ok := r.selectedBone(); ok && r.look.Bones {
		r.ringBone(s.Bones[bone].Position, tapeYellow)
	}
	if s := r.sight(); s != nil && s.Trouble != nil && r.notice.text == "" {
		r.troubleCard(r.viewport.box.inset(margin, margin), r.troubleText(s.Trouble))
	}
	r.boneKey(r.viewport.box.inset(gap, gap))
}

func (r *boneRoom) ringBone(point mgl32.Vec3, colour color.Color) {
	v := &r.viewport
	if seen, inFront := v.camera.Project(point, v.box.size()); inFront {
		r.ring(v.box.corner().Add(seen), 9, ink, 3.5)
		r.ring(v.box.corner().Add(seen), 9, colour, 2)
	}
}

func (r *boneRoom) boneKey(within box) {
	const width = 184
	height := controlHeight + float32(len(r.key))*lineHeight + gap
	if len(r.key) > 0 {
		height += gap / 2
	}
	r.floatingCard("bone key", box{within.x, within.y + within.h - height, width, height}, func(column *box) {
		column.y -= cardPadding / 2
		r.tickRow(column, r.showBonesAction())
		for _, entry := range r.key {
			row, count := column.cutTop(lineHeight), withCommas.Sprint(entry.Count)
			if mark := row.cutLeft(iconSize); view.OfLinks(entry) {
				r.fill(mark.centred(14, 3), entry.Colour, 1)
			} else {
				r.disc(mark.middle(), 5, softInk)
				r.disc(mark.middle(), 4, entry.Colour)
			}
			row.cutLeft(gap)
			r.text(row.cutRight(r.width(small, count)+gap/2), small, softInk, flushRight, count)
			r.text(row, small, ink, flushLeft, entry.Label)
		}
	})
}

// troubleCard says what keeps the rig from being cloth. Unlike a notice, it stays for just as long as that does.
func (r *boneRoom) troubleCard(within box, text string) {
	const padding = 12
	b := within.centred(min(within.w, 560), within.h)
	b.h = float32(len(r.wrap(plain, b.w-2*padding, text)))*lineHeight + 2*padding
	r.card(b, white, madder)
	r.paragraph(new(b.inset(padding, padding)), plain, ink, text)
}

func (r *boneRoom) statusBar(b box) {
	r.fixedPanel("bone status", b, func() {
		doing, colour := r.doing()
		r.statusLight(&b, doing, colour, "The bones move 30 times a second, until they come to rest")
		var figures []quantity
		if s := r.cloth(); s != nil {
			figures = []quantity{
				{"bones", withCommas.Sprint(len(s.Bones)), "bones", "How many the rig has"},
				{"speed", fmt.Sprintf("%.2f", s.StepMs), "ms a step", "What the solver takes for one frame of bones"},
				{"stretch", fmt.Sprintf("%.1f", 100*s.Strain), "% stretch", "How far the worst of the solved links is off its length"},
			}
		}
		r.statusDetails(b, figures, append(r.hints(), "Right-drag to orbit", "Scroll to zoom"))
	})
}

func (r *boneRoom) doing() (string, color.Color) {
	switch s := r.sight(); {
	case s == nil || r.found.Scene.Workrooms.Rig.Grid != r.rig().Grid:
		return "Rigging", ochre
	case s.Trouble != nil:
		return "No cloth to move", madder
	case r.paused:
		return "Paused", faintInk
	case r.found.Settled:
		return "At rest", sage
	case s.Clock.Playing:
		return "Moving", ochre
	case r.scene.Room.Wind > 0:
		return "In the wind", ochre
	}
	return "Swinging", ochre
}

// hints says what the mouse would do, the most useful first.
func (r *boneRoom) hints() []string {
	_, _, selected := r.selectedBone()
	switch {
	case r.cloth() == nil:
		return nil
	case !r.look.Bones:
		return []string{"B shows the bones, to pin and drag them"}
	case !r.attaching:
		return []string{"Click a bone to pin or unpin it", "Drag one to pull or move it"}
	case len(r.jointDots()) == 0:
		return []string{"Click a bone to select it", "Attaching it takes a figure with joints"}
	case selected:
		return []string{"Drag a bone to a joint's dot", "Click a dot to attach the selected bone"}
	}
	return []string{"Drag a bone to a joint's dot", "Click a bone to select it"}
}
