package drape

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// Stretch is the state of one triangle of cloth.
type Stretch struct {
	Warp, Weft float32 // engineering strain
	tension    float32 // the fabric's own, in the direction in which that is greatest, N/m
}

// StretchOf compares one of the outfit's triangles, which is of that fabric, with its flat pattern.
func (f *Frame) StretchOf(triangle int, of *fabric.Fabric) Stretch {
	t, flat := f.Outfit.Triangles[triangle], f.Outfit.Flat
	a, b := flat[t[1]].Sub(flat[t[0]]), flat[t[2]].Sub(flat[t[0]])
	wornA, wornB := f.Unlifted[t[1]].Sub(f.Unlifted[t[0]]), f.Unlifted[t[2]].Sub(f.Unlifted[t[0]])
	// What a metre of each yarn has become.
	weft := wornA.Mul(b.Y()).Sub(wornB.Mul(a.Y())).Mul(1 / cross(a, b))
	warp := wornB.Mul(a.X()).Sub(wornA.Mul(b.X())).Mul(1 / cross(a, b))

	s := Stretch{Warp: warp.Len() - 1, Weft: weft.Len() - 1}
	along, across, shear := of.Warp*max(s.Warp, 0), of.Weft*max(s.Weft, 0), of.Shear*warp.Dot(weft)
	s.tension = (along+across)/2 + mgl32.Vec2{(along - across) / 2, shear}.Len()
	return s
}

// Mapper works out what lies between a frame's cloth and its skin. It is quickest on frames of one Figure. The zero value is ready.
type Mapper struct {
	figure *Figure
	skin   *geom.PointTree
}

func (m *Mapper) skinOf(f *Frame) *geom.PointTree {
	if f.Figure != m.figure {
		m.figure, m.skin = f.Figure, geom.NewPointTree(f.Figure.Points)
	}
	return m.skin
}

// Values returns a map's value at each cloth vertex, in the unit of its Quantity. The caller must not change them.
func (m *Mapper) Values(f *Frame, of scene.Map) []float32 {
	switch of {
	case scene.WarpMap:
		return f.meanStretch(func(s Stretch) float32 { return s.Warp })
	case scene.WeftMap:
		return f.meanStretch(func(s Stretch) float32 { return s.Weft })
	case scene.TensionMap:
		return f.meanStretch(func(s Stretch) float32 { return s.tension })
	case scene.GapMap:
		gaps := make([]float32, len(f.Points))
		for v := range gaps {
			_, gaps[v] = m.Beneath(f, int32(v))
		}
		return gaps
	}
	return f.Map
}

// meanStretch averages a figure of the triangles round each vertex, by their areas.
func (f *Frame) meanStretch(figure func(Stretch) float32) []float32 {
	values, areas := make([]float32, len(f.Points)), make([]float32, len(f.Points))
	for _, g := range f.Outfit.Garments {
		for _, piece := range g.Pieces {
			for i := piece.Triangles.Start; i < piece.Triangles.End; i++ {
				t := f.Outfit.Triangles[i]
				value, area := figure(f.StretchOf(i, &piece.Fabric)), geom.AreaVector(f.Unlifted, t).Len()
				for _, v := range t {
					values[v], areas[v] = values[v]+area*value, areas[v]+area
				}
			}
		}
	}
	for v, area := range areas {
		values[v] /= max(area, math.SmallestNonzeroFloat32)
	}
	return values
}

// Beneath returns the skin vertex that is nearest to a cloth vertex, and the gap from the skin to the cloth, m.
func (m *Mapper) Beneath(f *Frame, v int32) (skin int32, gap float32) {
	// The skin is taken for flat within this distance of its vertex, m.
	const facet = 0.015
	near, _ := m.skinOf(f).Closest(f.Unlifted[v], math.MaxFloat32)
	way := f.Unlifted[v].Sub(f.Figure.Points[near.Index])
	return near.Index, max(0, way.Dot(f.Figure.Normals[near.Index]), way.Len()-facet)
}

// OnSkin returns the pressure at each of the figure's vertices, Pa: that of the cloth which lies on it.
func (m *Mapper) OnSkin(f *Frame) []float32 {
	const (
		lying = 0.005 // m from a triangle's plane
		slack = 0.15  // beyond its sides, as a share of its size; on a curved body neighbours' shadows do not meet
	)
	pressure, skin := make([]float32, len(f.Figure.Points)), m.skinOf(f)
	found := make([]geom.Near, 0, 256)
	for _, t := range f.Outfit.Triangles {
		loads := mgl32.Vec3{f.Pressure[t[0]], f.Pressure[t[1]], f.Pressure[t[2]]}
		if loads == (mgl32.Vec3{}) {
			continue
		}
		corners := [3]mgl32.Vec3{f.Unlifted[t[0]], f.Unlifted[t[1]], f.Unlifted[t[2]]}
		middle, normal := corners[0].Add(corners[1]).Add(corners[2]).Mul(1.0/3), geom.AreaVector(f.Unlifted, t)
		size := max(corners[0].Sub(middle).Len(), corners[1].Sub(middle).Len(), corners[2].Sub(middle).Len())
		for _, near := range skin.Nearest(middle, size+lying, found) {
			p := f.Figure.Points[near.Index]
			var weights mgl32.Vec3
			for k := range weights {
				weights[k] = corners[(k+1)%3].Sub(p).Cross(corners[(k+2)%3].Sub(p)).Dot(normal) / (2 * normal.LenSqr())
			}
			if slices.Min(weights[:]) > -slack && mgl32.Abs(p.Sub(middle).Dot(normal)) < (lying+slack*size)*normal.Len() {
				pressure[near.Index] = max(pressure[near.Index], weights.Dot(loads))
			}
		}
	}
	return pressure
}
