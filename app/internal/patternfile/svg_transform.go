package patternfile

import (
	"fmt"
	"math"
	"strings"
)

// matrix is an affine map: the images of the two axes, and of the origin.
type matrix struct{ x, y, origin point }

func scaling(x, y float64) matrix { return matrix{x: point{X: x}, y: point{Y: y}} }
func shifting(by point) matrix    { return matrix{point{X: 1}, point{Y: 1}, by} }

func (m matrix) of(p point) point { return m.origin.Add(m.x.Scale(p.X)).Add(m.y.Scale(p.Y)) }

// after returns the map that does n first.
func (m matrix) after(n matrix) matrix {
	return matrix{m.of(n.x).Sub(m.origin), m.of(n.y).Sub(m.origin), m.of(n.origin)}
}

// transformed returns the map within an element that has a transform attribute.
func (m matrix) transformed(list string) (matrix, error) {
	for item := range strings.SplitSeq(list, ")") {
		name, arguments, found := strings.Cut(item, "(")
		if name = strings.Trim(name, " ,\t\r\n"); name == "" && !found {
			continue
		}
		var a [6]float64
		count, n := 0, numbers{text: []byte(arguments)}
		for ; count < len(a) && n.more(); count++ {
			a[count] = n.next()
		}
		radians := a[0] * math.Pi / 180
		switch {
		case n.err != nil || count == 0:
			return m, fmt.Errorf("its transform %.40q needs numbers", list)
		case name == "matrix":
			m = m.after(matrix{point{X: a[0], Y: a[1]}, point{X: a[2], Y: a[3]}, point{X: a[4], Y: a[5]}})
		case name == "translate":
			m = m.after(shifting(point{X: a[0], Y: a[1]}))
		case name == "scale":
			m = m.after(scaling(a[0], a[min(count-1, 1)]))
		case name == "rotate":
			about := point{X: a[1], Y: a[2]}
			m = m.after(matrix{point{X: 1}.Turn(radians), point{Y: 1}.Turn(radians), about.Sub(about.Turn(radians))})
		case name == "skewX":
			m = m.after(matrix{x: point{X: 1}, y: point{X: math.Tan(radians), Y: 1}})
		case name == "skewY":
			m = m.after(matrix{x: point{X: 1, Y: math.Tan(radians)}, y: point{Y: 1}})
		default:
			return m, fmt.Errorf("%.20q is not a transform", name)
		}
	}
	return m, nil
}
