package trims

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/picture"
)

func TestEveryBuiltInTrimIsSoundAndDescribed(t *testing.T) {
	described := func(name string, err error) {
		if about, tags := About(name); err != nil || about == "" || len(tags) == 0 {
			t.Errorf("%s: %q, %q, %v", name, about, tags, err)
		}
	}
	for _, a := range Accessories() {
		described(a.Name, a.Check())
	}
	for _, p := range Prints() {
		loaded, err := Load(p)
		if described(p.Source, err); err == nil && (loaded.Relief != nil) != p.Embroidered {
			t.Errorf("%s: its relief does not go with its embroidery", p.Source)
		}
	}
}

func TestARepeatHasNoJoin(t *testing.T) {
	picture := floral().(*image.RGBA)
	last, changes, cut := picture.Rect.Dx()-1, 0, 0
	for i := range last {
		for _, pair := range [][2]color.RGBA{{picture.RGBAAt(0, i), picture.RGBAAt(last, i)}, {picture.RGBAAt(i, 0), picture.RGBAAt(i, last)}} {
			if pair[0].A > 0 {
				cut++
			}
			if max(pair[0].A, pair[1].A)-min(pair[0].A, pair[1].A) > 200 {
				changes++
			}
		}
	}
	if cut == 0 || changes > cut/10 {
		t.Errorf("of %d inked pixels on its edges, %d have no match on the other side", cut, changes)
	}
}

func save(t *testing.T, path string, data []byte) string {
	t.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func asPNG(width, height int, grey uint8) []byte {
	picture := image.NewGray(image.Rect(0, 0, width, height))
	for i := range picture.Pix {
		picture.Pix[i] = grey
	}
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // to memory
	return file.Bytes()
}

func TestAPictureKeepsItsShapeAndIsReadAgainWhenItChanges(t *testing.T) {
	path := filepath.Join(t.TempDir(), "logo.jpg")
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 40, 10)), nil); err != nil {
		t.Fatal(err)
	}
	for i, c := range []struct {
		file   []byte
		height float32
		grey   uint8
	}{{photo.Bytes(), 0.05, 0}, {asPNG(6000, 30, 77), 0.001, 77}, {asPNG(1, 1, 200), 0.2, 200}} {
		if err := os.Chtimes(save(t, path, c.file), time.Time{}, time.Unix(int64(i+1), 0)); err != nil {
			t.Fatal(err)
		}
		p, err := Load(scene.Print{Source: path, Width: 0.2})
		if err != nil {
			t.Fatal(err)
		}
		if miss := p.Size.Y()/c.height - 1; miss*miss > 1e-6 || p.Picture.Rect.Dx() > finestPrint || p.Picture.RGBAAt(0, 0) != (color.RGBA{c.grey, c.grey, c.grey, 255}) {
			t.Errorf("picture %d is %v m and %v pixels, of %v", i, p.Size, p.Picture.Rect, p.Picture.At(0, 0))
		}
	}
}

func TestAPhotographStandsAsItWasTaken(t *testing.T) {
	lying := image.NewGray(image.Rect(0, 0, 32, 16))
	draw.Draw(lying, image.Rect(0, 0, 16, 16), image.White, image.Point{}, draw.Src)
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, lying, nil); err != nil {
		t.Fatal(err)
	}
	// An Exif segment with one tag: orientation 6, as from a phone held upright. The stored left is then the top.
	exif := []byte("\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01" +
		"\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00")
	picture, err := Picture(save(t, filepath.Join(t.TempDir(), "photo.jpg"), slices.Insert(photo.Bytes(), 2, exif...)))
	if err != nil {
		t.Fatal(err)
	}
	top, _, _, _ := picture.At(8, 4).RGBA()
	bottom, _, _, _ := picture.At(8, 28).RGBA()
	if size := picture.Bounds().Size(); size != image.Pt(16, 32) || top < 0xf000 || bottom > 0x1000 {
		t.Errorf("it is %v, with %#x at the top and %#x at the bottom", size, top, bottom)
	}
}

func TestABadPictureIsRefusedWithTheReason(t *testing.T) {
	whole := asPNG(64, 64, 9)
	huge := bytes.Clone(whole) // by its header alone, so that decoding it would fail another way
	binary.BigEndian.PutUint32(huge[16:], 16385)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for want, file := range map[string][]byte{
		"is 16385 × 64 pixels, over the limit": huge, "is damaged or cut short": whole[:len(whole)-20], "is not a PNG or JPEG": []byte("GIF89a"), "is empty": nil,
	} {
		if _, err := Picture(save(t, filepath.Join(t.TempDir(), "p.png"), file)); err == nil || !strings.Contains(err.Error(), "p.png: "+want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := Picture("gingam"); err == nil || !strings.Contains(err.Error(), "gingham") {
		t.Errorf("got %v for a mistyped name", err)
	}
}

func TestShapesFaceTheWayThatTheirTrianglesTurn(t *testing.T) {
	for name, s := range map[string]Shape{"button": Button(0.02), "tooth": Tooth(0.005, 0.004), "slider": Slider(0.005), "buckle": Buckle(0.03), "bow": Bow(0.1)} {
		highest := 0
		for v, p := range s.Points {
			if p.Z() > s.Points[highest].Z() {
				highest = v
			}
		}
		if s.Normals[highest].Z() < 0.3 {
			t.Errorf("the %s is inside out: its top faces %v", name, s.Normals[highest])
		}
		for _, c := range s.Triangles {
			face := s.Points[c[1]].Sub(s.Points[c[0]]).Cross(s.Points[c[2]].Sub(s.Points[c[0]]))
			if face.Dot(s.Normals[c[0]].Add(s.Normals[c[1]]).Add(s.Normals[c[2]])) < -1e-12 {
				t.Fatalf("a triangle of the %s faces against its normals", name)
			}
		}
	}
}

func TestRepeatsKeepThePicturesSize(t *testing.T) {
	corner := image.NewRGBA(image.Rect(0, 0, 40, 20)) // inked in its top left quarter
	draw.Draw(corner, image.Rect(0, 0, 20, 10), image.Black, image.Point{}, draw.Src)
	p := scene.PrintOf(save(t, filepath.Join(t.TempDir(), "p.png"), picture.PNG(corner, 0.008)))
	for repeat, want := range map[scene.Repeat]string{scene.Block: "#.#./..../#.#./..../", scene.HalfDrop: "#.../..#./#.../..#./", scene.Mirror: "#..#/..../..../#..#/"} {
		p.Repeat = repeat
		loaded, err := Load(p)
		if err != nil {
			t.Fatal(err)
		}
		var got string
		for i := range 16 { // the quarters of four pictures, each 4 × 2 mm, from the tile's corner
			x, y := 0.004*(float32(i%4)+0.5)/loaded.Size.X(), 0.002*(float32(i/4)+0.5)/loaded.Size.Y()
			box := loaded.Picture.Rect
			got += string(".#"[loaded.Picture.RGBAAt(int(x*float32(box.Dx()))%box.Dx(), int(y*float32(box.Dy()))%box.Dy()).A/0xff])
			if i%4 == 3 {
				got += "/"
			}
		}
		if got != want {
			t.Errorf("%s is %s, want %s", repeat, got, want)
		}
	}
}

func TestAStripeTakesItsColoursAndItsShare(t *testing.T) {
	p, err := Load(scene.Print{Source: "stripes", Width: 0.02, Ink: "#ff0000", Ground: "#0000ff", Share: 0.25})
	if err != nil {
		t.Fatal(err)
	}
	var red, blue int
	for x := range p.Picture.Rect.Dx() {
		c := p.Picture.RGBAAt(x, 7)
		red, blue = red+int(c.R), blue+int(c.B)
	}
	if blue != 3*red {
		t.Errorf("it has %d of red to %d of blue", red, blue)
	}
}
