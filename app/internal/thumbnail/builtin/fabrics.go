//go:build cgo

package main

import (
	"context"
	"fmt"
	"image"
	"image/draw"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
	"github.com/pintuck-cloth/pintuck/render"
)

// drawFabrics shows one dress in eight fabrics, each over a close view of its waist.
func drawFabrics(room render.Darkroom) error {
	var sheet contactSheet
	for _, name := range []string{"charmeuse", "chiffon", "velvet", "denim", "melton", "linen", "rib", "leather"} {
		fmt.Println("fabric-sheet", name)
		picture, err := drawDress(room, name)
		if err == nil {
			err = sheet.add(userfile.Capitalised(name), picture)
		}
		if err != nil {
			return err
		}
	}
	return sheet.write("docs/images/fabrics.jpg", 4)
}

func drawDress(room render.Darkroom, fabric string) (*image.RGBA, error) {
	session, err := drape.Start(scene.Default().With(scene.SetFabric(0, fabric), scene.SetPart(0, parts.Skirt, parts.Choice{Part: "circle"}), scene.SetSpacing(0.01)))
	if err != nil {
		return nil, err
	}
	if _, err := session.Run(context.Background(), 4, func(drape.Phase, float64) {}); err != nil {
		return nil, err
	}
	var frame drape.Frame
	session.Snapshot(&frame)
	view.Show(room, &frame)

	height := frame.Figure.Measurements.WaistHeight
	whole := render.Shot{Viewport: image.Rect(0, 0, 500, 700), Camera: render.Camera{Target: mgl32.Vec3{0, height - 0.08, 0}, Distance: 2.9, Yaw: -0.4, Pitch: 0.1}}
	near := render.Shot{Viewport: image.Rect(0, 702, 500, 1000), Camera: render.Camera{Distance: 0.16, Yaw: 0.3}}
	ray := drape.Ray{Origin: mgl32.Vec3{0.07, height, 1}, Direction: mgl32.Vec3{0, 0, -1}}
	waist, _ := frame.PickCloth(ray)
	near.Camera.Target = waist.Point

	both := image.NewRGBA(whole.Viewport.Union(near.Viewport))
	draw.Draw(both, both.Rect, image.White, image.Point{}, draw.Src)
	for _, shot := range []render.Shot{whole, near} {
		picture, err := room.Photograph(shot)
		if err != nil {
			return nil, err
		}
		draw.Draw(both, shot.Viewport, picture, image.Point{}, draw.Src)
	}
	return both, nil
}
