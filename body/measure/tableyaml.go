package measure

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// garmentCodeKinds are the keys of GarmentCode's body files that mean what one of our kinds means, but by another name.
var garmentCodeKinds = map[string]Kind{"leg_circ": Thigh, "shoulder_w": ShoulderWidth}

// crownToCrotch are the keys whose lengths add up to the height less the inseam.
var crownToCrotch = []string{"head_l", "waist_line", "hips_line", "crotch_hip_diff"}

// readGarmentCode reads the measurements under the key "body", which are in cm.
func (t *table) readGarmentCode(text []byte) ([]Row, []string, error) {
	root, err := parseYAML(text)
	if err != nil {
		return nil, nil, err
	}
	t.people = make([]Row, 1)
	var unused []string
	var lines [KindCount]int
	falls := map[string]float64{} // by key of crownToCrotch, m
	for pair := range slices.Chunk(bodyPairs(root), 2) {
		key, line, value := strings.ToLower(oneLine(pair[0].Value)), pair[0].Line, pair[1]
		if value.Alias != nil {
			value = value.Alias
		}
		if rolesByName[key] == holdsFigure {
			t.people[0].Figure = figureIn(value.Value, 1)
			continue
		}
		kind, isKind := garmentCodeKind(key)
		if !isKind && !slices.Contains(crownToCrotch, key) || value.Tag == "!!null" {
			unused = append(unused, key)
			continue
		}
		q, err := parseQuantity(value.Value)
		if err != nil {
			return nil, nil, fmt.Errorf("line %d: %.40s: %.30q %w", line, key, value.Value, err)
		}
		q.unit = q.unitAs(kind, centimetre)
		switch length, usual := q.as(kind, centimetre); {
		case !isKind:
			falls[key] = length
		case lines[kind] != 0:
			return nil, nil, fmt.Errorf("line %d: %.40s is given on line %d too; keep one", line, key, lines[kind])
		case kind == ArmLength && !usual: // one of GarmentCode's own files gives 80 cm for an arm of 50
			unused = append(unused, key)
		default:
			lines[kind], t.entries = line, append(t.entries, entry{q, kind, 0, line})
		}
	}
	if len(t.entries) == 0 {
		return nil, nil, errors.New(`is not a body file of GarmentCode, which has keys such as height, bust, waist and hips under "body"`)
	}
	if _, _, err := t.finish(); err != nil {
		return nil, nil, err
	}
	if deriveInseam(&t.people[0].Values, falls) {
		t.notes = append(t.notes, "the inseam is the height less "+strings.Join(crownToCrotch, ", "))
	} else {
		unused = append(unused, slices.Sorted(maps.Keys(falls))...)
	}
	t.noteUnused(unused)
	return t.people, t.notes, nil
}

func garmentCodeKind(key string) (Kind, bool) {
	if kind, ok := garmentCodeKinds[key]; ok {
		return kind, true
	}
	kind, err := ParseKind(key)
	return kind, err == nil
}

// deriveInseam fills in the inseam, which GarmentCode has no key for, and reports whether it could.
func deriveInseam(v *Values, falls map[string]float64) bool {
	inseam := float64(v[Height])
	for _, key := range crownToCrotch {
		inseam -= falls[key]
	}
	if v[Inseam] != 0 || len(falls) < len(crownToCrotch) || !Inseam.admits(inseam) {
		return false
	}
	v[Inseam] = float32(inseam)
	return true
}

var tabIndent = regexp.MustCompile(`(?m)^ *\t`)

func parseYAML(text []byte) (*yaml.Node, error) {
	const largest = 1 << 20 // bytes, of which the parser takes some hundred times as many
	if len(text) > largest {
		return nil, errors.New("is larger than the limit of 1 MiB for one person's measurements")
	}
	var root yaml.Node
	err := yaml.Unmarshal(bytes.ReplaceAll(text, []byte("\u00a0"), []byte(" ")), &root) // web pages put no-break spaces for spaces
	switch {
	case err == nil && depthOf(&root)-1 > userfile.MaxNesting || err != nil && strings.Contains(err.Error(), "max depth"):
		return nil, userfile.ErrTooDeep
	case err == nil:
		return &root, nil
	case tabIndent.Match(text):
		err = fmt.Errorf("%w; indent with spaces, not tabs", err)
	}
	return nil, fmt.Errorf("is not valid YAML: %.200s", oneLine(strings.TrimPrefix(err.Error(), "yaml: ")))
}

func depthOf(node *yaml.Node) (depth int) {
	for _, inner := range node.Content {
		depth = max(depth, 1+depthOf(inner))
	}
	return depth
}

// bodyPairs returns the keys and values, in turn, of the mapping called "body", or else of the whole document.
func bodyPairs(root *yaml.Node) []*yaml.Node {
	if len(root.Content) == 0 || root.Content[0].Kind != yaml.MappingNode {
		return nil
	}
	pairs := root.Content[0].Content
	for pair := range slices.Chunk(pairs, 2) {
		if strings.EqualFold(pair[0].Value, "body") && pair[1].Kind == yaml.MappingNode {
			return pair[1].Content
		}
	}
	return pairs
}
