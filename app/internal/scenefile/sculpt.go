package scenefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// sculptMark begins a sculpt's file. A sculptHeader follows, then a scene.Grain for each vertex, and then its pieces as a drape's file has them.
const sculptMark = "pintuck sculpt 1\n"

type sculptHeader struct {
	Figure   mgl32.Vec3
	Vertices uint32
}

var errDamagedSculpt = errors.New("is not a whole sculpt")

func encodeSculpt(s *scene.Sculpt) []byte {
	var grains []scene.Grain
	var d scene.Drape
	for _, p := range s.Pieces {
		grains, d.Pieces = append(grains, p.Grains...), append(d.Pieces, p.DrapedPiece)
	}
	data, _ := binary.Append([]byte(sculptMark), binary.LittleEndian, sculptHeader{s.Figure, uint32(len(grains))}) // both are of fixed size
	data, _ = binary.Append(data, binary.LittleEndian, grains)
	return append(data, encodeDrape(&d)...)
}

func decodeSculpt(data []byte) (*scene.Sculpt, error) {
	var h sculptHeader
	data, marked := bytes.CutPrefix(data, []byte(sculptMark))
	read, err := binary.Decode(data, binary.LittleEndian, &h)
	if !marked || err != nil || int64(h.Vertices)*int64(binary.Size(scene.Grain{})) > int64(len(data)-read) {
		return nil, errDamagedSculpt
	}
	grains := make([]scene.Grain, h.Vertices)
	more, _ := binary.Decode(data[read:], binary.LittleEndian, grains) // it is all there
	d, err := decodeDrape(data[read+more:])
	if err == nil {
		err = checkDrape(d, 1)
	}
	if err != nil {
		return nil, err
	}
	s := &scene.Sculpt{Figure: h.Figure}
	for _, p := range d.Pieces {
		count := min(len(p.Flat), len(grains))
		s.Pieces, grains = append(s.Pieces, scene.SculptedPiece{DrapedPiece: p, Grains: grains[:count:count]}), grains[count:]
	}
	return s, nil
}

func isDamaged(p scene.SculptedPiece) bool {
	return len(p.Grains) != len(p.Flat) || slices.ContainsFunc(p.Grains, func(g scene.Grain) bool {
		return !(min(g.Held, g.Kept, g.Stiff, g.Frozen) >= 0 && max(g.Held, g.Kept, g.Stiff, g.Frozen) <= 1 && g.Rest.Len() < farthest)
	})
}
