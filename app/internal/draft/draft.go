// Package draft is a pattern as a designer works on it: pieces with curves, lines and notches, seams between runs of
// their edges, and a place on the body for each. Lengths are in metres and angles in radians.
// A Draft that has been handed out is never changed, so scenes and goroutines share it.
package draft

import (
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// Point is a place on a flat piece.
type Point = plane.Point

// Draft is one garment. Its JSON is stored in scenes, so its keys never change their meaning.
type Draft struct {
	Name    string   `json:"name"`
	Pieces  []Piece  `json:"pieces"`
	Seams   []Seam   `json:"seams,omitempty"`
	Sizes   []string `json:"sizes,omitempty"` // of a graded nest
	Size    int      `json:"size,omitzero"`   // the one of those that the pieces are drawn in
	Reading Reading  `json:"reading,omitzero"`
}

// Reading is how a draft was taken from its file.
type Reading struct {
	Unit   string  `json:"unit,omitzero"`
	Why    string  `json:"why,omitzero"`
	Chosen bool    `json:"chosen,omitzero"` // the user gave the unit
	Strip  float64 `json:"strip,omitzero"`  // the unmarked allowance that was taken off
	Notes  string  `json:"notes,omitzero"`  // on what was left unread
}

// Piece is drawn upright, as it is worn. Its face is the side from which its edges are seen to run counter-clockwise.
type Piece struct {
	Name    string  `json:"name"`
	Part    string  `json:"part,omitzero"` // as in pattern.Piece
	Edges   []Edge  `json:"edges"`         // the sewing line: each ends where the next begins
	Lines   []Line  `json:"lines,omitempty"`
	Notches []Point `json:"notches,omitempty"`
	Drills  []Point `json:"drills,omitempty"`
	Grain   float64 `json:"grain,omitzero"` // counter-clockwise from upright

	Place   Place `json:"place,omitzero"`
	At      Point `json:"at,omitzero"` // where its origin lies on the table
	LeftOut bool  `json:"left_out,omitzero"`

	Origin  Origin    `json:"origin,omitzero"`
	CutFrom string    `json:"cut_from,omitzero"` // the piece that it was once part of, whose coordinates it has
	Grades  [][]Point `json:"grades,omitempty"`  // per size, the file's outline. Points of one index stand for one place
}

// Origin is how a piece came from one in a file.
type Origin struct {
	Name     string  `json:"name,omitzero"`
	Checksum uint32  `json:"checksum,omitzero"`
	Turn     float64 `json:"turn,omitzero"`
	Mirrored bool    `json:"mirrored,omitzero"` // after that turn
	Unfolded bool    `json:"unfolded,omitzero"`
	NoGrain  bool    `json:"no_grain,omitzero"` // the file shows none, so it runs up the piece as that is worn
}

// Edge is a piece's outline from one point to the next.
type Edge struct {
	ID        int             `json:"id"` // unique among its piece's edges and lines
	Curve     Curve           `json:"curve"`
	Allowance float64         `json:"allowance,omitzero"`
	Role      pattern.Role    `json:"role,omitzero"`
	Elastic   pattern.Elastic `json:"elastic,omitzero"`
	Gap       bool            `json:"gap,omitzero"` // the file's outline was open here
}

// Ref names an edge or a line.
type Ref struct {
	Piece string `json:"piece"`
	ID    int    `json:"id"`
}

// Seam joins two runs of edges, or a run to one line. If they differ in length, the longer is gathered between their notches.
type Seam struct {
	A         []Ref   `json:"a"`
	B         []Ref   `json:"b"`
	Turned    bool    `json:"turned,omitzero"` // start meets start; otherwise A's start meets B's end, and the face carries on
	Fold      float32 `json:"fold,omitzero"`   // as in pattern.Seam
	Closure   bool    `json:"closure,omitzero"`
	Suggested bool    `json:"suggested,omitzero"` // and not yet accepted
}

// Equal reports whether d and e, either of which may be nil, are the same pattern.
func (d *Draft) Equal(e *Draft) bool { return reflect.DeepEqual(d, e) }

// clone shares only the points of curves and grades, which are replaced and never changed. It leaves no slice empty but not nil.
func (d *Draft) clone() *Draft {
	c := *d
	c.Pieces, c.Seams, c.Sizes = copyOf(d.Pieces), copyOf(d.Seams), copyOf(d.Sizes)
	for i, p := range c.Pieces {
		c.Pieces[i] = p.clone()
	}
	for i, s := range c.Seams {
		c.Seams[i].A, c.Seams[i].B = copyOf(s.A), copyOf(s.B)
	}
	return &c
}

func (p Piece) clone() Piece {
	p.Edges, p.Lines, p.Notches, p.Drills, p.Grades = copyOf(p.Edges), copyOf(p.Lines), copyOf(p.Notches), copyOf(p.Drills), copyOf(p.Grades)
	return p
}

func copyOf[T any](items []T) []T { return append([]T(nil), items...) }

// Index returns that of the piece of a name, or -1. The draft may be nil.
func (d *Draft) Index(name string) int {
	if d == nil {
		return -1
	}
	return slices.IndexFunc(d.Pieces, func(p Piece) bool { return p.Name == name })
}

// Piece returns the one of a name, or nil.
func (d *Draft) Piece(name string) *Piece {
	if at := d.Index(name); at >= 0 {
		return &d.Pieces[at]
	}
	return nil
}

// Curve returns the course of an edge or a line, or nil if there is none such.
func (d *Draft) Curve(ref Ref) Curve {
	switch p := d.Piece(ref.Piece); {
	case p == nil:
	case p.Edge(ref.ID) != nil:
		return p.Edge(ref.ID).Curve
	case p.Line(ref.ID) != nil:
		return p.Line(ref.ID).Curve
	}
	return nil
}

// freeName returns a name, with a number after it if a piece has it already.
func (d *Draft) freeName(name string) string {
	free := name
	for n := 2; d.Index(free) >= 0; n++ {
		free = fmt.Sprint(name, " ", n)
	}
	return free
}

func (p *Piece) edgeIndex(id int) int {
	return slices.IndexFunc(p.Edges, func(e Edge) bool { return e.ID == id })
}

// Edge returns the one with an ID, or nil.
func (p *Piece) Edge(id int) *Edge {
	if at := p.edgeIndex(id); at >= 0 {
		return &p.Edges[at]
	}
	return nil
}

// round returns the edge of an index that may have gone round the outline, either way.
func (p *Piece) round(i int) *Edge { return &p.Edges[(i+len(p.Edges))%len(p.Edges)] }

// Ref names one of the piece's edges by its index.
func (p *Piece) Ref(edge int) Ref { return Ref{p.Name, p.round(edge).ID} }

func (p *Piece) freeID() (id int) {
	for _, e := range p.Edges {
		id = max(id, e.ID)
	}
	for _, l := range p.Lines {
		id = max(id, l.ID)
	}
	return id + 1
}

// Outline returns the sewing line as a polygon.
func (p *Piece) Outline() (polygon []Point) {
	for _, e := range p.Edges {
		chain := e.Curve.Trace()
		polygon = append(polygon, chain[:len(chain)-1]...)
	}
	return polygon
}

// Face is 1, or -1 for a piece that is drawn as its wrong side is seen.
func (p *Piece) Face() float64 { return math.Copysign(1, plane.Area(p.Outline())) }

// NearestEdge returns the index of the edge that comes nearest to a point, how far along it that is, and how near.
func (p *Piece) NearestEdge(to Point) (edge int, along, gap float64) {
	gap = math.Inf(1)
	for i, e := range p.Edges {
		if a, g := to.Foot(e.Curve.Trace()); g < gap {
			edge, along, gap = i, a, g
		}
	}
	return edge, along, gap
}

// touching is how near a point must be to an outline or another point to count as on it.
const touching = 0.0015

func (p *Piece) onOutline(at Point) bool {
	_, _, gap := p.NearestEdge(at)
	return gap <= touching
}

// OnGrain turns a point of the piece to the coordinates of its cloth, whose warp runs along y.
func (p *Piece) OnGrain(at Point) Point { return at.Turn(-p.Grain) }

// Upright is the reverse of OnGrain.
func (p *Piece) Upright(onGrain Point) Point { return onGrain.Turn(p.Grain) }

// GrainLine returns the two ends of an arrow along the grain, which keeps to one side of the piece's name.
func (p *Piece) GrainLine() []Point {
	from, to := plane.Chord(p.Outline(), p.Upright(Point{Y: 1}), 0.32)
	return []Point{from.Towards(to, 0.2), from.Towards(to, 0.8)}
}
