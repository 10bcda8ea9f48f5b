//go:build cgo

package export

import (
	"context"
	"image"
	"image/color"
	"image/draw"

	"github.com/pintuck-cloth/pintuck/app/internal/demo"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/render"
)

// A GIF counts time in hundredths of a second, and three steps are exactly five of those.
const stepsPerPicture, hundredths = 3, 5

// DemoGIF writes one round of the demo, at its finest however slow the machine is. If it fails, an earlier file is still whole.
func (s Studio) DemoGIF(ctx context.Context, path string, legend scene.Legend, progress func(done float32)) error {
	const footer, inset = 92, 28 // pixels
	stage := image.Rect(0, 0, 480, 600)
	walk, err := demo.Dress(ctx)
	if err != nil {
		return err
	}
	page, err := newSheet(stage.Max.Add(image.Pt(0, footer)), 0.5)
	if err != nil {
		return err
	}
	var frame drape.Frame
	var camera render.Camera
	var film reel
	for step, over := 0, false; !over; step, over = step+1, walk.Step() {
		if step%stepsPerPicture != 0 {
			continue
		}
		walk.Snapshot(&frame)
		painting := view.Paint(new(drape.Mapper), &frame, scene.PressureMap, demo.Legend(legend))
		if key := painting.Gauge.Key(); step == 0 {
			page.write(page.heading, inset, stage.Max.Y+24, key.Title+", "+key.Unit)
			page.drawRamp(image.Rect(inset, stage.Max.Y+48, stage.Max.X-inset, stage.Max.Y+62), key)
			camera, film = demo.Camera(frame.Figure, inPixels(stage.Max)), newReel(heatColours(key.Palette), hundredths)
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		err := s(func(room render.Darkroom) error {
			painting.Show(room, &frame)
			picture, err := room.Photograph(painting.Colour(render.Shot{Camera: demo.Follow(camera, frame.Figure), Viewport: stage}))
			if err == nil {
				draw.Draw(page, stage, picture, image.Point{}, draw.Src)
			}
			return err
		})
		if err != nil {
			return err
		}
		film.add(page.RGBA)
		progress(float32(frame.Clock.At / frame.Clock.Seconds))
	}
	return film.write(ctx, path)
}

// heatColours are a heat map's in several lights, and the studio's greys.
func heatColours(heat render.Palette) (palette color.Palette) {
	const hues, greys = 32, 47
	lit := func(c color.RGBA, light float32) color.Color {
		return color.RGBA{uint8(light * float32(c.R)), uint8(light * float32(c.G)), uint8(light * float32(c.B)), 0xff}
	}
	for i := range hues {
		for _, light := range []float32{1, 0.93, 0.86, 0.77, 0.66} {
			palette = append(palette, lit(heat.Colour(float32(i)/(hues-1)), light))
		}
	}
	for i := range greys {
		share := float32(i) / (greys - 1)
		palette = append(palette, lit(paper, 1-0.3*share-0.55*share*share*share*share*share), lit(color.RGBA{246, 240, 232, 0xff}, 1-0.55*share))
	}
	return palette
}
