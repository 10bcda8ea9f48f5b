package bones

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// strictStrand is a strand with nothing left to be worked out.
type strictStrand struct {
	Bones   []string  `json:"bones"`
	Ring    bool      `json:"ring,omitempty"`
	Pinned  []string  `json:"pinned"`
	Lengths []float32 `json:"lengths_m"`
}

// ReadStrands reads strands in the loose or the strict form. Errors begin with the file's name.
//
// The loose form is {"vertical": [["top", "next", …], …], "horizontal": […]}, whose lists are taken as by Join, or just the
// list of vertical strands. Without "horizontal", those are searched for. In the strict form each strand is an object with
// "bones", "ring", "pinned" and "lengths_m", and only the bones that it lists, or that have PIN in their name, are pinned.
func (s Skeleton) ReadStrands(name string, data []byte) (Strands, error) {
	if _, err := s.descent(); err != nil {
		return Strands{}, err
	}
	var whole json.RawMessage
	if err := userfile.DecodeJSON(name, userfile.Text(data), &whole); err != nil {
		return Strands{}, err
	}
	strands, err := s.parse(whole)
	if err != nil {
		return Strands{}, fmt.Errorf("%s: %w", name, err)
	}
	return strands, nil
}

func (s Skeleton) parse(whole json.RawMessage) (Strands, error) {
	lists := map[string]json.RawMessage{directions[0]: whole}
	if whole[0] != '[' {
		var err error
		if lists, err = members(whole, directions[:]...); err != nil {
			return Strands{}, err
		}
	}
	var chains [2][]PinnableChain
	names := s.index()
	for d, direction := range directions {
		var items []json.RawMessage
		if list := lists[direction]; list != nil && json.Unmarshal(list, &items) != nil {
			return Strands{}, fmt.Errorf("%q should be a list of strands in [ ]", direction)
		}
		for i, item := range items {
			c, err := s.parseStrand(item, names, d == 0)
			if err != nil {
				return Strands{}, fmt.Errorf("%s strand %d: %w", direction, i+1, err)
			}
			chains[d] = append(chains[d], c)
		}
	}
	strands := Strands{chains[0], chains[1]}
	if err := s.check(strands); err != nil || lists[directions[1]] != nil {
		return strands, err
	}
	var vertical [][]int
	for _, c := range strands.Vertical {
		vertical = append(vertical, c.Bones())
	}
	_, across := s.weave(slices.Clone(vertical), anywhere)
	_, across = s.weave(vertical, 1.001*s.longestUsual(across))
	for _, run := range across {
		strands.Horizontal = append(strands.Horizontal, s.chain(run, false))
	}
	return strands, nil
}

// members returns an object's values by their keys in lower case. It refuses any other key, whose meaning would be lost.
func members(object json.RawMessage, keys ...string) (map[string]json.RawMessage, error) {
	var given map[string]json.RawMessage
	if json.Unmarshal(object, &given) != nil {
		return nil, fmt.Errorf(`should be a list in [ ], or an object with the keys "%s"`, strings.Join(keys, `", "`))
	}
	values := map[string]json.RawMessage{}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		plain := strings.ToLower(strings.TrimSpace(key))
		if !slices.Contains(keys, plain) {
			return nil, fmt.Errorf(`has an unknown key %.40q; the keys are "%s"`, key, strings.Join(keys, `", "`))
		}
		if string(given[key]) != "null" {
			values[plain] = given[key]
		}
	}
	return values, nil
}

func (s Skeleton) parseStrand(item json.RawMessage, names index, hangs bool) (c PinnableChain, err error) {
	switch item[0] {
	case '[':
		run, err := names.list(item)
		return s.chain(run, hangs), err
	case '"':
		return c, errors.New(`is a name, and should be a list of names: each strand has its own [ ], as in [["a", "b"], ["c", "d"]]`)
	}
	values, err := members(item, "bones", "ring", "pinned", "lengths_m")
	if err != nil {
		return c, err
	}
	run, err := names.list(values["bones"])
	if err != nil {
		return c, fmt.Errorf(`"bones": %w`, err)
	}
	var ring bool
	if value := values["ring"]; value != nil && json.Unmarshal(value, &ring) != nil {
		return c, errors.New(`"ring" should be true or false`)
	}
	if ring && len(run) > 0 && run[0] != run[len(run)-1] {
		run = append(run, run[0])
	}
	if c = s.chain(run, hangs); values["pinned"] != nil {
		if c.Pins, err = names.list(values["pinned"]); err != nil {
			return c, fmt.Errorf(`"pinned": %w`, err)
		}
	}
	if value := values["lengths_m"]; value != nil {
		var lengths []float32
		if json.Unmarshal(value, &lengths) != nil || len(lengths) != len(c.Chain) {
			return c, fmt.Errorf(`"lengths_m" should be a list of %d numbers, one for each link`, len(c.Chain))
		}
		for i, length := range lengths {
			c.Chain[i].Length = length
		}
	}
	return c, nil
}

// LooseJSON writes strands as lists of names. Pins and lengths other than those that Join gives are left out.
func (s Skeleton) LooseJSON(strands Strands) ([]byte, error) {
	return writeJSON(s, strands, func(c PinnableChain) []string {
		return s.names(append([]int{c.Chain[0].From}, append(c.Bones()[1:len(c.Chain)], c.Chain[len(c.Chain)-1].To)...))
	})
}

// StrictJSON writes strands with their pins and the length of every link.
func (s Skeleton) StrictJSON(strands Strands) ([]byte, error) {
	return writeJSON(s, strands, func(c PinnableChain) strictStrand {
		strand := strictStrand{Bones: s.names(c.Bones()), Ring: c.Ring(), Pinned: s.names(c.Pins)}
		for _, link := range c.Chain {
			strand.Lengths = append(strand.Lengths, link.Length)
		}
		return strand
	})
}

// writeJSON puts each strand on a line of its own.
func writeJSON[T []string | strictStrand](s Skeleton, strands Strands, describe func(PinnableChain) T) ([]byte, error) {
	if err := s.check(strands); err != nil {
		return nil, err
	}
	names := s.index()
	var lists [2][]byte
	for d, chains := range [][]PinnableChain{strands.Vertical, strands.Horizontal} {
		var lines [][]byte
		for _, c := range chains {
			for _, bone := range c.Bones() {
				if _, err := names.find(s[bone].Name); err != nil {
					return nil, err
				}
			}
			line, _ := json.Marshal(describe(c)) // names, and lengths that have been checked
			lines = append(lines, append([]byte("\n    "), line...))
		}
		if lists[d] = bytes.Join(lines, []byte(",")); len(lines) > 0 {
			lists[d] = append(lists[d], "\n  "...)
		}
	}
	return fmt.Appendf(nil, "{\n  %q: [%s],\n  %q: [%s]\n}\n", directions[0], lists[0], directions[1], lists[1]), nil
}
