package atomicfile

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestAFileThatIsOpenElsewhereHoldsUpItsWholeFolder(t *testing.T) {
	for _, held := range []string{"b", "stale"} {
		dir := t.TempDir()
		for _, name := range []string{"a", "b", "older", "stale"} {
			write(t, filepath.Join(dir, name), "old")
		}
		replace := func() error {
			return Replace(t.Context(), dir, []File{{"a", Bytes([]byte("new"))}, {"b", Bytes([]byte("new"))}}, "older", "stale")
		}
		reader, err := os.Open(filepath.Join(dir, held))
		if err != nil {
			t.Fatal(err)
		}
		if err := replace(); err == nil || !strings.HasSuffix(err.Error(), held+": cannot be written: another program has it open") {
			t.Errorf("with %s open: %v", held, err)
		}
		if got := contents(t, dir); !slices.Equal(got, []string{"a=old", "b=old", "older=old", "stale=old"}) {
			t.Errorf("with %s open, the folder became %v", held, got)
		}
		time.AfterFunc(100*time.Millisecond, func() { _ = reader.Close() })
		if err := replace(); err != nil {
			t.Errorf("with %s open for a moment: %v", held, err)
		}
	}
}
