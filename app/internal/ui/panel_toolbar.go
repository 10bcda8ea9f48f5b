//go:build cgo

package ui

// toolbar is the strip along the top: the menus, then the controls of the 3D view.
func (e *editor) toolbar(b box) {
	e.fixedPanel("toolbar", b, func() {
		e.fill(b.cutBottom(1), hairline, 0)
		row := b.centred(b.w, controlHeight+2)
		row.cutLeft(gap)
		e.menuBar(&row)
		row.cutLeft(margin)

		next := func(width, after float32) box {
			b := row.cutLeft(width)
			row.cutLeft(after)
			return b
		}
		const roomyWidth, toolsWidth = 1240, 140
		switch {
		case b.w < roomyWidth:
			e.iconButton(next(32, 0), e.pauseAction())
			e.iconButton(next(32, gap), e.resetAction())
		case e.paused:
			e.mainButton(next(88, gap), e.pauseAction())
			e.button(next(84, margin), e.resetAction())
		default:
			e.button(next(88, gap), e.pauseAction())
			e.button(next(84, margin), e.resetAction())
		}
		if e.inLab() {
			e.mainButton(next(160, 0), e.backAction())
		} else {
			if e.room != nil {
				e.room.tools(next(toolsWidth, margin))
			} else {
				e.segments(next(toolsWidth, margin), e.toolActions()...)
			}
			e.iconButton(next(32, 0), e.undoAction())
			e.iconButton(next(32, 0), e.redoAction())
		}

		// The choice of surface stands over the inspector where there is room, and shrinks where there is not.
		const sidesWidth, frameWidth = 188, 32
		row.cutRight(margin)
		if last := row.cutRight(min(inspectorWidth-2*margin, row.w-sidesWidth-frameWidth-2*margin)); e.room != nil {
			e.mainButton(last, e.backAction())
		} else {
			e.segments(last, e.surfaceActions()...)
		}
		row.cutRight(margin)
		e.segments(row.cutRight(sidesWidth), e.sideActions()...)
		row.cutRight(gap / 2)
		e.iconButton(row.cutRight(frameWidth), e.frameAction())
	})
}
