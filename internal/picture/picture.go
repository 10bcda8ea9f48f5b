// Package picture reads the PNG and JPEG files that people hand to Pintuck, and the real sizes that they state.
package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"

	"github.com/disintegration/imaging"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// LongestSide is the limit of any picture, in pixels.
const LongestSide = 16384

// Read is Decode for a file, which its errors name.
func Read(path string) (image.Image, error) {
	data, err := ReadBytes(path)
	if err != nil {
		return nil, err
	}
	picture, err := Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return picture, nil
}

// ReadBytes returns a picture's file as it is. It refuses a large one that is over the limit without reading it all.
func ReadBytes(path string) ([]byte, error) {
	return userfile.ReadBytes(path, func(file *io.SectionReader) error { return CheckLimit(userfile.Head(file)) })
}

// CheckLimit refuses a PNG or JPEG that is over the limit, and passes anything else.
func CheckLimit(data []byte) error {
	if size, err := sizeOf(data); max(size.X, size.Y) > LongestSide {
		return err
	}
	return nil
}

// Decode goes by what the data holds, whatever its file is called, and turns a photograph the way that it was taken.
func Decode(data []byte) (image.Image, error) {
	if _, err := sizeOf(data); err != nil {
		return nil, err
	}
	picture, err := imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true))
	if err != nil {
		return nil, fmt.Errorf("is damaged or cut short: %w", err)
	}
	return picture, nil
}

func isPNG(data []byte) bool { return bytes.HasPrefix(data, []byte("\x89PNG")) }

// sizeOf reads only the header.
func sizeOf(data []byte) (image.Point, error) {
	readSize := jpeg.DecodeConfig
	if isPNG(data) {
		readSize = png.DecodeConfig
	}
	header, err := readSize(bytes.NewReader(data))
	if err != nil {
		return image.Point{}, fmt.Errorf("is not a PNG or JPEG picture that can be read: %w", err)
	}
	size := image.Pt(header.Width, header.Height)
	return size, CheckSize(size)
}

// CheckSize refuses a picture that is empty or over the limit. Its error goes after the picture's name.
func CheckSize(size image.Point) error {
	switch {
	case max(size.X, size.Y) > LongestSide:
		return fmt.Errorf("is %d × %d pixels, over the limit of 16,384 a side", size.X, size.Y)
	case min(size.X, size.Y) < 1:
		return fmt.Errorf("is %d × %d pixels, and so holds no picture", size.X, size.Y)
	}
	return nil
}

// Shrunk averages squares of pixels until the picture is within a size. It goes row by row: a smoother filter would take a gigabyte for the largest.
func Shrunk(picture image.Image, within int) *image.RGBA {
	bounds := picture.Bounds()
	by := (max(bounds.Dx(), bounds.Dy()) + within - 1) / within
	small := image.NewRGBA(image.Rect(0, 0, max(bounds.Dx()/by, 1), max(bounds.Dy()/by, 1)))
	if by == 1 {
		draw.Draw(small, small.Rect, picture, bounds.Min, draw.Src)
		return small
	}
	band := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), min(by, bounds.Dy())))
	wide, high := min(by, bounds.Dx()), band.Rect.Dy()
	for y := range small.Rect.Dy() {
		draw.Draw(band, band.Rect, picture, bounds.Min.Add(image.Pt(0, y*by)), draw.Src)
		for i := range small.Stride {
			sum := wide * high / 2
			for row := range high {
				for column := range wide {
					sum += int(band.Pix[row*band.Stride+4*(i/4*by+column)+i%4])
				}
			}
			small.Pix[y*small.Stride+i] = uint8(sum / (wide * high))
		}
	}
	return small
}

// Mirrored returns the tile of a picture that is reflected at each repeat: across, down or both.
func Mirrored(picture image.Image, across, down bool) image.Image {
	beside := func(first, second image.Image, step image.Point) image.Image {
		both := imaging.New(first.Bounds().Dx()+step.X, first.Bounds().Dy()+step.Y, image.Transparent)
		return imaging.Paste(imaging.Paste(both, first, image.Point{}), second, step)
	}
	if across {
		picture = beside(picture, imaging.FlipH(picture), image.Pt(picture.Bounds().Dx(), 0))
	}
	if down {
		picture = beside(picture, imaging.FlipV(picture), image.Pt(0, picture.Bounds().Dy()))
	}
	return picture
}

// Compact returns a picture as a fine JPEG, or as a PNG if any of it is clear.
func Compact(picture image.Image) (data []byte, mediaType string) {
	var file bytes.Buffer
	if solid, ok := picture.(interface{ Opaque() bool }); !ok || !solid.Opaque() {
		_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture) // both refuse only sizes that CheckSize does
		return file.Bytes(), "image/png"
	}
	if p, ok := picture.(*image.NRGBA); ok { // the same, when it is opaque, and much quicker to encode
		picture = &image.RGBA{Pix: p.Pix, Stride: p.Stride, Rect: p.Rect}
	}
	_ = jpeg.Encode(&file, picture, &jpeg.Options{Quality: 92})
	return file.Bytes(), "image/jpeg"
}
