//go:build cgo

package thumbnail

import (
	"bytes"
	"context"
	"image"
	"image/png"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/render"
)

// Side is a thumbnail's width and height, in pixels: enough for a tile on a HiDPI screen.
const Side = 256

// Draw takes a picture of the sitting.
func (s *Sitting) Draw(room render.Darkroom, size image.Point) (*image.RGBA, error) {
	if f := s.frame.Figure; s.frame.Outfit == nil {
		room.SetBody(render.Body{Mesh: render.Mesh{Points: f.Points, Normals: f.Normals, Triangles: f.Triangles}})
		room.SetCloth(render.Cloth{})
	} else {
		view.Show(room, &s.frame)
	}
	camera := render.Camera{Yaw: mgl32.DegToRad(s.yaw), Pitch: mgl32.DegToRad(7)}
	camera.Fit(mgl32.Vec2{float32(size.X), float32(size.Y)}, s.subject)
	return room.Photograph(render.Shot{Camera: camera, Viewport: image.Rectangle{Max: size}})
}

// Photograph returns the thumbnail as a PNG file.
func (s *Sitting) Photograph(room render.Darkroom) ([]byte, error) {
	picture, err := s.Draw(room, image.Pt(Side, Side))
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = png.Encode(&file, picture)
	return file.Bytes(), err
}

// Complete draws the thumbnails that the user's modules lack, for a program that has no window.
// A module that cannot be draped goes without.
func Complete(ctx context.Context, store *library.Library) error {
	lacking, err := undrawn(store)
	if err != nil || len(lacking) == 0 {
		return err
	}
	return render.Offscreen(render.Photo, func(room render.Darkroom) error {
		for _, m := range lacking {
			sitting, err := Arrange(ctx, store, m)
			if err != nil {
				continue
			}
			picture, err := sitting.Photograph(room)
			if err != nil {
				return err
			}
			if err := store.SetThumbnail(m.ID, m.Revision, picture); err != nil {
				return err
			}
		}
		return ctx.Err()
	})
}

func undrawn(store *library.Library) (lacking []library.Module, err error) {
	for _, kind := range library.Kinds() {
		modules, err := store.Find(kind, "")
		if err != nil {
			return nil, err
		}
		for _, m := range modules {
			if picture, err := store.Thumbnail(m.ID); err == nil && picture == nil && m.Own {
				lacking = append(lacking, m)
			}
		}
	}
	return lacking, nil
}
