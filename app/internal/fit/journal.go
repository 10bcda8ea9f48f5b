package fit

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// journalVersion goes up whenever an entry's fields change. A journal is work in progress, so an older one is done again and not migrated.
const journalVersion = 1

const journalExtension = ".pintuck-fit"

// heading is a journal's first line. Each of the others is an entry, as JSON, in the order in which they were finished.
type heading struct {
	Version int
	Shard   Shard
	Plan    Plan
}

// journal keeps what a shard has done, so that it can go on after an interruption, and be merged with others. Only its index is in memory.
type journal struct {
	heading
	path  string
	file  *os.File
	lines map[int]extent // by task

	cutShort bool // its last line has no end
}

type extent struct {
	offset int64
	length int
}

// openJournal goes on with the shard's journal in dir, or begins one.
func openJournal(dir string, plan Plan, shard Shard) (*journal, error) {
	path := filepath.Join(dir, fmt.Sprintf("%s-%d-of-%d%s", plan.Fingerprint, shard.Index, shard.Count, journalExtension))
	j, err := readJournal(path)
	if err != nil {
		j = &journal{heading: heading{journalVersion, shard, plan}, path: path}
		opening, err := json.Marshal(j.heading)
		if err == nil {
			err = atomicfile.Write(path, append(opening, '\n'))
		}
		if err != nil {
			return nil, err
		}
	}
	if j.file, err = os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0); err != nil {
		return nil, atomicfile.CannotWrite(path, err)
	}
	return j, nil
}

// readJournal passes over any line that is damaged, as the last may be after a crash or on a full disk. Its task counts as not done.
func readJournal(path string) (*journal, error) {
	const longestLine = 64 << 20 // bytes, which is room for a picture of every pose many times over
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	j, lines := &journal{path: path, lines: map[int]extent{}}, bufio.NewScanner(file)
	var at extent // of the line that was scanned last
	lines.Buffer(nil, longestLine)
	lines.Split(func(data []byte, atEOF bool) (length int, line []byte, err error) {
		if length, line, err = bufio.ScanLines(data, atEOF); length > 0 {
			at, j.cutShort = extent{at.offset + int64(at.length), length}, data[length-1] != '\n'
		}
		return length, line, err
	})
	sound := lines.Scan() && json.Unmarshal(lines.Bytes(), &j.heading) == nil && j.Version == journalVersion && j.sound()
	for sound && lines.Scan() {
		var e entry
		if json.Unmarshal(lines.Bytes(), &e) == nil && e.sound(j.Plan) {
			j.lines[e.Task] = at
		}
	}
	if err := lines.Err(); err != nil && !errors.Is(err, bufio.ErrTooLong) {
		return nil, err
	} else if err != nil || !sound {
		return nil, fmt.Errorf("%s: is damaged, or is from another release of Pintuck; run its shard again", path)
	}
	return j, nil
}

func (h heading) sound() bool {
	p := h.Plan
	return h.Shard.Count > 0 && min(len(p.Designs), len(p.Sizes), len(p.Poses), p.Wearers) > 0 && p.Wearers < 1<<31 && slices.Contains(scene.Bands(), p.Band)
}

// sound guards those who index by an entry's figures.
func (e entry) sound(p Plan) bool {
	trials := 1
	if e.Wearer.Failure != "" {
		trials = 0
	} else if p.Population != "" {
		trials = len(p.Sizes)
	}
	sound := e.Task >= 0 && e.Task < p.tasks() && len(e.Trials) == trials
	for _, t := range e.Trials {
		sound = sound && (t.Pictures == nil || len(t.Pictures) == len(t.Reports)) && len(t.Reports) <= len(p.Poses)
		for _, r := range t.Reports {
			sound = sound && r.sound() && len(r.Garments) == len(t.Reports[0].Garments)
		}
	}
	return sound
}

func (r Report) sound() bool {
	sound := len(r.Garments) > 0
	for _, n := range r.Notices {
		sound = sound && n.Mishap >= 0 && n.Mishap <= Restless && n.Layer >= wholeOutfit && n.Layer < len(r.Garments)
	}
	for _, g := range r.Garments {
		for _, reading := range g.Readings {
			sound = sound && reading.Region >= neck && reading.Region <= wrist && reading.Verdict >= 0 && reading.Verdict <= TooBig
		}
	}
	return sound
}

func (j *journal) has(task int) bool { return j.lines[task].length > 0 }

func (j *journal) write(e entry) error {
	line, err := json.Marshal(e)
	if err != nil { // a figure is not a number
		e.Wearer.Failure, e.Trials = "the simulation broke down", nil
		line, err = json.Marshal(e)
	}
	if j.cutShort {
		line, j.cutShort = append([]byte("\n"), line...), false
	}
	_, failed := j.file.Write(append(line, '\n'))
	return atomicfile.CannotWrite(j.path, cmp.Or(err, failed))
}

// read opens the file each time, since there may be more shards than a program can have open.
func (j *journal) read(task int) (e entry, err error) {
	file, err := os.Open(j.path)
	if err != nil {
		return e, err
	}
	defer file.Close()
	at := j.lines[task]
	if err := json.NewDecoder(io.NewSectionReader(file, at.offset, int64(at.length))).Decode(&e); err != nil {
		return e, fmt.Errorf("%s: changed while it was read: %w", j.path, err)
	}
	return e, nil
}

func (j *journal) close() { _ = j.file.Close() }
