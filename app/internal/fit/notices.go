package fit

import (
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// Notice is something that happened to a whole garment.
type Notice struct {
	Mishap Mishap
	Layer  int     // or wholeOutfit
	By     float32 // m
	Fault  bool    // it does not fit. Cloth that shifts as the figure moves is only noted
}

const wholeOutfit = -1

// Mishap is a kind of Notice.
type Mishap int

// The mishaps.
const (
	FellOff Mishap = iota
	CannotClose
	SlidDown
	RodeUp
	TooLong
	TooShort
	Restless
)

func (m Mishap) String() string {
	return [...]string{"fell off", "could not close", "slid down", "rode up", "too long", "too short", "not at rest"}[m]
}

func mishaps(frame *drape.Frame) (notices []Notice) {
	if frame.Readings.FellOff {
		notices = append(notices, Notice{Mishap: FellOff, Layer: wholeOutfit, Fault: true})
	}
	if frame.Outfit.Unsewn > 0 {
		notices = append(notices, Notice{Mishap: CannotClose, Layer: wholeOutfit, Fault: true})
	}
	if frame.Phase != drape.Settled {
		notices = append(notices, Notice{Mishap: Restless, Layer: wholeOutfit})
	}
	return notices
}

// levels is how high on the standing figure a garment's edges lie, m. One that it lacks is 0.
type levels struct {
	Top float32 // what it hangs by, unless that is its shoulders
	Hem float32
}

// edgeLevels takes the middle height of each edge.
func edgeLevels(frame *drape.Frame, g *drape.Garment, a atlas, height func(v int32) float32) levels {
	median := func(sides [][2]int32) float32 {
		var heights []float32
		for _, side := range sides {
			heights = append(heights, height(side[0]))
		}
		if slices.Sort(heights); heights == nil {
			return 0
		}
		return heights[len(heights)/2]
	}
	hem := slices.DeleteFunc(append(g.Edge(scene.Hem), g.Edge(scene.Cuffs)...), func(side [2]int32) bool {
		piece := g.PieceOf(side[0])
		return !piece.OnTrunk() || piece.Hung(frame.Outfit.Flat[side[0]]).Y() > (a.BustHeight+a.WaistHeight)/2
	})
	return levels{median(g.Edge(scene.Waist)), median(hem)}
}

func (b beneath) levels(g *drape.Garment) levels {
	return edgeLevels(b.Frame, g, b.atlas, func(v int32) float32 { return b.places[v].Y() })
}

// meantLevels is where the edges should lie. A drafted garment's pieces hung there before they were sewn.
// Those of a file may hang anywhere, so all that is known is that its top belongs no higher than that, nor than the waist or the bust.
func meantLevels(frame *drape.Frame, g *drape.Garment, a atlas, drafted bool) levels {
	hung := edgeLevels(frame, g, a, func(v int32) float32 { return g.PieceOf(v).Hung(frame.Outfit.Flat[v]).Y() })
	switch {
	case drafted:
		return hung
	case hung.Top > a.BustHeight:
		return levels{Top: a.BustHeight}
	}
	return levels{Top: min(hung.Top, a.WaistHeight)}
}

// How far an edge may be from its place, m.
const (
	mostSlide = 0.05
	mostRide  = 0.08
)

// slips compares the levels with those before.
func (l levels) slips(before levels, layer int, faults bool) (notices []Notice) {
	if by := before.Top - l.Top; by > mostSlide {
		notices = append(notices, Notice{SlidDown, layer, by, faults})
	}
	if by := l.Hem - before.Hem; by > mostRide && before.Hem != 0 {
		notices = append(notices, Notice{RodeUp, layer, by, faults})
	}
	return notices
}
