package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"slices"
	"testing"

	"github.com/pintuck-cloth/pintuck/internal/units"
)

func segment(marker byte, body []byte) []byte {
	return append(binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(len(body)+2)), body...)
}

// photo is 600 × 300 pixels as it is stored.
func photo(segments ...[]byte) []byte {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, 600, 300)), nil)
	return slices.Insert(file.Bytes(), 2, slices.Concat(segments...)...)
}

func jfif(unit byte, density uint16) []byte {
	return segment(0xe0, append(binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint16([]byte{'J', 'F', 'I', 'F', 0, 1, 1, unit}, density), density), 0, 0))
}

// exif has an orientation, a resolution and one more tag.
func exif(orientation, dpi uint32, another uint16) []byte {
	order := binary.LittleEndian
	body := order.AppendUint16([]byte("Exif\x00\x00II*\x00\x08\x00\x00\x00"), 3)
	for _, entry := range [][3]uint32{{0x112, 3, orientation}, {0x11a, 5, 50}, {uint32(another), 3, 2}} {
		body = order.AppendUint32(order.AppendUint32(order.AppendUint16(order.AppendUint16(body, uint16(entry[0])), uint16(entry[1])), 1), entry[2])
	}
	return segment(0xe1, order.AppendUint32(order.AppendUint32(order.AppendUint32(body, 0), 10*dpi), 10))
}

func TestStatedWidth(t *testing.T) {
	const unit, exposure = 0x128, 0x829a
	for name, c := range map[string]struct {
		file []byte
		want float64 // m
	}{
		"a PNG of ours": {PNG(image.NewGray16(image.Rect(0, 0, 500, 9)), 0.05), 0.05},
		"a scan":        {photo(jfif(1, 300)), 0.0508}, "one in dots a cm": {photo(jfif(2, 100)), 0.06},
		"one with only EXIF": {photo(exif(1, 600, unit)), 0.0254}, "one on its side": {photo(jfif(1, 72), exif(6, 300, unit)), 0.0254},
		"a screenshot": {photo(jfif(1, 96)), 0}, "an aspect ratio": {photo(jfif(0, 300)), 0}, "a camera's 300 dpi": {photo(exif(1, 300, exposure)), 0}, "nothing": {photo(), 0},
	} {
		if got, stated := StatedWidth(c.file); stated != (c.want > 0) || math.Abs(float64(got)-c.want) > 1e-5 {
			t.Errorf("%s states %g m (%t), want %g", name, got, stated, c.want)
		}
		if _, err := Decode(c.file); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		for i := range min(len(c.file), 120) { // no damage may make it panic
			damaged := bytes.Clone(c.file)
			damaged[i] = 0xff
			StatedWidth(damaged)
			StatedWidth(c.file[:i])
		}
	}
}

func TestSixteenBitGreyShrinksToItsMean(t *testing.T) {
	p := image.NewGray16(image.Rect(0, 0, 8, 4))
	for i := range 16 {
		p.SetGray16(2*i%8, i/4, color.Gray16{Y: 0xc8c8})
	}
	decoded, err := Decode(PNG(p, 1))
	if small := Shrunk(decoded, 4); err != nil || small.Rect.Size() != image.Pt(4, 2) || small.RGBAAt(3, 1) != (color.RGBA{100, 100, 100, 255}) {
		t.Errorf("got %v, %v", small, err)
	}
}

// The pixels are left to the standard decoders. What is written here reads the headers.
func FuzzStatedWidth(f *testing.F) {
	f.Add(PNG(image.NewGray(image.Rect(0, 0, 5, 2)), 0.001))
	f.Add(photo(jfif(2, 100), exif(6, 300, 0x8769))[:800])
	f.Fuzz(func(t *testing.T, data []byte) {
		if width, stated := StatedWidth(data); stated != (width > 0) || !(width <= LongestSide*units.Inch/100+1e-3) || stated && CheckLimit(data) != nil {
			t.Errorf("it states %g m (%t)", width, stated)
		}
	})
}
