package bones

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

// Cloth is a skeleton in motion. Bones in strands are simulated, and the others follow their parents.
// It belongs to one goroutine.
type Cloth struct {
	Settings Settings

	skeleton Skeleton
	descent  []int
	strands  []strand // the vertical ones first
	vertical int      // how many those are
	leashes  []leash
	links    int     // in all strands and braces
	joints   []joint // per bone, as are the next four

	points   []point
	before   []vec.V // at the start of the substep
	velocity []vec.V
	poses    []Pose

	carrier  Pose    // the motion of the rig as a whole
	pins     []pin   // of this step
	rows     []row   // scratch, for one strand
	tautest  float32 // the most links of a vertical strand, per the length of its shortest, 1/m
	longest  int     // the most links of a vertical strand
	skipped  bool    // the last step was left for this one to make up
	body     body
	slackers queue
}

// point is a bone's place, and 1 if the links may move it or 0 if it is pinned.
type point struct {
	vec.V
	free float32
}

// joint is what else is known of a bone.
type joint struct {
	above, below, left, right int32   // its neighbours, or itself where it has none
	downward, rightward       float32 // the lengths of its links to those below it and on its right, m

	simulated, pinned, held bool
	hold                    Pose // if held

	frame
}

// pin is a bone's way through one step.
type pin struct {
	bone     int
	from, to vec.V
}

// New returns a cloth in its rest pose, with DefaultSettings.
func New(skeleton Skeleton, strands Strands) (*Cloth, error) {
	descent, err := skeleton.descent()
	if err == nil {
		err = skeleton.check(strands)
	}
	if err != nil {
		return nil, err
	}
	n := len(skeleton)
	c := &Cloth{
		Settings: DefaultSettings(), skeleton: slices.Clone(skeleton), descent: descent, vertical: len(strands.Vertical),
		joints: make([]joint, n), points: make([]point, n), before: make([]vec.V, n), velocity: make([]vec.V, n), poses: make([]Pose, n),
		carrier: Pose{Rotation: mgl32.QuatIdent()}, body: body{padding: make([]float32, n)},
	}
	for i := range int32(n) {
		c.joints[i] = joint{above: i, below: i, left: i, right: i, pinned: skeleton[i].marked()}
	}
	for i, chain := range slices.Concat(strands.Vertical, strands.Horizontal) {
		c.addStrand(chain, i < c.vertical)
	}
	c.slackers = newQueue(n)
	c.tieLeashes()
	c.brace()
	c.restFrames()
	c.Reset()
	return c, nil
}

func (c *Cloth) addStrand(chain PinnableChain, vertical bool) {
	s := strand{bones: []int32{int32(chain.Chain[0].From)}, ring: chain.Ring(), firstLink: c.links, pull: make([]float32, len(chain.Chain))}
	s.kinks = c.skeleton.kinksOf(chain.Chain)
	for _, link := range chain.Chain {
		s.bones, s.lengths = append(s.bones, int32(link.To)), append(s.lengths, link.Length)
		from, to := &c.joints[link.From], &c.joints[link.To]
		if from.simulated, to.simulated = true, true; vertical {
			from.below, to.above, from.downward = int32(link.To), int32(link.From), link.Length
		} else {
			from.right, to.left, from.rightward = int32(link.To), int32(link.From), link.Length
		}
	}
	for _, bone := range chain.Pins {
		c.joints[bone].pinned = true
	}
	if vertical {
		c.longest = max(c.longest, len(s.lengths))
		for i, length := range s.lengths {
			c.tautest = max(c.tautest, float32(len(s.lengths)-i)/length)
		}
	}
	if len(s.lengths) > len(c.rows) {
		c.rows = make([]row, len(s.lengths))
	}
	c.strands, c.links = append(c.strands, s), c.links+len(s.lengths)
}

// hangsFromNothing reports whether a bone is in no vertical strand.
func (c *Cloth) hangsFromNothing(bone int32) bool {
	return c.joints[bone].above == c.joints[bone].below
}

// Poses returns where the bones are. The slice is the cloth's own, and changes with each step.
func (c *Cloth) Poses() []Pose { return c.poses }

// Pinned reports whether a bone is pinned or held.
func (c *Cloth) Pinned(bone int) bool { return c.joints[bone].pinned || c.joints[bone].held }

// Carry moves the rig as a whole during the next step: its pinned bones and its roots go to their rest poses under that motion.
func (c *Cloth) Carry(motion Pose) { c.carrier = motion }

// Hold pins a bone, and takes it to a pose of its own during the next step.
func (c *Cloth) Hold(bone int, at Pose) { c.joints[bone].held, c.joints[bone].hold = true, at }

// Release lets go of a bone, however it was pinned.
func (c *Cloth) Release(bone int) { c.joints[bone].pinned, c.joints[bone].held = false, false }

// Reset stops the cloth and puts it in its rest pose, where it is carried. Held bones and obstacles go to their places at once.
func (c *Cloth) Reset() {
	for i := range c.joints {
		c.poses[i] = c.anchor(i)
		c.points[i].V, c.velocity[i] = vec.From(c.poses[i].Position), vec.V{}
		c.joints[i].reset(c.carrier.Rotation)
	}
	c.body.from, c.skipped = append(c.body.from[:0], c.body.to...), false
	c.followParents()
}

// anchor is where a bone is to be if it is pinned.
func (c *Cloth) anchor(bone int) Pose {
	if j := &c.joints[bone]; j.held {
		return j.hold
	}
	return c.skeleton[bone].Rest.Then(c.carrier)
}

// followParents poses the bones that are in no strand.
func (c *Cloth) followParents() {
	for _, i := range c.descent {
		switch parent := c.skeleton[i].Parent; {
		case c.joints[i].simulated:
		case parent < 0 || c.Pinned(i):
			c.poses[i] = c.anchor(i)
		default:
			c.poses[i] = c.skeleton[i].Rest.Then(c.skeleton[parent].Rest.Inverse().Then(c.poses[parent]))
		}
	}
}
