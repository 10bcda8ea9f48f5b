// Package library holds the modules that a design is put together from: styles and parts, fabrics, bodies, accessories and prints.
// Some are built in, and the user's own are in an SQLite store that several Pintucks may have open at once.
package library

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/adrg/xdg"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// Library is safe for concurrent use.
type Library struct {
	dir     string
	store   *store
	decoded sync.Map // of own modules: an ID's latest entry, so that Worn needs no disk
}

// Open opens the library in a folder, and starts one if there is none.
// Even with an error it returns a library, which offers the built-in modules and refuses every change for that reason.
func Open(dir string) (*Library, error) {
	l := &Library{dir: dir, store: openStore(filepath.Join(dir, "library.db"))}
	return l, l.Problem()
}

// OpenUsual opens the library in the user's data folder.
func OpenUsual() (*Library, error) {
	return Open(filepath.Join(cmp.Or(os.Getenv("XDG_DATA_HOME"), xdg.DataHome), "pintuck"))
}

// Dir returns the library's folder.
func (l *Library) Dir() string { return l.dir }

// Problem says why the user's own modules cannot be had, if they cannot.
func (l *Library) Problem() error { return l.store.refusal }

// Close lets go of the store. Every change is on the disk already.
func (l *Library) Close() error { return l.store.close() }

// Stamp is cheap, and changes whenever anyone, in any process, has written to the library.
func (l *Library) Stamp() (int64, error) {
	if l.Problem() != nil {
		return 0, nil
	}
	return l.store.stamp()
}

// Find lists a kind's modules that have every word of the query in their name, group, tags, description or detail.
// Within each group the user's own follow the built-in ones. With an error, it still returns those.
func (l *Library) Find(kind Kind, query string) ([]Module, error) {
	all, err := l.shelf(kind)
	found := slices.DeleteFunc(all, func(m Module) bool { return !m.matches(query) })
	for _, m := range found {
		if m.Own && l.known(m) == nil && l.store.small(m.ID) {
			_, _ = l.entry(m.ID) // one that cannot be read is still listed, so that it can be deleted; Wear says why
		}
	}
	return found, err
}

func (l *Library) shelf(kind Kind) (all []Module, err error) {
	var groups []string
	for _, e := range builtins() {
		if e.Kind == kind {
			all, groups = append(all, e.Module), append(groups, e.Group)
		}
	}
	if l.Problem() != nil {
		return all, nil
	}
	own, err := l.store.modules("kind = ? AND deleted IS NULL ORDER BY rowid", kind.String())
	all = append(all, own...)
	slices.SortStableFunc(all, func(a, b Module) int { return slices.Index(groups, a.Group) - slices.Index(groups, b.Group) })
	return all, err
}

// ErrNoModule is the cause when an ID is of nothing in the library.
var ErrNoModule = errors.New("the library has no such module; it may have been deleted")

// Module returns the one with that ID.
func (l *Library) Module(id string) (Module, error) {
	if e, ok := builtin(id); ok {
		return e.Module, nil
	}
	found, err := l.store.modules("id = ? AND deleted IS NULL", id)
	if len(found) == 0 {
		return Module{}, cmp.Or(err, missing(id))
	}
	return found[0], err
}

func missing(id string) error { return fmt.Errorf("%.60q: %w", id, ErrNoModule) }

// Named returns the kind's module with that ID, or with that name in any letter case. Of several, it is the user's own.
func (l *Library) Named(kind Kind, name string) (Module, bool) {
	found := l.AllNamed(kind, name)
	if len(found) == 0 {
		return Module{}, false
	}
	return found[max(0, slices.IndexFunc(found, func(m Module) bool { return m.Own }))], true
}

// AllNamed returns all that Named chooses from. Only parts for different slots can share a name.
func (l *Library) AllNamed(kind Kind, name string) []Module {
	all, _ := l.shelf(kind)
	return slices.DeleteFunc(all, func(m Module) bool { return m.ID != name && !m.answersTo(name) })
}

// entry reads a module's content, and writes out the files that it names.
func (l *Library) entry(id string) (entry, error) {
	if e, ok := builtin(id); ok {
		return e, nil
	}
	m, data, err := l.store.read(id)
	if err != nil {
		return entry{}, err
	}
	c, err := decode(m, m.Name, data)
	if err == nil {
		l.decoded.Store(id, entry{m, c})
	}
	return entry{m, c}, err
}

// known returns a module's content if that is in memory, and else nil.
func (l *Library) known(m Module) content {
	e, _ := builtin(m.ID)
	if own, ok := l.decoded.Load(m.ID); ok && own.(entry).Revision == m.Revision {
		e = own.(entry)
	}
	return e.content
}

// Wear returns how to put a module on the figure. It may touch the disk.
func (l *Library) Wear(id string) (func(Target) scene.Edit, error) {
	e, err := l.entry(id)
	if err != nil {
		return nil, err
	}
	return e.content.wear, nil
}

// Worn reports whether a scene has a module on. It never touches the disk, so a very large module of the user's counts only after Wear.
func (l *Library) Worn(m Module, sc scene.Scene, t Target) bool {
	c := l.known(m)
	return c != nil && c.worn(sc, t)
}

// Refusal says why a part cannot be joined to the target's garment, if it cannot. It is as cheap as Worn.
func (l *Library) Refusal(m Module, sc scene.Scene, t Target) error {
	if p, ok := l.known(m).(part); ok {
		return p.refusal(t.garment(sc))
	}
	return nil
}
