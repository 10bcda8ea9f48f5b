package userfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
)

// DecodeJSON fills into from data, the text of the file at path. Keys that into lacks are ignored.
func DecodeJSON(path string, data []byte, into any) error {
	if at, found := tooDeep(data); found {
		return fmt.Errorf("%s: line %d: %w", path, lineOf(data, at), ErrTooDeep)
	}
	err := json.Unmarshal(data, into)
	if err == nil {
		return nil
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("%s: line %d: %s", path, lineOf(data, syntax.Offset), syntaxCause(data, syntax))
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s: line %d: %s", path, lineOf(data, wrong.Offset), typeCause(wrong))
	}
	return fmt.Errorf("%s: %w", path, err)
}

// tooDeep returns the offset of the first bracket that opens beyond MaxNesting.
func tooDeep(data []byte) (at int64, found bool) {
	depth, quoted := 0, false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case quoted && c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '[' || c == '{':
			if depth++; depth > MaxNesting {
				return int64(i + 1), true
			}
		case c == ']' || c == '}':
			depth--
		}
	}
	return 0, false
}

// lineOf returns the line that holds the last of the first n bytes.
func lineOf(data []byte, n int64) int {
	return 1 + bytes.Count(data[:min(max(n-1, 0), int64(len(data)))], []byte("\n"))
}

// slips are what people type into JSON. Each is matched against the text round the first byte that cannot be read, which has a NUL before it.
var slips = []struct {
	around *regexp.Regexp
	cause  string
}{
	{regexp.MustCompile(`^\x00PK`), "it is a zip"},
	{regexp.MustCompile(`\d,\x00\d`), "write a decimal with a point, as in 0.6"},
	{regexp.MustCompile(`,\s*\x00[}\]]`), "a comma must not come before } or ]"},
	{regexp.MustCompile(`\\(u[[:xdigit:]]*)?\x00`), `write each backslash in a path as / or \\`},
	{regexp.MustCompile(`\x00(//|/\*|#)`), "it cannot hold comments"},
	{regexp.MustCompile(`\x00['‘’“”„]`), `text needs straight double quotes (")`},
	{regexp.MustCompile(`\x00\x{a0}`), "a no-break space stands for a space"},
	{regexp.MustCompile(`\x00\.\d`), "a number needs a digit before its point, as in 0.6"},
	{regexp.MustCompile(`["\d}\]el]\s*\n\s*\x00["{\[]`), "a comma is missing at the end of the line above"},
}

func syntaxCause(data []byte, err *json.SyntaxError) string {
	if strings.HasPrefix(err.Error(), "unexpected end") {
		return "is cut off: the JSON stops before its end"
	}
	at := min(max(int(err.Offset)-1, 0), len(data))
	around := slices.Concat(data[max(at-200, 0):at], []byte{0}, data[at:min(at+4, len(data))])
	for _, slip := range slips {
		if slip.around.Match(around) {
			return "is not valid JSON: " + slip.cause
		}
	}
	return "is not valid JSON: " + err.Error()
}

func typeCause(err *json.UnmarshalTypeError) string {
	subject := err.Field
	if subject == "" {
		subject = "the whole file"
	}
	if number, ok := strings.CutPrefix(err.Value, "number "); ok {
		return fmt.Sprintf("%s cannot be %.30s", subject, number)
	}
	found := map[string]string{"string": "text", "number": "a number", "bool": "true or false", "array": "a list", "object": "an object"}
	return fmt.Sprintf("%s should be %s, not %s", subject, kindName(err.Type), found[err.Value])
}

func kindName(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "text"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice, reflect.Array:
		return "a list in [ ]"
	case reflect.Struct, reflect.Map:
		return "an object in { }"
	default:
		return "a number"
	}
}
