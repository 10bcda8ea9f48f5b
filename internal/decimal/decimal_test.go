package decimal

import (
	"errors"
	"testing"
)

func TestANumberIsReadAsItIsTypedUnlessThatIsAmbiguous(t *testing.T) {
	for text, want := range map[string]float64{"2.5": 2.5, "\t2,5\n": 2.5, "−0,125": -0.125, "1200": 1200, "1.200": 1.2, "1234,567": 1234.567, ",5": 0.5, "1e3": 1000} {
		if got, err := Parse(text); got != want || err != nil {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
	for text, want := range map[string]error{"1,200": errAmbiguous, "1,200.5": errNotNumber, "1.200,5": errNotNumber, "": errNotNumber, "NaN": errNotNumber, "1e39": errNotNumber} {
		if got, err := Parse(text); !errors.Is(err, want) {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
}
