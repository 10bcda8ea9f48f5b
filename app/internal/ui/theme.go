//go:build cgo

package ui

import (
	"image/color"

	"github.com/inkyblackness/imgui-go/v4"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
)

// The palette is pattern paper, ink and one indigo, so that the cloth is the most colourful thing in the window.
var (
	paper      = rgb(0xf8f6f2)
	white      = rgb(0xffffff)
	well       = rgb(0xedeae4) // sunken ground: tracks and tiles
	wellDeep   = rgb(0xe3dfd7) // the same under the pointer
	hairline   = rgb(0xdcd7ce)
	ink        = rgb(0x27252b)
	softInk    = rgb(0x6c6863)
	faintInk   = rgb(0xb3aea5) // what cannot be used just now
	indigo     = rgb(0x3b4a8c)
	paleIndigo = rgb(0xe2e5f3)
	madder     = rgb(0xb23a2e) // errors
	sage       = rgb(0x4f8a62) // all is well
	ochre      = rgb(0xd09a2c) // at work
	tapeYellow = rgb(0xf5b400)
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// Sizes in points.
const (
	toolbarHeight  = 48
	statusHeight   = 28
	libraryWidth   = 248
	inspectorWidth = 300
	margin         = 16
	gap            = 8
	rounding       = 6
	controlHeight  = 30
	iconSize       = 18
)

// face is a typeface at a size.
type face int

const (
	plain face = iota
	strong
	small
	smallStrong
	large
	italic // for the symbols in equations
	tiny   // for their subscripts
	faceCount
)

// loadFonts fills ImGui's atlas at the display's own resolution.
func loadFonts(atlas imgui.FontAtlas, scale float32) (fonts [faceCount]imgui.Font) {
	var wanted imgui.GlyphRangesBuilder
	wanted.Add(' ', '\u052f')      // Latin, Greek and Cyrillic, for the names of users' files
	wanted.Add('\u2010', '\u2026') // dashes, quotes and the ellipsis
	wanted.Add('≥', '≥')
	wanted.Add('−', '−')
	glyphs := wanted.Build()
	defer glyphs.Free()
	for f, style := range [faceCount]struct {
		ttf    []byte
		height float32 // of a line, points
	}{
		plain: {goregular.TTF, 15}, strong: {gomedium.TTF, 15},
		small: {goregular.TTF, 13.5}, smallStrong: {gomedium.TTF, 13},
		large: {gomedium.TTF, 20}, italic: {goitalic.TTF, 15}, tiny: {goregular.TTF, 11},
	} {
		ranges := glyphs.GlyphRanges
		if face(f) >= italic { // which need only a few, and every glyph delays the start
			ranges = atlas.GlyphRangesDefault()
		}
		fonts[f] = atlas.AddFontFromMemoryTTFV(style.ttf, whole(style.height*scale), imgui.DefaultFontConfig, ranges)
	}
	atlas.Build()
	return fonts
}

// applyTheme styles the little that ImGui draws itself: menus' grounds, typed text and scroll bars.
func applyTheme(style imgui.Style, scale float32) {
	style.SetWindowPadding(imgui.Vec2{})
	style.SetWindowMinSize(imgui.Vec2{X: 1, Y: 1})
	style.SetWindowBorderSize(0)
	style.SetItemSpacing(imgui.Vec2{})
	style.SetPopupRounding(rounding)
	style.SetScrollbarSize(10)
	style.ScaleAllSizes(scale)
	for id, c := range map[imgui.StyleColorID]color.NRGBA{
		imgui.StyleColorWindowBg:             paper,
		imgui.StyleColorPopupBg:              white,
		imgui.StyleColorFrameBg:              {},
		imgui.StyleColorTextDisabled:         faintInk,
		imgui.StyleColorTextSelectedBg:       paleIndigo,
		imgui.StyleColorBorder:               hairline,
		imgui.StyleColorScrollbarBg:          paper,
		imgui.StyleColorScrollbarGrab:        hairline,
		imgui.StyleColorScrollbarGrabHovered: faintInk,
		imgui.StyleColorScrollbarGrabActive:  softInk,
	} {
		style.SetColor(id, unpacked(c))
	}
}

func unpacked(c color.Color) imgui.Vec4 {
	r, g, b, a := c.RGBA()
	return imgui.Vec4{X: float32(r), Y: float32(g), Z: float32(b), W: float32(a)}.Times(1.0 / 0xffff)
}
