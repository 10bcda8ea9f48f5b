package cli

import (
	"context"
	"fmt"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/app/internal/thumbnail"
	"github.com/pintuck-cloth/pintuck/app/internal/web"
)

type libraryServe struct {
	Port      uint16 `placeholder:"N" help:"The port to listen on, at 127.0.0.1. The default is any that is free."`
	NoBrowser bool   `help:"Only print the address."`
}

// Help adds to the command's --help.
func (*libraryServe) Help() string {
	return `It prints the address, whose token is new at each start, and serves until Ctrl+C.
A click on a module puts it on the figure in the editor that was started last.

Examples:

	pintuck library serve
	pintuck library serve --port 8750 --no-browser`
}

// Run serves the catalogue until it is interrupted.
func (c *libraryServe) Run() error {
	ctx, stop := untilInterrupted()
	defer stop()
	modules := openEvenIfRefused()
	defer modules.Close()
	server, err := web.Serve(modules, int(c.Port))
	if err != nil {
		return err
	}
	defer server.Close()
	fmt.Println(server.Address())
	if !c.NoBrowser {
		go func() {
			if err := server.OpenInBrowser(); err != nil {
				tell(err.Error())
			}
		}()
	}
	for undrawn := server.Undrawn(); ; { // on this thread, the only one that may draw on macOS
		select {
		case <-ctx.Done():
			return nil
		case <-undrawn:
			if !drawThumbnails(ctx, modules) {
				undrawn = nil
			}
		}
	}
}

// drawThumbnails draws those that are missing. If it cannot it says why, but the modules are of use without.
func drawThumbnails(ctx context.Context, modules *library.Library) (drawn bool) {
	err := thumbnail.Complete(ctx, modules)
	if err != nil && ctx.Err() == nil {
		tell(fmt.Sprintf("no thumbnail was drawn: %v", err))
	}
	return err == nil
}
