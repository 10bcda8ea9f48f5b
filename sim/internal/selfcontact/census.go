package selfcontact

// Counts is how many pairs, of a vertex and a triangle or of two edges, were left after each stage of the latest search.
type Counts struct{ All, Sweep, Cones, Boxes, Candidates int64 }

// Counts reads what the search left behind, so a step does no counting.
func (d *Detector) Counts() Counts {
	points, edges, triangles := int64(len(d.points)), int64(len(d.edges)), int64(len(d.triangles))
	n := Counts{All: points*triangles + edges*(edges-1)/2}
	for i := range d.parts {
		p := &d.parts[i]
		for k := range p.sorted {
			a := &p.sorted[k]
			for j := k; j < len(p.sorted) && p.sorted[j].low <= a.high; j++ {
				if b := &p.sorted[j]; a.meets(&b.passage) && (a.native || b.native) {
					n.Sweep += d.pairsBetween(a.cluster, b.cluster)
				}
			}
		}
		n.Boxes, n.Candidates = n.Boxes+int64(len(p.pairs)), n.Candidates+int64(len(p.candidates))
	}
	for _, clusters := range d.clusterPairs {
		n.Cones += d.pairsBetween(clusters[0], clusters[1])
	}
	return n
}

// pairsBetween counts the pairs that two clusters make, or one with itself.
func (d *Detector) pairsBetween(i, j int32) int64 {
	a, b := &d.clusters[i], &d.clusters[j]
	if i == j {
		return a.points.count()*a.triangles.count() + a.edges.count()*(a.edges.count()-1)/2
	}
	return a.points.count()*b.triangles.count() + b.points.count()*a.triangles.count() + a.edges.count()*b.edges.count()
}

func (s span) count() int64 { return int64(s.end - s.first) }

// Candidates yields the pairs that the latest search listed, and whether each is of two edges.
func (d *Detector) Candidates(yield func(vertices [4]int32, edges bool) bool) {
	for i := range d.parts {
		for _, c := range d.parts[i].candidates {
			if !yield(c.Vertices, c.edges) {
				return
			}
		}
	}
}
