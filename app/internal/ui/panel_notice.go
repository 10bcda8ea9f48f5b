//go:build cgo

package ui

import (
	"cmp"
	"image/color"
	"strings"

	"github.com/inkyblackness/imgui-go/v4"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// notice is a message over the 3D view. It stays until it is dismissed or the scene changes.
type notice struct {
	text   string
	colour color.Color
}

func problem(err error) notice { return notice{err.Error(), madder} }

// dismiss puts away one thing: a message, or else a module's form, or else the selection of pieces.
func (e *editor) dismiss() {
	switch {
	case e.notice != notice{} || e.selection.adding != inPlace:
		e.notice, e.selection.adding = notice{}, inPlace
	case e.library.sheet != nil:
		e.library.sheet = nil
	default:
		e.selection.pieces = nil
	}
}

func (e *editor) noticePanel(view box) {
	shown := cmp.Or(e.notice, e.selection.prompt())
	if shown.text == "" {
		return
	}
	const padding, mark = 12, 20
	width := min(view.w-2*margin, 560)
	textWidth := width - mark - 2*padding - controlHeight
	height := float32(len(e.wrap(plain, textWidth, shown.text)))*lineHeight + 2*padding
	b := box{view.middle().X() - width/2, view.y + margin, width, height}
	e.panel("notice", b, imgui.WindowFlagsNoBackground|imgui.WindowFlagsNoScrollbar|imgui.WindowFlagsNoFocusOnAppearing, func() {
		e.card(b, white, shown.colour)
		column := b.inset(padding, padding)
		e.disc(box{column.x, column.y, gap, lineHeight}.middle(), 4, shown.colour)
		column.x, column.w = column.x+mark, textWidth
		e.paragraph(&column, plain, ink, shown.text)
		corner := b.cutRight(lineHeight + 2*padding)
		e.iconButton(corner.cutTop(corner.w).centred(controlHeight, controlHeight),
			action{name: "Dismiss", icon: "close", tip: "Dismiss this message (Esc)", run: e.dismiss})
	})
}

// warnOnce shows a frame's warning if it is not the one that the frame before had, so that it can be dismissed.
func (e *editor) warnOnce(warning string) {
	if warning != e.warning && warning != "" {
		e.notice = notice{userfile.Capitalised(warning) + ".", ochre}
	}
	e.warning = warning
}

// noteOnce says what a body's measurements miss by or, for a mesh that is new on the stage, what was put right in it.
func (e *editor) noteOnce(b *bodies.Body) {
	before := e.noted
	if e.noted = b; b == before {
		return
	}
	if misses := b.Misses(e.settings.Inches); misses != "" {
		e.notice = notice{userfile.Capitalised(misses) + ".", ochre}
	} else if b.Kind == bodies.Scan && len(b.Notes) > 0 {
		e.notice = notice{title(b.Asked.Source) + ": " + strings.Join(b.Notes, "; ") + ".", indigo}
	}
}
