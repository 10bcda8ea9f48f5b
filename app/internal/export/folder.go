package export

import (
	"context"
	"io"
	"path/filepath"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
)

// Prepare is atomicfile.Prepare.
func Prepare(dir string) error { return atomicfile.Prepare(dir) }

// replaceOne writes a single file, and makes its folder.
func replaceOne(ctx context.Context, path string, write func(io.Writer) error) error {
	return atomicfile.Replace(ctx, filepath.Dir(path), []atomicfile.File{{Name: filepath.Base(path), Write: write}})
}
