//go:build cgo

package export

import (
	"fmt"
	"image"
	"path/filepath"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/render"
)

// DrawBodyOffscreen is DrawBody in an OpenGL context of its own.
func DrawBodyOffscreen(figure *drape.Figure) (picture image.Image, err error) {
	err = render.Offscreen(render.Photo, func(room render.Darkroom) (err error) {
		picture, err = DrawBody(room, figure)
		return err
	})
	return picture, err
}

// DrawBody draws a figure from four sides, with its tapes or, if it was fitted to a scan, its distance from that.
func DrawBody(room render.Darkroom, figure *drape.Figure) (image.Image, error) {
	b, shot := figure.Body, render.Shot{}
	if b.Fit != nil {
		view.ShowDistances(room, figure)
		shot.Heat = view.DistanceScale
	} else {
		view.ShowTapes(room, figure)
	}
	s, err := drawSides(room, shot, figure.Points, 0)
	if err != nil {
		return nil, err
	}
	title, lines := b.Asked.Source, []string{}
	if filepath.Ext(title) != "" {
		title = filepath.Base(title)
	}
	if m := b.Measurements; m != nil {
		lines = append(lines, fmt.Sprintf("Height %.1f cm  ·  Bust %.1f  ·  Waist %.1f  ·  Hip %.1f  ·  Nearest size %s",
			100*m.Height, 100*m.Bust, 100*m.Waist, 100*m.Hip, b.NearestSize()))
	}
	if b.Fit != nil {
		lines = append(lines, fmt.Sprintf("Trunk and limbs lie %.1f mm from the scan on average; grey is where it has a hole", 1000*b.Fit.Mean))
		s.drawLegend(view.DistanceKey())
	}
	s.drawCaption(title, lines...)
	return s.RGBA, nil
}
