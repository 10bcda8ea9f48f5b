package measure

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestABadRowLosesOnlyItself(t *testing.T) {
	path := filepath.Join(t.TempDir(), "people.csv")
	table := "name,height,bust\nAnn,160,84\nWord,160,eighty\n\nLong,160,84,5\nHuge,160,8400\nZoe,170,92\n"
	if err := os.WriteFile(path, []byte(table), 0o600); err != nil {
		t.Fatal(err)
	}
	rows, _, err := ReadRows(path)
	if err != nil || len(rows) != 5 {
		t.Fatalf("got %v, %v", rows, err)
	}
	for i, want := range []struct {
		name  string
		line  int
		fault string
	}{{"Ann", 2, ""}, {"Word", 3, `line 3: bust: "eighty"`}, {"Long", 5, "line 5: has 4 cells"}, {"Huge", 6, "line 6: "}, {"Zoe", 7, ""}} {
		if r := rows[i]; r.Name != want.name || r.Line != want.line || (r.Err == nil) != (want.fault == "") || r.Err != nil && !strings.HasPrefix(r.Err.Error(), want.fault) {
			t.Errorf("row %d is %q on line %d, with %v", i, r.Name, r.Line, r.Err)
		}
	}
	if zoe := rows[4].Values; zoe[Height] != 1.7 || zoe[Bust] != 0.92 {
		t.Errorf("the last row has %v", zoe)
	}
	if _, _, err := ReadPeople(path); err == nil {
		t.Error("ReadPeople let the bad rows pass")
	}
}
