package parts

import (
	"slices"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

// quarterRuns go round the body: front and back, then the wearer's left and right, each from the centre to the side seam.
type quarterRuns [2][2]run

// runsOf collects the edges with those names that the front and the back have.
func runsOf(panels [2]panel, names ...line) (runs quarterRuns) {
	for i, p := range panels {
		for side, edges := range p {
			for _, name := range names {
				if ref, drawn := edges[name]; drawn {
					runs[i][side] = append(runs[i][side], ref)
				}
			}
		}
	}
	return runs
}

func (q quarterRuns) all() run { return slices.Concat(q[0][0], q[0][1], q[1][0], q[1][1]) }

// waistSeam is what a skirt, trousers or a band is cut to meet. Its pairs are for the front and the back.
type waistSeam struct {
	edges    quarterRuns // none if it is the bare waist
	length   [2]float64  // from the centre to the side seam, m
	inner    [2]float64  // the share of that at which a gore's seam would meet a corner
	height   [2]float64  // at which it hangs before it is sewn, m
	grip     float64     // its length as a share of the body's waist, or 1 on a bodice
	drop     float64     // below the body's waist, m
	role     pattern.Role
	onBodice bool // with no band between
}

func (s waistSeam) bare() bool { return s.edges[0][0] == nil }

func (w *workroom) bareWaist(s sizes) waistSeam {
	grip, height := s.bandGrip(), float64(w.wearer.WaistHeight)
	return waistSeam{
		length: [2]float64{grip * s.front.waist, grip * s.back.waist}, inner: [2]float64{1.0 / 3, 1.0 / 3},
		height: [2]float64{height, height}, grip: grip, role: pattern.Waist,
	}
}

func (w *workroom) bodiceWaist() waistSeam {
	seam := waistSeam{edges: w.waistline, height: w.waistHeight, grip: 1, role: pattern.Waist, onBodice: true}
	for i, runs := range w.waistline {
		seam.length[i], seam.inner[i] = w.lengthOf(runs[0]), 1.0/3
		if share := w.lengthOf(runs[0][:1]) / seam.length[i]; share > 0.2 && share < 0.65 {
			seam.inner[i] = share
		}
	}
	return seam
}

// bandGrip returns a waistband's length as a share of the waist. Wide hips
// hold a skirt up by themselves; on a straight figure, only the band's friction does.
func (s sizes) bandGrip() float64 {
	return min(0.91+0.2*s.hipShelf(), 0.985)
}

// hangFrom sews a part's top edges to a waist.
func (w *workroom) hangFrom(waist waistSeam, top quarterRuns) {
	w.changeEdges(top.all(), func(e *pattern.Edge) { e.Role = waist.role })
	for i := range top {
		for side := range top[i] {
			w.sewRuns(waist.edges[i][side], top[i][side])
		}
	}
}

func (w *workroom) changeEdges(r run, change func(*pattern.Edge)) {
	for _, ref := range r {
		change(&w.pattern.Pieces[ref.Piece].Edges[ref.Edge])
	}
}

const (
	usualBandWidth        = 3.5 * cm
	waistElasticStiffness = 35 // N; enough to hold a long velvet skirt on a figure with no hips
)

// waistband cuts a band for the bare waist, or sews one under a bodice, and returns its lower edge.
func (w *workroom) waistband(s sizes, above waistSeam, d Design) waistSeam {
	c := d[Waistband]
	width := c.ranging(Length, 2.5*cm, usualBandWidth, 7*cm)
	elastic := c.is("elastic")
	below := waistSeam{inner: above.inner, drop: width, role: pattern.Waist}
	widening := s.girthBelowWaist(max(width-usualBandWidth, 0)) // a wide band is shaped to the hips
	letOut := 0.05 * max(float64(c.Sliders[Ease])-1, 0)         // past its usual range, a band grows by sizes
	switch {
	case elastic && !d[Trousers].is("leggings"): // which have no fullness to draw in
		below.grip, widening = 1.1+0.3*s.hipShelf()+letOut, 1
	case above.bare(), d[Bodice].is("strapless"): // there are no shoulders to take the weight
		below.grip = s.bandGrip() + c.ranging(Ease, -0.025, 0, 0.01) + letOut
	default:
		below.grip, widening = c.ranging(Ease, 1, 1.03, 1.08), s.girthBelowWaist(width)
	}
	if !above.bare() { // Only its top is held at the waist while it is sewn. Both edges at one level would crush it.
		below.role = pattern.NoRole
	}

	var bands [2]panel
	for i, f := range facings {
		top := below.grip * s.quarter(f).waist
		below.length[i], below.height[i] = widening*top, above.height[i]-width
		if above.bare() {
			below.height[i] += width / 2
		}
		band := startAt(at(0, 0))
		band.straight(innerWaist, at(below.inner[i]*below.length[i], 0))
		band.straight(outerWaist, at(below.length[i], 0))
		band.straight(sideSeam, at(top, width))
		band.straight(bandTop, at(0, width))
		bands[i] = w.onFold("waistband", band, f, w.hang(f, below.height[i]))
	}
	w.join(bands[0], bands[1], sideSeam)
	below.edges, below.grip = runsOf(bands, innerWaist, outerWaist), below.grip*widening
	w.changeEdges(below.edges.all(), func(e *pattern.Edge) { e.Role = below.role })

	top := runsOf(bands, bandTop)
	if !above.bare() {
		w.hangFrom(above, top)
	}
	// Where the hips are no wider than the waist, a plain band in a cloth that gives would slide off, so it has elastic inside.
	if elastic || above.bare() && s.hipShelf() < 0.1 {
		length := (c.ranging(Ease, 0.8, 0.85, 0.88) + letOut/2) * float64(s.Waist)
		tape := pattern.Elastic{Length: float32(min(length/w.lengthOf(top.all()), 0.92)), Width: float32(width), Stiffness: waistElasticStiffness}
		w.changeEdges(top.all(), func(e *pattern.Edge) { e.Elastic = tape })
	}
	return below
}

// girthBelowWaist returns the body's girth at a depth below the waist, down to the hips, as a share of the waist.
func (s sizes) girthBelowWaist(depth float64) float64 {
	waist, hip := float64(s.Waist), float64(s.Hip)
	t := min(depth/float64(s.WaistHeight-s.HipHeight), 1)
	bulge := max(float64(s.HighHip)-(waist+hip)/2, 0)
	leaving := min(0.4+2*t, 1) // the waist is a hollow, whose sides start plumb
	return 1 + leaving*max(t*(hip-waist)+4*t*(1-t)*bulge, 0)/waist
}
