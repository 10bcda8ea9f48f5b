//go:build cgo

package export

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/render"
)

// Studio lends its Darkroom to some work, wherever that has to be done.
type Studio func(work func(render.Darkroom) error) error

// Offscreen has a Studio of its own for as long as some work takes, for a program that has no window.
func Offscreen(quality render.Quality, work func(Studio) error) error {
	return render.Offscreen(quality, func(room render.Darkroom) error {
		return work(func(use func(render.Darkroom) error) error { return use(room) })
	})
}

// PhotographFit draws a frame's pressure from the front and the back, as a JPEG for a fit sheet.
func (s Studio) PhotographFit(frame *drape.Frame, legend scene.Legend) ([]byte, error) {
	const pitch = 10 // degrees; from above, to see the shoulders
	half, sides := image.Pt(280, 460), []view.Side{{Yaw: -20}, {Yaw: 160}}
	both := image.NewRGBA(image.Rect(0, 0, 2*half.X, half.Y))
	painting := view.Paint(new(drape.Mapper), frame, scene.PressureMap, legend)
	err := s(func(room render.Darkroom) error {
		painting.Show(room, frame)
		for i, camera := range view.SideCameras(sides, pitch, inPixels(half), frame.Points) {
			place := image.Rectangle{Max: half}.Add(image.Pt(i*half.X, 0))
			side, err := room.Photograph(painting.Colour(render.Shot{Camera: camera, Viewport: place}))
			if err != nil {
				return err
			}
			draw.Draw(both, place, side, image.Point{}, draw.Src)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = jpeg.Encode(&file, both, &jpeg.Options{Quality: 85})
	return file.Bytes(), err
}
