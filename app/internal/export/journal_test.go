package export

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/fit"
)

// reportOn merges a journal alone, and returns its fit.json.
func reportOn(t *testing.T, dir string, journal []byte) ([]byte, error) {
	if err := os.WriteFile(filepath.Join(dir, "a.PINTUCK-FIT"), journal, 0o600); err != nil {
		t.Fatal(err)
	}
	results, err := fit.Merge(dir)
	if err == nil {
		_, err = Fit(t.Context(), dir, results, fit.Words{Legend: results.Legend})
	}
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(dir, "fit.json"))
}

//go:embed testdata/skirt.pintuck-fit
var skirtJournal []byte

func TestAShardIsMergedWhateverItsLineEnds(t *testing.T) {
	want, _ := reportOn(t, t.TempDir(), skirtJournal)
	for _, saved := range [][]byte{bytes.ReplaceAll(skirtJournal, []byte("\n"), []byte("\r\n\r\n")), bytes.TrimSpace(skirtJournal)} {
		if got, err := reportOn(t, t.TempDir(), saved); err != nil || !bytes.Equal(got, want) || !bytes.Contains(got, []byte("160/68A")) {
			t.Errorf("got %s, %v", got, err)
		}
	}
}

func FuzzJournal(f *testing.F) {
	f.Add(skirtJournal)
	f.Add(bytes.Replace(skirtJournal, []byte(`"Population":""`), []byte(`"Population":"a"`), 1))
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, journal []byte) {
		if report, err := reportOn(t, dir, journal); err == nil && !json.Valid(report) {
			t.Errorf("the report is %s", report)
		}
	})
}
