package drape

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

const (
	// layerRoom is how far off the skin a carried vertex is put for each garment under its own, m.
	layerRoom = 0.002
	// A piece is hung afresh if it reaches further than this beyond the old one, or its seams have moved further, m.
	furthestCarry = 0.25
	// A piece whose seams have moved less than this still fits as it did, m.
	sameFit = 0.003
)

// lyingPiece is a piece as it lies, to which another mesh can be carried.
type lyingPiece struct {
	scene.DrapedPiece
	progress
	part  string
	seams func() []seamSide // nil if the new mesh is of the very same piece
}

// progress is how far a piece is from being worn.
type progress struct {
	unsewn  bool    // it is hung up flat, or on its way from there
	altered float32 // how far its seams have moved since it was last smoothed down, m
}

// misfitting is the progress of a piece that is sewn on, but has yet to be smoothed down.
var misfitting = progress{altered: 1}

// loose reports whether the piece has yet to find its place.
func (p progress) loose() bool { return p.unsewn || p.altered > sameFit }

// drapedPiece shares the outfit's memory, and that of the points.
func (o *Outfit) drapedPiece(layer int, piece Piece, points []mgl32.Vec3) scene.DrapedPiece {
	draped := o.flatPiece(layer, piece)
	draped.Points = points[piece.Vertices.Start:piece.Vertices.End]
	return draped
}

// flatPiece is drapedPiece without the points.
func (o *Outfit) flatPiece(layer int, piece Piece) scene.DrapedPiece {
	v, first := piece.Vertices, int32(piece.Vertices.Start)
	draped := scene.DrapedPiece{Garment: layer, Name: piece.Name, Flat: o.Flat[v.Start:v.End]}
	for _, t := range o.Triangles[piece.Triangles.Start:piece.Triangles.End] {
		draped.Triangles = append(draped.Triangles, [3]int32{t[0] - first, t[1] - first, t[2] - first})
	}
	return draped
}

// lying returns the cloth as it is now.
func (s *Session) lying() (pieces []lyingPiece) {
	outfit, points := s.outfit, s.solver.Points(nil)
	for layer, g := range outfit.Garments {
		for i, piece := range g.Pieces {
			pieces = append(pieces, lyingPiece{
				outfit.drapedPiece(layer, piece, points), s.dresser.progressOf(layer, i), piece.Part,
				func() []seamSide { return outfit.seamsOf(g, piece) },
			})
		}
	}
	return pieces
}

// laidPiece is where one piece of a cut starts.
type laidPiece struct {
	progress
	points   []mgl32.Vec3 // nil if it is to be hung up flat
	remeshed bool
	recut    bool // and not only remeshed
}

var hungFlat = laidPiece{progress: progress{unsewn: true}}

// laying is where a cut starts, by garment and piece.
type laying [][]laidPiece

// lay carries each piece of a cut to the one of the same garment, name and part. A part is carried whole or not at all.
func lay(c *cut, worn []lyingPiece, body *wearer) laying {
	l := make(laying, len(c.outfit.Garments))
	for layer, g := range c.outfit.Garments {
		for _, piece := range g.Pieces {
			laid := hungFlat
			if at := slices.IndexFunc(worn, func(p lyingPiece) bool {
				return p.Garment == layer && p.Name == piece.Name && p.part == piece.Part
			}); at >= 0 {
				laid = worn[at].carry(c.outfit, piece, body)
			}
			l[layer] = append(l[layer], laid)
		}
		for i, piece := range g.Pieces {
			if l[layer][i].points == nil {
				l.takeOff(layer, g, piece.Part)
			}
		}
	}
	if !slices.Contains(l.marks(c.outfit, progress.loose), true) { // or friction would keep the strain of a new neckline or hem
		l.each(c.outfit, func(_ Piece, laid *laidPiece) {
			if laid.recut {
				laid.progress = misfitting
			}
		})
	}
	return l
}

// takeOff has all pieces of one part hung up flat.
func (l laying) takeOff(layer int, g Garment, part string) {
	for i, piece := range g.Pieces {
		if piece.Part == part {
			l[layer][i] = hungFlat
		}
	}
}

// carry finds where another outfit's piece lies on this one, by flat position.
func (p lyingPiece) carry(o *Outfit, piece Piece, body *wearer) laidPiece {
	flat := o.Flat[piece.Vertices.Start:piece.Vertices.End]
	if slices.Equal(flat, p.Flat) {
		return laidPiece{progress: p.progress, points: p.Points}
	}
	on := flat
	if p.seams != nil {
		var alike bool
		if on, alike = overlay(flat, o.seamsOf(o.Garments[p.Garment], piece), p.Flat, p.seams()); !alike {
			return hungFlat
		}
	}
	old, laid := newChart(p.DrapedPiece), laidPiece{progress: p.progress, remeshed: true, recut: p.seams != nil}
	for v, at := range on {
		point, beyond := old.at(at)
		moved := at.Sub(flat[v]).Len()
		if !(max(beyond, moved) < furthestCarry) {
			return hungFlat
		}
		// Between its corners a triangle may dip into the body.
		laid.points, laid.altered = append(laid.points, body.outside(point, float32(p.Garment)*layerRoom)), max(laid.altered, p.altered+moved)
	}
	return laid
}

// sewsNothing reports whether all the pieces are on the body.
func (l laying) sewsNothing() bool { return l.firstUnsewn() == len(l) }

// firstUnsewn returns the innermost garment that has pieces to be sewn on, or else the number of garments.
func (l laying) firstUnsewn() int {
	for layer, pieces := range l {
		if slices.ContainsFunc(pieces, func(p laidPiece) bool { return p.unsewn }) {
			return layer
		}
	}
	return len(l)
}

// each visits the outfit's pieces with their places in the laying.
func (l laying) each(o *Outfit, visit func(piece Piece, laid *laidPiece)) {
	for layer, g := range o.Garments {
		for i, piece := range g.Pieces {
			visit(piece, &l[layer][i])
		}
	}
}

// marks tells, for each of the outfit's vertices, whether its piece passes a test.
func (l laying) marks(o *Outfit, test func(progress) bool) []bool {
	marked := make([]bool, len(o.Flat))
	l.each(o, func(piece Piece, laid *laidPiece) {
		for v := piece.Vertices.Start; v < piece.Vertices.End; v++ {
			marked[v] = test(laid.progress)
		}
	})
	return marked
}
