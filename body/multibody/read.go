package multibody

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pintuck-cloth/pintuck/internal/groups"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// The limits of a file.
const (
	maxSegments  = 2000
	maxLines     = 25 * maxSegments // that are neither blank nor comments
	maxLineBytes = 1000             // before the comment
)

// Read reads the figure in an .mbdef file. docs/reference/multibody.md tells which spellings it takes.
func Read(path string) (*Figure, error) {
	text, err := userfile.Read(path)
	if err != nil {
		return nil, err
	}
	f, err := parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

// reader finds each block by its first line of three or more numbers. That is line 3 of a segment and line 4
// of a joint, and whatever stands before the block's line 1 is a heading.
type reader struct {
	Figure
	ends [][2]line // per joint, the lines that name its segments
}

func parse(text []byte) (*Figure, error) {
	lines, err := linesOf(text)
	if err != nil {
		return nil, err
	}
	var r reader
	for {
		at := slices.IndexFunc(lines, line.vector)
		if at < 0 {
			break
		}
		if at > 2 && lines[at-1].pair() && !lines[at-1].labelled() && len(lines[at-2].figures) == 1 {
			at-- // the block's first vector lacks a number
		}
		block, before := r.readJoint, 3
		if r.isSegment(lines, at) {
			block, before = r.readSegment, 2
		}
		if at < before {
			return nil, lines[at].errorf("a line is missing above this one: a segment starts with its name and mass, and a joint with its name, size and parent")
		}
		if lines, err = block(lines[at-before:]); err != nil {
			return nil, err
		}
	}
	if len(r.Segments) == 0 {
		return nil, errors.New("holds no segment: that is a name, a mass, three semi-axes with a level, a position and an orientation, on five lines")
	}
	// A word or a count may close the file, but a name and a number start a block.
	if len(lines) > 1 && slices.ContainsFunc(lines[1:], func(l line) bool { return len(l.figures) > 0 && l.figures[0] != "0" }) {
		return nil, lines[len(lines)-1].errorf("the file stops in the middle of a block")
	}
	if err := r.connect(); err != nil {
		return nil, err
	}
	return &r.Figure, nil
}

// isSegment tells which kind of block has its first vector at a line. A damaged block should get the message of its own kind.
func (r *reader) isSegment(lines []line, at int) bool {
	if isJoint(lines[at:]) {
		return false
	}
	threeVectors := at+2 < len(lines) && lines[at+1].vector() && lines[at+2].vector()
	return len(r.Segments) == 0 || len(lines[at].figures) > 3 || threeVectors && at < 3
}

// isJoint tells whether the lines go on as a joint does from its line 4: two vectors, a segment and two vectors.
func isJoint(lines []line) bool {
	return len(lines) >= 5 && lines[1].vector() && !lines[2].vector() && lines[3].vector() && lines[4].vector()
}

func linesOf(text []byte) (lines []line, err error) {
	number := 0
	for raw := range bytes.Lines(text) {
		number++
		if raw = bytes.TrimSpace(raw); len(raw) == 0 || raw[0] == '#' {
			continue
		}
		l := newLine(number, string(raw[:min(len(raw), maxLineBytes+1)]))
		switch {
		case strings.ContainsRune(l.text, 0):
			return nil, l.errorf("is not text")
		case len(raw) > maxLineBytes && bytes.IndexByte(raw[:maxLineBytes], '#') < 0 || len(l.text) > maxLineBytes:
			return nil, l.errorf("is longer than the limit of %d characters", maxLineBytes)
		case len(lines) == maxLines:
			return nil, l.errorf("is past the limit of %d lines", maxLines)
		case strings.Trim(l.text, "-=*_[]()") != "":
			lines = append(lines, l)
		}
	}
	return lines, nil
}

func (r *reader) readSegment(lines []line) (rest []line, err error) {
	s := Segment{Name: lines[0].name(lines[1].labelled())}
	if len(lines) < 5 {
		return nil, lines[len(lines)-1].errorf("the file stops in the middle of segment %.60q", s.Name)
	}
	of := fmt.Sprintf(" of segment %.60q", s.Name)
	if err := cmp.Or(
		lines[1].scan("the mass"+of, &s.Mass),
		lines[2].scan("the semi-axes and level"+of, &s.SemiAxes[0], &s.SemiAxes[1], &s.SemiAxes[2], &s.Exponent),
		lines[3].scan("the position"+of, &s.Centre[0], &s.Centre[1], &s.Centre[2]),
		lines[4].scanAngles("the orientation"+of, &s.Orientation),
	); err != nil {
		return nil, err
	}
	switch thinnest := s.solid().thinnest(); {
	case !isSize(s.Mass):
		return nil, lines[1].errorf("the mass%s must be positive, and cannot be %g", of, s.Mass)
	case !isSize(thinnest):
		return nil, lines[2].errorf("the semi-axes%s must be positive, and cannot be %g", of, thinnest)
	case s.Exponent < 1:
		return nil, lines[2].errorf("the level%s must be at least 1, and cannot be %g; 2 is an ellipsoid and 30 a cuboid", of, s.Exponent)
	case slices.ContainsFunc(r.Segments, func(other Segment) bool { return other.Name == s.Name }):
		return nil, lines[0].errorf("a second segment is called %.60q", s.Name)
	case len(r.Segments) == maxSegments:
		return nil, lines[0].errorf("is past the limit of %d segments", maxSegments)
	}
	r.Segments = append(r.Segments, s)
	return lines[5:], nil
}

func (l line) scanAngles(what string, a *Angles) error {
	return l.scan(what, &a.Yaw, &a.Pitch, &a.Roll)
}

// connect looks up each joint's segments, once all are known.
func (r *reader) connect() error {
	joined := groups.New[int](len(r.Segments))
	for i, ends := range r.ends {
		j := &r.Joints[i]
		for end, socket := range []*Socket{&j.Parent, &j.Child} {
			var err error
			if socket.Segment, err = r.segmentOn(ends[end]); err != nil {
				return ends[end].errorf("joint %.60q: %w", j.Name, err)
			}
		}
		parent, child := j.Parent.Segment, j.Child.Segment
		if parent == child {
			return ends[1].errorf("joint %.60q joins segment %.60q to itself", j.Name, r.Segments[child].Name)
		}
		if joined.Leader(parent) == joined.Leader(child) {
			return ends[1].errorf("joint %.60q closes a loop: %.60q and %.60q are joined already", j.Name, r.Segments[parent].Name, r.Segments[child].Name)
		}
		joined.Join(parent, child)
	}
	return nil
}

// segmentOn returns the segment that a line names or numbers.
func (r *reader) segmentOn(l line) (int, error) {
	index, err := r.segmentCalled(l.name(false))
	if err != nil {
		index, err = r.segmentCalled(l.name(true))
	}
	if len(l.figures) != 1 {
		return index, err
	}
	// A number counts as one even if some segment is called by it, but "segment 3" may be a name.
	if err == nil && (l.name(true) != l.figures[0] || l.labelled() && r.Segments[index].Name == l.text) {
		return index, nil
	}
	number, _ := strconv.ParseFloat(l.figures[0], 64)
	if index = int(number); float64(index) != number || index < 0 || index >= len(r.Segments) {
		return 0, fmt.Errorf("there is no segment %.30s; they are numbered from 0 to %d", l.figures[0], len(r.Segments)-1)
	}
	return index, nil
}
