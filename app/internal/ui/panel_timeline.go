//go:build cgo

package ui

import (
	"fmt"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

const timelineHeight = 48 // points

// timeline plays the scene's motion, and holds it at any time. The clock is that of the motion on the screen.
func (e *editor) timeline(b box, clock drape.Clock, shown scene.Motion) {
	e.fixedPanel("timeline", b, func() {
		e.fill(b.cutTop(1), hairline, 0)
		row, cue := b.centred(b.w-margin, controlHeight), e.scene.Motion
		if cue != shown { // the worker has yet to hear of it
			clock.At, clock.Playing = cue.At, !cue.Held
		}
		play := action{name: "Play motion", icon: "run", tip: "Play the motion", run: func() { e.playMotion(clock.At, clock.Seconds) }}
		if clock.Playing && !e.paused {
			play.icon, play.tip, play.run = "pause", "Hold the figure here, and let the cloth settle", func() { e.edit(scene.HoldMotion(clock.At)) }
		}
		e.iconButton(row.cutLeft(controlHeight), play)
		e.iconButton(row.cutRight(controlHeight), action{name: "End motion", icon: "close", tip: "Return to the pose", run: func() { e.edit(scene.SetMotion("")) }})
		row.cutLeft(gap)
		e.text(row.cutLeft(min(e.width(strong, title(cue.Source)), 160)+gap), strong, ink, flushLeft, title(cue.Source))
		e.text(row.cutRight(96).inset(gap, 0), small, softInk, flushRight, fmt.Sprintf("%.1f of %.1f s", clock.At, clock.Seconds))
		if at, held := e.slideWithin(row, slider{"motion time", "Drag to hold the figure at any moment", float32(clock.At), 0, float32(clock.Seconds)}, true); held {
			e.dragEdit(scene.HoldMotion(float64(at)))
		}
	})
}

// playMotion plays on from a time, or again if that is the end.
func (e *editor) playMotion(from, end float64) {
	const nearly = 1e-3 // s
	if from > end-nearly {
		from = 0
	}
	e.play(scene.PlayMotion(from))
}

// play makes an edit that sets the figure going, even if the cloth is paused or the clip has been played to its end.
func (e *editor) play(cue scene.Edit) {
	before := e.scene
	e.edit(cue)
	if player, ok := e.feed().(interface{ Replay() }); ok && e.scene.Equal(before) {
		player.Replay()
	}
	e.paused = false
	e.feed().SetPaused(false)
}
