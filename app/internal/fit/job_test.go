package fit

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

func newJob(t testing.TB, sc scene.Scene, table string) *Job {
	t.Helper()
	job, err := NewJob(t.Context(), DesignsOf(sc), table)
	if err != nil {
		t.Fatal(err)
	}
	return job
}

// run returns the folder, and how many tasks it found done there.
func run(t testing.TB, job *Job, dir string, shard Shard) (_ string, found int) {
	t.Helper()
	found = -1
	err := Runner{Dir: dir, Shard: shard, Progress: func(done, _ int) {
		if found < 0 {
			found = done
		}
	}}.Run(t.Context(), job)
	if err != nil {
		t.Fatal(err)
	}
	return dir, found
}

func outcomesIn(t testing.TB, dirs ...string) (all []Outcome) {
	t.Helper()
	results, err := Merge(dirs...)
	if err != nil {
		t.Fatal(err)
	}
	for o, err := range results.Outcomes() {
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, o)
	}
	return all
}

func TestABodyThatMatchesASizeIsRecommendedIt(t *testing.T) {
	t.Parallel()
	sizes := []string{"160/84A", "165/84A", "165/88A"}
	wearers := []scene.Body{{Source: "165/84A"}, {Source: "165/72A"}, {Source: "men 185/112C"}}
	dir, _ := run(t, newJob(t, wearing("t-shirt", scene.TrySizes(sizes...), scene.TryBodies(wearers...)), ""), t.TempDir(), Whole)
	for i, o := range outcomesIn(t, dir) {
		if got, _ := o.Advice[0].Recommended(); got != []string{"165/84A", "165/88A", ""}[i] {
			t.Errorf("%s is recommended %q", o.Name, got)
		}
	}
}

const people = `name,sex,height,bust,waist,hip
Ann,f,160,84,68,90
Slip,f,160,eighty,68,90
Cat,f,171,93,75,98
Dee,f,163,125,110,128
Far,f,160,8400,68,90
`

func TestAPopulationSurvivesBadRowsInterruptionAndSharding(t *testing.T) {
	t.Parallel()
	table := filepath.Join(t.TempDir(), "people.csv")
	if err := os.WriteFile(table, []byte(people), 0o600); err != nil {
		t.Fatal(err)
	}
	sc := wearing("t-shirt", scene.TrySizes("160/84A", "170/92A"), scene.SetSpacing(0.03))
	job := newJob(t, sc, table)
	whole, _ := run(t, job, t.TempDir(), Whole)
	want := outcomesIn(t, whole)
	for i, size := range []string{"160/84A", "line 3", "170/92A", "", "line 6"} {
		o := want[i]
		if strings.HasPrefix(size, "line") {
			if !strings.HasPrefix(o.Failure, size+":") || o.Advice != nil {
				t.Errorf("%s failed with %q", o.Name, o.Failure)
			}
			continue
		}
		best, _ := o.Advice[0].Best()
		if got, _ := o.Advice[0].Recommended(); got != size || !o.Advice[0][best].Draped() || o.Advice[0][1-best].Draped() {
			t.Errorf("%s is recommended %q, from %+v", o.Name, got, o.Advice[0])
		}
	}

	// It is stopped after two tasks, and dies in the middle of writing a third.
	stopped := t.TempDir()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := Runner{Dir: stopped, Shard: Whole, Threads: 1, Progress: func(done, _ int) {
		if done == 2 {
			cancel()
		}
	}}.Run(ctx, job)
	if !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	journals, _ := journalsIn(stopped, "")
	written, _ := os.ReadFile(journals[0])
	if err := os.WriteFile(journals[0], append(written, `{"Task":2,"Wearer":{"Na`...), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, found := run(t, newJob(t, sc, table), stopped, Whole); found != 2 || !reflect.DeepEqual(outcomesIn(t, stopped), want) {
		t.Errorf("it went on from %d tasks, or came to other results", found)
	}

	first, _ := run(t, job, t.TempDir(), Shard{1, 2})
	if _, err := Merge(first); err == nil || !strings.Contains(err.Error(), "shard 2/2 is missing") {
		t.Errorf("half of the shards gave %v", err)
	}
	second, _ := run(t, job, t.TempDir(), Shard{2, 2})
	if err := os.WriteFile(filepath.Join(second, "._a"+journalExtension), []byte("as macOS leaves on a memory stick"), 0o600); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(outcomesIn(t, second, first), want) {
		t.Error("the shards differ from the single run")
	}
	other, found := run(t, newJob(t, sc.With(scene.SetFabric(0, "rib")), table), second, Shard{2, 5})
	if _, err := Merge(first, other); found != 0 || err == nil || !strings.Contains(err.Error(), "is from another run") {
		t.Errorf("another fabric took up %d tasks, and merged with %v", found, err)
	}
}

func TestAFailedDrapeIsKeptWithItsReason(t *testing.T) {
	t.Parallel()
	fabric := filepath.Join(t.TempDir(), "knit.json")
	text := `{"weight_gsm": 162, "thickness_mm": 0.6, "stretch_n_per_m": {"warp": 70, "weft": 35}, "shear_n_per_m": 44, "bending_un_m": {"warp": 2.6, "weft": 2.6}}`
	if err := os.WriteFile(fabric, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	job, dir := newJob(t, wearing("t-shirt", scene.SetFabric(0, fabric), scene.TrySizes("160/84A", "165/88A"), scene.SetSpacing(0.04)), ""), t.TempDir()
	run(t, job, dir, Shard{1, 2})
	_ = os.Remove(fabric)
	run(t, job, dir, Shard{2, 2})
	if advice := outcomesIn(t, dir)[0].Advice[0]; !advice[0].Draped() || !strings.Contains(advice[1].Failure, "knit.json: no such file") {
		t.Errorf("the trials are %+v", advice)
	}
}

func TestShardsAreReadAsTyped(t *testing.T) {
	for text, want := range map[string]Shard{"2/8": {2, 8}, "1 / 1": {1, 1}, "0/4": {}, "5/4": {}, "2": {}, "1/2/3": {}, "a/b": {}} {
		var got Shard
		if err := got.UnmarshalText([]byte(text)); (err == nil) != (want != Shard{}) || err == nil && got != want {
			t.Errorf("%q is read as %v, %v", text, got, err)
		}
	}
}
