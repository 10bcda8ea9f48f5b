package draft

import (
	"strings"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// patchesOn returns the pieces that were made for a pocket's line, and for its image.
func (c *Cutter) patchesOn(line Ref) (names []string) {
	for _, ref := range c.Pair(line) {
		if seam := c.SeamOf(ref); seam >= 0 && strings.HasPrefix(c.Piece(c.Seams[seam].A[0].Piece).Part, patchName) {
			names = append(names, c.Seams[seam].A[0].Piece)
		}
	}
	return names
}

// removePatches takes away those that are no longer stitched on.
func (c *Cutter) removePatches(names []string) {
	for _, name := range names {
		if !c.IsSewn(name) {
			c.RemovePiece(name)
		}
	}
}

const patchName = "pocket"

const smallestPatch = 0.0009 // m²

// patch adds a piece of a line's shape and stitches it on, leaving its top open. A straight line waits for a piece to be sewn to it.
func (c *Cutter) patch(p *Piece, l *Line) {
	chain := l.Curve.Trace()
	if plane.Area(chain)*p.Face() < 0 {
		chain = plane.Reversed(chain)
	}
	closed := l.Curve.Closed()
	if closed {
		chain = chain[1:]
	}
	name := c.freeName(patchName)
	pocket := Piece{Name: name, Part: name, Edges: EdgesRound(chain, nil), Grain: p.Grain, At: p.At}
	mouth, _, _ := pocket.NearestEdge(chain[0].Towards(chain[len(chain)-1], 0.5))
	for i, e := range pocket.Edges {
		if closed && e.Curve.Middle().Y > pocket.Edges[mouth].Curve.Middle().Y {
			mouth = i
		}
	}
	seam := Seam{B: []Ref{{p.Name, l.ID}}, Turned: true}
	l.Curve = nil
	for i := 1; i < len(pocket.Edges); i++ {
		at := (mouth + i) % len(pocket.Edges)
		seam.A, l.Curve = append(seam.A, pocket.Ref(at)), l.Curve.then(pocket.Edges[at].Curve)
	}
	c.putAside(&pocket)
	c.Pieces, c.Seams = append(c.Pieces, pocket), append(c.Seams, seam)
}
