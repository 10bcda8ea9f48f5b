//go:build cgo

package render

import (
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric"
)

func TestABallShadesTheFloorAwayFromTheKeyLight(t *testing.T) {
	atEachQuality(t, func(t *testing.T, d Darkroom) {
		centre := mgl32.Vec3{0, 0.3, 0}
		d.SetBody(Body{Mesh: ballAt(centre, 0.3, 48)})
		shot := frontShot()
		shot.Camera.Pitch, shot.Camera.Target = 1.2, mgl32.Vec3{}
		key := d.lighting.toKey(&shot.Camera)
		shadow := centre.Sub(key.Mul(centre.Y() / key.Y()))
		picture := take(t, d, shot)
		if dark, lit := picture.brightnessOf(shadow), picture.brightnessOf(shadow.Mul(-1)); dark > lit-10 {
			t.Errorf("the floor is %d in the shadow, and %d opposite it", dark, lit)
		}
	})
}

func TestShadowsOnClothFollowTheBodyAndLeaveNoAcne(t *testing.T) {
	atEachQuality(t, func(t *testing.T, d Darkroom) {
		shot := frontShot()
		spot := mgl32.Vec3{-0.2, 0.3, 0}
		d.SetCloth(curtain(red, 40))
		d.SetBody(Body{Mesh: ballAt(spot.Add(d.lighting.toKey(&shot.Camera).Mul(0.5)), 0.12, 24)})
		shaded := take(t, d, shot).brightnessOf(spot)

		d.SetBody(Body{Mesh: ballAt(mgl32.Vec3{0, 0.5, -0.5}, 0.12, 24)})
		take(t, d, shot) // the ambient light catches up once nothing moves
		picture := take(t, d, shot)
		lit := picture.brightnessOf(spot)
		if shaded > lit*3/4 {
			t.Errorf("the cloth is %d behind the ball, and %d without it", shaded, lit)
		}
		for along := float32(-0.45); along < 0.45; along += 0.005 {
			if got := picture.brightnessOf(mgl32.Vec3{along, 0.5 + along, 0}); got < lit-4 || got > lit+4 {
				t.Fatalf("flat, open cloth is %d at x = %.3f, and %d elsewhere", got, along, lit)
			}
		}
	})
}

func TestClothKeepsItsColourAndIsDullerInside(t *testing.T) {
	atEachQuality(t, func(t *testing.T, d Darkroom) {
		d.SetCloth(curtain(red, 40))
		shot := frontShot()
		face := take(t, d, shot).colourOf(shot.Camera.Target)
		shot.Camera.Yaw = math.Pi
		inside := take(t, d, shot).colourOf(shot.Camera.Target)
		if face.R < 140 || face.G > face.R/2 || inside.R > face.R-10 || inside.R < face.R*2/3 {
			t.Errorf("red cloth is %v on its face and %v inside", face, inside)
		}
	})
}

func TestSatinsHighlightTurnsWithTheGrain(t *testing.T) {
	inDarkroom(t, Photo, func(d Darkroom) {
		satin := red
		satin.Gloss, satin.Roughness = 1, 0.3
		cloth, shot := curtain(satin, 8), frontShot()
		// Near the mirror angle of the key light sideways, and well off it upwards.
		shot.Camera.Yaw = mgl32.DegToRad(-22)
		d.SetCloth(cloth)
		upright := take(t, d, shot).brightnessOf(shot.Camera.Target)
		for i, flat := range cloth.Flat {
			cloth.Flat[i] = mgl32.Vec2{flat.Y(), flat.X()}
		}
		d.SetCloth(cloth)
		if level := take(t, d, shot).brightnessOf(shot.Camera.Target); level < upright+5 {
			t.Errorf("level threads give %d and upright ones %d, but the highlight should spread across them", level, upright)
		}
	})
}

func TestTheHeatMapMatchesItsLegend(t *testing.T) {
	atEachQuality(t, func(t *testing.T, d Darkroom) {
		d.SetCloth(curtain(red, 2))
		shot := frontShot()
		shot.Heat = 800
		picture := take(t, d, shot)
		for _, height := range []float32{0.05, 0.2, 0.4, 0.6, 0.95} {
			got, want := picture.colourOf(mgl32.Vec3{0.1, height, 0}), HeatPalette.Colour(height*1000/800)
			if rgb(got).Sub(rgb(want)).Len() > 30 {
				t.Errorf("%g Pa is drawn as %v, and the legend has %v", 1000*height, got, want)
			}
		}
	})
}

func TestEachKindOfPinLooksDifferent(t *testing.T) {
	inDarkroom(t, Live, func(d Darkroom) {
		d.SetCloth(curtain(red, 2))
		shot := frontShot()
		out := mgl32.Vec3{0, 0, 1}
		shot.Pins = []Pin{
			{Tip: mgl32.Vec3{-0.2, 0.5, 0}, Direction: out, OnBody: true},
			{Tip: mgl32.Vec3{0.2, 0.5, 0}, Direction: out, Highlighted: true},
			{Tip: mgl32.Vec3{0.8, 0.5, 0}, Direction: out}, // clear of the cloth's bounds
		}
		picture := take(t, d, shot)
		seen := []mgl32.Vec3{rgb(picture.colourOf(shot.Camera.Target))}
		for _, pin := range shot.Pins {
			head := rgb(picture.colourOf(pin.Head()))
			for _, other := range seen {
				if head.Sub(other).Len() < 60 {
					t.Errorf("%+v has the colour %v, too like %v", pin, head, other)
				}
			}
			seen = append(seen, head)
		}
	})
}

func TestTheFigureIsDrawnWhereTheCameraPicksIt(t *testing.T) {
	inDarkroom(t, Live, func(d Darkroom) {
		d.SetCloth(curtain(red, 2))
		for _, camera := range []Camera{
			{Target: mgl32.Vec3{0.9, 0.2, 0}, Distance: 4, Yaw: 0.4, Pitch: 0.3},
			{Target: mgl32.Vec3{0.5, 0.5, 0}, Distance: 0.3, Yaw: -1}, // with some of the cloth behind it
		} {
			picture := take(t, d, Shot{Camera: camera, Viewport: image.Rect(0, 0, 400, 300)})
			on, off := picture.colourOf(mgl32.Vec3{0.485, 0.5, 0}), picture.colourOf(mgl32.Vec3{0.515, 0.5, 0})
			if on.G > on.R/2 || off.G < 150 {
				t.Errorf("from %+v, the cloth's edge lies between %v and %v", camera, on, off)
			}
		}
	})
}

func TestAnEmptyStudioAndAnImpossibleSize(t *testing.T) {
	inDarkroom(t, Live, func(d Darkroom) {
		d.SetBody(Body{})
		d.SetCloth(Cloth{})
		shot := frontShot()
		if got := take(t, d, shot).brightnessOf(shot.Camera.Target); got < 180 {
			t.Errorf("the backdrop is %d", got)
		}
		shot.Viewport = image.Rect(0, 0, 1<<20, 1)
		if _, err := d.Photograph(shot); err == nil {
			t.Error("a picture a million pixels wide was not refused")
		}
	})
}

// BenchmarkLiveFrame draws moving cloth in a window's 3D view, on meshes as fine as the opening scene's.
func BenchmarkLiveFrame(b *testing.B) { benchmarkFrame(b, fabric.Print{}) }

func benchmarkFrame(b *testing.B, picture fabric.Print) {
	inDarkroom(b, Live, func(d Darkroom) {
		cloth, shot := curtain(red, 64), frontShot()
		shot.Viewport, shot.Camera.Distance = image.Rect(0, 0, 860, 680), 5
		cloth.Garments[0].Print = picture
		d.SetBody(Body{Mesh: ballAt(mgl32.Vec3{0, 1, 0}, 0.3, 168)})
		for b.Loop() {
			cloth.Points[0][2] += 1e-6
			d.SetCloth(cloth)
			take(b, d, shot)
		}
	})
}
