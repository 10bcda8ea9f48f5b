package drape

import (
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

// Edge returns the sides of triangles that make up an opening.
func (g Garment) Edge(opening scene.Opening) (sides [][2]int32) {
	for _, edge := range g.elastics {
		if edge.opening == opening {
			sides = append(sides, edge.sides...)
		}
	}
	return sides
}

// PieceOf returns the piece that has one of the garment's vertices.
func (g *Garment) PieceOf(v int32) *Piece {
	for i := range g.Pieces {
		if g.Pieces[i].Vertices.holds(int(v)) {
			return &g.Pieces[i]
		}
	}
	return nil
}

// Hung returns where a point of the flat piece hung before it was sewn.
func (p *Piece) Hung(flat mgl32.Vec2) mgl32.Vec3 { return p.hung.At(flat) }

// OnTrunk reports whether the piece goes round the trunk or a leg, and is no belt.
func (p *Piece) OnTrunk() bool { return onTrunk(p.Part, p.Name) }

// Is reports whether the piece's part or its name has one of the words in it.
func (p *Piece) Is(words ...string) bool { return isCalled(p.Part, p.Name, words...) }

// IsBelt reports whether the piece is a belt, which is worn over its garment.
func (p *Piece) IsBelt() bool { return p.Part == beltPart }

// Stretches reports whether the piece gives as a knit does.
func (p *Piece) Stretches() bool { return stretches(p.Fabric) }

// Slot tells which of its garment's parts the piece belongs to, and false if that is not made of parts.
func (p *Piece) Slot() (parts.Slot, bool) {
	name, _, _ := strings.Cut(p.Part, "=")
	slot, err := parts.ParseSlot(name)
	return slot, err == nil
}

// OnArm reports whether a point on a standing figure is on one of its arms.
func OnArm(m *measure.Measurements, p mgl32.Vec3) bool {
	_, on := armOf(m).holds(folded(p, m))
	return on
}
