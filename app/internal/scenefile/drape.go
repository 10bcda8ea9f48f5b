package scenefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// drapeMark begins a drape's file. Its pieces follow, each a pieceHeader and then its name, flat positions, points and triangles.
const drapeMark = "pintuck drape 1\n"

// Limits of one drape.
const (
	mostVertices = 2_000_000
	mostPieces   = 2000 * mostGarments
)

type pieceHeader struct{ Garment, NameBytes, Vertices, Triangles uint32 }

func encodeDrape(d *scene.Drape) []byte {
	data := []byte(drapeMark)
	for _, p := range d.Pieces {
		header := pieceHeader{uint32(p.Garment), uint32(len(p.Name)), uint32(len(p.Flat)), uint32(len(p.Triangles))}
		for _, part := range []any{header, []byte(p.Name), p.Flat, p.Points, p.Triangles} {
			data, _ = binary.Append(data, binary.LittleEndian, part) // all are of fixed size
		}
	}
	return data
}

func decodeDrape(data []byte) (*scene.Drape, error) {
	data, marked := bytes.CutPrefix(data, []byte(drapeMark))
	if !marked {
		return nil, errors.New("is not a drape")
	}
	var d scene.Drape
	for rest, vertices := bytes.NewReader(data), int64(0); rest.Len() > 0; {
		var h pieceHeader
		err := binary.Read(rest, binary.LittleEndian, &h)
		if vertices += int64(h.Vertices); vertices > mostVertices || len(d.Pieces) == mostPieces {
			return nil, fmt.Errorf("is over the limit of %d vertices or %d pieces", mostVertices, mostPieces)
		}
		const vertexBytes, triangleBytes = 20, 12
		if err != nil || int64(h.NameBytes)+vertexBytes*int64(h.Vertices)+triangleBytes*int64(h.Triangles) > int64(rest.Len()) {
			return nil, fmt.Errorf("is cut off in piece %d", len(d.Pieces)+1)
		}
		name := make([]byte, h.NameBytes)
		p := scene.DrapedPiece{
			Garment: int(h.Garment), Flat: make([]mgl32.Vec2, h.Vertices), Points: make([]mgl32.Vec3, h.Vertices), Triangles: make([][3]int32, h.Triangles),
		}
		for _, part := range []any{name, p.Flat, p.Points, p.Triangles} {
			_ = binary.Read(rest, binary.LittleEndian, part) // it is all there
		}
		p.Name = string(name)
		d.Pieces = append(d.Pieces, p)
	}
	return &d, nil
}

// checkDrape refuses a drape that no cloth of a scene with so many garments could have.
func checkDrape(d *scene.Drape, garments int) error {
	unreal := func(x float32) bool { return !(math.Abs(float64(x)) <= farthest) }
	for _, p := range d.Pieces {
		missing := func(v int32) bool { return v < 0 || int(v) >= len(p.Flat) }
		var fault string
		switch {
		case p.Garment < 0 || p.Garment >= garments:
			fault = fmt.Sprintf("is of layer %d, which the scene lacks", p.Garment+1)
		case len(p.Triangles) == 0 || len(p.Points) != len(p.Flat):
			fault = "is not a mesh"
		case slices.ContainsFunc(p.Triangles, func(t [3]int32) bool { return slices.ContainsFunc(t[:], missing) }):
			fault = "has a triangle with a corner that is not there"
		case slices.ContainsFunc(p.Flat, func(v mgl32.Vec2) bool { return slices.ContainsFunc(v[:], unreal) }),
			slices.ContainsFunc(p.Points, func(v mgl32.Vec3) bool { return slices.ContainsFunc(v[:], unreal) }):
			fault = fmt.Sprintf("has a point that is not a number, or is over %d m away", farthest)
		default:
			continue
		}
		return fmt.Errorf("the piece %.40q %s", p.Name, fault)
	}
	return nil
}
