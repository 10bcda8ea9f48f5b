package classroom

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/sim/springs"
)

// Sizes and places, m.
const (
	sheetSide  = 1.0
	springRest = 0.5 // of the one spring
	firstPull  = 0.3 // by which that starts stretched
	topHeight  = 2.0
	ripple     = 0.002 // a sheet that started quite flat could never buckle
)

// weave is a lesson's springs and triangles. It is replaced and never changed, so snapshots may share it.
type weave struct {
	springs   []springs.Spring
	triangles [][3]int32 // less those that have lost a side
}

// strand is one of the six ways in which springs run from a mass.
type strand struct {
	across, down int
	kind         springs.Kind
}

var (
	strands = []strand{
		{1, 0, springs.Tensile}, {0, 1, springs.Tensile}, {1, 1, springs.Shear}, {-1, 1, springs.Shear}, {2, 0, springs.Bend}, {0, 2, springs.Bend},
	}
	stiffnessDials = [...]scene.Dial{springs.Tensile: scene.TensileDial, springs.Shear: scene.ShearDial, springs.Bend: scene.BendDial}
	kindSwitches   = [...]scene.Switch{springs.Tensile: scene.TensileSwitch, springs.Shear: scene.ShearSwitch, springs.Bend: scene.BendSwitch}
)

// grid numbers a lesson's masses, row by row.
type grid struct {
	layout        scene.Layout
	columns, rows int
}

func gridOf(l scene.Lesson) grid {
	if l.Layout == scene.OneSpring {
		return grid{l.Layout, 1, 2}
	}
	return grid{l.Layout, l.Side(), l.Side()}
}

func (g grid) count() int { return g.columns * g.rows }

func (g grid) node(mass int) scene.Node {
	return scene.Node{Column: mass % g.columns, Row: mass / g.columns, Grid: g.rows}
}

func (g grid) mass(n scene.Node) int {
	n = n.On(g.rows)
	return n.Row*g.columns + min(n.Column, g.columns-1)
}

func (g grid) has(column, row int) bool {
	return column >= 0 && column < g.columns && row >= 0 && row < g.rows
}

// cell is the rest length of a tensile spring, m.
func (g grid) cell() float64 {
	if g.layout == scene.OneSpring {
		return springRest
	}
	return sheetSide / float64(g.rows-1)
}

// flat is where a mass lies with no spring stretched. A level sheet hangs down to where an upright one starts.
func (g grid) flat(mass int) r3.Vec {
	n := g.node(mass)
	across, down := float64(n.Column)*g.cell()-sheetSide/2, float64(n.Row)*g.cell()
	switch g.layout {
	case scene.OneSpring:
		return r3.Vec{Y: topHeight - down}
	case scene.UprightSheet:
		return r3.Vec{X: across, Y: topHeight - down, Z: -sheetSide / 2}
	}
	return r3.Vec{X: across, Y: topHeight, Z: down - sheetSide/2}
}

// start is where a mass that is free begins.
func (g grid) start(mass int) r3.Vec {
	p := g.flat(mass)
	wave := ripple * math.Sin(11*p.X+1) * math.Cos(7*(p.Y+p.Z))
	switch g.layout {
	case scene.OneSpring:
		p.Y -= firstPull
	case scene.UprightSheet:
		p.Z += wave
	case scene.LevelSheet:
		p.Y += wave
	}
	return p
}

// ends names a spring by its masses, the lower number first.
type ends [2]int

func between(a, b int) ends { return ends{min(a, b), max(a, b)} }

func newWeave(l scene.Lesson) *weave {
	w, g := &weave{}, gridOf(l)
	cut := g.cuts(l.Cuts)
	for a := range g.count() {
		n := g.node(a)
		for _, s := range strands {
			b := a + s.down*g.columns + s.across
			if !l.On[kindSwitches[s.kind]] || !g.has(n.Column+s.across, n.Row+s.down) || cut[ends{a, b}] {
				continue
			}
			rest, stiffness := g.cell()*math.Hypot(float64(s.across), float64(s.down)), l.SI(stiffnessDials[s.kind])
			spring := springs.Spring{A: int32(a), B: int32(b), Kind: s.kind, Rest: rest, Stiffness: stiffness, Damping: stiffness * dampingTime(l)}
			// A bend spring is within the limit if the two tensile springs beside it are, which saves a third of the correction's work.
			if middle := (a + b) / 2; s.kind != springs.Bend || !l.On[scene.TensileSwitch] || cut[ends{a, middle}] || cut[ends{middle, b}] {
				spring.Longest = rest * (1 + l.SI(scene.LimitDial))
			}
			w.springs = append(w.springs, spring)
		}
		if g.has(n.Column+1, n.Row+1) {
			w.addCell(g, a, cut)
		}
	}
	return w
}

// addCell halves the cell below and to the right of a mass. Folds run to the sheet's corners, so the halving does too.
func (w *weave) addCell(g grid, mass int, cut map[ends]bool) {
	round := [4]int{mass, mass + g.columns, mass + g.columns + 1, mass + 1}
	first := 0
	if n := g.node(mass); (2*n.Column < g.columns-1) != (2*n.Row < g.rows-1) {
		first = 1
	}
	for _, k := range [2]int{first, first + 2} {
		if a, b, c := round[k], round[(k+1)%4], round[(k+2)%4]; !cut[between(a, b)] && !cut[between(b, c)] {
			w.triangles = append(w.triangles, [3]int32{int32(a), int32(b), int32(c)})
		}
	}
}

// dampingTime is every spring's damping over its stiffness, s. With one ratio for all, each mode is damped on its own.
func dampingTime(l scene.Lesson) float64 {
	return switched(l, scene.DampingSwitch, scene.DampingDial) / l.SI(scene.TensileDial)
}

// switched is a dial's value in SI units, or 0 if its switch is off.
func switched(l scene.Lesson, s scene.Switch, d scene.Dial) float64 {
	if !l.On[s] {
		return 0
	}
	return l.SI(d)
}

// cuts finds the springs of this grid that the cuts of any grid take away.
func (g grid) cuts(cuts []scene.SpringCut) map[ends]bool {
	cut := map[ends]bool{}
	for _, c := range cuts {
		across, down := c.To.Column-c.From.Column, c.To.Row-c.From.Row
		scale := float64(g.rows-1) / float64(c.From.Grid-1)
		// span returns the first and last places from which such a spring may run, along one side of the sheet.
		span := func(from, run int) (first, last int) {
			middle := (float64(from) + float64(run)/2) * scale
			if run == 0 && scale > 1 {
				return max(0, int(math.Ceil(middle-scale/2))), min(g.rows-1, int(math.Ceil(middle+scale/2))-1)
			}
			first = min(max(int(math.Round(middle-float64(run)/2)), 0, -run), g.rows-1, g.rows-1-run)
			return first, first
		}
		left, right := span(c.From.Column, across)
		top, bottom := span(c.From.Row, down)
		for row := top; row <= bottom; row++ {
			for column := left; column <= right; column++ {
				if a := row*g.columns + column; g.has(column, row) && g.has(column+across, row+down) {
					cut[between(a, a+down*g.columns+across)] = true
				}
			}
		}
	}
	return cut
}
