//go:build cgo

package ui

import (
	"image/color"

	"github.com/inkyblackness/imgui-go/v4"
)

// notice is a message over the 3D view. It stays until it is dismissed or the scene changes.
type notice struct {
	text   string
	colour color.Color
}

func problem(err error) notice { return notice{err.Error(), madder} }

func (e *editor) noticePanel(view box) {
	if e.notice.text == "" {
		return
	}
	const padding, mark = 12, 20
	width := min(view.w-2*margin, 560)
	textWidth := width - mark - 2*padding - controlHeight
	height := float32(len(e.wrap(plain, textWidth, e.notice.text)))*lineHeight + 2*padding
	b := box{view.middle().X() - width/2, view.y + margin, width, height}
	e.panel("notice", b, imgui.WindowFlagsNoBackground|imgui.WindowFlagsNoScrollbar|imgui.WindowFlagsNoFocusOnAppearing, func() {
		e.card(b, white, e.notice.colour)
		column := b.inset(padding, padding)
		e.disc(box{column.x, column.y, gap, lineHeight}.middle(), 4, e.notice.colour)
		column.x, column.w = column.x+mark, textWidth
		e.paragraph(&column, plain, ink, e.notice.text)
		corner := b.cutRight(lineHeight + 2*padding)
		e.iconButton(corner.cutTop(corner.w).centred(controlHeight, controlHeight),
			action{name: "Dismiss", icon: "close", tip: "Dismiss this message (Esc)", run: func() { e.notice = notice{} }})
	})
}
