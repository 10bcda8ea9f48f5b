package cli

import (
	"os"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
)

// fromLibrary returns the edit that puts on the library's module of that name, if a flag can mean nothing else by it:
// a built-in name and a file come first, so that a script does the same on every machine. Otherwise it returns the usual edit.
func fromLibrary(kind library.Kind, slot, name string, layer int, usual scene.Edit) scene.Edit {
	if _, err := os.Stat(name); err == nil || name == "" || builtIn(kind, name) {
		return usual
	}
	store, err := library.OpenUsual()
	if err != nil {
		tell(err.Error()) // it still has the built-in modules
	}
	defer store.Close()
	m, found := store.Named(kind, name)
	if !found || kind == library.Parts && m.Group != slot {
		return usual
	}
	wear, err := store.Wear(m.ID)
	if err != nil {
		tell(err.Error())
		return usual
	}
	return wear(library.Target{Layer: layer})
}

func builtIn(kind library.Kind, name string) bool {
	names := map[library.Kind][]string{library.Styles: scene.GarmentNames(), library.Fabrics: drape.FabricNames(), library.Bodies: bodies.Names()}[kind]
	_, notASize := measure.ParseSize(name)
	return kind == library.Bodies && notASize == nil || slices.ContainsFunc(names, func(b string) bool { return strings.EqualFold(b, name) })
}
