// Package sew turns a pattern into an even triangle mesh, and lists the stitches that close it.
//
// Start with [Cut].
package sew

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

// Mesh is a garment that is cut but not yet sewn. Once the stitched vertices are merged,
// no triangle has lost a corner and no two triangles have the same three.
type Mesh struct {
	Flat      []mgl32.Vec2   // per vertex, in its piece's own coordinates, m; the warp runs along y
	Start     []mgl32.Vec3   // per vertex, where its piece hangs before sewing, m
	Piece     []int32        // per vertex, an index into Pattern.Pieces; a piece's vertices are contiguous
	Role      []pattern.Role // per vertex, of the edge that it lies on or is sewn to
	Triangles [][3]int32     // each within one piece, counter-clockwise seen from the cloth's face
	Stitches  [][2]int32     // pairs of vertices that become one point, in order along each seam
	Folds     []Fold
	Tapes     []Tape

	edges [][][]int32 // per piece and per edge of its outline, the vertices along it, both ends included
}

// Fold is a side of a triangle that lies on one of the pattern's folds, or on a seam that is pressed to an angle.
type Fold struct {
	Side  [2]int32
	Angle float32 // as in pattern.Fold, on the face of the side's own piece
}

// Tape is a side of a triangle that lies on a fold with elastic.
type Tape struct {
	Side    [2]int32
	Elastic pattern.Elastic
}

const (
	maxVertices   = 2_000_000
	finestSpacing = 0.001 // m
)

// Cut meshes every piece with vertices about spacing metres apart. The same input gives the same mesh,
// and pieces that mirror each other in their y axis get meshes that do.
func Cut(p pattern.Pattern, spacing float32) (*Mesh, error) {
	if !(spacing >= finestSpacing && spacing <= 1) {
		return nil, fmt.Errorf("a spacing of %g mm is not between 1 and 1,000 mm", spacing*1000)
	}
	if err := p.Check(); err != nil {
		return nil, err
	}
	if n := Vertices(p, spacing); n > maxVertices {
		return nil, fmt.Errorf("needs about %.1f million cloth vertices at a spacing of %g mm, over the limit of 2 million: use a wider spacing",
			n/1e6, spacing*1000)
	}
	plan := newPlan(p, float64(spacing))
	rims, err := plan.rims()
	if err != nil {
		return nil, err
	}
	frames, patches := make([]*frame, len(rims)), make([]patch, len(rims))
	for i, rim := range rims {
		frames[i] = newFrame(rim, p.Pieces[i], float64(spacing))
	}
	tacks := layTacks(p.Tacks, frames)
	for i, f := range frames {
		patches[i] = f.fill()
	}
	seams := stitch(p, rims)
	if piece, ok := keepDistinct(patches, seams); !ok {
		return nil, fmt.Errorf("piece %.60q: its seams sew an edge onto itself; look for an edge that is in two seams, once each way round",
			p.Pieces[piece].Name)
	}
	seams.pairs = append(seams.pairs, tacks...)
	return assemble(p, rims, patches, seams), nil
}

// Vertices estimates how many Cut would make of a pattern that passes its Check, without taking memory for them.
func Vertices(p pattern.Pattern, spacing float32) float64 {
	n, apart := 0.0, float64(spacing)
	for _, piece := range p.Pieces {
		n += float64(piece.Area()) / (columnPitch * apart * apart)
		for edge := range piece.Edges {
			n += math.Ceil(float64(piece.Length(edge)) / apart)
		}
		for _, fold := range piece.Folds {
			n += float64(fold.To.Sub(fold.From).Len()) / apart
		}
	}
	return n
}

// assemble numbers the patches' vertices as one mesh.
func assemble(p pattern.Pattern, rims []rim, patches []patch, seams stitching) *Mesh {
	m := &Mesh{edges: make([][][]int32, len(patches))}
	first := make([]int32, len(patches))
	for i, patch := range patches {
		first[i] = int32(len(m.Flat))
		for v, point := range patch.points {
			flat := point.Add(patch.centre).Vec()
			m.Flat = append(m.Flat, flat)
			m.Start = append(m.Start, p.Pieces[i].Placement.At(flat))
			m.Piece = append(m.Piece, int32(i))
			m.Role = append(m.Role, seams.role(vertex{int32(i), int32(v)}))
		}
		for _, t := range patch.triangles {
			m.Triangles = append(m.Triangles, [3]int32{first[i] + t[0], first[i] + t[1], first[i] + t[2]})
			for k, a := range t {
				b := t[(k+1)%3]
				side, fold := [2]int32{first[i] + a, first[i] + b}, patch.folds[[2]int32{a, b}] // which is there once, with a < b
				if fold.angle != 0 {
					m.Folds = append(m.Folds, Fold{side, fold.angle})
				}
				if fold.elastic != (pattern.Elastic{}) {
					m.Tapes = append(m.Tapes, Tape{side, fold.elastic})
				}
			}
		}
		for edge := range p.Pieces[i].Edges {
			vertices := rims[i].along(edge)
			for k := range vertices {
				vertices[k] += first[i]
			}
			m.edges[i] = append(m.edges[i], vertices)
		}
	}
	for _, seam := range p.Seams {
		if seam.Fold != 0 {
			for _, side := range m.Sides(seam.A) {
				m.Folds = append(m.Folds, Fold{side, seam.Fold})
			}
		}
	}
	for _, pair := range seams.pairs {
		a, b := pair[0], pair[1]
		m.Stitches = append(m.Stitches, [2]int32{first[a.piece] + a.index, first[b.piece] + b.index})
	}
	return m
}

// Sides returns the sides of triangles that make up an edge of the pattern.
func (m *Mesh) Sides(edge pattern.EdgeRef) (sides [][2]int32) {
	vertices := m.edges[edge.Piece][edge.Edge]
	for i := 1; i < len(vertices); i++ {
		sides = append(sides, [2]int32{vertices[i-1], vertices[i]})
	}
	return sides
}

// Pairs returns the vertices that a seam brings together, in order along its edge A, whose vertex is the first of each pair.
func (m *Mesh) Pairs(seam pattern.Seam) (pairs [][2]int32) {
	as, bs := m.edges[seam.A.Piece][seam.A.Edge], m.edges[seam.B.Piece][seam.B.Edge]
	for i, a := range as {
		if !seam.SameDirection {
			i = len(bs) - 1 - i
		}
		pairs = append(pairs, [2]int32{a, bs[i]})
	}
	return pairs
}
