package parts

import (
	"path/filepath"
	"strings"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

// Own reports whether the choice is a pattern file of the user's own. The drafts leave such a slot's opening (the armholes,
// the neckline, the sleeves' ends or the waistline) free, and Draft finds it and sews the file's pieces on last.
func (c Choice) Own() bool { return strings.EqualFold(filepath.Ext(c.Part), ".json") }

// TakesOwn reports whether a pattern file can fill the slot.
func (s Slot) TakesOwn() bool { return s != Bodice && s != Neckline && s != Waistband }

// CheckOwn says why a pattern file cannot fill a slot, if it cannot. The error names the file.
func CheckOwn(slot Slot, path string) error {
	_, err := pattern.ReadGarmentCode(path)
	return err
}
