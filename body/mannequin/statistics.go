package mannequin

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body/measure"
)

//go:generate go run ./internal/learn ../../../shared/data/bodies

// lore is what has been learnt about one sex.
type lore struct {
	covariance [measure.KindCount]measure.Values // of the logarithms of people's measurements
	responses  [3]response                       // of the figure as drawn, half-way to the heavy one, and of that
}

// response is what the tape reads on one body, and how that changes near it.
type response struct {
	reading measure.Values
	slopes  []measure.Values // per beta
}

// sexOf returns the figure's place in Names, once it has checked what is asked of it.
func sexOf(name string, asked measure.Values) (int, error) {
	sex := slices.Index(Names(), strings.ToLower(name))
	if sex < 0 {
		return 0, fmt.Errorf("there is no mannequin called %q; there are %s", name, strings.Join(Names(), " and "))
	}
	for k, value := range asked {
		if !(value >= 0 && value <= math.MaxFloat32) {
			return 0, fmt.Errorf("%s is %g, which is no measurement", measure.Kind(k), value)
		}
	}
	return sex, nil
}

// withinRange moves each figure that is given to the nearest that adults have.
func withinRange(values measure.Values) measure.Values {
	for k, value := range values {
		if value != 0 {
			low, high := measure.Kind(k).Range()
			values[k] = mgl32.Clamp(value, low, high)
		}
	}
	return values
}

// expect returns the most likely measurements given some, if their logarithms are normally
// distributed round those of the drawn figure with the covariance of real people.
func (l *lore) expect(asked measure.Values) measure.Values {
	// Past this pull a figure is at odds with the others, and they follow it no further.
	const strongest, blur = 14, 1e-5
	expected := l.responses[0].reading
	var w wishes
	for k, value := range asked {
		for j, c := range l.covariance[k] {
			w.coupling[k][j] = float64(c)
		}
		if value != 0 {
			w.gap[k], w.slack[k] = math.Log(float64(value/expected[k])), blur
			w.limit[k] = strongest / math.Sqrt(w.coupling[k][k])
		}
	}
	pulls := w.pulls()
	for k := range expected {
		expected[k] *= float32(math.Exp(dot(&w.coupling[k], &pulls)))
	}
	return withinRange(expected)
}

// responseAt returns the response of the figure at this value of its heavy beta, which is above -0.5.
func (l *lore) responseAt(heaviness float32) response {
	steps := heaviness * float32(len(l.responses)-1)
	i := min(int(steps), len(l.responses)-2)
	from, to := l.responses[i], l.responses[i+1]
	between := func(a, b measure.Values) measure.Values {
		for k := range a {
			a[k] += (b[k] - a[k]) * (steps - float32(i))
		}
		return a
	}
	r := response{reading: between(from.reading, to.reading), slopes: make([]measure.Values, len(from.slopes))}
	for beta := range r.slopes {
		r.slopes[beta] = between(from.slopes[beta], to.slopes[beta])
	}
	return r
}
