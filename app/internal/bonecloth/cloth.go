package bonecloth

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/rigging"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/meshio"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
	"github.com/pintuck-cloth/pintuck/sim/bones"
)

// Cloth is a skinned mesh and its strands, at rest where its source has it. It is never changed, so goroutines may share one.
type Cloth struct {
	Model    *meshio.Model  // the same one for as long as only the strands change
	Skeleton bones.Skeleton // its joints
	Grid     scene.BoneGrid // that it was given, with nothing left to choose; zero if the bones are the file's own
	Note     string         // what was assumed in reading the file, if anything

	Strands              bones.Strands
	Vertical, Horizontal []bones.Link
	Radius               float32 // at which the strands were found, m; 0 if they are a grid's own or a file's
	Suggested            float32 // the search radius that suits it, m; 0 if none does

	rig      scene.Rig     // that it was made from
	wearer   *bodies.Body  // that it was made on, if any
	file     *meshio.Model // as it was read
	columns  [][]int       // of a grid, and its rows
	rows     [][]int
	carriers []scene.Carrier // per bone of a garment, the joint that it goes with if it is pinned
	pinned   []bool          // per bone, by its strands or its name
	woven    []bool          // per bone, whether it is in a strand
}

// remade returns the cloth that a rig asks for: c itself if it will do, and otherwise one that reuses what it can. c may be nil.
func (c *Cloth) remade(rig scene.Rig, on *figure) (_ *Cloth, err error) {
	var next Cloth
	if c != nil && rig.Source == c.rig.Source {
		next = *c
	}
	if next.wearer = nil; madeOnFigure(rig) {
		next.wearer = on.player.Body()
	}
	switch {
	case next.Model == nil || rig.Grid != c.rig.Grid || next.wearer != c.wearer || rig.Stance != c.rig.Stance:
		err = next.load(rig, on)
	case rig.Radius == c.rig.Radius && rig.Strands == c.rig.Strands:
		return c, nil
	}
	if next.rig = rig; err == nil {
		err = next.findStrands()
	}
	return &next, err
}

func madeOnFigure(rig scene.Rig) bool { return rig.Worn || rig.BuiltIn() != "" }

func (c *Cloth) load(rig scene.Rig, on *figure) (err error) {
	c.Grid, c.columns, c.rows, c.carriers = scene.BoneGrid{}, nil, nil, nil
	if c.file == nil && rig.BuiltIn() == "" {
		if c.file, c.Note, err = read(rig.Source); err != nil {
			return err
		}
	}
	switch {
	case rig.BuiltIn() != "":
		err = c.tailor(rig)
	case c.file.Joints == nil || rig.Grid != scene.BoneGrid{}:
		err = c.giveBones(rig, on)
	default:
		c.Model = c.file
		if rigged, ours := rigging.Recall(c.file); ours {
			c.takeUp(rigged)
		}
	}
	if err != nil {
		return fmt.Errorf("%s: %w", rig.Source, err)
	}
	c.Skeleton = make(bones.Skeleton, len(c.Model.Joints))
	for i, j := range c.Model.Joints {
		c.Skeleton[i] = bones.Bone{Name: j.Name, Parent: j.Parent, Rest: bones.Pose(j.Rest)}
	}
	c.Suggested, _ = c.Skeleton.SuggestRadius() // a strands file may still make sense of it
	return nil
}

func (c *Cloth) findStrands() (err error) {
	switch c.Radius = c.rig.Radius; {
	case c.rig.Strands != "":
		text, err := userfile.Read(c.rig.Strands)
		if c.Radius = 0; err == nil {
			c.Strands, err = c.Skeleton.ReadStrands(c.rig.Strands, text)
		}
		if err != nil {
			return err
		}
	case c.Radius == 0 && c.columns != nil:
		c.Strands, err = c.Skeleton.Join(c.columns, c.rows)
	case c.Radius == 0 && c.Suggested == 0:
		_, err = c.Skeleton.SuggestRadius()
	case c.Radius == 0:
		c.Radius = c.Suggested
		fallthrough
	default:
		c.Strands, err = c.Skeleton.Find(c.Radius)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", c.rig.Source, err)
	}
	return c.survey()
}

// survey lists what the strands hold.
func (c *Cloth) survey() error {
	solver, err := bones.New(c.Skeleton, c.Strands)
	if err != nil {
		return fmt.Errorf("%s: %w", c.rig.Source, err)
	}
	c.Vertical, c.Horizontal = linksOf(c.Strands.Vertical), linksOf(c.Strands.Horizontal)
	c.pinned, c.woven = make([]bool, len(c.Skeleton)), make([]bool, len(c.Skeleton))
	for bone := range c.pinned {
		c.pinned[bone] = solver.Pinned(bone)
	}
	for _, link := range slices.Concat(c.Vertical, c.Horizontal) {
		c.woven[link.From], c.woven[link.To] = true, true
	}
	return nil
}

func linksOf(chains []bones.PinnableChain) (links []bones.Link) {
	for _, chain := range chains {
		links = append(links, chain.Chain...)
	}
	return links
}

// tops returns where the vertical strands begin, and the middle of those places.
func (c *Cloth) tops() (places []mgl32.Vec3, middle mgl32.Vec3) {
	for _, strand := range c.Strands.Vertical {
		top := c.Skeleton[strand.Chain[0].From].Rest.Position
		places, middle = append(places, top), middle.Add(top)
	}
	return places, middle.Mul(1 / float32(len(places)))
}

// ring reports whether the cloth goes all the way round.
func (c *Cloth) ring() bool {
	return slices.ContainsFunc(c.Strands.Horizontal, bones.PinnableChain.Ring)
}

// usualLink is the median length of the links, m.
func (c *Cloth) usualLink() float32 {
	var lengths []float32
	for _, link := range slices.Concat(c.Vertical, c.Horizontal) {
		lengths = append(lengths, link.Length)
	}
	slices.Sort(lengths)
	return lengths[len(lengths)/2]
}
