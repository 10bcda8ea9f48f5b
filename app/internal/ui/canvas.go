//go:build cgo

package ui

import (
	"image"
	"image/color"
	"math"
	"strings"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/inkyblackness/imgui-go/v4"
)

// canvas is an ImGui context at one display scale. It takes points and gives ImGui whole pixels.
type canvas struct {
	context  *imgui.Context
	scale    float32 // pixels in a point
	fonts    [faceCount]imgui.Font
	atlas    imgui.TextureID
	pictures map[pictureKey]*keptPicture

	list     imgui.DrawList // what is being drawn into
	controls map[string]box // where each control was in the last pass, by its name
	tip      tooltip

	typing, typed typing // in this pass, and in the last
	tabs          tabOrder
	grip          float32 // how far right of a slider's knob the pointer took hold of it, points
	lastPass      time.Time
}

func newCanvas(scale float32) *canvas {
	context := imgui.CreateContext(nil) //nolint:staticcheck // the wrapper is frozen, but it builds from source wherever cgo does
	c := &canvas{context: context, scale: scale, pictures: map[pictureKey]*keptPicture{}, controls: map[string]box{}}
	io := imgui.CurrentIO()
	io.SetIniFilename("")
	io.SetClipboard(clipboard{})
	io.SetBackendFlags(imgui.BackendFlagsRendererHasVtxOffset) // indices are 16-bit
	c.fonts = loadFonts(io.Fonts(), scale)
	glyphs := io.Fonts().TextureDataRGBA32()
	c.atlas = newTexture(gl.RGBA8, image.Pt(glyphs.Width, glyphs.Height), glyphs.Pixels)
	io.Fonts().SetTextureID(c.atlas)
	applyTheme(imgui.CurrentStyle(), scale)
	return c
}

func (c *canvas) close() {
	for _, kept := range c.pictures {
		deleteTexture(kept.texture)
	}
	deleteTexture(c.atlas)
	c.context.Destroy()
}

// pass runs ImGui once, and gives layout the whole window to fill.
func (c *canvas) pass(pixels mgl32.Vec2, layout func(box)) {
	imgui.CurrentIO().SetDisplaySize(imgui.Vec2{X: pixels.X(), Y: pixels.Y()})
	imgui.CurrentIO().SetDeltaTime(mgl32.Clamp(float32(time.Since(c.lastPass).Seconds()), 1e-4, 1))
	c.lastPass, c.typed, c.typing = time.Now(), c.typing, typing{}
	imgui.NewFrame()
	clear(c.controls)
	c.thinPictures()
	all := box{w: pixels.X() / c.scale, h: pixels.Y() / c.scale}
	layout(all)
	c.drawTooltip(all)
	imgui.Render()
}

const panelFlags = imgui.WindowFlagsNoTitleBar | imgui.WindowFlagsNoResize | imgui.WindowFlagsNoMove | imgui.WindowFlagsNoNav

// panel makes b an ImGui window, which clips what fill draws and takes the mouse from what lies under it.
func (c *canvas) panel(name string, b box, flags imgui.WindowFlags, fill func()) {
	c.placeNextWindow(b)
	imgui.BeginV(name, nil, panelFlags|flags)
	c.list = imgui.WindowDrawList()
	fill()
	imgui.End()
}

// fixedPanel is a panel that is part of the window's frame and does not scroll.
func (c *canvas) fixedPanel(name string, b box, fill func()) {
	c.panel(name, b, imgui.WindowFlagsNoBringToFrontOnFocus|imgui.WindowFlagsNoScrollbar|imgui.WindowFlagsNoScrollWithMouse, fill)
}

// scrollingPanel lets fill cut rows off the top of a column, and scrolls if they come to more than b holds.
func (c *canvas) scrollingPanel(name string, b box, fill func(column *box)) {
	c.panel(name, b, imgui.WindowFlagsNoBringToFrontOnFocus|imgui.WindowFlagsNoFocusOnAppearing, func() {
		column := b.inset(margin, 0)
		column.y -= imgui.ScrollY() / c.scale
		fill(&column)
		imgui.SetCursorScreenPos(c.pixel(column.corner()))
		imgui.Dummy(c.pixel(mgl32.Vec2{0, gap}))
	})
}

func (c *canvas) placeNextWindow(b box) {
	from, to := c.corners(b)
	imgui.SetNextWindowPos(from)
	imgui.SetNextWindowSize(to.Minus(from))
}

func whole(x float32) float32 { return float32(math.Round(float64(x))) }

func (c *canvas) pixel(p mgl32.Vec2) imgui.Vec2 {
	return imgui.Vec2{X: whole(p.X() * c.scale), Y: whole(p.Y() * c.scale)}
}

func (c *canvas) points(p imgui.Vec2) mgl32.Vec2 { return mgl32.Vec2{p.X / c.scale, p.Y / c.scale} }

func (c *canvas) corners(b box) (from, to imgui.Vec2) {
	return c.pixel(b.corner()), c.pixel(b.corner().Add(b.size()))
}

func (c *canvas) fill(b box, colour color.Color, radius float32) {
	from, to := c.corners(b)
	c.list.AddRectFilledV(from, to, imgui.Packed(colour), radius*c.scale, imgui.DrawFlagsNone)
}

// card is a filled box with a hairline round it.
func (c *canvas) card(b box, ground, edge color.Color) {
	c.fill(b, edge, rounding)
	c.fill(b.inset(1, 1), ground, rounding-1)
}

func (c *canvas) disc(middle mgl32.Vec2, radius float32, colour color.Color) {
	c.list.AddCircleFilledV(c.pixel(middle), radius*c.scale, imgui.Packed(colour), 24)
}

// Where text sits in its box.
const (
	flushLeft  = 0
	inMiddle   = 0.5
	flushRight = 1
)

// text writes one line, halfway down b. What does not fit is cut short with an ellipsis.
func (c *canvas) text(b box, f face, colour color.Color, align float32, s string) {
	for kept := []rune(s); len(kept) > 1 && c.width(f, s) > b.w+1; {
		kept = kept[:len(kept)-1]
		s = string(kept) + "…"
	}
	at := mgl32.Vec2{b.x + align*(b.w-c.width(f, s)), b.y + (b.h-c.fonts[f].FontSize()/c.scale)/2 - 0.75} // capitals sit low in their line
	imgui.PushFont(c.fonts[f])
	c.list.AddText(c.pixel(at), imgui.Packed(colour), s)
	imgui.PopFont()
}

func (c *canvas) width(f face, s string) float32 {
	imgui.PushFont(c.fonts[f])
	defer imgui.PopFont()
	return imgui.CalcTextSize(s, false, 0).X / c.scale
}

// lineHeight is the distance between the lines of a paragraph, in points.
const lineHeight = 18

// wrap breaks text into lines no wider than width: between words, or inside one as long as a path can be.
func (c *canvas) wrap(f face, width float32, s string) (lines []string) {
	line := ""
	for _, r := range s {
		if line != "" && r != ' ' && c.width(f, line+string(r)) > width {
			end := strings.LastIndexByte(line, ' ') + 1
			if end == 0 {
				end = len(line)
			}
			lines, line = append(lines, strings.TrimSpace(line[:end])), line[end:]
		}
		line += string(r)
	}
	return append(lines, line)
}

// paragraph cuts as many lines off the column as the text needs.
func (c *canvas) paragraph(column *box, f face, colour color.Color, s string) {
	for _, line := range c.wrap(f, column.w, s) {
		c.text(column.cutTop(lineHeight), f, colour, flushLeft, line)
	}
}
