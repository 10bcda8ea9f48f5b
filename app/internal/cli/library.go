package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

type libraryCommand struct {
	List    libraryList    `cmd:"" help:"List the built-in modules and your own."`
	Add     libraryAdd     `cmd:"" help:"Add a fabric, a pattern, a picture, a body or an exported module."`
	Export  libraryExport  `cmd:"" help:"Write a module as one file, which another library can add."`
	Remove  libraryRemove  `cmd:"" help:"Delete a module of your own."`
	Restore libraryRestore `cmd:"" help:"Bring a deleted module back."`
	Serve   libraryServe   `cmd:"" help:"Open the library as pages in the browser."`
}

// Help adds to the command's --help.
func (*libraryCommand) Help() string {
	return `Examples:

	pintuck library list fabrics
	pintuck library add twill.json
	pintuck library serve`
}

// withLibrary is for a command that is of no use without the user's own modules.
func withLibrary(use func(*library.Library) error) error {
	modules, err := library.OpenUsual()
	if err != nil {
		return err
	}
	defer modules.Close()
	return use(modules)
}

// openEvenIfRefused is for a command that can go on with the built-in modules.
func openEvenIfRefused() *library.Library {
	modules, err := library.OpenUsual()
	if err != nil {
		tell(err.Error())
	}
	return modules
}

type libraryAdd struct {
	File string   `arg:"" help:"A fabric or a GarmentCode pattern (.json), a U3M material, a picture (.png, .jpg), a body's file, or an exported module (.pintuck-module)."`
	Name string   `help:"What to call it. The default is the name in the file, or else the file's."`
	Slot *string  `help:"Make a pattern a part for this slot, such as sleeve or skirt, and not a whole garment."`
	Tag  []string `help:"A word to find it by. Repeat it for others."`
}

// Help adds to the command's --help.
func (*libraryAdd) Help() string {
	return `It prints the new module's ID.

Examples:

	pintuck library add twill.json --tag winter
	pintuck library add petal.json --slot sleeve --name Petal`
}

// Run imports the file.
func (c *libraryAdd) Run() error {
	as := library.Hint{Name: c.Name, Tags: c.Tag}
	if c.Slot != nil {
		slot, err := parts.ParseSlot(*c.Slot)
		if as.Slot = &slot; err != nil {
			return fmt.Errorf("--slot: %w", err)
		}
	}
	return withLibrary(func(modules *library.Library) error {
		m, err := modules.Import(c.File, as)
		if err != nil {
			return err
		}
		fmt.Println(m.ID)
		tell(fmt.Sprintf("added the %s %q", m.Kind.One(), m.Name))
		ctx, stop := untilInterrupted()
		defer stop()
		drawThumbnails(ctx, modules)
		return nil
	})
}

type libraryExport struct {
	Module string `arg:"" help:"Its ID or its name."`
	Out    string `placeholder:"FILE" help:"Where to write it. The default is its name with .pintuck-module, in this folder."`
}

// Help adds to the command's --help.
func (*libraryExport) Help() string {
	return `It prints the file's name.

Example:

	pintuck library export Petal --out petal.pintuck-module`
}

// Validate refuses a name under which the file could not be added again.
func (c *libraryExport) Validate() error {
	return needsExtension("--out", c.Out, library.Extension)
}

// Run writes the file.
func (c *libraryExport) Run() error {
	modules := openEvenIfRefused()
	defer modules.Close()
	m, err := moduleCalled(modules, c.Module)
	if err != nil {
		return err
	}
	path := cmp.Or(c.Out, m.FileName())
	_, stop := untilInterrupted() // so that Ctrl+C waits for the file, and leaves no draft
	defer stop()
	if err := modules.Export(m.ID, path); err != nil {
		return err
	}
	fmt.Println(path)
	return nil
}

type libraryRemove struct {
	Module string `arg:"" help:"Its ID or its name."`
}

// Help adds to the command's --help.
func (*libraryRemove) Help() string { return "Example:\n\n\tpintuck library remove Petal" }

// Run deletes the module.
func (c *libraryRemove) Run() error {
	return withLibrary(func(modules *library.Library) error {
		m, err := moduleCalled(modules, c.Module)
		if err == nil {
			err = modules.Delete(m.ID)
		}
		if err == nil {
			tell(fmt.Sprintf("deleted the %s %q; pintuck library restore %s brings it back", m.Kind.One(), m.Name, m.ID))
		}
		return err
	})
}

type libraryRestore struct {
	Module string `arg:"" help:"Its ID, or its name: then it is the one of that name that was deleted last."`
}

// Help adds to the command's --help.
func (*libraryRestore) Help() string { return "Example:\n\n\tpintuck library restore Petal" }

// Run takes the deletion back.
func (c *libraryRestore) Run() error {
	return withLibrary(func(modules *library.Library) error {
		deleted, err := modules.Deleted()
		if err != nil {
			return err
		}
		if at := slices.IndexFunc(deleted, func(m library.Module) bool { return strings.EqualFold(m.Name, c.Module) }); at >= 0 {
			return modules.Restore(deleted[at].ID)
		}
		return modules.Restore(c.Module)
	})
}

// moduleCalled finds a module of any kind by its ID or by its name.
func moduleCalled(modules *library.Library, name string) (library.Module, error) {
	var found []library.Module
	for _, kind := range library.Kinds() {
		found = append(found, modules.AllNamed(kind, name)...)
	}
	switch len(found) {
	case 0:
		return library.Module{}, fmt.Errorf("there is no module named %q; pintuck library list shows them all", name)
	case 1:
		return found[0], nil
	}
	return library.Module{}, fmt.Errorf("several modules are named %q; give the ID of one: %s", name, listed(found, func(m library.Module) string {
		return fmt.Sprintf("%s (a %s)", m.ID, m.Kind.One())
	}))
}
