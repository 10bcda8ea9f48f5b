package drape

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/paint"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/sim"
)

// Frame is one finished moment of a drape: everything needed to draw, pick or export it.
// Its cloth vertices belong to one piece each, so the two sides of a closed seam share a position.
type Frame struct {
	Outfit *Outfit // replaced, never changed, when the cut or a fabric changes
	Figure *Figure // replaced, never changed, when the body changes

	Points   []mgl32.Vec3 // per cloth vertex, m; lifted a little where it touches the skin, which would else show through
	Unlifted []mgl32.Vec3 // the same as the solver has them, to measure by
	Normals  []mgl32.Vec3 // per cloth vertex, out of the cloth's face and smooth across seams
	Pressure []float32    // per cloth vertex, on the body, Pa
	Map      []float32    // per cloth vertex, that or the pressure of the cloth on which it lies, Pa
	Pins     []HeldPin

	BodyHidden bool // it is neither drawn nor picked

	Collisions *Collisions // nil unless they were asked for

	cramped []float32 // per cloth vertex, 1 / the height that a trim on it has under other cloth, 1/m; empty if none is covered
	faults  []string  // in its drawings

	Solver    scene.Solver
	Phase     Phase
	Simulated float64 // s since the flat pieces were hung up
	StepMs    float64 // median wall time of the latest steps
	Kernels   string  // what runs them: "avx2", "neon" or "go"
	Rollbacks int     // steps that came to no finite result, and were undone
	Crossings int     // edges of the cloth that go through cloth
	Readings  Readings
	Clock     Clock
}

// Clone returns a copy that stays as it is when the frame is filled again.
func (f *Frame) Clone() *Frame {
	c := *f
	c.Points, c.Unlifted, c.Normals, c.Pins = slices.Clone(f.Points), slices.Clone(f.Unlifted), slices.Clone(f.Normals), slices.Clone(f.Pins)
	c.Pressure, c.Map, c.cramped = slices.Clone(f.Pressure), slices.Clone(f.Map), slices.Clone(f.cramped)
	return &c
}

// Clock is how far the figure is through its motion. It is zero if there is none.
type Clock struct {
	At, Seconds float64
	Playing     bool
}

// Warning tells the user of faulty drawings, rollbacks, open seams, a waist that is held up, and a fabric that does not suit or was imported in part, and is empty if there are none.
func (f *Frame) Warning() string {
	warnings := slices.Clone(f.faults)
	if f.Rollbacks > 0 {
		warnings = append(warnings, fmt.Sprintf("the simulation broke down in %d of its steps, and the cloth was put back to its last good state; "+
			"check the drape, and if it looks wrong try another spacing or fabric", f.Rollbacks))
	}
	if f.Outfit.Unsewn > 0 {
		warnings = append(warnings, fmt.Sprintf("a seam cannot close round the body, and %d of its stitches were left open; "+
			"the garment is too small, or its pieces hang in the wrong place", f.Outfit.Unsewn))
	}
	if unsuited := f.Outfit.Unsuited(); unsuited != "" {
		warnings = append(warnings, unsuited)
	}
	for _, g := range f.Outfit.Garments {
		if loose := g.heldUp(f.Outfit); loose != "" {
			warnings = append(warnings, loose)
		}
		for _, piece := range g.Pieces {
			if note := piece.FabricSource + ": " + piece.Fabric.Note; piece.Fabric.Note != "" && !slices.Contains(warnings, note) {
				warnings = append(warnings, note)
			}
		}
	}
	return strings.Join(warnings, ". Also, ")
}

// Outfit is the cloth as it was cut. While it is sewn, it may be coarser than the scene asks, and lack the outer garments.
type Outfit struct {
	Garments  []Garment
	Flat      []mgl32.Vec2 // per vertex, in its piece's coordinates, m; the warp runs along y
	Triangles [][3]int32   // counter-clockwise seen from the cloth's face
	Stitches  [][2]int32   // vertices that are sewn to each other
	Unsewn    int          // stitches left out because the body is in their way

	pleats    []pleat
	facets    facets
	edges     func() [][]Edge // of each piece of each garment in turn, found when they are first drawn
	trimmings trimmings
}

// Garment is one garment's share of an Outfit.
type Garment struct {
	Name         string
	Fabric       fabric.Fabric // of the pieces that have none of their own
	FabricSource string        // its name or file
	Vertices     Span
	Triangles    Span
	Pieces       []Piece
	Placed       []PlacedPrint
	Painting     paint.Painting // its brush strokes

	canvas    *canvas
	easel     *paint.Easel
	elastics  []elasticEdge
	folds     []sim.Fold // as the pattern has them
	pressedTo float32    // degrees, or 0
	hungAt    float32    // the height of its top before sewing, m
	closure   closure

	mayBeHeldUp bool // its pattern has no elastic, so any that is drawn at its waist is the dresser's
}

// Piece is one pattern piece's share of an Outfit.
type Piece struct {
	Name         string
	Part         string        // as in pattern.Piece
	Fabric       fabric.Fabric // as it is dyed and interfaced
	FabricSource string
	Hidden       bool
	Vertices     Span
	Triangles    Span

	hung  pattern.Placement
	print fabric.Print // all over it
}

// Span is the indices from Start up to, but not including, End.
type Span struct{ Start, End int }

func (s Span) holds(i int) bool { return s.Start <= i && i < s.End }

// HeldPin is where one of the scene's pins holds its cloth.
type HeldPin struct {
	ID     int
	OnBody bool       // or in other cloth, and not in the air
	Point  mgl32.Vec3 // its tip, in the cloth, m
	Target mgl32.Vec3 // where it is drawing that cloth to, m
	Normal mgl32.Vec3 // the way it sticks out of the cloth
}

// Readings sums up the forces in a frame.
type Readings struct {
	MaxPressure  float64 // Pa
	P99Pressure  float64 // Pa, over all cloth vertices
	MeanPressure float64 // Pa, over the cloth that touches the body
	Weight       float64 // N
	Support      float64 // N, upward, from contact, friction and pins, without the floor's
	Floor        float64 // N, upward
	FellOff      bool    // the floor carries most of some garment, or it has slid down the legs or past the body
}

// Phase is how far a drape has come.
type Phase int

// The phases, in order. Any change takes a settled drape back to Draping.
const (
	Sewing Phase = iota
	Draping
	Settled
	Blowing // in wind, which never lets it rest
	Moving  // with the body, into a pose or through a motion
)

// String names the phase for people.
func (p Phase) String() string {
	return [...]string{"Sewing", "Draping", "At rest", "In the wind", "Moving"}[p]
}

// clothPoint names the place of one of the outfit's vertices.
func (o *Outfit) clothPoint(v int32) scene.ClothPoint {
	at := scene.ClothPoint{Flat: o.Flat[v]}
	for g, garment := range o.Garments {
		for _, piece := range garment.Pieces {
			if piece.Vertices.holds(int(v)) {
				at.Garment, at.Piece = g, piece.Name
			}
		}
	}
	return at
}

// VertexAt returns the vertex nearest to a place on the cloth, and false if the outfit has no such piece.
func (o *Outfit) VertexAt(at scene.ClothPoint) (int32, bool) {
	if at.Garment < 0 || at.Garment >= len(o.Garments) {
		return 0, false
	}
	for _, piece := range o.Garments[at.Garment].Pieces {
		if piece.Name != at.Piece {
			continue
		}
		nearest := piece.Vertices.Start
		for v := nearest; v < piece.Vertices.End; v++ {
			if o.Flat[v].Sub(at.Flat).LenSqr() < o.Flat[nearest].Sub(at.Flat).LenSqr() {
				nearest = v
			}
		}
		return int32(nearest), true
	}
	return 0, false
}
