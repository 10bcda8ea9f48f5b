//go:build cgo

package cli

import (
	"context"

	"github.com/pintuck-cloth/pintuck/app/internal/ui"
)

func openWindow(ctx context.Context, o opening) error { return ui.Run(ctx, ui.Opening(o)) }
