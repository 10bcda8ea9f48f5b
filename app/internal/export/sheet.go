//go:build cgo

package export

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
)

// A sheet's layout, in pixels.
const (
	footerHeight = 200
	sheetMargin  = 60
	legendWidth  = 1000
)

var (
	paper = color.RGBA{250, 250, 249, 255}
	ink   = color.RGBA{44, 46, 52, 255}
)

// sheet is a picture from several sides: a row of panels over a footer that holds the legend.
type sheet struct {
	*image.RGBA
	heading, plain, small font.Face
}

// newSheet has its letters at a share of their usual size.
func newSheet(size image.Point, letters float64) (s sheet, err error) {
	s.RGBA = image.NewRGBA(image.Rectangle{Max: size})
	s.fill(s.Rect, paper)
	if s.heading, err = newFace(gomedium.TTF, 34*letters); err != nil {
		return s, err
	}
	if s.plain, err = newFace(goregular.TTF, 28*letters); err != nil {
		return s, err
	}
	s.small, err = newFace(goregular.TTF, 22*letters)
	return s, err
}

func newFace(ttf []byte, pixels float64) (font.Face, error) {
	typeface, err := opentype.Parse(ttf)
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(typeface, &opentype.FaceOptions{Size: pixels, DPI: 72})
}

// labelPanel names a panel on a tab in its corner, and rules it off from the next.
func (s sheet) labelPanel(panel image.Rectangle, name string) {
	const padding, height = 20, 52
	s.fill(image.Rect(0, 0, width(s.plain, name)+2*padding, height).Add(panel.Min), paper)
	s.write(s.plain, panel.Min.X+padding, panel.Min.Y+36, name)
	s.fill(image.Rect(panel.Min.X-3, panel.Min.Y, panel.Min.X+3, panel.Max.Y), paper)
}

func (s sheet) drawFooter(frame *drape.Frame, gauge view.Gauge) {
	var worn []string
	for _, g := range frame.Outfit.Garments {
		worn = append(worn, g.Name+" in "+g.FabricList())
	}
	r, pressure := frame.Readings, view.UnitOf(scene.Pressure, gauge.Legend).Write
	s.drawCaption(strings.Join(worn, ", "),
		fmt.Sprintf("Highest pressure %s  ·  99th percentile %s", pressure(r.MaxPressure), pressure(r.P99Pressure)), "Mean where the cloth touches "+pressure(r.MeanPressure))
	s.drawLegend(gauge.Key())
}

// legendCorner is where the footer's right half begins.
func (s sheet) legendCorner() image.Point {
	return s.Rect.Max.Sub(image.Pt(2*sheetMargin+legendWidth, footerHeight))
}

func (s sheet) drawCaption(title string, lines ...string) {
	corner := s.legendCorner()
	s.write(s.heading, sheetMargin, corner.Y+68, shorten(s.heading, title, corner.X-2*sheetMargin))
	for i, line := range lines {
		s.write(s.plain, sheetMargin, corner.Y+118+42*i, line)
	}
}

func (s sheet) drawLegend(key view.Key) {
	corner := s.legendCorner()
	s.write(s.heading, corner.X, corner.Y+68, key.Title+", "+key.Unit)
	s.drawRamp(image.Rect(0, 112, legendWidth, 138).Add(corner), key)
}

// drawRamp has the key's ticks under it, and its bands of comfort over it. A name that its band has no room for is left out.
func (s sheet) drawRamp(bar image.Rectangle, key view.Key) {
	for x := range bar.Dx() {
		s.fill(image.Rect(x, 0, x+1, bar.Dy()).Add(bar.Min), key.Palette.Colour(float32(x)/float32(bar.Dx()-1)))
	}
	place, line := func(at float32) int { return bar.Min.X + int(at*float32(bar.Dx()-2)) }, s.plain.Metrics().Height.Round()
	for _, tick := range key.Ticks {
		x := place(tick.At)
		s.fill(image.Rect(x, bar.Max.Y, x+2, bar.Max.Y+line/4), ink)
		s.write(s.plain, x-width(s.plain, tick.Label)/2, bar.Max.Y+line+line/6, tick.Label)
	}
	for _, band := range key.Bands {
		x := place(band.From)
		if s.fill(image.Rect(x, bar.Min.Y-line*3/4, x+1, bar.Min.Y), ink); x+width(s.small, band.Name)+3 < place(band.To) {
			s.write(s.small, x+4, bar.Min.Y-line/4, band.Name)
		}
	}
}

func (s sheet) fill(r image.Rectangle, c color.RGBA) {
	draw.Draw(s.RGBA, r, image.NewUniform(c), image.Point{}, draw.Src)
}

func (s sheet) write(face font.Face, left, baseline int, text string) {
	pen := font.Drawer{Dst: s.RGBA, Src: image.NewUniform(ink), Face: face, Dot: fixed.P(left, baseline)}
	pen.DrawString(text)
}

func width(face font.Face, text string) int { return font.MeasureString(face, text).Round() }

// shorten puts a user's text on one line, and cuts it off where it would run out of room.
func shorten(face font.Face, text string, room int) string {
	text = strings.Join(strings.Fields(text), " ")
	for end := range text {
		if width(face, text[:end]+"……") > room {
			return text[:end] + "…"
		}
	}
	return text
}
