package fabric_test

import (
	"archive/zip"
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/fabric/texture"
	"github.com/pintuck-cloth/pintuck/internal/picture"
	"github.com/pintuck-cloth/pintuck/internal/reference"
)

func near(got, want, share float32) bool { return mgl32.Abs(got/want-1) <= share }

func plainPicture(c color.Color) *fstest.MapFile {
	p := image.NewRGBA(image.Rect(0, 0, 40, 20))
	draw.Draw(p, p.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return &fstest.MapFile{Data: picture.PNG(p, 1)}
}

const material = `{"schema": "1.1", "material": {"name": "Mill 42", "side": null,
 "front": {"basecolor": {"texture": {"mode": "multiply", "factor": {"r": 1, "g": 0.5, "b": 1}, "image": {"path": "maps/base.png", "width": 80, "height": 40}}},
  "alpha": {"constant": 0, "texture": {"factor": 0.5, "offset": 0.25, "image": {"path": "maps/white.png", "width": 80, "height": 40}}},
  "roughness": {"constant": 0.3, "texture": null},
  "normal": {"texture": {"image": {"path": "maps\\normal.png", "dpi": {"x": 12.7, "y": 12.7}}}}},
 "back": {"basecolor": {"constant": {"r": 0, "g": 0, "b": 1}}},
 "physics": {"thickness": 0.4, "weight": null, "devices": {"fab": "physics.json"}, "construction": {"type": "Twill - right hand (Z)", "name": null},
  "composition": {"parts": [{"ratio": 0.98, "type": "Cotton", "name": null}, {"ratio": 0.02, "type": "Elastane"}]}}}}`

// Its strips are 5 cm wide and pulled by 2 %, from a gauge that reads 3 g at rest.
const physics = `{"raw_data": {"M": 210,
 "L": {"S2": {"length": 10, "width": 5, "samplesTree": [[9.9, 3, 10, 3, 10.2, 206.94], [10.2, 1, 9.9, 0]]}},
 "W": {"S1": {"length": 2, "width": 5, "samplesTree": [[1.9, 3, 2.04, 104.97]]}},
 "B": {"S2": {"length": 10, "width": 5, "samplesTree": [[9.9, 3, 10.2, 21.97]]}}},
 "custom": {"browzwear": {"bend": {"length": "120", "width": 80}}}}`

func materialFiles(text string) fstest.MapFS {
	return fstest.MapFS{
		"mill/m.U3M": {Data: []byte(text)}, "mill/physics.json": {Data: []byte(physics)}, "mill/maps/white.png": plainPicture(color.White),
		"mill/maps/base.png": plainPicture(color.RGBA{200, 200, 40, 255}), "mill/maps/normal.png": plainPicture(color.RGBA{160, 100, 240, 255}),
	}
}

func readMaterial(t *testing.T, files fstest.MapFS, zipped bool) (fabric.Fabric, error) {
	dir := t.TempDir()
	if !zipped {
		if err := os.CopyFS(dir, files); err != nil {
			t.Fatal(err)
		}
		return fabric.Read(filepath.Join(dir, "mill", "m.U3M"))
	}
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	if archive.AddFS(files) != nil || archive.Close() != nil || os.WriteFile(filepath.Join(dir, "m.u3ma"), file.Bytes(), 0o600) != nil {
		t.Fatal("the zip was not written")
	}
	return fabric.Read(filepath.Join(dir, "m.u3ma"))
}

func TestAU3MMaterialComesWithItsMapsAndItsPhysics(t *testing.T) {
	for _, zipped := range []bool{false, true} {
		imported, err := readMaterial(t, materialFiles(material), zipped)
		if err != nil {
			t.Fatal(err)
		}
		saved, err := read(t, string(imported.Encode()))
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range []fabric.Fabric{imported, saved} {
			if !near(f.Warp, 2000, 0.002) || !near(f.Weft, 1000, 0.002) || !near(f.Shear, 50, 0.005) || !near(f.Density, 0.21, 1e-5) || !near(f.Thickness, 4e-4, 1e-5) ||
				!near(f.BendWarp, 12e-6, 1e-5) || f.Estimates != 1<<fabric.WarpBending|1<<fabric.WeftBending|1<<fabric.Friction || f.Note != "" {
				t.Errorf("its physics are %+v", f)
			}
			maps := f.Look.Maps()
			if f.Name != "Mill 42" || f.Fibre != "98 % cotton, 2 % elastane" || f.Look.Weave != texture.Twill || !near(f.Look.Colour.Y(), 0.1274, 0.02) ||
				!near(f.Look.Sheer, 0.25, 0.02) || f.Look.Roughness != 0.3 || f.Look.Back().Colour != (mgl32.Vec3{0, 0, 1}) ||
				!maps.Size.ApproxEqual(mgl32.Vec2{0.08, 0.04}) || mgl32.Abs(float32(maps.Relief.Pix[0])-160) > 2 {
				t.Errorf("it is %+v, with a tile of %v whose first normal is %v", f, maps.Size, maps.Relief.Pix[:2])
			}
		}
	}
}

func TestAU3MMaterialFromWindowsOrFinderIsTheSame(t *testing.T) {
	want, err := readMaterial(t, materialFiles(material), false)
	if err != nil {
		t.Fatal(err)
	}
	files := materialFiles("\ufeff" + strings.NewReplacer("\n", "\r\n", "maps/base.png", `Maps\\Sergé 1.PNG`, "physics.json", "PHYSICS.json").Replace(material))
	files["mill/maps/serge\u0301 1.png"], files["mill/._m.U3M"] = files["mill/maps/base.png"], &fstest.MapFile{Data: []byte{0, 5}}
	files["mill/physics.json"].Data = []byte("\ufeff" + strings.Replace(physics, `"120"`, `"120,0"`, 1))
	for _, zipped := range []bool{false, true} {
		if got, err := readMaterial(t, files, zipped); err != nil || !bytes.Equal(got.Encode(), want.Encode()) || got.Note != "" {
			t.Errorf("zipped %v: got %+v, %v", zipped, got, err)
		}
	}
}

func TestAU3MRepeatIsMirroredAndTurned(t *testing.T) {
	f, err := readMaterial(t, materialFiles(strings.Replace(material, `"height": 40}`, `"height": 40, "repeat": {"mode": "mirror_x", "rotation": -90}}`, 1)), false)
	if err != nil || !f.Look.Maps().Size.ApproxEqual(mgl32.Vec2{0.04, 0.16}) {
		t.Errorf("got %+v, %v", f, err)
	}
}

func TestABadU3MIsRefusedWithTheCause(t *testing.T) {
	for want, text := range map[string]string{
		"outside its own folder":    strings.Replace(material, "maps/base.png", "../../base.png", 1),
		"physics.json is not a PNG": strings.Replace(material, "maps/base.png", "physics.json", 1),
		`has the schema "2.0"`:      strings.Replace(material, "1.1", "2.0", 1), "is not a U3M material": `{"schema": "1.1"}`,
		"its real size is not known": strings.Replace(material, `, "width": 80, "height": 40`, "", 1),
		"weight_gsm is 0.21":         strings.Replace(material, `"weight": null`, `"weight": 0.21`, 1), "is cut off": material[:200],
	} {
		if _, err := readMaterial(t, materialFiles(text), false); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "m.U3M: ") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestThePublishedU3MFiles(t *testing.T) {
	// Its pictures are not published, and its constants would make it black and invisible.
	f, err := fabric.Read(reference.Path(t, "data/fabrics/u3m/example_1.0.u3m"))
	if err != nil || f.Name != "Example_0.9" || f.Look.Sheer != 0 || f.Look.Colour.X() < 0.3 || !strings.Contains(f.Note, "Example_0.9_BASE.jpg") || !f.Estimates.Has(fabric.Weight) {
		t.Errorf("got %+v, %v", f, err)
	}
	// The shear is the vendor's own figure, which is not read.
	for name, want := range map[string]fabric.Fabric{
		"cotton_knit": {Density: 0.3, Warp: 16.03 / 0.1524, Weft: 12.83 / 0.1525, Shear: 31}, "cupro": {Density: 0.1056, Warp: 25.08 / 0.0182, Weft: 26.71 / 0.0076, Shear: 33.9},
	} {
		f, err := fabric.Read(reference.Path(t, "data/fabrics/u3m/physics_"+name+".json"))
		if err != nil || !near(f.Density, want.Density, 1e-4) || !near(f.Warp, want.Warp, 0.01) || !near(f.Weft, want.Weft, 0.01) || !near(f.Shear, want.Shear, 0.21) {
			t.Errorf("%s: got %+v, %v", name, f, err)
		}
	}
}

func TestAWeaveIsGuessedAndOtherPeoplesKeysDoNoHarm(t *testing.T) {
	for keys, want := range map[string]texture.Weave{
		`"weave": "2/1 Twill"`: texture.Twill, `"name": "Silk satin"`: texture.Satin, `"weave": {"kind": "jacquard"}, "name": "x", "colourways": ["red", "blue"]`: texture.Jersey,
	} {
		if f, err := read(t, with(keys)); err != nil || f.Look.Weave != want || !f.Look.HasMaps() {
			t.Errorf("%s gives %+v, %v", keys, f.Look, err)
		}
	}
}

func TestColourwaysAreKeptByName(t *testing.T) {
	f, err := read(t, with(`"colourways": {"Old rose": "C98A8F", "Navy": "#1f2a48"}`))
	if way, _ := f.Colourways.Named("old ROSE"); err != nil || way.Colour != "#c98a8f" {
		t.Fatalf("got %q, %v", f.Colourways, err)
	}
	if err := f.Set(fabric.ColourwayList, "Moss=#5b6b3a; #fff, moss #000000"); err != nil || f.Colourways != "#ffffff, moss #000000" || f.Set(fabric.ColourwayList, "Moss") == nil {
		t.Errorf("got %q, %v", f.Colourways, err)
	}
}
