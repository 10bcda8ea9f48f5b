package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
)

type editCommand struct {
	File string `arg:"" optional:"" help:"A scene (.pintuck or scene.json), a pattern to wear (DXF, SVG or GarmentCode), a fabric file to sew the dress in, a picture to print on it, a body to dress, or a BVH clip to wear it through."`
}

// Help adds to the command's --help.
func (*editCommand) Help() string {
	return "Examples:\n\n\tpintuck summer.pintuck\n\tpintuck shirt.json"
}

// Run opens the window, and returns when it is closed.
func (c *editCommand) Run() error {
	history, path := scene.NewHistory(scene.Default()), ""
	if scenefile.IsScene(c.File) {
		sc, err := scenefile.Open(c.File)
		if err != nil {
			return err
		}
		history, path = scene.NewHistory(sc), c.File
	} else if c.File != "" {
		edit, err := editFor(c.File)
		if err != nil {
			return err
		}
		history.Do(edit(scene.Layer(0)))
	}
	return runEditor(opening{History: history, Path: path}, "pintuck drape --out DIR")
}

// opening is ui.Opening, which a build without cgo does not have.
type opening struct {
	History *scene.History
	Path    string
	Demo    bool
}

// runEditor names a command to use instead if the window cannot be opened.
func runEditor(o opening, instead string) error {
	ctx, stop := untilInterrupted()
	defer stop()
	switch err := openWindow(ctx, o); {
	case errors.Is(err, context.Canceled):
		return haltedError("interrupted; any unsaved work is offered when the editor next starts")
	case err != nil:
		return fmt.Errorf("%s; `%s` works without a window", strings.TrimSuffix(err.Error(), "."), instead)
	}
	return nil
}

// editFor returns how to open a file as what it is.
func editFor(path string) (func(scene.Target) scene.Edit, error) {
	if _, err := os.Stat(path); err != nil && !strings.ContainsAny(path, `./\`) {
		return nil, fmt.Errorf("%s: no such file or command; the commands are edit, drape, fit, demo, rig, body, pattern, swatch, paint, library, lab, lesson and bench", path)
	}
	if strings.EqualFold(filepath.Ext(path), library.Extension) {
		return nil, fmt.Errorf("%s: is a module; drop it on the window, or give it to pintuck library add", path)
	}
	if scenefile.IsStrokes(path) {
		swatch, err := scenefile.OpenStrokes(path)
		return func(scene.Target) scene.Edit { return scene.LaySwatch(swatch) }, err
	}
	return scene.Open(path)
}
