package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Limits of a lesson.
const (
	LargestGrid  = 64
	MostMassPins = LargestGrid * LargestGrid
	MostCuts     = 5000
	FurthestPin  = 10 // m, along each axis from where its mass starts
)

// Node is a mass of a square grid. On a grid of another size it stands for the mass that is nearest to the same place.
// With one spring, row 0 is the top and any other row is the mass below.
type Node struct {
	Column, Row int // from 0
	Grid        int // masses along a side
}

// MassPin holds a mass, or frees one from the lesson's Hold.
type MassPin struct {
	At    Node
	Shift mgl32.Vec3 // from where the mass starts, before any twist, m
	Loose bool
}

// SpringCut takes away the spring between two masses of one grid.
// On a finer grid it takes as many abreast as make a gap of the same width.
type SpringCut struct{ From, To Node }

// Side is how many masses there are down the sheet, or the one spring.
func (l Lesson) Side() int {
	if l.Layout == OneSpring {
		return 2
	}
	return int(l.Dials[GridDial])
}

// On returns the same place on a grid of another size.
func (n Node) On(grid int) Node {
	scaled := func(i int) int { return int(math.Round(float64(i*(grid-1)) / float64(n.Grid-1))) }
	return Node{scaled(n.Column), scaled(n.Row), grid}
}

// valid reports whether there is such a mass.
func (n Node) valid() bool {
	return n.Grid >= 2 && n.Grid <= LargestGrid && min(n.Column, n.Row) >= 0 && max(n.Column, n.Row) < n.Grid
}

// Valid reports whether there is such a spring.
func (c SpringCut) Valid() bool {
	across, down := c.To.Column-c.From.Column, c.To.Row-c.From.Row
	squared := across*across + down*down
	return c.From.valid() && c.To.valid() && c.From.Grid == c.To.Grid && (squared == 1 || squared == 2 || squared == 4)
}

// Holds reports whether the lesson's Hold pins a mass of its grid.
func (l Lesson) Holds(n Node) bool {
	if l.Layout == OneSpring {
		return n.Row == 0
	}
	side, end := n.Column == 0 || n.Column == n.Grid-1, n.Row == 0 || n.Row == n.Grid-1
	return [...]bool{
		HoldCorners: n.Row == 0 && side, HoldEdge: n.Row == 0, HoldPole: n.Column == 0, HoldBothEdges: end, HoldFourCorners: end && side,
	}[l.Hold]
}

// PinMass holds a mass at a shift from where it starts, in place of any pin that it has.
func PinMass(at Node, shift mgl32.Vec3) Edit {
	return inLesson("Pin mass", func(l *Lesson) {
		within := func(x float32) bool { return x >= -FurthestPin && x <= FurthestPin }
		if at.valid() && within(shift[0]) && within(shift[1]) && within(shift[2]) {
			l.replacePin(MassPin{At: at, Shift: shift}, shift != mgl32.Vec3{} || !l.Holds(at.On(l.Side())))
		}
	})
}

// UnpinMass lets a mass go.
func UnpinMass(at Node) Edit {
	return inLesson("Unpin mass", func(l *Lesson) {
		if at.valid() {
			l.replacePin(MassPin{At: at, Loose: true}, l.Holds(at.On(l.Side())))
		}
	})
}

func (l *Lesson) replacePin(pin MassPin, needed bool) {
	l.Pins = slices.DeleteFunc(l.Pins, func(old MassPin) bool { return old.At.On(l.Side()) == pin.At.On(l.Side()) })
	if needed && len(l.Pins) < MostMassPins {
		l.Pins = append(l.Pins, pin)
	}
}

// CutSpring takes away the spring between two masses.
func CutSpring(from, to Node) Edit {
	return inLesson("Cut spring", func(l *Lesson) {
		cut := SpringCut{from, to}
		if cut.Valid() && len(l.Cuts) < MostCuts && !slices.Contains(l.Cuts, cut) && !slices.Contains(l.Cuts, SpringCut{to, from}) {
			l.Cuts = append(l.Cuts, cut)
		}
	})
}

// MendSprings puts back every spring that was cut.
func MendSprings() Edit {
	return inLesson("Mend springs", func(l *Lesson) { l.Cuts = nil })
}
