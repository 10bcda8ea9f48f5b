//go:build cgo

package ui

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/ncruces/zenity"

	"github.com/adrg/xdg"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
)

func (e *editor) openAction() action {
	if e.inLab() {
		return e.openFabricAction()
	}
	if room, ok := e.room.(interface{ ownOpen() action }); ok {
		return room.ownOpen()
	}
	return action{
		name: "Open file…", icon: "open", shortcut: shortcut{glfw.KeyO, command}, disabled: e.asking,
		tip: "Open a scene, a pattern (DXF, SVG or GarmentCode), a fabric file or a U3M material, a picture to print, a light, brush strokes, an exported module, a BVH motion or a body: a mesh, a scan, an SMPL model, a table of measurements or a multibody figure. " +
			"Dropping it on the window does the same",
		run: func() {
			e.askForPath("Open a scene, pattern, fabric, picture, body or motion", func(path string) { e.openFiles(path) }, zenity.FileFilters{
				filterFor("All that Pintuck opens", append(scene.Extensions(), scenefile.Extension, scenefile.StrokesExtension, library.Extension)),
				filterFor("Scenes", []string{scenefile.Extension}), {Name: "All files", Patterns: []string{"*"}},
			})
		},
	}
}

func filterFor(name string, extensions []string) zenity.FileFilter {
	filter := zenity.FileFilter{Name: name, CaseFold: true}
	for _, extension := range extensions {
		filter.Patterns = append(filter.Patterns, "*"+extension)
	}
	return filter
}

// askForPath shows the system's file dialog while the cloth goes on moving, and calls use unless it is cancelled.
func (e *editor) askForPath(title string, use func(path string), options ...zenity.Option) {
	options = append(options, zenity.Title(title), zenity.Filename(e.usualFolder()+string(filepath.Separator)))
	e.askOr(func() { e.typePath(title, "Choose", "", use) }, zenity.SelectFile, use, options...)
}

// usualFolder is that of the file that was last chosen, or else the one that Pintuck was started in.
func (e *editor) usualFolder() string {
	if info, err := os.Stat(e.settings.Folder); err == nil && info.IsDir() {
		return e.settings.Folder
	}
	folder, _ := os.Getwd()
	if program, _ := os.Executable(); folder == filepath.Dir(folder) || folder == filepath.Dir(program) { // as when it is started by its icon
		return xdg.Home
	}
	return folder
}

// suggest is the path that is offered for an export. A saved scene lends it its name, so that two clients' files do not clash.
func (e *editor) suggest(name string) string {
	if scenefile.HasExtension(e.document.path) {
		name = sceneName(e.document.path) + "-" + name
	}
	return filepath.Join(e.usualFolder(), name)
}

// askWhereToWrite asks for a file's name, and before another file is replaced. Where only one extension will do, that is added if it is missing.
func (e *editor) askWhereToWrite(title, verb, suggested string, extensions []string, write func(path string)) {
	use := func(path string, mayReplace bool) {
		if len(extensions) == 1 && !strings.EqualFold(filepath.Ext(path), extensions[0]) {
			path, mayReplace = path+extensions[0], false
		}
		if _, err := os.Stat(path); err != nil || mayReplace || path == e.document.path {
			write(path)
			return
		}
		e.prompt = &prompt{title: "Replace " + filepath.Base(path) + "?", text: "There is a file of that name in " + filepath.Dir(path) + ".", answers: []action{
			{name: "Replace", tip: "Write over that file", run: func() { write(path) }}, cancelAnswer("Leave that file as it is"),
		}}
	}
	typed := func() { e.typePath(title, verb, suggested, func(path string) { use(path, false) }) }
	e.askOr(typed, zenity.SelectFileSave, func(path string) { use(path, true) },
		zenity.Title(title), zenity.Filename(suggested), zenity.ConfirmOverwrite(), filterFor(strings.Join(extensions, " "), extensions))
}

// askOr calls instead if the dialog cannot be shown.
func (e *editor) askOr(instead func(), dialog func(...zenity.Option) (string, error), use func(path string), options ...zenity.Option) {
	if !zenity.IsAvailable() {
		instead()
		return
	}
	e.asking = true
	e.errands.start(func(ctx context.Context) func() {
		path, err := dialog(append(options, zenity.Context(ctx))...)
		return func() {
			e.asking = false
			if err == nil {
				e.settings.Folder = filepath.Dir(path)
				use(path)
			} else if !errors.Is(err, zenity.ErrCanceled) {
				instead()
			}
		}
	})
}

// openFiles puts each file into the scene as what it is, in order, and stops at one that is nothing Pintuck knows.
func (e *editor) openFiles(paths ...string) {
	if len(paths) == 0 {
		return
	}
	if e.inDemo() {
		e.endVisit()
	}
	if e.inLab() && !scenefile.HasExtension(paths[0]) {
		e.testFabricFile(paths[0])
		return
	}
	if e.room != nil && !scenefile.HasExtension(paths[0]) && e.room.openFile(paths[0]) {
		e.openFiles(paths[1:]...)
		return
	}
	if strings.EqualFold(filepath.Ext(paths[0]), library.Extension) {
		e.importFile(paths[0], library.Hint{})
		e.openFiles(paths[1:]...)
		return
	}
	if e.correctsPattern(paths[0]) {
		e.reloadPattern(paths[0], optionsOf(e.scene.Garments[e.selection.layer].Draft))
		e.openFiles(paths[1:]...)
		return
	}
	e.errands.start(func(context.Context) func() {
		rest := func() { e.openFiles(paths[1:]...) }
		if scenefile.IsScene(paths[0]) {
			return func() { e.openScene(paths[0], rest) }
		}
		if scenefile.IsStrokes(paths[0]) {
			return e.openStrokes(paths[0], rest)
		}
		opening, err := scene.Open(paths[0])
		return func() {
			switch {
			case err != nil:
				e.notice = problem(err)
			case scene.KindOfFile(paths[0]).HoldsBody():
				e.editBody(opening(&e.selection), rest)
			default:
				if e.editOrReload(opening(&e.selection)); scene.KindOfFile(paths[0]) == scene.PatternFile {
					e.greetPattern()
				}
				rest()
			}
		}
	})
}

// editOrReload makes an edit that names a file. If that is in use already it is read again, for it may have been changed since.
func (e *editor) editOrReload(change scene.Edit) {
	before := e.scene
	if e.edit(change); e.scene.Equal(before) {
		e.worker.Reset()
	}
}
