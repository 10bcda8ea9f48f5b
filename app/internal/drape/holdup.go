package drape

import (
	"fmt"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// mayBeHeldUp reports whether a draft was made for nobody that is known. A nest is not, for its sizes are there to be told apart.
func mayBeHeldUp(d *draft.Draft) bool {
	return d != nil && d.Sizes == nil && !slices.ContainsFunc(d.Pieces, func(p draft.Piece) bool {
		return p.Place.Hung != pattern.Placement{} || slices.ContainsFunc(p.Edges, func(e draft.Edge) bool { return e.Elastic != pattern.Elastic{} })
	})
}

// holdUp draws in a waist that would pass over the wearer's hips, as a fitter would with a clip.
func holdUp(p pattern.Pattern, m *measure.Measurements) {
	const passes, grip = 0.93, 0.88 // of the hip, and of the waist
	waist := slices.DeleteFunc(slices.Concat(p.Openings()...), func(ref pattern.EdgeRef) bool { return p.Pieces[ref.Piece].Edges[ref.Edge].Role != pattern.Waist })
	if len(waist) == 0 || m == nil {
		return
	}
	_, girth := p.Middle(waist...)
	for _, tack := range p.Tacks { // a pleat folds away what lies between its two tracks
		from := tack.From.Points[0]
		if tack.From.Piece == tack.To.Piece && slices.ContainsFunc(waist, func(ref pattern.EdgeRef) bool {
			_, gap := plane.Of(from).Foot(plane.Widen(p.Pieces[ref.Piece].Trace(ref.Edge)))
			return ref.Piece == tack.From.Piece && gap < plane.FoldSlack
		}) {
			girth -= from.Sub(tack.To.Points[0]).Len()
		}
	}
	if girth > passes*m.Hip {
		tape := pattern.WaistElastic()
		tape.Length = min(max(grip*m.Waist/girth, 1-scene.MaxElastic), tape.Length)
		for _, ref := range waist {
			p.Pieces[ref.Piece].Edges[ref.Edge].Elastic = tape
		}
	}
}

// heldUp says so if the garment's waist is drawn in by holdUp, and is empty otherwise.
func (g Garment) heldUp(o *Outfit) string {
	var girth float32
	for _, edge := range g.elastics {
		for _, side := range edge.sides {
			if g.mayBeHeldUp && edge.opening == scene.Waist && edge.drawn.Length > 0 && edge.fitted == edge.drawn {
				girth += o.Flat[side[0]].Sub(o.Flat[side[1]]).Len()
			}
		}
	}
	if girth == 0 {
		return ""
	}
	return fmt.Sprintf("the waist of %s is %.0f cm and would slip over these hips, so elastic holds it up; choose a larger body to see it as it is cut", g.Name, 100*girth)
}
