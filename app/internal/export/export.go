// Package export writes a finished drape as meshes, tables and pictures.
package export

import (
	"context"
	"errors"
	"image"
	"image/png"
	"io"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
)

// The pictures' file names.
const (
	DrapePicture    = "drape.png"
	PressurePicture = "pressure.png"
)

// Pictures are a drape's pictures. The zero value is none, for a machine that cannot draw.
type Pictures struct{ drape, pressure image.Image }

// Drape writes a drape's files into dir. If it fails or is cancelled, what dir held before is still whole.
// With no pictures it writes the rest, and removes those of an earlier drape.
func Drape(ctx context.Context, dir string, frame *drape.Frame, outcome drape.Outcome, pictures Pictures) error {
	if !finite(frame) {
		return errors.New("the simulation broke down and left no cloth to write; try another spacing or fabric")
	}
	files := []file{
		{"garment.obj", func(w io.Writer) error { return writeGarmentOBJ(w, frame) }},
		{"body.obj", func(w io.Writer) error { return writeBodyOBJ(w, frame.Figure) }},
		{"garment.glb", func(w io.Writer) error { return writeGLB(w, frame) }},
		{"pressure.csv", func(w io.Writer) error { return writePressureCSV(w, frame) }},
		{"report.json", func(w io.Writer) error { return writeReport(w, frame, outcome) }},
	}
	var stale []string
	if frame.Collisions == nil {
		stale = append(stale, collisionsFile)
	} else {
		files = append(files, file{collisionsFile, func(w io.Writer) error { return writeCollisions(w, frame.Collisions) }})
	}
	if pictures.drape == nil {
		return replace(ctx, dir, files, append(stale, DrapePicture, PressurePicture))
	}
	return replace(ctx, dir, append(files, file{DrapePicture, asPNG(pictures.drape)}, file{PressurePicture, asPNG(pictures.pressure)}), stale)
}

func finite(frame *drape.Frame) bool {
	for i, p := range frame.Points {
		if sum := p[0] + p[1] + p[2] + frame.Pressure[i]; sum*0 != 0 { // NaN for NaN and the infinities alone
			return false
		}
	}
	return true
}

func asPNG(picture image.Image) func(io.Writer) error {
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	return func(w io.Writer) error { return encoder.Encode(w, picture) }
}
