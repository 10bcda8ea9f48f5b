package drape

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/fabric/sew"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/groups"
	"github.com/pintuck-cloth/pintuck/sim"
)

// The limits of an outfit.
const (
	mostGarments = 8
	mostVertices = 2_000_000
)

var errTooManyVertices = fmt.Errorf("with it the outfit has over %d vertices, which is the limit; choose a wider spacing", mostVertices)

// cut is an outfit in flat pieces, ready for the solver.
type cut struct {
	outfit  *Outfit
	cloth   sim.Cloth
	roles   []pattern.Role // per vertex
	spacing float32        // m
}

func cutOutfit(sc scene.Scene, patterns []pattern.Pattern, usual []string) (*cut, error) {
	if len(patterns) == 0 {
		return nil, errors.New("there is no garment to drape")
	}
	if layer, over := firstOverTheLimit(patterns, sc.Spacing); over {
		return nil, fmt.Errorf("%s: %w", sc.Garments[layer].Source, errTooManyVertices)
	}
	c := &cut{outfit: &Outfit{}, spacing: sc.Spacing}
	for i, p := range patterns {
		mesh, err := sew.Cut(p, sc.Spacing)
		if err == nil && len(c.roles)+len(mesh.Flat) > mostVertices {
			err = errTooManyVertices
		}
		if err == nil {
			err = checkPiles(p, mesh, sc.Spacing)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", sc.Garments[i].Source, err)
		}
		c.add(p, mesh, sc.Garments[i])
	}
	c.outfit.Flat, c.outfit.Triangles, c.outfit.Stitches = c.cloth.Flat, c.cloth.Triangles, c.cloth.Stitches
	c.cloth.Folds = c.outfit.folds()
	c.outfit.facets = newFacets(&c.cloth)
	c.outfit.setEasels()
	c.outfit.edges = sync.OnceValue(c.outfit.findEdges)
	var err error
	if c.outfit, err = c.outfit.in(sc.Garments, usual); err != nil {
		return nil, err
	}
	c.cloth.Materials = c.outfit.materials()
	return c, nil
}

// firstOverTheLimit finds the layer with which an outfit would have too many vertices, before memory is taken for any.
// It leaves a pattern that is faulty, or too large on its own, for sew.Cut to explain.
func firstOverTheLimit(patterns []pattern.Pattern, spacing float32) (layer int, over bool) {
	var vertices float64
	for i, p := range patterns {
		if len(patterns) == 1 || p.Check() != nil {
			break
		}
		if vertices += sew.Vertices(p, spacing); vertices > mostVertices {
			return i, i > 0
		}
	}
	return 0, false
}

func (c *cut) add(p pattern.Pattern, mesh *sew.Mesh, choice scene.Garment) {
	cloth := &c.cloth
	first := len(cloth.Flat)
	garment := Garment{
		Name: p.Name, Pieces: make([]Piece, len(p.Pieces)),
		Vertices:  Span{first, first + len(mesh.Flat)},
		Triangles: Span{len(cloth.Triangles), len(cloth.Triangles) + len(mesh.Triangles)},
	}
	for v, i := range mesh.Piece {
		if v == 0 || mesh.Piece[v-1] != i {
			garment.Pieces[i] = Piece{Name: p.Pieces[i].Name, Part: p.Pieces[i].Part, Vertices: Span{Start: first + v}, hung: p.Pieces[i].Placement}
		}
		garment.Pieces[i].Vertices.End = first + v + 1
	}
	offset := int32(first)
	firstMaterial := int32(0) // there is one for each piece
	for _, earlier := range c.outfit.Garments {
		firstMaterial += int32(len(earlier.Pieces))
	}
	for _, t := range mesh.Triangles {
		piece := mesh.Piece[t[0]]
		triangles := &garment.Pieces[piece].Triangles
		if triangles.End == 0 {
			triangles.Start = len(cloth.Triangles)
		}
		triangles.End = len(cloth.Triangles) + 1
		cloth.Triangles = append(cloth.Triangles, [3]int32{t[0] + offset, t[1] + offset, t[2] + offset})
		cloth.MaterialOf = append(cloth.MaterialOf, firstMaterial+piece)
	}
	var open map[[2]int32]bool
	garment.closure, open = fasten(p, mesh, choice, offset)
	loops := beltLoops(p, mesh)
	for _, ends := range append(slices.DeleteFunc(mesh.Stitches, func(ends [2]int32) bool { return open[ends] }), loops...) {
		cloth.Stitches = append(cloth.Stitches, [2]int32{ends[0] + offset, ends[1] + offset})
	}
	for _, fold := range mesh.Folds {
		garment.folds = append(garment.folds, sim.Fold{Side: [2]int32{fold.Side[0] + offset, fold.Side[1] + offset}, Angle: fold.Angle})
	}
	_, high := geom.Bounds(mesh.Start)
	garment.hungAt, garment.mayBeHeldUp = high.Y(), mayBeHeldUp(choice.Draft)
	garment.elastics = slices.DeleteFunc(elasticEdges(p, mesh, offset), func(e elasticEdge) bool { return p.Pieces[e.piece].Part == beltPart })
	for _, tape := range mesh.Tapes {
		garment.elastics = append(garment.elastics, elasticEdge{
			piece: int(mesh.Piece[tape.Side[0]]), sides: [][2]int32{{tape.Side[0] + offset, tape.Side[1] + offset}}, opening: inASeam, drawn: tape.Elastic,
		})
	}
	c.outfit.pleats = append(c.outfit.pleats, findPleats(p, mesh, offset)...)
	layers := plies(p, len(c.outfit.Garments))
	for _, piece := range mesh.Piece {
		if p.Pieces[piece].Part == beltPart { // it lies outside, as a collar does
			layers[piece] |= 1
		}
		cloth.Layers = append(cloth.Layers, layers[piece])
	}
	cloth.Flat, cloth.Start, c.roles = append(cloth.Flat, mesh.Flat...), append(cloth.Start, mesh.Start...), append(c.roles, mesh.Role...)
	c.outfit.Garments = append(c.outfit.Garments, garment)
}

// Seams groups the vertices that sewing makes one point.
func (o *Outfit) Seams() groups.Of[int32] {
	seams := groups.New[int32](len(o.Flat))
	for _, ends := range o.Stitches {
		seams.Join(ends[0], ends[1])
	}
	return seams
}
