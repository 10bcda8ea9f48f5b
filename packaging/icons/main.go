// Command icons draws an SVG icon into each of the files named after it:
// SIZE:FILE.png at that many pixels a side, and FILE.ico or FILE.icns at every size that Windows or macOS asks for.
package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/disintegration/imaging"
	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
)

// largest is the side of the one drawing that every size is reduced from, in pixels.
const largest = 1024

func main() {
	log.SetFlags(0)
	if len(os.Args) < 3 {
		log.Fatal("usage: icons ICON.svg SIZE:FILE.png|FILE.ico|FILE.icns...")
	}
	icon, err := draw(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	for _, target := range os.Args[2:] {
		if err := write(icon, target); err != nil {
			log.Fatal(err)
		}
	}
}

func draw(path string) (image.Image, error) {
	svg, err := oksvg.ReadIcon(path, oksvg.StrictErrorMode)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	// The library scales shapes, but not the pens that outline them.
	scale := largest / svg.ViewBox.W
	for i := range svg.SVGPaths {
		pen := &svg.SVGPaths[i]
		pen.LineWidth *= scale
		dashes := make([]float64, len(pen.Dash))
		for d, length := range pen.Dash {
			dashes[d] = length * scale
		}
		pen.Dash = dashes
	}
	svg.SetTarget(0, 0, largest, largest)
	icon := image.NewRGBA(image.Rect(0, 0, largest, largest))
	svg.Draw(rasterx.NewDasher(largest, largest, rasterx.NewScannerGV(largest, largest, icon, icon.Bounds())), 1)
	return icon, nil
}

func write(icon image.Image, target string) error {
	switch filepath.Ext(target) {
	case ".ico":
		return save(target, ico(icon))
	case ".icns":
		return save(target, icns(icon))
	}
	size, path, _ := strings.Cut(target, ":")
	side, err := strconv.Atoi(size)
	if err != nil || side < 1 || side > largest || filepath.Ext(path) != ".png" {
		return fmt.Errorf("%s: is not FILE.ico, FILE.icns or SIZE:FILE.png with a size from 1 to %d", target, largest)
	}
	return save(path, reduced(icon, side))
}

func save(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}

// reduced returns the icon as a PNG file.
func reduced(icon image.Image, side int) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, imaging.Resize(icon, side, side, imaging.Box)) // a buffer takes anything
	return file.Bytes()
}

// ico is a table of pictures, and then the pictures.
func ico(icon image.Image) []byte {
	sides := []int{16, 24, 32, 48, 64, 256}
	const headerBytes, rowBytes, planes, bitsPerPixel = 6, 16, 1, 32
	table := []byte{0, 0, 1, 0, byte(len(sides)), 0}
	var pictures []byte
	for _, side := range sides {
		picture := reduced(icon, side)
		table = append(table, byte(side), byte(side), 0, 0, planes, 0, bitsPerPixel, 0) // 256 is written as 0
		table = binary.LittleEndian.AppendUint32(table, uint32(len(picture)))
		table = binary.LittleEndian.AppendUint32(table, uint32(headerBytes+rowBytes*len(sides)+len(pictures)))
		pictures = append(pictures, picture...)
	}
	return append(table, pictures...)
}

// icns is a chunk that holds a chunk for each picture, whose tag tells its size and whether it is for a Retina screen.
func icns(icon image.Image) []byte {
	chunk := func(tag string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(tag), uint32(8+len(data))), data...)
	}
	var pictures []byte
	for _, kind := range []struct {
		tag  string
		side int
	}{{"ic11", 32}, {"ic12", 64}, {"ic07", 128}, {"ic08", 256}, {"ic13", 256}, {"ic09", 512}, {"ic14", 512}, {"ic10", 1024}} {
		pictures = append(pictures, chunk(kind.tag, reduced(icon, kind.side))...)
	}
	return chunk("icns", pictures)
}
