// Package decimal reads a number as people type it.
package decimal

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// The errors are to follow the text that was typed.
var (
	errNotNumber = errors.New("must be a number such as 2.5")
	errAmbiguous = errors.New("its comma may part thousands or decimals; write it with a point, or with none")

	thousands = regexp.MustCompile(`^[+-]?[1-9]\d{0,2},\d{3}$`)
)

// Parse takes a decimal comma for a point, unless it could as well part thousands. The number is finite, even as a float32.
func Parse(text string) (float64, error) {
	if text = strings.Replace(strings.TrimSpace(text), "−", "-", 1); thousands.MatchString(text) {
		return 0, errAmbiguous
	}
	x, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || !(math.Abs(x) <= math.MaxFloat32) {
		return 0, errNotNumber
	}
	return x, nil
}
