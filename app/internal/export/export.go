// Package export writes a finished drape as meshes, tables and pictures.
package export

import (
	"context"
	"errors"
	"image"
	"io"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// The pictures' file names.
const (
	DrapePicture    = "drape.png"
	PressurePicture = "pressure.png"
)

// mapPicture is the file name of a map's.
func mapPicture(m scene.Map) string {
	if m == scene.PressureMap {
		return PressurePicture
	}
	return m.String() + "-map.png"
}

// Pictures are a drape's pictures, by their file names. A machine that cannot draw has none.
type Pictures map[string]image.Image

// Drape writes a drape's files into dir. If it fails or is cancelled, what dir held before is still whole.
// It removes any of an earlier drape's pictures that this one lacks.
func Drape(ctx context.Context, dir string, frame *drape.Frame, outcome drape.Outcome, pictures Pictures) error {
	if !finite(frame) {
		return errors.New("the simulation broke down and left no cloth to write; try another spacing or fabric")
	}
	files := []atomicfile.File{
		{Name: "garment.obj", Write: func(w io.Writer) error { return writeGarmentOBJ(w, frame) }},
		{Name: "body.obj", Write: func(w io.Writer) error { return writeBodyOBJ(w, frame.Figure) }},
		{Name: "garment.glb", Write: func(w io.Writer) error { return writeGLB(w, frame) }},
		{Name: "pressure.csv", Write: func(w io.Writer) error { return writePressureCSV(w, frame) }},
		{Name: "report.json", Write: func(w io.Writer) error { return writeReport(w, frame, outcome) }},
	}
	var stale []string
	if frame.Collisions == nil {
		stale = append(stale, collisionsFile)
	} else {
		files = append(files, atomicfile.File{Name: collisionsFile, Write: func(w io.Writer) error { return writeCollisions(w, frame.Collisions) }})
	}
	names := []string{DrapePicture}
	for _, m := range scene.Maps() {
		names = append(names, mapPicture(m))
	}
	for _, name := range names {
		if picture, drawn := pictures[name]; drawn {
			files = append(files, atomicfile.File{Name: name, Write: asPNG(picture)})
		} else {
			stale = append(stale, name)
		}
	}
	return atomicfile.Replace(ctx, dir, files, stale...)
}

func finite(frame *drape.Frame) bool {
	for i, p := range frame.Points {
		if sum := p[0] + p[1] + p[2] + frame.Pressure[i]; sum*0 != 0 { // NaN for NaN and the infinities alone
			return false
		}
	}
	return true
}
