//go:build cgo

package main

import (
	"image"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// contactSheet is portraits, each with its name in a corner.
type contactSheet []image.Image

func (s *contactSheet) add(name string, portrait *image.RGBA) error {
	typeface, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		return err
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: 19, DPI: 72})
	if err != nil {
		return err
	}
	(&font.Drawer{Dst: portrait, Src: image.Black, Face: face, Dot: fixed.P(12, 28)}).DrawString(name)
	*s = append(*s, portrait)
	return nil
}

func (s contactSheet) write(path string, columns int) error {
	cell := s[0].Bounds().Size()
	page := image.NewRGBA(image.Rect(0, 0, columns*cell.X, (len(s)+columns-1)/columns*cell.Y))
	draw.Draw(page, page.Rect, image.White, image.Point{}, draw.Src)
	for i, portrait := range s {
		draw.Draw(page, portrait.Bounds().Add(image.Pt(i%columns*cell.X, i/columns*cell.Y)).Inset(1), portrait, image.Pt(1, 1), draw.Src)
	}
	return writeJPEG(path, page)
}
