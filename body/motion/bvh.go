package motion

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// The limits of a BVH file.
const (
	mostFrames  = 500_000
	mostJoints  = 10_000
	largestSize = 1e9 // of any number, which keeps sums of squares finite
)

// bvh is a Biovision hierarchy file.
type bvh struct {
	nodes    []node // a parent comes before its children
	width    int    // numbers in a frame
	frames   int
	values   []float32
	interval float64 // s
}

// node is a joint, or an End Site, which has no name.
type node struct {
	name     string
	parent   int // -1 for a root
	depth    int
	offset   mgl32.Vec3
	channels []int // indices of channelNames
	column   int   // of the first channel
}

var channelNames = []string{"xposition", "yposition", "zposition", "xrotation", "yrotation", "zrotation"}

func readBVH(path string) (*bvh, error) {
	text, err := userfile.Read(path, checkHeader)
	if err != nil {
		return nil, err
	}
	file, err := parseBVH(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return file, nil
}

// checkHeader refuses too many frames before they are read.
func checkHeader(file *io.SectionReader) error {
	var b bvh
	return readParts(userfile.Text(userfile.Head(file)), b.readHierarchy, b.readTiming)
}

func parseBVH(text []byte) (*bvh, error) {
	var b bvh
	return &b, readParts(text, b.readHierarchy, b.readTiming, b.readFrames)
}

func readParts(text []byte, parts ...func(*words) error) error {
	w := &words{text: text, line: 1}
	for _, part := range parts {
		if err := part(w); err != nil {
			return fmt.Errorf("line %d: %w", w.line, err)
		}
	}
	return nil
}

func (b *bvh) readHierarchy(w *words) error {
	for !w.take("hierarchy") { // a title or a comment may stand above it
		if w.line > 20 || w.peek() == nil {
			w.line = 1
			return fmt.Errorf("this is not a BVH file, which starts with HIERARCHY")
		}
		w.restOfLine()
	}
	for w.take("root") {
		if err := b.readNode(w, node{name: w.name(), parent: -1}); err != nil {
			return err
		}
	}
	if len(b.nodes) == 0 {
		return w.wanted("ROOT")
	}
	if !w.take("motion") {
		return w.wanted("MOTION")
	}
	return nil
}

func (b *bvh) readNode(w *words, n node) (err error) {
	switch {
	case n.depth >= userfile.MaxNesting:
		return fmt.Errorf("the joints are nested more than %d deep, which is the limit", userfile.MaxNesting)
	case len(b.nodes) >= mostJoints:
		return fmt.Errorf("there are more than %d joints, which is the limit", mostJoints)
	case !w.take("{"):
		return w.wanted("{")
	}
	self := len(b.nodes)
	b.nodes = append(b.nodes, n)
	for err == nil && !w.take("}") {
		switch {
		case w.take("offset"):
			for i := 0; i < 3 && err == nil; i++ {
				var value float64
				value, err = w.number()
				b.nodes[self].offset[i] = float32(value)
			}
		case b.nodes[self].channels == nil && w.take("channels"):
			err = b.readChannels(w, &b.nodes[self])
		case w.take("joint"):
			err = b.readNode(w, node{name: w.name(), parent: self, depth: n.depth + 1})
		case w.take("end"):
			w.name()
			err = b.readNode(w, node{parent: self, depth: n.depth + 1})
		default:
			err = w.wanted("OFFSET, CHANNELS, JOINT, End Site or }")
		}
	}
	return err
}

func (b *bvh) readChannels(w *words, n *node) error {
	count, err := w.count("channels of a joint", 9)
	if err != nil {
		return err
	}
	n.column, n.channels = b.width, make([]int, count)
	b.width += count
	for i := range n.channels {
		name := strings.ToLower(string(w.peek()))
		n.channels[i] = slices.Index(channelNames, name)
		if n.channels[i] < 0 && !slices.Contains([]string{"xscale", "yscale", "zscale"}, name) {
			return w.wanted("a channel such as Xposition or Zrotation")
		}
		w.next()
	}
	return nil
}

func (b *bvh) readTiming(w *words) (err error) {
	if !w.take("frames") {
		return w.wanted("Frames:")
	}
	w.take(":")
	if b.frames, err = w.count("frames", mostFrames); err != nil {
		return err
	}
	if b.frames == 0 || b.width == 0 {
		return fmt.Errorf("the file holds a skeleton but no motion")
	}
	if !w.take("frametime") && (!w.take("frame") || !w.take("time")) {
		return w.wanted("Frame Time:")
	}
	w.take(":")
	if b.interval, err = w.number(); err != nil {
		return err
	}
	if b.frames == 1 {
		b.interval = 1
	}
	if b.interval < 1e-4 || b.interval > 5 {
		return fmt.Errorf("the frame time is %g; it must be in seconds, from 0.0001 to 5", b.interval)
	}
	return nil
}

// readFrames takes a frame from each line. A line that is too short or long would put every later number in the wrong channel.
func (b *bvh) readFrames(w *words) error {
	b.values = make([]float32, 0, min(b.frames*b.width, len(w.text)/2+1))
	for frame := range b.frames {
		if w.peek() == nil {
			return fmt.Errorf("the file ends after %d of its %d frames", frame, b.frames)
		}
		count := 0
		for ; !w.atEndOfLine(); count++ {
			value, err := w.number()
			if err != nil {
				return err
			}
			if count < b.width {
				b.values = append(b.values, float32(value))
			}
		}
		if count != b.width {
			return fmt.Errorf("the frame has %d numbers, but the skeleton has %d channels", count, b.width)
		}
	}
	if w.peek() != nil {
		return fmt.Errorf("the file goes on after the %d frames that it announces", b.frames)
	}
	return nil
}

// posture is where each node is, and how it is turned.
type posture struct {
	at   []mgl32.Vec3
	turn []mgl32.Quat
}

// restFrame stands for the skeleton with all its channels unused.
const restFrame = -1

// strike sets the posture to a frame. Position channels replace a node's offset.
func (b *bvh) strike(p *posture, frame int) {
	if p.at == nil {
		p.at, p.turn = make([]mgl32.Vec3, len(b.nodes)), make([]mgl32.Quat, len(b.nodes))
	}
	for i := range b.nodes {
		n := &b.nodes[i]
		at, turn := n.offset, mgl32.QuatIdent()
		if frame != restFrame {
			at, turn = n.moved(b.values[frame*b.width+n.column:])
		}
		if n.parent >= 0 {
			at, turn = p.at[n.parent].Add(p.turn[n.parent].Rotate(at)), p.turn[n.parent].Mul(turn)
		}
		p.at[i], p.turn[i] = at, turn
	}
}

func (n *node) moved(values []float32) (at mgl32.Vec3, turn mgl32.Quat) {
	at, turn = n.offset, mgl32.QuatIdent()
	for i, channel := range n.channels {
		switch {
		case channel >= 3:
			var axis mgl32.Vec3
			axis[channel-3] = 1
			turn = turn.Mul(mgl32.QuatRotate(values[i]*degree, axis))
		case channel >= 0:
			at[channel] = values[i]
		}
	}
	if n.parent >= 0 && at == (mgl32.Vec3{}) { // some programs write zeros for a bone that keeps its length
		at = n.offset
	}
	return at, turn
}
