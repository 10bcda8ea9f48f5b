package patternfile

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strconv"
)

// record is one entity of a DXF file, with the few of its groups that patterns use.
type record struct {
	kind, layer, name, text string
	codePage                string    // of the header
	points                  []point   // groups 10 and 20, or 11 and 21
	bulges                  []float64 // per point
	flags                   int
	radius                  float64
	scale                   point
	angles                  [2]float64 // degrees
}

// scanRecords calls visit with each record in turn. Its memory is used again for the next.
func scanRecords(text []byte, visit func(*record) error) error {
	if bytes.HasPrefix(text, []byte("AutoCAD Binary DXF")) {
		return errors.New("is a binary DXF; save it as ASCII, as AAMA and ASTM files are")
	}
	lineEnd, number := []byte("\n"), 0
	if !bytes.Contains(text, lineEnd) {
		lineEnd = []byte("\r")
	}
	next := func() (line []byte) {
		line, text, _ = bytes.Cut(text, lineEnd)
		number++
		return bytes.TrimSpace(line)
	}
	var r record
	for first, doubleSpaced := true, false; len(text) > 0 && r.kind != "EOF"; {
		word := next()
		if len(word) == 0 {
			continue
		}
		code, err := strconv.Atoi(string(word))
		if err != nil {
			return fmt.Errorf("line %d: is not DXF: a group code should be here, not %.30q", number, word)
		}
		value := next()
		if first { // any later value may be empty, but not the first
			first, doubleSpaced = false, len(value) == 0 && code == 0
		}
		if doubleSpaced {
			value = next()
		}
		if code != 0 {
			if err := r.set(code, value); err != nil {
				return fmt.Errorf("line %d: %w", number, err)
			}
			continue
		}
		if err := visit(&r); err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		r = record{kind: string(bytes.ToUpper(value)), points: r.points[:0], bulges: r.bulges[:0], scale: point{X: 1, Y: 1}}
	}
	if r.kind != "EOF" && r.kind != "ENDSEC" {
		return fmt.Errorf("line %d: is cut off: the file stops before its EOF", number)
	}
	return nil
}

func (r *record) set(code int, value []byte) error {
	switch code {
	case 1:
		r.text = string(value)
	case 2:
		r.name = string(value)
	case 3:
		if r.text == "$DWGCODEPAGE" {
			r.codePage = string(value)
		}
	case 8:
		r.layer = string(value)
	case 9: // a variable of the header, all of which is one record
		r.text = string(value)
	case 10, 11, 20, 21, 40, 41, 42, 50, 51, 70:
		return r.setNumber(code, value)
	}
	return nil
}

func (r *record) setNumber(code int, value []byte) error {
	const largest = 1e9
	if r.kind == "SECTION" && (code != 70 || r.text != "$INSUNITS") {
		return nil
	}
	x, err := strconv.ParseFloat(string(value), 64)
	if err != nil {
		x, err = strconv.ParseFloat(string(bytes.Replace(value, []byte(","), []byte("."), 1)), 64)
	}
	if err != nil || code <= 21 && !(math.Abs(x) < largest) && drawn[r.kind] || math.IsNaN(x) || math.IsInf(x, 0) {
		return fmt.Errorf("group %d of a %.20s should be a number, not %.30q", code, r.kind, value)
	}
	switch last := len(r.points) - 1; {
	case len(r.points) > mostPoints:
		return errTooManyPoints
	case code == 10 || code == 11:
		r.points, r.bulges = append(r.points, point{X: x}), append(r.bulges, 0)
	case (code == 20 || code == 21) && last >= 0:
		r.points[last].Y = x
	case code == 40:
		r.radius = x
	case code == 41:
		r.scale.X = x
	case code == 42 && r.kind == "INSERT":
		r.scale.Y = x
	case code == 42 && last >= 0:
		r.bulges[last] = x
	case code == 50 || code == 51:
		r.angles[code-50] = x
	case code == 70:
		r.flags = int(x)
	}
	return nil
}

// drawn is the kinds of record whose points are used.
var drawn = map[string]bool{"VERTEX": true, "LWPOLYLINE": true, "LINE": true, "POINT": true, "ARC": true, "CIRCLE": true, "INSERT": true, "BLOCK": true}

func (r *record) at() point {
	if len(r.points) == 0 {
		return point{}
	}
	return r.points[0]
}

// polyline returns the chain through some points, with an arc after each that has a bulge. It stops once it is past mostPoints.
func polyline(points []point, bulges []float64, isClosed bool) (chain []point) {
	if isClosed && len(points) > 0 {
		points = append(points, points[0])
	}
	for i, from := range points {
		if len(chain) > mostPoints {
			break
		}
		if chain = append(chain, from); i+1 == len(points) || math.Abs(bulges[i]) < 1e-6 || from == points[i+1] {
			continue
		}
		sweep, half := 4*math.Atan(bulges[i]), points[i+1].Sub(from).Scale(0.5)
		centre := from.Add(half).Add(half.Left().Scale(1 / math.Tan(sweep/2)))
		bend := arc(centre, from.Sub(centre), from.Sub(centre).Left(), 0, sweep)
		chain = append(chain, bend[1:len(bend)-1]...)
	}
	return chain
}
