package drape

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// Chalk is places on one piece. It holds for every frame of the outfit that it was made for.
type Chalk []anchor

// Chalk returns nil if the layer has no such piece. A flat position that is off the piece is put on its outline.
func (o *Outfit) Chalk(layer int, name string, flat []mgl32.Vec2) (places Chalk) {
	piece := o.Garments[layer].piece(name)
	if piece == nil {
		return nil
	}
	c := newChart(o.flatPiece(layer, *piece))
	for _, at := range flat {
		a, _ := c.anchor(at)
		for k := range a.corners {
			a.corners[k] += int32(piece.Vertices.Start)
		}
		places = append(places, a)
	}
	return places
}

// Among returns a frame's points, or its normals, at the places.
func (c Chalk) Among(values []mgl32.Vec3) []mgl32.Vec3 {
	found := make([]mgl32.Vec3, len(c))
	for i, a := range c {
		found[i] = a.among(values)
	}
	return found
}

// Meet returns where a ray first meets the skin, whatever cloth is in the way.
func (f *Figure) Meet(ray Ray) (mgl32.Vec3, bool) {
	distance, met := ray.Reach(f.Points, f.Triangles)
	return ray.Origin.Add(ray.Direction.Mul(distance)), met
}

// Where returns the point that a pin holds its cloth to, unless that is other cloth.
func (f *Figure) Where(pin scene.Pin) mgl32.Vec3 {
	if !pin.OnBody {
		return pin.Point
	}
	point, _ := f.at(pin.Skin)
	return point
}

// PinInto returns a pin that holds cloth to the skin nearest to a point. It has no ID yet.
func (f *Figure) PinInto(cloth scene.ClothPoint, near mgl32.Vec3) scene.Pin {
	skin, _ := f.nearest(near)
	return scene.Pin{Cloth: cloth, OnBody: true, Skin: skin}
}
