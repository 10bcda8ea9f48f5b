package export

import (
	"context"

	"github.com/pintuck-cloth/pintuck/app/internal/classroom"
)

// Energies writes a lesson's history as CSV. If it fails, an earlier file is still whole.
func Energies(ctx context.Context, path string, lesson *classroom.Snapshot) error {
	return replaceOne(ctx, path, lesson.WriteCSV)
}
