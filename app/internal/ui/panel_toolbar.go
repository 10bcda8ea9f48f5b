//go:build cgo

package ui

// toolbarWidths is the room that the toolbar gives its controls, in points.
type toolbarWidths struct{ menus, pause, reset, tools, sides, between float32 }

// A narrow window has the tight one, in which Pause and Reset are only icons.
var (
	roomyToolbar = toolbarWidths{menus: 2 * gap, pause: 88, reset: 84, tools: 140, sides: 188, between: margin}
	tightToolbar = toolbarWidths{menus: gap + 2, pause: 30, reset: 30, tools: 132, sides: 168, between: gap}
)

// toolbar is the strip along the top: the menus, then the controls of the 3D view.
func (e *editor) toolbar(b box) {
	const iconWidth, roomyWidth = 32, 1340 // what the roomy toolbar needs
	e.fixedPanel("toolbar", b, func() {
		e.fill(b.cutBottom(1), hairline, 0)
		row := b.centred(b.w, controlHeight+2)
		row.cutLeft(gap)
		w := roomyToolbar
		if b.w < roomyWidth {
			w = tightToolbar
		}
		e.menuBar(&row, w.menus)

		next := func(before, width float32) box {
			row.cutLeft(before)
			return row.cutLeft(width)
		}
		if w == tightToolbar {
			e.iconButton(next(w.between, w.pause), e.pauseAction())
			e.iconButton(next(0, w.reset), e.resetAction())
		} else {
			pause := e.button
			if e.paused {
				pause = e.mainButton
			}
			pause(next(w.between, w.pause), e.pauseAction())
			e.button(next(gap, w.reset), e.resetAction())
		}
		if e.visiting() {
			e.segments(next(w.between, w.tools+2*iconWidth), e.surfaceActions()...)
		} else {
			if e.room != nil {
				e.room.tools(next(w.between, w.tools))
			} else {
				e.segments(next(w.between, w.tools), e.toolActions()...)
				if w == roomyToolbar {
					e.iconButton(next(gap/2, iconWidth), e.brushAction())
				}
			}
			e.iconButton(next(w.between, iconWidth), e.undoAction())
			e.iconButton(next(0, iconWidth), e.redoAction())
		}

		// The choice of surface, or the way back to it, stands over the inspector where there is room, and shrinks where there is not.
		row.cutRight(margin)
		if last := row.cutRight(min(inspectorWidth-2*margin, row.w-w.sides-iconWidth-w.between-gap)); !e.inFitting() {
			e.mainButton(last, e.backAction())
		} else {
			e.segments(last, e.surfaceActions()...)
		}
		row.cutRight(w.between)
		e.segments(row.cutRight(w.sides), e.sideActions()...)
		row.cutRight(gap / 2)
		e.iconButton(row.cutRight(iconWidth), e.frameAction())
	})
}
