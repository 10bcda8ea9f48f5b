package scenefile

import (
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pintuck-cloth/pintuck/internal/decimal"
)

// A field that is left out keeps the value that it had before it was read. One that is zero is not written,
// unless its description calls always.

// always writes the value that a key has when it is zero, for a field that would otherwise be read as something else.
func (f *form) always(key string, zero any) {
	_, written := f.find(key)
	f.put(key, zero, !written)
}

func (f *form) text(key string, value *string) {
	const longest = 4096 // bytes, as of a path
	if n, found := f.take(key); found {
		var ok bool
		if *value, ok = n.value.(string); !ok {
			f.refuse(key, "should be text, not %s", n.describe())
		}
	}
	if len(*value) > longest {
		f.refuse(key, "is longer than the limit of %d bytes", longest)
	}
	f.put(key, *value, *value != "")
}

func (f *form) flag(key string, value *bool) {
	if n, found := f.take(key); found {
		var err error
		if *value, err = strconv.ParseBool(fmt.Sprint(n.value)); err != nil {
			f.refuse(key, "should be true or false, not %s", n.describe())
		}
	}
	f.put(key, true, *value)
}

var colourPattern = regexp.MustCompile(`^#[[:xdigit:]]{6}$`)

func (f *form) colour(key string, value *string) {
	if f.text(key, value); *value != "" && !colourPattern.MatchString(*value) {
		f.refuse(key, `should be a colour such as "#3b4a8c", not %.40q`, *value)
	}
}

// oneOf describes a value that is stored by its name, and reports whether the form has it.
func oneOf[T fmt.Stringer](f *form, key string, value *T, all []T) (given bool) {
	var name string
	if !f.reading {
		name = (*value).String()
	}
	if f.text(key, &name); name == "" {
		return false
	}
	if at := slices.IndexFunc(all, func(one T) bool { return squeezed(one.String()) == squeezed(name) }); at >= 0 {
		*value = all[at]
	} else {
		f.refuse(key, "cannot be %.40q; it is one of %s", name, strings.Join(namesOf(all, T.String), ", "))
	}
	return true
}

func namesOf[T any](all []T, name func(T) string) (names []string) {
	for _, one := range all {
		names = append(names, name(one))
	}
	return names
}

// span is the unit that a number is stored in, and its limits.
type span struct {
	unit      float64 // as so many to the scene's own
	low, high float64 // in the scene's unit
}

// The units that differ from the scene's.
const (
	centimetres = 100
	millimetres = 1000
	percent     = 100
	degrees     = 180 / math.Pi
)

type float interface{ float32 | float64 }

// written returns the shortest number in the stored unit that is read as exactly x.
func written[T float](x T, unit float64) node {
	stored := float64(x) * unit
	for digits := range 17 {
		if short, _ := strconv.ParseFloat(strconv.FormatFloat(stored, 'e', digits, 64), 64); T(short/unit) == x {
			stored = short
			break
		}
	}
	text, _ := json.Marshal(stored) // what is not finite has been refused
	return node{value: json.Number(text)}
}

// read returns a number, which may be in quotes, in the scene's unit.
func read[T float](f *form, key string, n node, unit float64) T {
	stored, err := decimal.Parse(fmt.Sprint(n.value))
	if err != nil {
		f.refuse(key, "should be a number, not %s", n.describe())
	}
	return T(stored / unit)
}

func check[T float](f *form, key string, x T, s span) {
	if !(x >= T(s.low) && x <= T(s.high)) {
		f.refuse(key, "must be from %.6g to %.6g, not %.6g", s.low*s.unit, s.high*s.unit, float64(x)*s.unit)
	}
}

func number[T float](f *form, key string, value *T, s span) {
	if n, found := f.take(key); found {
		*value = read[T](f, key, n, s.unit)
	}
	check(f, key, *value, s)
	f.put(key, written(*value, s.unit).value, *value != 0)
}

// optional describes a number for which 0 stands for none.
func (f *form) optional(key string, value *float32, s span) {
	if n, found := f.find(key); found && read[float32](f, key, n, 1) != 0 || *value != 0 {
		number(f, key, value, s)
	} else {
		f.take(key)
	}
}

// integer describes a whole number from low to high, which is stored with first added, as when people count from 1.
func integer[T int | int32](f *form, key string, value *T, first, low, high T) {
	stored := float64(*value + first)
	if number(f, key, &stored, span{1, float64(low + first), float64(high + first)}); stored != math.Trunc(stored) {
		f.refuse(key, "should be a whole number, not %v", stored)
	}
	*value = T(stored) - first
}

// numbers describes a list of up to so many.
func (f *form) numbers(key string, values *[]float32, most int, s span) {
	if n, found := f.take(key); found {
		nodes, ok := n.value.(list)
		if *values = []float32{}; !ok {
			f.refuse(key, "should be a list of numbers in [ ], not %s", n.describe())
		}
		for _, n := range nodes {
			*values = append(*values, read[float32](f, key, n, s.unit))
		}
	}
	if len(*values) > most {
		f.refuse(key, "has %d numbers, and takes %d at most", len(*values), most)
		return
	}
	var nodes list
	for _, x := range *values {
		check(f, key, x, s)
		nodes = append(nodes, written(x, s.unit))
	}
	f.put(key, nodes, len(nodes) > 0)
}

// vector describes a list of as many numbers as v has.
func (f *form) vector(key string, v []float32, s span) {
	var values []float32
	if slices.ContainsFunc(v, func(x float32) bool { return x != 0 }) {
		values = v
	}
	if f.numbers(key, &values, len(v), s); values != nil && len(values) < len(v) {
		f.refuse(key, "has %d numbers, and needs %d", len(values), len(v))
	}
	copy(v, values)
}
