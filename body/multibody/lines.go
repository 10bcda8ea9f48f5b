package multibody

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// The sizes of numbers that a figure may hold. Beyond them its volumes and moments would leave a float32.
const (
	smallest = 1e-6
	largest  = 1e6
)

func isSize(x float32) bool { return x >= smallest && x <= largest }

// line is a line of a file that is not blank. Its place in its block gives it its meaning, so labels are passed over.
type line struct {
	number  int      // from 1
	text    string   // without its comment
	figures []string // the words that are numbers
	unit    string   // one that the format does not use, if a number has it
}

const quoted = `"(?:[^"\\]|\\.)*"`

var (
	beforeComment = regexp.MustCompile(`^(?:` + quoted + `|[^#])*`)
	quotation     = regexp.MustCompile(quoted)
	label         = regexp.MustCompile(`^\pL[^:="]*[:=]`)
	keyword       = regexp.MustCompile(`(?i)^(?:(?:segment|joint)[ _]?name|name|segment|joint|body|parent|child|(?:joint[ _]?)?type)\b[01]?\s*([:=]?)\s*`)
	decimalComma  = regexp.MustCompile(`(\d),(\d)`)
	listComma     = regexp.MustCompile(`\d\.|\.\d|,\d+,\d`)
)

var otherUnits = []string{"mm", "cm", "in", "inch", "inches", "ft", "g", "lb", "lbs", "rad", "radians"}

// padding is what spreadsheets and bracketed layouts put round a line.
const padding = " \t\u00a0,;{}"

func newLine(number int, raw string) line {
	l := line{number: number, text: strings.Trim(beforeComment.FindString(raw), padding)}
	values := label.ReplaceAllString(l.text, "")
	values = strings.ReplaceAll(quotation.ReplaceAllString(values, " "), "−", "-")
	l.split(values)
	// Commas are decimal if something else parts the numbers. A lone "1,5" waits until it is known what it should be.
	if decimal := (line{}); decimalComma.MatchString(values) && !listComma.MatchString(values) {
		if decimal.split(decimalComma.ReplaceAllString(values, "$1.$2")); len(decimal.figures) > 1 {
			l.figures = decimal.figures
		}
	}
	return l
}

func (l *line) split(values string) {
	for word := range strings.FieldsFuncSeq(values, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;:=|()[]{}<>°", r) }) {
		word = strings.ToLower(word)
		figure := strings.TrimRightFunc(word, unicode.IsLetter)
		unit := word[len(figure):]
		if isNumber(word) { // such as "nan", which is refused later
			figure, unit = word, ""
		}
		if isNumber(figure) && (slices.Contains([]string{"", "m", "kg", "deg"}, unit) || slices.Contains(otherUnits, unit)) {
			l.figures = append(l.figures, figure)
		}
		if len(l.figures) > 0 && slices.Contains(otherUnits, unit) {
			l.unit = unit
		}
	}
}

func isNumber(word string) bool {
	_, err := strconv.ParseFloat(word, 32)
	return err == nil || errors.Is(err, strconv.ErrRange)
}

func (l line) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %w", l.number, fmt.Errorf(format, args...))
}

// scan reads exactly as many numbers as it is given places for.
func (l line) scan(what string, into ...*float32) error {
	figures := l.figures
	if len(into) == 1 && len(figures) == 2 && !l.pair() {
		figures = []string{figures[0] + "." + figures[1]}
	}
	if len(figures) != len(into) {
		count := [...]string{1: "one number", "two numbers", "three numbers", "four numbers"}[len(into)]
		return l.errorf("expected %s for %s, but found %.60q", count, what, l.text)
	}
	if l.unit != "" {
		return l.errorf("%s cannot be in %s; the units are metres, kilograms and degrees", what, l.unit)
	}
	for i, figure := range figures {
		value, err := strconv.ParseFloat(figure, 32)
		if *into[i] = float32(value); err != nil || !(f32.Abs(*into[i]) <= largest) {
			return l.errorf("%s cannot be %.30s", what, figure)
		}
	}
	return nil
}

// name returns the line as a name. A bare keyword before it is dropped only in a labelled block,
// because "joint 3" is a fair name in any other.
func (l line) name(labelled bool) string {
	text := l.text
	if found := keyword.FindStringSubmatch(text); found != nil {
		if rest := text[len(found[0]):]; rest != "" && (labelled || found[1] != "" || rest[0] == '"') {
			text = rest
		}
	}
	if name, err := strconv.Unquote(text); err == nil && text[0] == '"' {
		return name
	}
	for _, marks := range []string{`""`, "''", "[]"} {
		if len(text) > 2 && text[0] == marks[0] && text[len(text)-1] == marks[1] {
			return text[1 : len(text)-1]
		}
	}
	return text
}

// labelled tells whether a line of numbers starts with a word.
func (l line) labelled() bool { return strings.IndexFunc(l.text, unicode.IsLetter) == 0 }

// pair tells whether the line has two numbers that cannot be one with a decimal comma.
func (l line) pair() bool {
	return len(l.figures) == 2 && !strings.Contains(l.text, l.figures[0]+","+l.figures[1])
}

// vector tells whether the line could be a size, a position or an orientation.
func (l line) vector() bool { return len(l.figures) >= 3 }
