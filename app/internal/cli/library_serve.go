package cli

import (
	"fmt"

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
	<-ctx.Done()
	return nil
}
