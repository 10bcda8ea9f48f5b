//go:build cgo

package export

import (
	"cmp"
	"context"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/soniakeys/quant/mean"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/render"
)

// Portrait draws a frame as it looks.
func Portrait(room render.Darkroom, frame *drape.Frame, shoot Shoot) (*image.RGBA, error) {
	size := cmp.Or(shoot.Size, UsualSize)
	view.Show(room, frame)
	room.SetLighting(shoot.Lighting)
	defer room.SetLighting(render.Lighting{})
	return room.Photograph(render.Shot{
		Camera: cmp.Or(shoot.Camera, view.Portrait(frame, inPixels(size))), Viewport: image.Rectangle{Max: size}, Pins: view.Pins(frame, 0), Clear: shoot.Clear,
	})
}

// Turntable writes a GIF of the figure turning once round. If it fails, an earlier file is still whole.
func (s Studio) Turntable(ctx context.Context, path string, frame *drape.Frame, lighting render.Lighting, progress func(done float32)) error {
	const views, hundredths = 48, 8
	shoot := Shoot{Lighting: lighting, Size: image.Pt(540, 720)}
	camera := turntableCamera(frame, inPixels(shoot.Size))
	pictures := make([]*image.RGBA, views)
	for i := range pictures {
		shoot.Camera = camera
		shoot.Camera.Yaw = -2 * math.Pi * float32(i) / views
		err := s(func(room render.Darkroom) (err error) {
			pictures[i], err = Portrait(room, frame, shoot)
			return err
		})
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		progress(float32(i+1) / views)
	}
	film := newReel(paletteOf(pictures[0], pictures[views/3], pictures[2*views/3]), hundredths)
	for _, picture := range pictures {
		film.add(picture)
	}
	return film.write(ctx, path)
}

// turntableCamera stands far enough back for every side.
func turntableCamera(frame *drape.Frame, size mgl32.Vec2) render.Camera {
	const pitch = 7 // degrees
	points := [][]mgl32.Vec3{frame.Points}
	if !frame.BodyHidden {
		points = append(points, frame.Figure.Points)
	}
	var sides []view.Side
	for yaw := float32(0); yaw < 360; yaw += 30 {
		sides = append(sides, view.Side{Yaw: yaw})
	}
	return view.SideCameras(sides, pitch, size, points...)[0]
}

// paletteOf chooses the colours that suit some pictures, and leaves room for one more.
// A colour counts for less the more there is of it, or the backdrop would take nearly all.
func paletteOf(pictures ...*image.RGBA) color.Palette {
	var sample []uint8
	seen := map[[4]uint8]int{}
	for _, picture := range pictures {
		for pixel := range slices.Chunk(picture.Pix, 4) {
			if seen[[4]uint8(pixel)]++; seen[[4]uint8(pixel)] < 16 || seen[[4]uint8(pixel)]%8 == 0 {
				sample = append(sample, pixel...)
			}
		}
	}
	return mean.Quantizer(math.MaxUint8).Palette(&image.RGBA{Pix: sample, Stride: len(sample), Rect: image.Rect(0, 0, len(sample)/4, 1)}).ColorPalette()
}
