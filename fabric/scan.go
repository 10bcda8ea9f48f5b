package fabric

import (
	"cmp"
	"fmt"
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/texture"
	"github.com/pintuck-cloth/pintuck/internal/f32"
	"github.com/pintuck-cloth/pintuck/internal/picture"
)

// Scan is the pictures of a real cloth. It is never changed.
type Scan struct {
	face *scanSide
	back *scanSide // nil if it is as the face
}

type scanSide struct {
	stored scanSheet
	maps   texture.Maps
	colour mgl32.Vec3 // their mean
	cover  float32
}

// scanSheet is a scan in a fabric file. Its pictures are PNG or JPEG files in base64, so that the one file holds everything.
type scanSheet struct {
	Width     float32    `json:"width_cm"`
	Height    float32    `json:"height_cm"`
	Colour    []byte     `json:"colour"`
	Normal    []byte     `json:"normal,omitempty"`
	Roughness []byte     `json:"roughness,omitempty"`
	Back      *scanSheet `json:"back,omitempty"`
}

// Scanned returns the fabric with the surface and the colour of a tile.
func (f Fabric) Scanned(tile texture.Maps) Fabric {
	side := newScanSide(scanSheet{Width: 100 * tile.Size.X(), Height: 100 * tile.Size.Y()}, tile)
	side.stored.Colour, _ = picture.Compact(tile.Colour)
	f.Look = f.Look.in(side.colour)
	f.Look.Scan, f.Look.WeftColour, f.Look.BackColour, f.Colourways = &Scan{face: side}, mgl32.Vec3{}, mgl32.Vec3{}, ""
	return f
}

func newScanSide(stored scanSheet, maps texture.Maps) *scanSide {
	side := &scanSide{stored: stored, maps: maps}
	side.colour, side.cover = maps.Mean()
	return side
}

func (s *Scan) side(back bool) *scanSide {
	if back && s.back != nil {
		return s.back
	}
	return s.face
}

// shows reports whether a colour is the side's own, but for the rounding of a hex colour and of a JPEG.
func (s *scanSide) shows(colour mgl32.Vec3) bool {
	for k, own := range s.colour {
		if mgl32.Abs(f32.Sqrt(own)-f32.Sqrt(colour[k])) > 0.012 {
			return false
		}
	}
	return true
}

func (s *scanSide) mapsIn(colour mgl32.Vec3, cover float32) texture.Maps {
	maps := s.maps
	if !s.shows(colour) {
		maps = maps.Dyed(colour)
	}
	if mgl32.Abs(cover-s.cover) > 0.01 {
		maps = maps.Thinned(cover / max(s.cover, 0.01))
	}
	return maps
}

func (s *Scan) sheet() *scanSheet {
	if s == nil {
		return nil
	}
	sheet := s.face.stored
	if sheet.Back = nil; s.back != nil {
		sheet.Back = &s.back.stored
	}
	return &sheet
}

func (s *scanSheet) read() (scan *Scan, err error) {
	scan = &Scan{}
	if scan.face, err = s.readSide("scan"); err == nil && s.Back != nil {
		scan.back, err = s.Back.readSide("scan.back")
	}
	return scan, err
}

// readSide derives from the colours whatever map is not given.
func (s *scanSheet) readSide(key string) (*scanSide, error) {
	const least, most = 0.05, 1000 // cm
	if !(min(s.Width, s.Height) >= least && max(s.Width, s.Height) <= most) {
		return nil, fmt.Errorf("%s is %g × %g cm, and its width_cm and height_cm must be between %g and %d", key, s.Width, s.Height, least, most)
	}
	var failure error
	decode := func(name string, data []byte) image.Image {
		decoded, err := picture.Decode(data)
		if err != nil {
			failure = cmp.Or(failure, fmt.Errorf("%s.%s %w", key, name, err))
			return image.NewGray(image.Rect(0, 0, 1, 1))
		}
		return picture.Shrunk(decoded, texture.FinestScan)
	}
	maps := texture.FromColours(decode("colour", s.Colour), mgl32.Vec2{s.Width / 100, s.Height / 100})
	if s.Normal != nil {
		maps = maps.WithNormals(decode("normal", s.Normal))
	}
	if s.Roughness != nil {
		maps = maps.WithRoughness(decode("roughness", s.Roughness))
	}
	return newScanSide(*s, maps), failure
}
