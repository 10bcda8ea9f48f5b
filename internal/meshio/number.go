package meshio

import (
	"bytes"
	"fmt"
	"math"
	"regexp"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"
)

const digits = "0123456789"

// notANumber is how C libraries print one, where Go reads only "nan": -nan, -nan(ind), 1.#QNAN and -1.#IND00.
var notANumber = regexp.MustCompile(`(?i)^[-+]?(nan(\(\w*\))?|1[.,]#[a-z]+\d*)$`)

// parseNumber also reads a decimal comma, which exporters write when they follow the computer's language.
func parseNumber(word []byte, bits int) (value float64, ok bool) {
	if bytes.IndexByte(word, ',') >= 0 {
		word = bytes.Replace(word, []byte(","), []byte("."), 1)
	}
	value, err := strconv.ParseFloat(string(word), bits)
	if err != nil && notANumber.Match(word) {
		return math.NaN(), true
	}
	return value, err == nil
}

// parsePoint reads x, y and z from the first three words of text.
func parsePoint(text []byte) (point mgl32.Vec3, err error) {
	count := 0
	for word := range bytes.FieldsSeq(text) {
		value, ok := parseNumber(word, 32)
		if !ok || math.IsNaN(value) || math.IsInf(value, 0) {
			return point, fmt.Errorf("the coordinate %.30q is not a finite number", word)
		}
		point[count] = float32(value)
		if count++; count == len(point) {
			return point, nil
		}
	}
	return point, fmt.Errorf("a point needs 3 coordinates and this has %d; the file may be cut off", count)
}
