//go:build cgo

package render

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"math"
	"os"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/lucasb-eyer/go-colorful"

	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/fabric/texture"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/render/internal/ibl"
)

var update = flag.Bool("update", false, "draw the golden pictures again")

func builtin(name string) fabric.Look {
	f, _ := fabric.Builtin(name)
	return f.Look
}

// folded is 4 cm of cloth in two deep folds, with a hem below and a seam above, before a ball.
func folded(d Darkroom, g Garment) {
	const cells, side = 32, 0.04
	c := curtain(g.Look, cells)
	hem, seam := Edging{Look: g.Look, Thickness: 0.001}, Edging{Look: g.Look, Sewn: true}
	for i := range c.Points {
		c.Flat[i] = c.Flat[i].Mul(side)
		sin, cos := math.Sincos(4 * math.Pi * float64(c.Flat[i].X()) / side)
		c.Points[i] = mgl32.Vec3{c.Flat[i].X(), c.Flat[i].Y() + 0.5, 0.004 * float32(sin)}
		c.Normals[i] = geom.Unit(mgl32.Vec3{-1.26 * float32(cos), 0, 1})
	}
	for _, t := range c.Triangles {
		for _, v := range t {
			hem.Corners, hem.Places, seam.Places = append(hem.Corners, v), append(hem.Places, c.Flat[v]), append(seam.Places, mgl32.Vec2{c.Flat[v].X(), side - c.Flat[v].Y()})
		}
	}
	for v := range int32(cells + 1) {
		hem.Path = append(hem.Path, v)
	}
	if seam.Corners, g.Count = hem.Corners, len(c.Triangles); g.Stuff == fabric.Woven {
		c.Edgings = []Edging{hem, seam}
	}
	c.Garments = []Garment{g}
	d.SetCloth(c)
	d.SetBody(Body{Mesh: ballAt(mgl32.Vec3{0.015, 0.505, -0.02}, 0.012, 24)})
}

// TestGoldenPictures guards every shader. After a change that is meant, run it with -update, and look at testdata/materials.png.
func TestGoldenPictures(t *testing.T) {
	const path, side, columns = "testdata/materials.png", 144, 6
	type sample struct {
		Garment
		name, studio string
		back, moving bool
	}
	var samples []sample
	for _, name := range []string{"poplin", "denim", "charmeuse", "velvet", "melton", "jersey", "rib", "chiffon", "tulle", "leather"} {
		samples = append(samples, sample{Garment: Garment{Look: builtin(name)}, name: name})
	}
	printed := Garment{Look: builtin("poplin"), Print: fabric.Print{Picture: canton(), Size: mgl32.Vec2{0.02, 0.02}}}
	stitched := printed
	stitched.Print.Relief = texture.Construction{Weave: texture.Rib, Yarns: mgl32.Vec2{1, 1}, Cover: 1}.Maps().Normals()
	samples = append(samples, sample{Garment: Garment{Look: builtin("denim")}, name: "denim's back", back: true},
		sample{Garment: printed, name: "a print"}, sample{Garment: stitched, name: "embroidery"},
		sample{Garment: Garment{Look: fabric.Look{Colour: mgl32.Vec3{0.6, 0.45, 0.15}, Roughness: 0.4}, Stuff: fabric.Metal}, name: "brass"},
		sample{Garment: samples[2].Garment, name: "daylight", studio: "daylight"}, sample{Garment: samples[2].Garment, name: "evening", studio: "evening"},
		sample{Garment: samples[2].Garment, name: "satin by the vertex", moving: true}, sample{Garment: printed, name: "a print by the vertex", moving: true})

	sheet := image.NewRGBA(image.Rect(0, 0, columns*side, len(samples)/columns*side))
	cell := func(i int) image.Rectangle {
		return image.Rect(0, 0, side, side).Add(image.Pt(i%columns, i/columns).Mul(side))
	}
	inDarkroom(t, Light, func(d Darkroom) {
		d.settings.still = thorough
		for i, s := range samples {
			shot := Shot{Camera: Camera{Target: mgl32.Vec3{0.002, 0.518, 0}, Distance: 0.15, Yaw: -0.3, Pitch: -0.1}, Viewport: image.Rect(0, 0, 200, 200), Still: !s.moving}
			if s.back {
				shot.Camera.Yaw += math.Pi
			}
			studio, _ := Studio(s.studio)
			d.SetLighting(Lighting{Environment: studio})
			folded(d, s.Garment)
			draw.Draw(sheet, cell(i), take(t, d, shot), image.Pt(28, 28), draw.Src)
		}
	})
	if *update {
		var file bytes.Buffer
		_ = png.Encode(&file, sheet)
		if err := os.WriteFile(path, file.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	file, _ := os.ReadFile(path)
	golden, err := png.Decode(bytes.NewReader(file))
	if err != nil || golden.Bounds() != sheet.Rect {
		t.Fatalf("%s is missing, or of another size (%v)", path, err)
	}
	for i, s := range samples {
		var squares float32
		for k := range side * side {
			at := cell(i).Min.Add(image.Pt(k%side, k/side))
			squares += rgb(sheet.RGBAAt(at.X, at.Y)).Sub(rgb(golden.(*image.RGBA).RGBAAt(at.X, at.Y))).LenSqr() / 3
		}
		if off := math.Sqrt(float64(squares) / side / side); off > 2 { // which leaves room for another driver's rounding
			t.Errorf("%s is off by %.1f of 255, as a root mean square", s.name, off)
		}
	}
}

// brightest has every material at its most reflective, from smooth to rough.
func brightest() (all []Garment) {
	white := mgl32.Vec3{1, 1, 1}
	for _, roughness := range []float32{0.1, 0.45, 1} {
		cloth := func(weave texture.Weave, gloss float32) Garment {
			return Garment{Look: fabric.Look{Colour: white, Sheen: white, Roughness: roughness, Gloss: gloss, Weave: weave}}
		}
		polished, metal := cloth(0, 0), cloth(0, 0)
		polished.Stuff, metal.Stuff = fabric.Polished, fabric.Metal
		all = append(all, cloth(texture.Plain, 0), cloth(texture.Pile, 0), cloth(texture.Satin, 1), cloth(texture.Satin, 0.5), cloth(texture.Hide, 1), polished, metal)
	}
	return all
}

func described(g Garment) string {
	return fmt.Sprintf("stuff %d, %s, of roughness %g and gloss %g,", g.Stuff, g.Look.Weave, g.Look.Roughness, g.Look.Gloss)
}

// onABall shows a material at every angle at once. Nothing shades a ball.
func onABall(d Darkroom, g Garment, pixels int) Shot {
	c := Cloth{Mesh: ballAt(mgl32.Vec3{0, 1, 0}, 0.1, 40)}
	for i := range c.Points {
		c.Flat, c.Pressure = append(c.Flat, mgl32.Vec2{float32(i % 40), float32(i / 40)}.Mul(0.016)), append(c.Pressure, 0)
	}
	g.Count, g.Trim = len(c.Triangles), true
	c.Garments = []Garment{g}
	d.SetCloth(c)
	return Shot{Camera: Camera{Target: mgl32.Vec3{0, 1, 0}, Distance: 0.53}, Viewport: image.Rect(0, 0, pixels, pixels), Clear: true, Still: true}
}

// radiances returns the strongest colour of each pixel that is covered, and 0 for the rest. It must be below the film's knee.
func radiances(p snap) []float64 {
	values := make([]float64, len(p.Pix)/4)
	for i := range values {
		if pixel := p.Pix[4*i:]; pixel[3] > 0 {
			level := float64(max(pixel[0], pixel[1], pixel[2]))
			if pixel[3] < 0xff { // whose few levels are rounded again as it is blended
				level = max(level-1, 0)
			}
			values[i], _, _ = colorful.Color{R: level / float64(pixel[3])}.LinearRgb()
		}
	}
	return values
}

func highestAndMean(values []float64) (highest, mean float64) {
	var count float64
	for _, v := range values {
		if v > 0 {
			highest, mean, count = max(highest, v), mean+v, count+1
		}
	}
	return highest, mean / count
}

// The 2 % that is allowed is two steps of the film.
func TestInAnEvenWhiteRoomNothingIsBrighterThanTheWalls(t *testing.T) {
	const walls = 0.5
	room := newEnvironment(ibl.Paint(func(mgl32.Vec3) mgl32.Vec3 { return mgl32.Vec3{walls, walls, walls} }))
	room.gain = 1
	inDarkroom(t, Light, func(d Darkroom) {
		d.settings.still = thorough
		d.SetLighting(Lighting{Environment: room})
		materials := brightest()
		for _, name := range fabric.Names() {
			white, _ := builtin(name).Dyed("#ffffff")
			materials = append(materials, Garment{Look: white})
		}
		var most float64
		for _, g := range materials {
			highest, mean := highestAndMean(radiances(take(t, d, onABall(d, g, 64))))
			if most = max(most, highest/walls); highest > 1.02*walls || mean < 0.45*walls {
				t.Errorf("%s gives back up to %.3f of the light, and %.3f on average", described(g), highest/walls, mean/walls)
			}
		}
		t.Logf("the most is %.3f", most)
	})
}

// An even room has no lamps, so here it is made of nothing else, two at a time.
func TestLampsAllRoundGiveNoMoreThanThatEither(t *testing.T) {
	const lamps, strength = 160, 0.5
	inDarkroom(t, Light, func(d Darkroom) {
		d.settings.still.smallTriangle = 0
		room := newEnvironment(ibl.Paint(func(mgl32.Vec3) mgl32.Vec3 { return mgl32.Vec3{1, 1, 1} }))
		room.gain, room.light.Glow = 1, [9]mgl32.Vec3{}
		for _, cube := range room.light.Mirrored {
			clear(cube)
		}
		d.SetLighting(Lighting{Environment: room})
		var most float64
		for _, g := range brightest() {
			shot := onABall(d, g, 24)
			sums := make([]float64, shot.Viewport.Dx()*shot.Viewport.Dy())
			for i := range lamps {
				way := bearing(2.39996*float32(i), float32(math.Asin(1-(2*float64(i)+1)/lamps)))
				if room.light.Lamps[1+i%2] = (ibl.Lamp{Way: way, Light: mgl32.Vec3{strength, strength, strength}, Radius: 0.5}); i%2 == 0 {
					continue
				}
				for k, radiance := range radiances(take(t, d, shot)) {
					sums[k] += radiance * 4 * math.Pi / lamps / strength
				}
			}
			highest, mean := highestAndMean(sums)
			if most = max(most, highest); highest > 1.04 || mean < 0.45 { // the sum of so few lamps is itself a little out
				t.Errorf("%s gives back up to %.3f of the light, and %.3f on average", described(g), highest, mean)
			}
		}
		t.Logf("the most is %.3f", most)
	})
}

func TestAColourKeepsItsHueInAnyExposure(t *testing.T) {
	inDarkroom(t, Light, func(d Darkroom) {
		for _, hex := range []string{"#b8232b", "#d19a2a", "#2650a8", "#17696e", "#e3a9ae", "#5d2a4d", "#93a888"} {
			look, _ := builtin("poplin").Dyed(hex)
			d.SetCloth(curtain(look, 40))
			dye, _ := colorful.Hex(hex)
			for _, stops := range []float32{-1, 0, 1} {
				d.SetLighting(Lighting{Exposure: stops})
				seen, _ := colorful.MakeColor(take(t, d, frontShot()).colourOf(frontShot().Camera.Target))
				hue, _, _ := seen.Hsv()
				wanted, _, _ := dye.Hsv()
				if math.Abs(math.Remainder(hue-wanted, 360)) > 5 || stops == 0 && seen.DistanceCIEDE2000(dye) > 0.05 {
					t.Errorf("%s at %+g stops is %s", hex, stops, seen.Hex())
				}
			}
		}
	})
}

func TestSheerClothShowsWhatIsBehindItUnlessSeenAslant(t *testing.T) {
	atEachQuality(t, func(t *testing.T, d Darkroom) {
		look := red
		look.Sheer = 0.6
		d.SetCloth(curtain(look, 40))
		shot := frontShot()
		shot.Clear = true
		square := take(t, d, shot).colourOf(shot.Camera.Target).A
		shot.Camera.Yaw = math.Pi / 3
		if aslant := take(t, d, shot).colourOf(shot.Camera.Target).A; math.Abs(float64(square)/255-0.4) > 0.02 || math.Abs(float64(aslant)/255-0.64) > 0.02 {
			t.Errorf("it hides %d of 255 square on, and %d at 60°", square, aslant)
		}
	})
}

func TestTheDepthBufferShadesBesideAnEdgeButNotASlope(t *testing.T) {
	inDarkroom(t, Light, func(d Darkroom) {
		c := curtain(red, 1)
		for i, p := range c.Points[:4] { // a second layer over its left half, too near for the ambient light to notice
			c.Points, c.Normals = append(c.Points, mgl32.Vec3{p.X() - 0.5, p.Y(), 0.003}), append(c.Normals, c.Normals[i])
			c.Flat, c.Pressure = append(c.Flat, c.Flat[i]), append(c.Pressure, 0)
		}
		c.Triangles = append(c.Triangles, [3]int32{4, 5, 7}, [3]int32{4, 7, 6})
		c.Garments[0].Count, c.Garments[0].Trim = 4, true
		d.SetCloth(c)
		shot := frontShot()
		shot.Camera.Distance, shot.Camera.Yaw = 0.3, 0.4
		without := take(t, d, shot)
		d.settings.moving.detail = true
		with := take(t, d, shot)
		for x, shaded := range map[float32]bool{0.002: true, 0.03: false, -0.006: false} {
			if at := (mgl32.Vec3{x, 0.5, 0}); without.brightnessOf(at)-with.brightnessOf(at) > 3 != shaded {
				t.Errorf("%g m from the edge it is %d, and %d without", x, with.brightnessOf(at), without.brightnessOf(at))
			}
		}
	})
}

func TestAPictureInTilesHasNoJoinAndMayBeClear(t *testing.T) {
	inDarkroom(t, Light, func(d Darkroom) {
		d.SetBody(Body{Mesh: ballAt(mgl32.Vec3{0, 0.5, 0}, 0.5, 64)})
		shot := frontShot()
		shot.Viewport = image.Rect(0, 0, 3584, 80) // the join is in the middle
		wide := take(t, d, shot)
		shot.Viewport = image.Rect(0, 0, 128, 80)
		narrow := take(t, d, shot)
		for x := 48; x < 80; x++ {
			if a, b := wide.RGBAAt(1792-64+x, 40), narrow.RGBAAt(x, 40); rgb(a).Sub(rgb(b)).Len() > 2 {
				t.Fatalf("%d pixels from the join it is %v, and should be %v", x-64, a, b)
			}
		}
		shot.Clear = true
		if cut := take(t, d, shot); cut.RGBAAt(2, 78).A != 0 || cut.RGBAAt(64, 40) != narrow.RGBAAt(64, 40) || !wide.Opaque() {
			t.Errorf("cut out, its corner is %v and its middle %v", cut.RGBAAt(2, 78), cut.RGBAAt(64, 40))
		}
	})
}
