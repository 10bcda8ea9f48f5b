package measure

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/pintuck-cloth/pintuck/internal/units"
)

// scale is a unit in which a figure is written. The zero scale is one that is not known yet.
type scale struct {
	name string
	size float64 // m or radians
}

var (
	millimetre = scale{"mm", 0.001}
	centimetre = scale{"cm", 0.01}
	metre      = scale{"m", 1}
	inch       = scale{"in", units.Inch}
	foot       = scale{"ft", 0.3048}
	degree     = scale{"degrees", math.Pi / 180}
)

var scaleWords = map[string]scale{
	"mm": millimetre, "millimetre": millimetre, "millimetres": millimetre, "millimeter": millimetre, "millimeters": millimetre, //nolint:misspell // as Americans write
	"cm": centimetre, "cms": centimetre, "centimetre": centimetre, "centimetres": centimetre, "centimeter": centimetre, "centimeters": centimetre, //nolint:misspell // likewise
	"m": metre, "metre": metre, "metres": metre, "meter": metre, "meters": metre,
	"in": inch, "ins": inch, "inch": inch, "inches": inch, `"`: inch,
	"ft": foot, "foot": foot, "feet": foot, "'": foot,
	"°": degree, "deg": degree, "degree": degree, "degrees": degree,
	"毫米": millimetre, "厘米": centimetre,
}

// admits reports whether a person can have this value of k. The ends of the range count, whatever rounding does to them.
func (k Kind) admits(value float64) bool {
	low, high := k.Range()
	return value >= float64(low)-1e-6 && value <= float64(high)+1e-6
}

// nearlyAdmits is for files. Any survey has a few real people just outside the range, who should not cost the whole file,
// and shoulders that were measured under level arms hardly slope.
func (k Kind) nearlyAdmits(value float64) bool {
	low, high := k.Range()
	if k == ShoulderSlope {
		low = 0
	}
	return value > 0.9*float64(low) && value < 1.1*float64(high)
}

// rangeIn describes the values of k that are admitted.
func (k Kind) rangeIn(unit scale) string {
	if k == ShoulderSlope {
		unit = degree
	}
	low, high := k.Range()
	return fmt.Sprintf("it must be from %.4g to %.4g %s", float64(low)/unit.size, float64(high)/unit.size, unit.name)
}

// quantity is a figure as it was written.
type quantity struct {
	number  float64
	grouped bool // its point or comma may instead mark thousands, as in 1,650
	unit    scale
}

const decimal = `(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?`

var (
	// A quantity is feet, a number, a fraction and a unit, of which any may be left out.
	quantityForm = regexp.MustCompile(`^(?:(` + decimal + `) ?(?:'|ft\.?|feet|foot)[ -]*)?(?:(?:(\d+)[ -]+)?(\d+)/(\d+)|([-+]?` + decimal + `))? ?([^\d ]*?)\.?$`)
	thousands    = regexp.MustCompile(`^[1-9][.,]\d{3}$`)
	spacedDigits = regexp.MustCompile(`^([1-9])[ '](\d{3})\b`)
	// A fraction in one character is set apart first, or 34½ would become 341/2.
	vulgarFraction = regexp.MustCompile(`[¼-¾⅐-⅞]`)
	quantityMarks  = strings.NewReplacer("′′", `"`, "''", `"`, "’’", `"`, "”", `"`, "“", `"`, "′", "'", "’", "'", "‘", "'", "⁄", "/", "−", "-")

	errNoNumber = errors.New("is not a number such as 88, 88.5 or 34 1/2 in")
)

func parseQuantity(text string) (quantity, error) {
	if number, err := strconv.ParseFloat(text, 64); err == nil && strings.Trim(text, "0123456789.") == "" { // most cells of a large table
		return quantity{number: number, grouped: thousands.MatchString(text)}, nil
	}
	text = norm.NFKC.String(vulgarFraction.ReplaceAllString(strings.ReplaceAll(text, "º", "°"), " $0"))
	text = strings.Join(strings.Fields(quantityMarks.Replace(strings.ToLower(text))), " ")
	parts := quantityForm.FindStringSubmatch(spacedDigits.ReplaceAllString(text, "$1$2"))
	if parts == nil {
		return quantity{}, errNoNumber
	}
	read := func(digits string) float64 {
		number, _ := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64) // "" is 0, and too large is infinite
		return number
	}
	feet, whole, above, below, number, word := parts[1], parts[2], parts[3], parts[4], parts[5], parts[6]
	unit, known := scaleWords[word]
	switch {
	case feet+above+number == "" || above != "" && read(above) >= read(below):
		return quantity{}, errNoNumber
	case !known && word != "":
		return quantity{}, errors.New("is not in cm, mm, m, in or ft")
	}
	q := quantity{read(whole) + read(number), thousands.MatchString(number), unit}
	if above != "" {
		q.number += read(above) / read(below)
	}
	if feet == "" {
		return q, nil
	}
	if known && unit != inch || q.number < 0 || q.number >= 12 {
		return quantity{}, errors.New(`is not feet and inches, such as 5'7"`)
	}
	return quantity{number: 12*read(feet) + q.number, unit: inch}, nil
}

var spanForm = regexp.MustCompile(`^(.+?) ?(?:[-–~]|to) ?(.+)$`)

// parseSpan is parseQuantity that also takes a size chart's 84-88, and returns the middle of that.
func parseSpan(text string) (q quantity, isSpan bool, err error) {
	const widest = 1.25 // wider is a slip of the pen, or feet and inches
	if q, err = parseQuantity(text); err == nil {
		return q, false, nil
	}
	ends := spanForm.FindStringSubmatch(text)
	if ends == nil {
		return q, false, err
	}
	from, fromErr := parseQuantity(ends[1])
	to, toErr := parseQuantity(ends[2])
	if fromErr != nil || toErr != nil || from.unit != to.unit && from.unit != (scale{}) || !(from.number < to.number && to.number < widest*from.number) {
		return q, false, err
	}
	to.number = (from.number + to.number) / 2
	return to, true, nil
}

// as returns q as a value of k, and whether k admits it. A bare length is in the unit given.
func (q quantity) as(k Kind, bare scale) (value float64, ok bool) {
	unit := q.unitAs(k, bare)
	if (unit == degree) != (k == ShoulderSlope) {
		return 0, false
	}
	value = q.number * unit.size
	if q.grouped && unit == millimetre {
		value *= 1000 // nothing is under 10 mm
	}
	return value, k.admits(value)
}

func (q quantity) unitAs(k Kind, bare scale) scale {
	switch {
	case q.unit != scale{}:
		return q.unit
	case k == ShoulderSlope:
		return degree
	}
	return bare
}

// refusal says why q is not a value of k.
func (q quantity) refusal(k Kind, bare scale) error {
	unit := q.unitAs(k, bare)
	shown := unit
	if unit == degree {
		shown = centimetre
	}
	return fmt.Errorf("%s cannot be %.6g %s: %s", k, q.number, unit.name, k.rangeIn(shown))
}

// ParseValue reads a measurement as people type it, such as 88, 88,5, 880 mm, 34 1/2 in or 5'7",
// and returns it in metres, or radians for ShoulderSlope. A bare length is in cm unless inches is set,
// and a bare angle is in degrees. A value outside the kind's Range is refused.
func ParseValue(kind Kind, text string, inches bool) (float32, error) {
	q, err := parseQuantity(text)
	if err != nil {
		return 0, fmt.Errorf("%s: %.30q %w", kind, text, err)
	}
	bare := centimetre
	if inches {
		bare = inch
	}
	value, ok := q.as(kind, bare)
	if !ok {
		return 0, q.refusal(kind, bare)
	}
	return float32(value), nil
}
