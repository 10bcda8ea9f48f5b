package patternfile

import (
	"fmt"
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// Piece is one outline with its marks.
type Piece struct {
	Name     string
	Quantity int     // how many are cut, every second one mirrored
	Unstated bool    // the file gives no quantity, so that is 1
	Cut      []point // a polygon
	Sew      []point // nil if the file does not tell it from the cut line
	Open     bool    // the file leaves a gap between the cut line's last point and its first

	Grain, Fold []point // two points each, or nil
	Corners     []point
	Notches     []point // on the cut line
	Drills      []point
	Inner       [][]point // chains
	Holes       [][]point // polygons
}

// stripped returns the cut line moved in by an allowance, except along the fold.
func (p *Piece) stripped(allowance float64) []point {
	widths := slices.Repeat([]float64{-allowance}, len(p.Cut))
	for i, from := range p.Cut {
		if p.onFold(from) && p.onFold(p.Cut[(i+1)%len(p.Cut)]) {
			widths[i] = 0
		}
	}
	return plane.Offset(p.Cut, widths)
}

func (p *Piece) onFold(at point) bool {
	const within = 0.002
	return p.Fold != nil && at.To(at.Reflect(p.Fold[0], p.Fold[1])) < 2*within
}

// Area is that inside the cut line, less the holes, m².
func (p *Piece) Area() float64 { return p.areaInside(p.Cut) }

// SewnArea is the same inside the sewing line, or 0 if there is none.
func (p *Piece) SewnArea() float64 { return max(p.areaInside(p.Sew), 0) }

func (p *Piece) areaInside(outline []point) float64 {
	area := math.Abs(plane.Area(outline))
	for _, hole := range p.Holes {
		area -= math.Abs(plane.Area(hole))
	}
	return area
}

// Fault says what is wrong with the piece's outline and where, in the file's coordinates. It is empty if nothing is.
func (p *Piece) Fault() string {
	where := func(at point) string { return fmt.Sprintf(" at x = %.1f, y = %.1f mm", 1000*at.X, 1000*at.Y) }
	if first, last := p.Cut[0], p.Cut[len(p.Cut)-1]; p.Open {
		return fmt.Sprintf("its outline is open, by %.1f mm", 1000*first.To(last)) + where(last)
	}
	outline, _ := p.sewingLine()
	if at, crossed := plane.Knot(outline); crossed {
		return "its outline crosses itself" + where(at)
	}
	return ""
}

// moved returns the piece as a move, which may scale or mirror, leaves it.
func (p Piece) moved(move func(point) point) Piece {
	for _, points := range []*[]point{&p.Cut, &p.Sew, &p.Grain, &p.Fold, &p.Corners, &p.Notches, &p.Drills} {
		*points = plane.Map(*points, move)
	}
	for _, lines := range []*[][]point{&p.Inner, &p.Holes} {
		*lines = slices.Clone(*lines)
		for i, line := range *lines {
			(*lines)[i] = plane.Map(line, move)
		}
	}
	return p
}

// grainAngle is from upright, counter-clockwise. A piece on the fold that shows no grain has it along that.
func (p *Piece) grainAngle() float64 {
	for _, line := range [][]point{p.Grain, p.Fold} {
		if line != nil {
			return math.Remainder(point{Y: 1}.AngleTo(line[1].Sub(line[0]))-1e-3, math.Pi) + 1e-3
		}
	}
	return 0
}
