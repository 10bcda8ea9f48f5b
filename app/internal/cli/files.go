package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
)

// needsExtension passes a flag that was left out.
func needsExtension(flag, path, extension string) error {
	if path != "" && !strings.EqualFold(filepath.Ext(path), extension) {
		return fmt.Errorf("%s needs a name that ends in %s, not %q", flag, extension, path)
	}
	return nil
}

// prepareFile makes a file's folder and checks that the file can be written, so that long work does not find out at its end.
func prepareFile(path string) error {
	if err := atomicfile.Prepare(filepath.Dir(path)); err != nil {
		return err
	}
	return atomicfile.Check(path)
}

// haltedError is a run that was interrupted with some of its work kept.
type haltedError string

func (e haltedError) Error() string { return string(e) }

// AfterRun is kong's hook for the end of any command.
func (*commands) AfterRun() error {
	scenefile.DropSpareStash()
	return nil
}
