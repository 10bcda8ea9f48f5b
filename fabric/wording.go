package fabric

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// wording is what a fabric file says only for people to read, so no form of it is a reason to refuse the fabric:
// a yarn count may be a number, tags a list, and fibres an object such as {"wool": 80, "nylon": 20}.
type wording string

// UnmarshalJSON puts any value into words.
func (w *wording) UnmarshalJSON(data []byte) error {
	var value any
	err := json.Unmarshal(data, &value)
	*w = wording(inWords(value))
	return err
}

func inWords(value any) string {
	var items []string
	switch value := value.(type) {
	case string:
		return strings.TrimSpace(value)
	case float64:
		return strconv.FormatFloat(value, 'g', -1, 64)
	case []any:
		for _, item := range value {
			items = append(items, inWords(item))
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			items = append(items, key+" "+inWords(value[key]))
		}
	}
	return strings.Join(items, ", ")
}
