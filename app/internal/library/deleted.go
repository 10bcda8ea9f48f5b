package library

import (
	"cmp"
	"fmt"
	"time"
)

// KeptFor is how long a deletion can be taken back, at the least.
const KeptFor = 30 * 24 * time.Hour

// Delete takes one of the user's modules off its shelf. Scenes that wear it keep their copy.
func (l *Library) Delete(id string) error {
	if e, ok := builtin(id); ok {
		return fmt.Errorf("%s is built in, and cannot be deleted", e.Name)
	}
	l.decoded.Delete(id)
	return l.store.delete(id, time.Now())
}

// Deleted lists the modules that Restore can bring back, the latest first.
func (l *Library) Deleted() ([]Module, error) {
	return l.store.modules("deleted IS NOT NULL ORDER BY deleted DESC")
}

// Restore takes a deletion back. If the module's name has been taken since, it is numbered.
func (l *Library) Restore(id string) error {
	found, err := l.store.modules("id = ? AND deleted IS NOT NULL", id)
	if len(found) == 0 {
		return cmp.Or(err, fmt.Errorf("%.60q is not among the deleted modules", id))
	}
	return l.store.restore(id, l.freeName(found[0]))
}
