// Command pintuck sews garments on a body, drapes them, and shows where they press.
// With no arguments it opens the editor; pintuck --help lists the rest.
package main

import (
	"os"

	"github.com/pintuck-cloth/pintuck/app"
)

func main() { os.Exit(app.Main(os.Args[1:])) }
