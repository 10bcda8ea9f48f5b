package bones

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// index finds bones by their names.
type index struct {
	bones  Skeleton
	byName map[string]int // -1 for a name that several bones have
}

func (s Skeleton) index() index {
	byName := make(map[string]int, len(s))
	for i, b := range s {
		if _, taken := byName[b.Name]; taken {
			i = -1
		}
		byName[b.Name] = i
	}
	return index{s, byName}
}

// Named returns the bone of a name. If there is none, the error suggests the nearest.
func (s Skeleton) Named(name string) (int, error) { return s.index().find(name) }

func (x index) find(name string) (int, error) {
	bone, found := x.byName[name]
	if !found {
		bone, found = x.byName[strings.TrimSpace(name)]
	}
	switch {
	case found && bone < 0:
		return 0, fmt.Errorf("several bones are named %.60q; give each a name of its own", name)
	case found:
		return bone, nil
	}
	nearest, least := "", -1
	for _, b := range x.bones {
		if edits := editsBetween(strings.TrimSuffix(name, "_PIN"), strings.TrimSuffix(b.Name, "_PIN")); least < 0 || edits < least {
			nearest, least = b.Name, edits
		}
	}
	return 0, fmt.Errorf("the rig has no bone named %.60q; the nearest name is %.60q", name, nearest)
}

// list reads a JSON list of names.
func (x index) list(value json.RawMessage) (bones []int, err error) {
	var names []string
	if json.Unmarshal(value, &names) != nil {
		return nil, errors.New("should be a list of bone names, each in quotes")
	}
	for _, name := range names {
		bone, err := x.find(name)
		if err != nil {
			return nil, err
		}
		bones = append(bones, bone)
	}
	return bones, nil
}

func (s Skeleton) names(bones []int) []string {
	names := make([]string, len(bones))
	for i, bone := range bones {
		names[i] = s[bone].Name
	}
	return names
}

// editsBetween is Levenshtein's distance between the ends of two names, whatever their case.
func editsBetween(a, b string) int {
	const compared = 64 // bytes
	a, b = strings.ToLower(a[max(0, len(a)-compared):]), strings.ToLower(b[max(0, len(b)-compared):])
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
