package export

import (
	"context"
	"path/filepath"

	"github.com/pintuck-cloth/pintuck/app/internal/classroom"
)

// Energies writes a lesson's history as CSV. If it fails, an earlier file is still whole.
func Energies(ctx context.Context, path string, lesson *classroom.Snapshot) error {
	return replace(ctx, filepath.Dir(path), []file{{filepath.Base(path), lesson.WriteCSV}}, nil)
}
