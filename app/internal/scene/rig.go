package scene

import (
	"reflect"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/sim/bones"
)

// Rig is the bone cloth that is set up in the bone room. Its figure, and the wind on it, are the scene's.
type Rig struct {
	Source string   // a built-in rig's name, or the path of a skinned glTF or of a plain mesh; empty until one has been opened
	Grid   BoneGrid // the bones that it is given. A skinned file keeps its own while this is zero

	Worn   bool        // the source is a garment as it was draped, so it lies on the figure as that stood then
	Stance body.Stance // if Worn

	Radius  float32 // of the search for strands, m; with 0, a grid's own are used, or else the radius that suits the file
	Strands string  // the path of a JSON file that lists them, in place of a search

	Gravity                                  float32 // m/s²
	VerticalElasticity, HorizontalElasticity float32 // from 0, which is stiff, to 1
	Quality                                  bones.Quality

	Pins      []BonePin // where they are not as the strands have them, one for a bone at most
	Placement Placement
	Carrier   Carrier
	Body      bool // the figure is there
	Collide   bool // with the figure, if it is there
}

// The built-in rigs, which are made for the scene's body.
const (
	CapeRig  = "cape"
	skirtRig = "skirt"
)

// RigNames lists the built-in rigs.
func RigNames() []string { return []string{CapeRig, skirtRig} }

// Limits of a Rig's figures, which begin at 0 unless they are counts.
const (
	MaxRadius      = 1000 // m
	MaxRigGravity  = 50   // m/s²
	MinBoneColumns = 1
	MinBoneRows    = 2
	MaxBoneColumns = 64
	MaxBoneRows    = 60
)

// NewRig returns the usual settings for a source. A built-in rig is on the figure, and a file hangs by itself.
func NewRig(source string) Rig {
	r := Rig{Source: source, Gravity: bones.DefaultSettings().Gravity, Collide: true}
	r.Body = r.BuiltIn() != ""
	return r
}

// BuiltIn returns the name of the built-in rig that the source is, or "".
func (r Rig) BuiltIn() string {
	if name := strings.ToLower(r.Source); slices.Contains(RigNames(), name) {
		return name
	}
	return ""
}

// BoneGrid is how many bones a mesh is given. What is left at zero is chosen to suit the mesh.
type BoneGrid struct {
	Columns, Rows int
	Shape         GridShape
}

// GridShape tells whether a grid's last column is joined to its first.
type GridShape int

// The shapes.
const (
	SuitedGrid GridShape = iota
	OpenGrid
	RingGrid
)

// GridShapes lists them in order.
func GridShapes() []GridShape { return []GridShape{SuitedGrid, OpenGrid, RingGrid} }

func (g GridShape) String() string { return [...]string{"auto", "open", "ring"}[g] }

// Qualities lists those of bone cloth, from the lowest.
func Qualities() []bones.Quality { return []bones.Quality{bones.Low, bones.Medium, bones.High} }

// Placement moves a whole rig from where its source has it.
type Placement struct {
	Turn  float32    // degrees about the upright through the middle of its pinned bones, anticlockwise seen from above
	Shift mgl32.Vec3 // m
}

// Carrier is what a rig's pinned bones move with.
type Carrier int

// The carriers that are not joints.
const (
	NearestCarrier Carrier = iota // the part of the trunk, or the head, on which they lie
	NoCarrier
	firstJointCarrier
)

// CarriedBy returns the carrier that is a joint.
func CarriedBy(joint body.Joint) Carrier { return firstJointCarrier + Carrier(joint) }

// Joint returns the carrier's joint, if it is one.
func (c Carrier) Joint() (body.Joint, bool) {
	return body.Joint(c - firstJointCarrier), c >= firstJointCarrier
}

// Carriers lists them all.
func Carriers() (all []Carrier) {
	for c := range CarriedBy(body.JointCount) {
		all = append(all, c)
	}
	return all
}

func (c Carrier) String() string {
	if joint, ok := c.Joint(); ok {
		return joint.String()
	}
	return [...]string{"nearest", "none"}[c]
}

// BonePin tells how one bone is held.
type BonePin struct {
	Bone  string
	Hold  BoneHold
	Joint body.Joint // if Attached
	Point mgl32.Vec3 // m: in the room if Held; if Attached, from the joint, as that lies in the T-pose
}

// BoneHold is a way to hold a bone.
type BoneHold int

// The holds.
const (
	Pinned   BoneHold = iota // at its rest place in the rig, wherever that is carried
	Unpinned                 // although its strand or its name would pin it
	Held                     // at a point in the room
	Attached                 // to a joint of the figure
)

// BoneHolds lists them in order.
func BoneHolds() []BoneHold { return []BoneHold{Pinned, Unpinned, Held, Attached} }

func (h BoneHold) String() string { return [...]string{"pinned", "unpinned", "held", "attached"}[h] }

func (r Rig) clone() Rig {
	r.Pins = append([]BonePin(nil), r.Pins...) // nil if there are none, for Equal
	return r
}

// equal reports whether r and q are set up alike.
func (r Rig) equal(q Rig) bool { return reflect.DeepEqual(r.clone(), q.clone()) }
