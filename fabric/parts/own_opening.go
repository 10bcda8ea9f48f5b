package parts

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

// link is one edge of an opening, as it is met on a walk round that.
type link struct {
	edge      pattern.EdgeRef
	backwards bool
	ends      [2]mgl32.Vec3 // in the order walked, of the edge that it is sewn to in its file, or else its own
	fold      float32       // of that seam, on the other piece's face
}

func (l link) turned() link {
	l.backwards, l.ends[0], l.ends[1] = !l.backwards, l.ends[1], l.ends[0]
	return l
}

func linkAlong(p pattern.Pattern, edge pattern.EdgeRef) link {
	points := p.Placed(edge)
	return link{edge: edge, ends: [2]mgl32.Vec3{points[0], points[len(points)-1]}}
}

func edgesIn(links []link) (edges run) {
	for _, l := range links {
		edges = append(edges, l.edge)
	}
	return edges
}

// inOrder walks round an opening, from each edge to the one that shares its corner, or across a gap to the nearest.
func inOrder(p pattern.Pattern, links []link) []link {
	corners := p.Corners()
	ends := func(l link) (start, end int) {
		if start, end = corners.Ends(l.edge); l.backwards {
			return end, start
		}
		return start, end
	}
	for i := 1; i < len(links); i++ {
		_, corner := ends(links[i-1])
		gap := func(l link) float32 {
			if start, _ := ends(l); start == corner {
				return -1
			}
			return l.ends[0].Sub(links[i-1].ends[1]).Len()
		}
		for k := i; k < len(links); k++ {
			if gap(links[k].turned()) < gap(links[k]) {
				links[k] = links[k].turned()
			}
			if gap(links[k]) < gap(links[i]) {
				links[i], links[k] = links[k], links[i]
			}
		}
	}
	return links
}

// takePart copies some of a file's pieces and their seams, and finds the edges by which they join a garment.
func takePart(slot Slot, file pattern.Pattern, pieces []int) (ownPart, error) {
	part := ownPart{slot: slot}
	for _, i := range pieces {
		part.Pieces = append(part.Pieces, file.Pieces[i])
	}
	renumbered := func(ref pattern.EdgeRef) (pattern.EdgeRef, bool) {
		at, found := slices.BinarySearch(pieces, ref.Piece)
		return pattern.EdgeRef{Piece: at, Edge: ref.Edge}, found
	}
	unpicked := map[pattern.EdgeRef]pattern.Seam{} // with A on the rest of the garment
	for _, seam := range file.Seams {
		a, hasA := renumbered(seam.A)
		b, hasB := renumbered(seam.B)
		switch {
		case hasA && hasB:
			seam.A, seam.B = a, b
			part.Seams = append(part.Seams, seam)
		case hasB:
			unpicked[b] = seam
		case hasA:
			if seam.A = seam.B; seam.SameDirection {
				seam.Fold = -seam.Fold
			}
			unpicked[a] = seam
		}
	}
	edges, err := part.joiningEdges(unpicked)
	if err != nil {
		return ownPart{}, err
	}
	for _, edge := range edges {
		l := linkAlong(part.Pattern, edge)
		if seam, sewn := unpicked[edge]; sewn {
			if l = linkAlong(file, seam.A); !seam.SameDirection {
				l = l.turned()
			}
			l.edge, l.backwards, l.fold = edge, false, seam.Fold
			part.met += float64(file.Pieces[seam.A.Piece].Length(seam.A.Edge))
		}
		part.join = append(part.join, l)
	}
	if part.join = inOrder(part.Pattern, part.join); slot != Collar && part.insideOut() {
		part = part.reversed()
	}
	return part, nil
}

// joiningEdges returns those that were sewn to the rest of the garment, or else those that are labelled,
// or else the opening that hangs nearest to where the slot is.
func (p ownPart) joiningEdges(unpicked map[pattern.EdgeRef]pattern.Seam) (run, error) {
	loops := p.Openings()
	if err := p.checkOpenings(len(loops)); err != nil {
		return nil, err
	}
	slices.SortStableFunc(loops, func(a, b []pattern.EdgeRef) int {
		return cmp.Compare(p.slot.inwardness(p.Pattern, b), p.slot.inwardness(p.Pattern, a))
	})
	wasSewn := func(ref pattern.EdgeRef) bool { _, sewn := unpicked[ref]; return sewn }
	labelled := func(ref pattern.EdgeRef) bool {
		role := p.Pieces[ref.Piece].Edges[ref.Edge].Role
		return role == pattern.Waist && p.slot >= Skirt || p.slot == Collar && (role == pattern.LeftCollar || role == pattern.RightCollar)
	}
	if p.slot != Collar {
		for _, marked := range []func(pattern.EdgeRef) bool{wasSewn, labelled} {
			if at := slices.IndexFunc(loops, func(loop []pattern.EdgeRef) bool { return slices.ContainsFunc(loop, marked) }); at >= 0 {
				return p.checkJoin(loops[at])
			}
		}
		return p.checkJoin(loops[0])
	}
	free := slices.Concat(loops...)
	for _, marked := range []func(pattern.EdgeRef) bool{wasSewn, labelled} {
		if slices.ContainsFunc(free, marked) {
			return p.checkJoin(slices.DeleteFunc(free, func(ref pattern.EdgeRef) bool { return !marked(ref) }))
		}
	}
	if len(loops) == 2 && len(sewnTogether(p.Pattern, p.numbers())) == 1 { // a tube
		return p.checkJoin(loops[0])
	}
	return p.checkJoin(slices.DeleteFunc(free, func(ref pattern.EdgeRef) bool {
		ends := linkAlong(p.Pattern, ref).ends
		return ends[1].Sub(ends[0]).Normalize().Cross(p.Pieces[ref.Piece].Facing()).Y() > -0.5 // it is not a lower edge
	}))
}

func (p ownPart) checkOpenings(count int) error {
	want, named := 2, "one at each end"
	switch p.slot {
	case Trousers:
		want, named = 3, "the waist and two legs"
	case Collar:
		want, named = min(max(count, 1), 2), "its neck edge and its outer edge, which may be one"
	}
	if count != want {
		return fmt.Errorf("once sewn, it has %d opening(s), and needs %d: %s. In a whole garment, put %q in the names of the pieces to take",
			count, want, named, p.slot)
	}
	if len(p.Pieces) == 1 && p.slot != Collar {
		return fmt.Errorf("%.60q is sewn to itself, and hangs flat, so it cannot close round the body; cut it as a front and a back", p.Pieces[0].Name)
	}
	return nil
}

// checkJoin refuses an opening that no wearer's could be meant to meet.
func (p ownPart) checkJoin(edges run) (run, error) {
	const mostEdges = 1000
	usual := map[Slot]float32{Collar: 0.45, Sleeve: 0.45, Cuff: 0.25, Skirt: 0.8, Trousers: 0.8}[p.slot]
	switch _, length := p.Middle(edges...); {
	case len(edges) == 0:
		return nil, errors.New(`none of its free edges is a lower edge; label those that meet the neck "left_collar" or "right_collar"`)
	case len(edges) > mostEdges:
		return nil, fmt.Errorf("the opening by which it joins has %d edges, over the limit of 1,000", len(edges))
	case length < usual/4 || length > 4*usual:
		return nil, fmt.Errorf("the opening by which it joins is %.3g cm round, where about %.0f is usual: check the units", length/cm, usual/cm)
	}
	return edges, nil
}
