//go:build cgo && linux

package export

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/trims"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/render"
)

func draped(t testing.TB, sc scene.Scene, seconds float64) *drape.Frame {
	session, err := drape.Start(sc)
	if err == nil && seconds > 0 {
		_, err = session.Run(t.Context(), seconds, func(drape.Phase, float64) {})
	}
	if err != nil {
		t.Fatal(err)
	}
	frame := new(drape.Frame)
	session.Snapshot(frame)
	return frame
}

// The piece is photographed as it lies on the table, and measured in the photograph along its grain and across it.
func TestA50mmCheckMeasures50mm(t *testing.T) {
	check, _ := trims.PrintNamed("check")
	frame := draped(t, scene.Default().With(scene.Wear("t-shirt"), scene.SetSpacing(0.04), scene.AddPrint(0, check), scene.HideBody(true)), 0)
	piece := slices.MaxFunc(frame.Outfit.Garments[0].Pieces, func(a, b drape.Piece) int {
		return a.Vertices.End - a.Vertices.Start - b.Vertices.End + b.Vertices.Start
	})
	var middle mgl32.Vec2
	for v, flat := range frame.Outfit.Flat {
		frame.Points[v], frame.Normals[v] = mgl32.Vec3{}, mgl32.Vec3{0, 0, 1}
		if v >= piece.Vertices.Start && v < piece.Vertices.End {
			frame.Points[v], middle = flat.Vec3(0), middle.Add(flat.Mul(1/float32(piece.Vertices.End-piece.Vertices.Start)))
		}
	}
	for k, x := range middle { // to the middle of a square
		middle[k] = 0.05*float32(math.Floor(float64(x)/0.05)) + 0.025
	}
	shoot := Shoot{Size: image.Pt(500, 500), Camera: render.Camera{Target: middle.Vec3(0), Distance: 0.6}}
	err := render.Offscreen(render.Light, func(room render.Darkroom) error {
		picture, err := Portrait(room, frame, shoot)
		if err != nil {
			return err
		}
		for _, way := range []image.Point{{1, 0}, {0, 1}} {
			var edges []mgl32.Vec3
			at := func(i int) image.Point { return image.Pt(250, 250).Add(way.Mul(i - 250)) }
			for i := 1; i < 500; i++ {
				if picture.RGBAAt(at(i).X, at(i).Y).G > 120 != (picture.RGBAAt(at(i-1).X, at(i-1).Y).G > 120) {
					edges = append(edges, shoot.Camera.Unproject(inPixels(at(i)), inPixels(shoot.Size), shoot.Camera.Target))
				}
			}
			if len(edges) < 5 {
				t.Fatalf("going %v there are %d edges", way, len(edges))
			}
			if side := edges[4].Sub(edges[0]).Len() / 4; mgl32.Abs(side-0.05) > 0.00015 {
				t.Errorf("going %v a square is %.2f mm", way, 1000*side)
			} else {
				t.Logf("%.2f mm", 1000*side)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// BenchmarkOpeningScene draws it at 1280 × 720, with the cloth moving, so that every shadow is cast again.
func BenchmarkOpeningScene(b *testing.B) {
	frame := draped(b, scene.Default(), 1)
	for name, quality := range map[string]render.Quality{"light": render.Light, "full": render.Full} {
		b.Run(name, func(b *testing.B) {
			err := render.Offscreen(quality, func(room render.Darkroom) (err error) {
				shot := render.Shot{Viewport: image.Rect(0, 0, 1280, 720), Camera: view.ThreeQuarter(render.BoxAround(frame.Figure.Points), mgl32.Vec2{1280, 720})}
				draw := func() {
					frame.Points[0][0] += 1e-6
					view.Show(room, frame)
					_, err = room.Photograph(shot)
				}
				for draw(); b.Loop(); {
					draw()
				}
				b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "frames/s")
				return err
			})
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}

func TestATurntableGoesOnceRound(t *testing.T) {
	frame := draped(t, scene.Default().With(scene.SetSpacing(0.05), scene.SetColour(0, "#2650a8")), 0.1)
	path := filepath.Join(t.TempDir(), "turn.gif")
	if err := Offscreen(render.Light, func(s Studio) error {
		return s.Turntable(t.Context(), path, frame, render.Lighting{}, func(float32) {})
	}); err != nil {
		t.Fatal(err)
	}
	file, _ := os.ReadFile(path)
	film, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil || len(film.Image) != 48 || film.LoopCount != 0 {
		t.Fatalf("it does not loop through 48 pictures (%v)", err)
	}
	screen := image.NewRGBA(film.Image[0].Rect)
	var widths []int // of the blue dress, at its bust
	for _, picture := range film.Image {
		draw.Draw(screen, screen.Rect, picture, image.Point{}, draw.Over)
		widths = append(widths, 0)
		for x := range screen.Rect.Dx() {
			if c := screen.RGBAAt(x, 250); c.B/3*2 > c.R {
				widths[len(widths)-1]++
			}
		}
	}
	if front, side, back := widths[0], widths[12], widths[24]; front < 60 || side > front*9/10 || back < front*9/10 {
		t.Errorf("the dress is %v pixels wide as it turns", widths)
	}
}
