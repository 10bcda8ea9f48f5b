package export

import (
	"context"
	"image"
	"image/png"
	"io"
	"path/filepath"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
	"github.com/pintuck-cloth/pintuck/app/internal/classroom"
)

// replaceOne writes a single file, and makes its folder.
func replaceOne(ctx context.Context, path string, write func(io.Writer) error) error {
	return atomicfile.Replace(ctx, filepath.Dir(path), []atomicfile.File{{Name: filepath.Base(path), Write: write}})
}

// PNG writes one picture. If it fails, an earlier file is still whole.
func PNG(ctx context.Context, path string, picture image.Image) error {
	return replaceOne(ctx, path, asPNG(picture))
}

// Bytes does the same for a file that is ready.
func Bytes(ctx context.Context, path string, data []byte) error {
	return replaceOne(ctx, path, atomicfile.Bytes(data))
}

// Energies writes a lesson's history as CSV. If it fails, an earlier file is still whole.
func Energies(ctx context.Context, path string, lesson *classroom.Snapshot) error {
	return replaceOne(ctx, path, lesson.WriteCSV)
}

func asPNG(picture image.Image) func(io.Writer) error {
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	return func(w io.Writer) error { return encoder.Encode(w, picture) }
}
