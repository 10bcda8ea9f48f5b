package fit

import (
	"cmp"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"reflect"
	"strings"
)

// Results is a finished job. It reads its journals again for each pass, so a large one takes no more memory than a small one.
type Results struct {
	Plan
	holders map[int]*journal // by task
}

// Outcome is all that was tried on one wearer.
type Outcome struct {
	Wearer
	Advice []Advice // by design; nil if the wearer has a Failure
}

// journalsIn lists the journals in a folder whose names begin so.
func journalsIn(dir, prefix string) (paths []string, err error) {
	files, err := os.ReadDir(dir)
	if err != nil {
		return nil, fmt.Errorf("%s: is not a folder that can be read", dir)
	}
	for _, f := range files {
		hidden := strings.HasPrefix(f.Name(), ".") // as are the twins that macOS leaves on other systems' disks
		if !hidden && strings.HasPrefix(f.Name(), prefix) && strings.EqualFold(filepath.Ext(f.Name()), journalExtension) {
			paths = append(paths, filepath.Join(dir, f.Name()))
		}
	}
	return paths, nil
}

// Results returns those of a job that has been run whole in dir.
func (j *Job) Results(dir string) (*Results, error) { return merge(j.Fingerprint, dir) }

// Merge puts together the shards of one job, from their folders.
func Merge(dirs ...string) (*Results, error) { return merge("", dirs...) }

func merge(fingerprint string, dirs ...string) (*Results, error) {
	r := &Results{holders: map[int]*journal{}}
	var first *journal
	for _, dir := range dirs {
		paths, err := journalsIn(dir, fingerprint)
		if err != nil {
			return nil, err
		}
		for _, path := range paths {
			j, err := readJournal(path)
			if err != nil {
				return nil, err
			}
			if first = cmp.Or(first, j); !reflect.DeepEqual(j.Plan, first.Plan) {
				return nil, fmt.Errorf("%s: is from another run than %s; shards need the same release, flags and files", path, first.path)
			}
			for task := range j.lines {
				r.holders[task] = cmp.Or(r.holders[task], j)
			}
		}
	}
	if first == nil {
		return nil, fmt.Errorf("%s: no shard has been written there", strings.Join(dirs, ", "))
	}
	r.Plan = first.Plan
	return r, r.checkWhole(first.Shard.Count)
}

func (r *Results) checkWhole(shards int) error {
	for task := range r.tasks() {
		if r.holders[task] == nil {
			return fmt.Errorf("shard %d/%d is missing or unfinished; run it, and merge again", task%shards+1, shards)
		}
	}
	return nil
}

// Outcomes yields each wearer's, in order. It ends at an error.
func (r *Results) Outcomes() iter.Seq2[Outcome, error] {
	return func(yield func(Outcome, error) bool) {
		for wearer := range r.Wearers {
			if o, err := r.outcome(wearer); !yield(o, err) || err != nil {
				return
			}
		}
	}
}

func (r *Results) outcome(wearer int) (o Outcome, err error) {
	o.Advice = make([]Advice, len(r.Designs))
	for i := range r.tasksEach() {
		task := wearer*r.tasksEach() + i
		e, err := r.holders[task].read(task)
		if err != nil || e.Wearer.Failure != "" {
			return Outcome{Wearer: e.Wearer}, err
		}
		design := i * len(r.Designs) / r.tasksEach()
		o.Wearer, o.Advice[design] = e.Wearer, append(o.Advice[design], e.Trials...)
	}
	return o, nil
}

// Tidy removes the journals that other finished jobs left in dir, once this one's report has taken the place of theirs.
func (r *Results) Tidy(dir string) {
	paths, _ := journalsIn(dir, "")
	for _, path := range paths {
		if j, err := readJournal(path); err == nil && j.Plan.Fingerprint != r.Fingerprint && len(j.lines) == j.Plan.tasks() {
			_ = os.Remove(path) // one that stays does no harm
		}
	}
}
