package patternfile

import (
	"fmt"
	"math"
	"strings"

	"github.com/tdewolff/parse/v2/strconv"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// numbers reads those of an SVG attribute, which need no separator where there can be no doubt.
type numbers struct {
	text []byte
	err  error
}

// more skips separators, and reports whether a number follows.
func (n *numbers) more() bool {
	for len(n.text) > 0 && strings.IndexByte(" ,\t\r\n", n.text[0]) >= 0 {
		n.text = n.text[1:]
	}
	return n.err == nil && len(n.text) > 0 && strings.IndexByte("+-.0123456789", n.text[0]) >= 0
}

func (n *numbers) next() float64 {
	n.more()
	x, length := strconv.ParseFloat(n.text)
	if n.err == nil && (length == 0 || !(math.Abs(x) < 1e9)) {
		n.err = fmt.Errorf("a number should come before %.20q", n.text)
	}
	n.text = n.text[length:]
	return x
}

func (n *numbers) point() point { return point{X: n.next(), Y: n.next()} }

// flag is a single digit.
func (n *numbers) flag() bool {
	if !n.more() {
		return n.next() != 0
	}
	set := n.text[0] != '0'
	n.text = n.text[1:]
	return set
}

// pen follows path data, and keeps each subpath as a chain in metres.
type pen struct {
	numbers
	to             matrix
	lifted         bool // it keeps nothing
	room           int  // for points
	chains         [][]point
	at, start      point
	cubic, control point // the last handle of a cubic, and of a quadratic; at if the last segment was neither
}

// tracePath follows the grammar of SVG 1.1, section 8.3. It refuses a path of more points than there is room for.
func tracePath(data string, to matrix, room int) ([][]point, error) {
	const long = 1 << 16 // bytes, from which points are counted before memory is taken for them
	p := pen{numbers: numbers{text: []byte(data)}, to: to, room: room}
	if counter := p; len(data) > long {
		counter.lifted = true
		if _, err := counter.trace(); err != nil {
			return nil, err
		}
	}
	return p.trace()
}

func (p *pen) trace() ([][]point, error) {
	var command byte
	for p.more(); len(p.text) > 0 && p.err == nil; p.more() {
		if !p.more() {
			command, p.text = p.text[0], p.text[1:]
		} else if command == 0 || command|0x20 == 'z' {
			return nil, fmt.Errorf("a command should come before %.20q", p.text)
		}
		if p.follow(command); command|0x20 == 'm' { // further pairs are lines
			command--
		}
	}
	return p.chains, p.err
}

func (p *pen) follow(command byte) {
	var origin point
	if command&0x20 != 0 {
		origin = p.at
	}
	next := func() point { return origin.Add(p.point()) }
	from, cubic, control := p.at, p.at.Scale(2).Sub(p.cubic), p.at.Scale(2).Sub(p.control)
	switch kind := command | 0x20; kind {
	case 'm':
		p.start = next()
		if !p.lifted {
			p.chains = append(p.chains, nil)
		}
		p.lineTo(p.start)
	case 'l':
		p.lineTo(next())
	case 'h':
		p.lineTo(point{X: origin.X + p.next(), Y: from.Y})
	case 'v':
		p.lineTo(point{X: from.X, Y: origin.Y + p.next()})
	case 'z':
		p.lineTo(p.start)
	case 'c', 's':
		if kind == 'c' {
			cubic = next()
		}
		second := next()
		p.curveTo(cubic, second, next())
		p.cubic = second
	case 'q', 't':
		if kind == 'q' {
			control = next()
		}
		end := next()
		p.curveTo(from.Towards(control, 2.0/3), end.Towards(control, 2.0/3), end)
		p.control = control
	case 'a':
		radii, tilt, large, clockwise := p.point(), p.next()*math.Pi/180, p.flag(), p.flag()
		p.arcTo(point{X: math.Abs(radii.X), Y: math.Abs(radii.Y)}, tilt, large, clockwise, next())
	default:
		p.err = fmt.Errorf("%q is not a path command", command)
	}
}

func (p *pen) add(end point, chain ...point) {
	if p.room -= len(chain); p.room < 0 {
		p.err = errTooManyPoints
	}
	if p.chains == nil {
		p.chains = [][]point{nil}
	}
	if !p.lifted {
		p.chains[len(p.chains)-1] = append(p.chains[len(p.chains)-1], chain...)
	}
	p.at, p.cubic, p.control = end, end, end
}

func (p *pen) lineTo(end point) { p.add(end, p.to.of(end)) }

func (p *pen) curveTo(first, second, end point) {
	p.add(end, draft.Curve(plane.Map([]point{p.at, first, second, end}, p.to.of)).Trace()[1:]...)
}

// arcTo finds the centre as SVG 1.1's appendix F.6 does, on the circle that the ellipse is stretched from.
func (p *pen) arcTo(radii point, tilt float64, large, positive bool, end point) {
	if radii.X*radii.Y == 0 || end == p.at {
		p.lineTo(end)
		return
	}
	half := end.Sub(p.at).Scale(0.5).Turn(-tilt)
	half = point{X: half.X / radii.X, Y: half.Y / radii.Y}
	if grown := half.Len(); grown > 1 {
		radii, half = radii.Scale(grown), half.Unit()
	}
	aside := half.Left().Unit().Scale(math.Sqrt(max(1-half.Dot(half), 0)))
	sweep := 2 * math.Asin(min(half.Len(), 1))
	if large {
		sweep, aside = 2*math.Pi-sweep, aside.Scale(-1)
	}
	if !positive {
		sweep, aside = -sweep, aside.Scale(-1)
	}
	x, y, first := point{X: radii.X}.Turn(tilt), point{Y: radii.Y}.Turn(tilt), half.Add(aside).Scale(-1)
	centre := p.at.Sub(x.Scale(first.X)).Sub(y.Scale(first.Y))
	p.add(end, plane.Map(arc(centre, x, y, math.Atan2(first.Y, first.X), sweep)[1:], p.to.of)...)
}
