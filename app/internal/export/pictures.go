//go:build cgo

package export

import (
	"image"
	"image/draw"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/render"
)

var panelSize = image.Pt(600, 960) // of one side on the pressure sheet

// DrawOffscreen draws a frame's pictures in an OpenGL context of their own, for a program that has no window.
func DrawOffscreen(frame *drape.Frame, shoot Shoot) (pictures Pictures, err error) {
	err = render.Offscreen(render.Photo, func(room render.Darkroom) (err error) {
		pictures, err = Draw(room, frame, shoot)
		return err
	})
	return pictures, err
}

// Draw draws a frame's pictures: its portrait, its pressure, and any other maps.
func Draw(room render.Darkroom, frame *drape.Frame, shoot Shoot) (_ Pictures, err error) {
	pictures := Pictures{}
	pictures[DrapePicture], err = Portrait(room, frame, shoot)
	var mapper drape.Mapper
	for _, m := range append([]scene.Map{scene.PressureMap}, shoot.Maps...) {
		if err == nil && pictures[mapPicture(m)] == nil {
			pictures[mapPicture(m)], err = drawMap(room, frame, view.Paint(&mapper, frame, m, shoot.Legend))
		}
	}
	if err != nil {
		return nil, err
	}
	return pictures, nil
}

func drawMap(room render.Darkroom, frame *drape.Frame, painting view.Painting) (image.Image, error) {
	const pitch = 12 // from above, to see the shoulders
	painting.Show(room, frame)
	sheet, err := drawSides(room, painting.Colour(render.Shot{Pins: view.Pins(frame, 0)}), frame.Points, pitch)
	if err != nil {
		return nil, err
	}
	sheet.drawFooter(frame, painting.Gauge)
	return sheet.RGBA, nil
}

// drawSides fills a sheet's panels with a shot of some points from each side, at a pitch in degrees.
func drawSides(room render.Darkroom, shot render.Shot, points []mgl32.Vec3, pitch float32) (sheet, error) {
	sides := view.Sides()
	s, err := newSheet(image.Pt(len(sides)*panelSize.X, panelSize.Y+footerHeight), 1)
	if err != nil {
		return s, err
	}
	for i, camera := range view.SideCameras(sides, pitch, inPixels(panelSize), points) {
		shot.Camera, shot.Viewport = camera, image.Rectangle{Max: panelSize}.Add(image.Pt(i*panelSize.X, 0))
		panel, err := room.Photograph(shot)
		if err != nil {
			return s, err
		}
		draw.Draw(s, shot.Viewport, panel, image.Point{}, draw.Src)
		s.labelPanel(shot.Viewport, sides[i].Name)
	}
	return s, nil
}

func inPixels(size image.Point) mgl32.Vec2 { return mgl32.Vec2{float32(size.X), float32(size.Y)} }
