package patternfile

import (
	"fmt"
	"math"
	"unicode/utf8"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

const (
	testSide   = 0.1
	notchDepth = 0.005
	onPaper    = 0.01 // between pieces
)

// testSquare is laid out as a piece, whose quantity of -1 tells it from the others.
func testSquare() Piece {
	return Piece{Name: "test square", Quantity: -1, Cut: []point{{}, {X: testSide}, {X: testSide, Y: testSide}, {Y: testSide}}}
}

func (p *Piece) isTestSquare() bool { return p.Quantity < 0 }

// onPage lays pieces out down pages of some size, after the test square. Like a page's, their y runs down. It is nil if one does not fit.
func onPage(pieces []Piece, width, length float64) []Piece {
	var flipped []Piece
	for _, p := range pieces {
		flipped = append(flipped, p.moved(func(at point) point { return point{X: at.X, Y: -at.Y} }))
	}
	laid, err := bed{width, length, onPaper, 1}.layOut(flipped, testSquare())
	if turned, _ := (bed{width, length, onPaper, 4}).layOut(flipped, testSquare()); err != nil || lengthOf(turned) < 0.85*lengthOf(laid) {
		return turned // upright is easier to read, and worth some paper
	}
	return laid
}

// mark is a line as it is printed.
type mark struct {
	class  string
	points []point
	closed bool
}

// pens gives each class of mark its width and its dashes, mm.
var pens = map[string]struct {
	width  float64
	dashes []float64
}{
	"cut-line": {width: 0.5}, "hole": {width: 0.5}, "notch": {width: 0.5}, "test-square": {width: 0.25}, "grain": {width: 0.3}, "arrow": {width: 0.3}, "drill": {width: 0.3},
	"sew-line": {0.25, []float64{4, 2}}, "inner-line": {0.25, []float64{1, 1.5}}, "fold": {0.6, []float64{10, 2, 1, 2}},
}

func (p *Piece) marks() []mark {
	if p.isTestSquare() {
		return []mark{{"test-square", p.Cut, true}}
	}
	marks := []mark{{"cut-line", p.Cut, !p.Open}}
	if p.Sew != nil {
		marks = append(marks, mark{"sew-line", p.Sew, true})
	}
	for _, hole := range p.Holes {
		marks = append(marks, mark{"hole", hole, true})
	}
	for _, line := range p.Inner {
		marks = append(marks, mark{class: "inner-line", points: line})
	}
	for _, at := range p.Notches {
		marks = append(marks, mark{class: "notch", points: []point{at, at.Add(p.inwards(at).Scale(notchDepth))}})
	}
	for _, at := range p.Drills {
		marks = append(marks, mark{"drill", arc(at, point{X: 0.002}, point{Y: 0.002}, 0, 2*math.Pi), true})
	}
	if p.Fold != nil {
		from, to := p.Fold[0].Towards(p.Fold[1], 0.2), p.Fold[0].Towards(p.Fold[1], 0.8)
		in := p.inwards(from).Scale(0.015)
		marks = append(marks, mark{class: "fold", points: p.Fold}, mark{class: "arrow", points: []point{from, from.Add(in), to.Add(in), to}})
	}
	if grain := p.shownGrain(); grain != nil {
		marks = append(marks, mark{class: "grain", points: grain})
		for end := range 2 {
			barb := grain[1-end].Sub(grain[end]).Unit().Scale(min(0.012, grain[0].To(grain[1])/4))
			marks = append(marks, mark{class: "arrow", points: []point{grain[end].Add(barb.Turn(0.35)), grain[end], grain[end].Add(barb.Turn(-0.35))}})
		}
	}
	return marks
}

// shownGrain returns a grain line that keeps within the piece, as a file's own need not.
func (p *Piece) shownGrain() []point {
	if p.Grain == nil || min(p.Grain[0].Depth(p.Cut), p.Grain[1].Depth(p.Cut)) > 0 {
		return p.Grain
	}
	from, to := plane.Chord(p.Cut, p.Grain[1].Sub(p.Grain[0]), 0.5)
	return []point{from.Towards(to, 0.15), from.Towards(to, 0.85)}
}

// inwards returns the way into the piece from a point of its cut line.
func (p *Piece) inwards(at point) point {
	ring := plane.Closed(p.Cut)
	along, _ := at.Foot(ring)
	_, heading := plane.Along(ring, along)
	return heading.Left().Scale(math.Copysign(1, plane.Area(p.Cut)))
}

// caption is the words on a piece, as lines that are centred on a point.
type caption struct {
	lines   []string
	at      point
	height  float64 // of the letters
	upright bool    // else it reads up the page
}

func (p *Piece) caption(f *File, size string) caption {
	if p.isTestSquare() {
		return caption{[]string{fmt.Sprintf("%.30s", f.Name), "This square is 100 mm a side.", "Print at 100 %, and measure it."}, plane.Middle(p.Cut), 0.005, true}
	}
	cutting, allowance := fmt.Sprint("Cut ", p.Quantity), "allowance included"
	if p.Unstated {
		cutting = "Quantity not given"
	} else if p.Quantity > 1 {
		cutting += ", mirrored"
	}
	if p.Fold != nil {
		cutting += " on the fold"
	}
	if size != "" {
		cutting = "Size " + size + ". " + cutting
	}
	if p.Sew == nil {
		allowance = "no allowance marked"
	}
	c, across := caption{lines: []string{p.Name, cutting, allowance}}, plane.Extent(p.Cut)
	way, room := point{X: 1}, across.Y
	if c.upright = across.X > min(across.Y/2, 0.12); !c.upright {
		way, room = point{Y: 1}, across.X
	}
	from, to := plane.Chord(p.Cut, way, 0.5)
	longest := max(utf8.RuneCountInString(p.Name), utf8.RuneCountInString(cutting), len(allowance))
	c.at, c.height = from.Towards(to, 0.5), min(0.009, 1.4*from.To(to)/float64(longest), room/6)
	return c
}

// baseline is how far below the caption's middle one of its lines stands.
func (c caption) baseline(line int) float64 {
	return c.height * (1.25*(float64(line)-float64(len(c.lines)-1)/2) + 0.35)
}
