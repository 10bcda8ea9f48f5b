package drape

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// touchingGap is how near the skin cloth must lie for a pin to go into the body, m.
const touchingGap = 0.012

// ClothHit is the cloth vertex that a ray picks.
type ClothHit struct {
	At     scene.ClothPoint
	Vertex int32
	Point  mgl32.Vec3       // m
	Exact  scene.ClothPoint // where the ray itself meets the cloth
}

// PickCloth finds the vertex nearest to where the ray first meets the cloth, unless the body is in the way. It passes through what is hidden.
func (f *Frame) PickCloth(ray Ray) (ClothHit, bool) {
	triangles := f.Outfit.shownTriangles()
	cloth, ok := ray.firstHit(f.Points, triangles)
	if !ok {
		return ClothHit{}, false
	}
	if skin, ok := ray.firstHit(f.Figure.Points, f.Figure.Triangles); ok && !f.BodyHidden && skin.distance < cloth.distance-touchingGap {
		return ClothHit{}, false
	}
	v := cloth.nearestCorner(triangles)
	hit := ClothHit{At: f.Outfit.clothPoint(v), Vertex: v, Point: f.Points[v]}
	hit.Exact = hit.At
	hit.Exact.Flat = f.Outfit.flatAt(triangles[cloth.triangle], cloth.weights)
	return hit, true
}

// PickSkin finds the vertex nearest to where the ray first meets the skin, whatever cloth is in the way.
func (f *Figure) PickSkin(ray Ray) (vertex int32, ok bool) {
	skin, ok := ray.firstHit(f.Points, f.Triangles)
	if !ok {
		return 0, false
	}
	return skin.nearestCorner(f.Triangles), true
}

func (o *Outfit) shownTriangles() (shown [][3]int32) {
	for _, g := range o.Garments {
		for _, run := range g.runs() {
			if !run.Hidden {
				shown = append(shown, o.Triangles[run.Triangles.Start:run.Triangles.End]...)
			}
		}
	}
	return shown
}

// PinAt makes a pin for picked cloth: into the body where the cloth touches it, else at that point in space.
// The pin has no ID yet.
func (f *Frame) PinAt(hit ClothHit) scene.Pin {
	pin := scene.Pin{Cloth: hit.At, Point: hit.Point}
	if skin, gap := f.Figure.nearest(hit.Point); gap < touchingGap {
		pin.OnBody, pin.Skin, pin.Point = true, skin, mgl32.Vec3{}
	}
	return pin
}

// DragPin returns the pin as a drag along the ray leaves it. A pin in the body slides over the skin
// while the ray meets it. Any other goes to inSpace, the ray's point at the depth where the drag began.
func (f *Frame) DragPin(pin scene.Pin, ray Ray, inSpace mgl32.Vec3) scene.Pin {
	if pin.ToCloth() { // it goes where its cloth goes
		return pin
	}
	if skin, ok := ray.firstHit(f.Figure.Points, f.Figure.Triangles); ok && pin.OnBody {
		pin.Skin = f.Figure.skinAt(int32(skin.triangle), skin.weights)
		return pin
	}
	return scene.Pin{ID: pin.ID, Cloth: pin.Cloth, Point: inSpace}
}
