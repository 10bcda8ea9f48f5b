package fit

import (
	"cmp"
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/groups"
)

// Limb is what a section goes across.
type Limb int

// A Level section goes through the whole figure.
const (
	Level Limb = iota
	LeftArm
	RightArm
	LeftLeg
	RightLeg
)

// Limbs lists them in order.
func Limbs() []Limb { return []Limb{Level, LeftArm, RightArm, LeftLeg, RightLeg} }

func (l Limb) String() string {
	return [...]string{"level", "left-arm", "right-arm", "left-leg", "right-leg"}[l]
}

// Place is where a section is taken.
type Place struct {
	Limb Limb
	At   float32 // a level's height, m, or else the share of the way from the shoulder to the wrist, or from the hip to the ankle
}

// Section is the outlines of skin and cloth in a plane.
type Section struct {
	Plane Plane
	Skin  [][]mgl32.Vec3 // each ends where it began
	Cloth []Outline
	Rings []Ring    // innermost garment first, and from the figure's right
	Bare  []float32 // the girths of the skin that is in no ring, m
}

// Outline is a line of cloth in a section.
type Outline struct {
	Layer  int
	Points []mgl32.Vec3
}

// Ring is cloth that goes all round some of the body. Its lengths are in m.
type Ring struct {
	Layer    int
	Body     float32 // a taut tape round the skin within it
	Cut      float32 // its length on the flat pattern
	Worn     float32 // a taut tape round it
	Pressure float32 // the mean along it, Pa

	contour
	limbs     int          // how many outlines of skin it holds
	stiffness float32      // of its fabric along it, N/m
	piece     *drape.Piece // that has most of it
}

// Ease is how much longer the ring is cut than the body measures, m.
func (r Ring) Ease() float32 { return r.Cut - r.Body }

// CutAt takes a section through a frame, in whatever pose that is.
func CutAt(frame *drape.Frame, place Place) (Section, error) {
	plane, err := place.planeIn(frame.Figure)
	if err != nil {
		return Section{}, err
	}
	k, s := newKnife(frame), Section{Plane: plane}
	skin := k.skin(plane)
	near := func(contour) bool { return true }
	if place.Limb != Level && len(skin) > 0 {
		const reach = 0.15 // m
		away := func(c contour) float32 { return middle(c.points).Sub(plane.At).Len() }
		limb := slices.MinFunc(skin, func(a, b contour) int { return cmp.Compare(away(a), away(b)) })
		near = func(c contour) bool {
			return away(c) == away(limb) || c.encloses(plane, middle(limb.points)) || !c.closed && away(c) < reach
		}
	}
	for layer := range frame.Outfit.Garments {
		for _, c := range k.cloth(plane, layer, func(*drape.Piece) bool { return true }) {
			if !near(c) {
				continue
			}
			s.Cloth = append(s.Cloth, Outline{layer, c.points})
			if ring := k.ring(plane, layer, c, skin); ring.limbs > 0 {
				s.Rings = append(s.Rings, ring)
			}
		}
	}
	slices.SortStableFunc(s.Rings, func(a, b Ring) int {
		return cmp.Or(cmp.Compare(a.Layer, b.Layer), cmp.Compare(middle(a.points).X(), middle(b.points).X()))
	})
	for _, c := range skin {
		covered := slices.ContainsFunc(s.Rings, func(r Ring) bool { return r.encloses(plane, middle(c.points)) })
		if covered || near(c) {
			s.Skin = append(s.Skin, c.points)
		}
		const finger = 0.1 // m round
		if girth := plane.girth(c.points); !covered && near(c) && girth > finger {
			s.Bare = append(s.Bare, girth)
		}
	}
	return s, nil
}

func (p Place) planeIn(figure *drape.Figure) (Plane, error) {
	if p.Limb == Level {
		at := middle(figure.Points)
		at[1] = p.At
		return Plane{at, down}, nil
	}
	bones, err := p.Limb.bonesOf(figure)
	if err != nil {
		return Plane{}, err
	}
	upper, lower := bones[1].Sub(bones[0]), bones[2].Sub(bones[1])
	along := p.At * (upper.Len() + lower.Len())
	// The plane turns gradually through a bent joint.
	const turning = 0.06 // m
	bent := mgl32.Clamp(0.5+(along-upper.Len())/(2*turning), 0, 1)
	at := bones[0].Add(geom.Unit(upper).Mul(min(along, upper.Len()))).Add(geom.Unit(lower).Mul(max(along-upper.Len(), 0)))
	return Plane{at, geom.Unit(geom.Unit(upper).Mul(1 - bent).Add(geom.Unit(lower).Mul(bent)))}, nil
}

// bonesOf returns the limb's root, hinge and end. A scan has no joints, so its landmarks stand in.
func (l Limb) bonesOf(figure *drape.Figure) (bones [3]mgl32.Vec3, err error) {
	arm, right := l <= RightArm, l == RightArm || l == RightLeg
	chain := [3]body.Joint{body.LeftHip, body.LeftKnee, body.LeftAnkle}
	if arm {
		chain = [3]body.Joint{body.LeftShoulder, body.LeftElbow, body.LeftWrist}
	}
	joints, jointed := figure.Joints()
	m := figure.Measurements
	switch {
	case jointed:
	case m == nil:
		return bones, errors.New("this body is not a person, so it has no limbs to cut across")
	case arm:
		shoulder := m.ShoulderTip.Add(m.Armpit).Mul(0.5)
		bones = [3]mgl32.Vec3{shoulder, shoulder.Add(m.WristCentre).Mul(0.5), m.WristCentre}
	default:
		bones = [3]mgl32.Vec3{{middle(m.Tapes[tapes[thigh]]).X(), m.HipHeight, m.Crotch.Z()}, m.KneeCentre, m.AnkleCentre}
	}
	for i, joint := range chain {
		switch {
		case jointed && right:
			bones[i] = joints[joint.Twin()]
		case jointed:
			bones[i] = joints[joint]
		case right:
			bones[i][0] = 2*m.Centre.X() - bones[i][0]
		}
	}
	return bones, nil
}

var down = mgl32.Vec3{0, -1, 0}

// knife cuts one frame.
type knife struct {
	*drape.Frame
	seams groups.Of[int32]
}

func newKnife(frame *drape.Frame) knife {
	if frame.Phase == drape.Sewing { // the seams still gape
		return knife{frame, groups.New[int32](len(frame.Points))}
	}
	return knife{frame, frame.Outfit.Seams()}
}

func (k knife) skin(plane Plane) []contour {
	return mesh{k.Figure.Points, k.Figure.Triangles, func(int) bool { return true }, func(v int32) int32 { return v }}.cut(plane)
}

// cloth cuts some pieces of one garment, and never its belt.
func (k knife) cloth(plane Plane, layer int, wanted func(*drape.Piece) bool) []contour {
	g := &k.Outfit.Garments[layer]
	return bridged(mesh{k.Unlifted, k.Outfit.Triangles, func(triangle int) bool {
		piece := g.PieceOf(k.Outfit.Triangles[triangle][0])
		return piece != nil && !piece.IsBelt() && wanted(piece)
	}, k.seams.Leader}.cut(plane))
}

// ring measures a contour of cloth. It is a ring only if it holds some limbs.
func (k knife) ring(plane Plane, layer int, c contour, skin []contour) Ring {
	r := Ring{Layer: layer, Worn: plane.girth(c.points), contour: c}
	var within []mgl32.Vec3
	for _, outline := range skin {
		if c.encloses(plane, middle(outline.points)) {
			within, r.limbs = append(within, outline.points...), r.limbs+1
		}
	}
	r.Body = plane.girth(within)

	var length, compliance float32
	shares, flat := map[*drape.Piece]float32{}, k.Outfit.Flat
	onPattern := func(c geom.Crossing) mgl32.Vec2 { return flat[c.From].Add(flat[c.To].Sub(flat[c.From]).Mul(c.Share)) }
	pressure := func(c geom.Crossing) float32 {
		return k.Pressure[c.From] + (k.Pressure[c.To]-k.Pressure[c.From])*c.Share
	}
	for _, s := range c.strokes {
		from, to := s.ends[0], s.ends[1]
		piece, cut, worn := k.Outfit.Garments[layer].PieceOf(from.From), onPattern(to).Sub(onPattern(from)), to.Among(k.Unlifted).Sub(from.Among(k.Unlifted)).Len()
		if cut = k.Outfit.Closed(cut, from.From, from.To, to.From, to.To); cut.Len() == 0 {
			continue
		}
		r.Cut, length, r.Pressure = r.Cut+cut.Len(), length+worn, r.Pressure+worn*(pressure(from)+pressure(to))/2
		compliance += (cut.X()*cut.X()/piece.Fabric.Weft + cut.Y()*cut.Y()/piece.Fabric.Warp) / cut.Len()
		if shares[piece] += cut.Len(); shares[piece] > shares[r.piece] {
			r.piece = piece
		}
	}
	if length > 0 {
		r.Pressure, r.stiffness = r.Pressure/length, r.Cut/compliance
	}
	return r
}
