package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/units"
)

// StatedWidth returns how wide a picture says that it is, upright, in metres.
// Cameras and screens write 72 or 96 dpi whatever they show, so those state nothing, and nor does a camera's own figure.
func StatedWidth(data []byte) (width float32, stated bool) {
	size, err := sizeOf(data)
	if err != nil {
		return 0, false
	}
	var h header
	if isPNG(data) {
		h.readPNG(data)
	} else {
		h.readJPEG(data)
	}
	if h.sideways {
		size.X = size.Y
	}
	if h.photograph || !(h.dpi >= 100 && h.dpi <= 20_000) {
		return 0, false
	}
	return float32(float64(size.X) / h.dpi * units.Inch), true
}

// header is what a file says besides its pixels. The standard decoders pass over it.
type header struct {
	dpi                  float64
	sideways, photograph bool
}

const pngHeaderEnd = 33 // the signature and the IHDR chunk

func (h *header) readPNG(data []byte) {
	for rest := data[pngHeaderEnd:]; len(rest) >= 17; {
		if string(rest[4:8]) == "pHYs" && rest[16] == 1 { // in pixels a metre
			h.dpi = float64(binary.BigEndian.Uint32(rest[8:])) * units.Inch
		}
		rest = rest[min(int64(binary.BigEndian.Uint32(rest))+12, int64(len(rest))):]
	}
}

func (h *header) readJPEG(data []byte) {
	const startOfScan = 0xda
	for rest := data[2:]; len(rest) >= 4 && rest[0] == 0xff && rest[1] != startOfScan; {
		end := min(2+max(int(binary.BigEndian.Uint16(rest[2:])), 2), len(rest))
		if jfif, ok := bytes.CutPrefix(rest[4:end], []byte("JFIF\x00")); ok && len(jfif) >= 5 {
			h.dpi = max(h.dpi, float64(binary.BigEndian.Uint16(jfif[3:]))*map[byte]float64{1: 1, 2: 2.54}[jfif[2]])
		} else if tiff, ok := bytes.CutPrefix(rest[4:end], []byte("Exif\x00\x00")); ok && len(tiff) >= 8 {
			h.readEXIF(tiff)
		}
		rest = rest[end:]
	}
}

// readEXIF goes by CIPA DC-008.
func (h *header) readEXIF(tiff []byte) {
	const orientation, xResolution, resolutionUnit, details, exposureTime = 0x112, 0x11a, 0x128, 0x8769, 0x829a
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	follow := func(offset []byte) []byte { return tiff[min(int64(order.Uint32(offset)), int64(len(tiff))):] }
	values := map[uint16][]byte{}
	list := func(directory []byte) {
		for i := 0; 14+12*i <= len(directory) && i < int(order.Uint16(directory)); i++ {
			values[order.Uint16(directory[2+12*i:])] = directory[10+12*i : 14+12*i]
		}
	}
	if list(follow(tiff[4:])); values[details] != nil {
		list(follow(values[details]))
	}
	h.sideways = values[orientation] != nil && order.Uint16(values[orientation]) >= 5
	h.photograph = values[exposureTime] != nil
	if values[xResolution] == nil || len(follow(values[xResolution])) < 8 {
		return
	}
	ratio := follow(values[xResolution])
	dpi := float64(order.Uint32(ratio)) / float64(max(order.Uint32(ratio[4:]), 1))
	if unit := values[resolutionUnit]; unit != nil && order.Uint16(unit) == 3 {
		dpi *= 2.54
	}
	h.dpi = max(h.dpi, dpi)
}

// PNG returns a picture as a file that states its width, given in metres.
func PNG(picture image.Image, width float32) []byte {
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture) // which refuses only an empty one
	perMetre := binary.BigEndian.AppendUint32(nil, uint32(math.Round(float64(picture.Bounds().Dx())/float64(width))))
	chunk := slices.Concat([]byte("\x00\x00\x00\x09pHYs"), perMetre, perMetre, []byte{1})
	return slices.Insert(file.Bytes(), pngHeaderEnd, binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))...)
}
