package drape

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/fabric/sew"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/sim"
)

// firmEnough is the least stretch stiffness, N/m, with which a waist holds a garment up by itself.
// Knits are well under it, and even stretch denim is over.
const firmEnough = 400

// inASeam stands for the opening of an edge that is sewn, or of a line inside a piece.
const inASeam scene.Opening = -1

// elasticEdge is an edge that has elastic, or that may be given some because it is part of an opening.
type elasticEdge struct {
	piece   int
	sides   [][2]int32
	opening scene.Opening
	drawn   pattern.Elastic // as the pattern has it
	fitted  pattern.Elastic // as it is worn
}

// holdsUp reports whether a garment hangs by an opening of that role. The top of a strapless one counts as its waist.
func holdsUp(role pattern.Role) bool { return role == pattern.Waist || role == pattern.StraplessTop }

func elasticEdges(p pattern.Pattern, mesh *sew.Mesh, offset int32) (edges []elasticEdge) {
	named := nameOpenings(p, mesh.Start)
	for i, piece := range p.Pieces {
		for e, edge := range piece.Edges {
			ref := pattern.EdgeRef{Piece: i, Edge: e}
			opening, free := named[ref]
			if !free {
				opening = inASeam
			}
			if free || edge.Elastic != (pattern.Elastic{}) {
				sides := mesh.Sides(ref)
				for k, side := range sides {
					sides[k] = [2]int32{side[0] + offset, side[1] + offset}
				}
				edges = append(edges, elasticEdge{piece: i, sides: sides, opening: opening, drawn: edge.Elastic})
			}
		}
	}
	return edges
}

// nameOpenings tells a waist by its role, and any other free edge by where its loop hangs among the garment's points.
func nameOpenings(p pattern.Pattern, garment []mgl32.Vec3) map[pattern.EdgeRef]scene.Opening {
	low, high := geom.Bounds(garment)
	centre, named := low.Add(high).Mul(0.5), map[pattern.EdgeRef]scene.Opening{}
	for _, loop := range p.Openings() {
		from, to := geom.Bounds(p.Placed(loop...))
		opening := scene.Hem
		if middle, _ := p.Middle(loop...); mgl32.Abs(middle.X()-centre.X()) > (to.X()-from.X())/4 {
			opening = scene.Cuffs
		} else if middle.Y() > (centre.Y()+high.Y())/2 {
			opening = scene.Neckline
		}
		for _, ref := range loop {
			if named[ref] = opening; holdsUp(p.Pieces[ref.Piece].Edges[ref.Edge].Role) {
				named[ref] = scene.Waist
			}
		}
	}
	return named
}

// fitElastics gives each opening the elastic that was asked for. Left to itself it keeps what the pattern has there,
// and a waist that has none gets some if any of its cloth is too stretchy to hold on.
func (g *Garment) fitElastics(choices scene.Garment) {
	var drawn, stretchy bool
	for _, edge := range g.elastics {
		if f := g.Pieces[edge.piece].Fabric; edge.opening == scene.Waist {
			drawn, stretchy = drawn || edge.drawn != pattern.Elastic{}, stretchy || stretches(f)
		}
	}
	g.elastics = slices.Clone(g.elastics)
	for i := range g.elastics {
		edge := &g.elastics[i]
		if edge.fitted = edge.drawn; edge.opening == inASeam {
			continue
		}
		switch choice := choices.Elastics[edge.opening]; {
		case !choice.Chosen && edge.opening == scene.Waist && !drawn && stretchy:
			edge.fitted = pattern.WaistElastic()
		case choice.Chosen && choice.Shorter == 0:
			edge.fitted = pattern.Elastic{}
		case choice.Chosen:
			edge.fitted = cmp.Or(edge.drawn, pattern.WaistElastic())
			edge.fitted.Length = 1 - choice.Shorter
		}
	}
}

// Elastic returns the share by which the elastic in an opening is shorter than that, or 0 if it has none,
// and whether the garment has such an opening.
func (g Garment) Elastic(opening scene.Opening) (shorter float32, found bool) {
	for _, edge := range g.elastics {
		if edge.opening == opening {
			if found = true; edge.fitted.Length > 0 {
				shorter = max(shorter, 1-edge.fitted.Length)
			}
		}
	}
	return shorter, found
}

// elastics makes one tape of all edges that are fitted alike, so that it does not lie double where two of them meet.
func (o *Outfit) elastics() (tapes []sim.Elastic) {
	known := map[pattern.Elastic]int{}
	for _, g := range o.Garments {
		for _, edge := range g.elastics {
			e := edge.fitted
			if e == (pattern.Elastic{}) {
				continue
			}
			if _, found := known[e]; !found {
				known[e], tapes = len(tapes), append(tapes, sim.Elastic{Width: e.Width, Length: e.Length, Stiffness: e.Stiffness})
			}
			tapes[known[e]].Sides = append(tapes[known[e]].Sides, edge.sides...)
		}
	}
	return tapes
}
