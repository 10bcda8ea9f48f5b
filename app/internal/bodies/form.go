package bodies

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/draw"
	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/groups"
)

// Form is a body without its head and arms, closed with plates as a dress form is. Its points keep their numbers.
type Form struct {
	body.Mesh
	Sources []int32 // for each triangle, the body's that it is, or is beside
	Tapes   [][]mgl32.Vec3
}

// Form returns the body as a dress form.
func (b *Body) Form() (*Form, error) {
	if b.Measurements == nil {
		return nil, fmt.Errorf("%s: cannot be made a dress form: %w", b.Asked.Source, b.Unmeasured)
	}
	return b.form(), nil
}

// Drawable returns the body as it is drawn on.
func (b *Body) Drawable() (*draw.Figure, error) {
	if b.Measurements == nil {
		return nil, fmt.Errorf("%s: has no landmarks to draw by: %w", b.Asked.Source, b.Unmeasured)
	}
	return b.drawable()
}

// offForm is above 0 on the head and the arms, and passes through 0 where they are cut off.
func offForm(p mgl32.Vec3, m *measure.Measurements) float32 {
	const spare = 0.004 // m; the arm is cut this far outside the armpit
	neck := p.Sub(m.SideNeck).Dot(mgl32.Vec3{0, 0.96, 0.28}) - m.Neck/8
	seen := mgl32.Vec2{m.Centre.X() + mgl32.Abs(p.X()-m.Centre.X()), p.Y()}.Sub(m.Armpit.Vec2())
	armhole := mgl32.Vec2{max(m.ShoulderTip.X()-m.Armpit.X(), 0), m.ShoulderTip.Y() - m.Armpit.Y()}.Normalize()
	gap := m.WristCentre.Sub(m.Armpit).Vec2().Normalize().Mul(2).Add(mgl32.Vec2{0, -1}).Normalize() // runs between the arm and the trunk
	beyond := seen.Dot(mgl32.Vec2{armhole.Y(), -armhole.X()}) - spare
	clearOfTrunk := seen.Dot(mgl32.Vec2{-gap.Y(), gap.X()}) + 0.2*max(seen.Dot(gap), 0) + 0.01
	return max(neck, min(beyond, clearOfTrunk))
}

func (b *Body) makeForm() *Form {
	whole, m := b.Mesh, b.Measurements
	f := &Form{Mesh: body.Mesh{Points: make([]mgl32.Vec3, len(whole.Points))}}
	off, pulls := make([]float32, len(whole.Points)), make([]float32, len(whole.Points))
	for v, p := range whole.Points {
		if off[v] = offForm(p, m); off[v] <= 0 {
			f.Points[v], pulls[v] = p, 1
		}
	}
	// A triangle that is cut through is shortened instead, which leaves no slivers.
	for i, t := range whole.Triangles {
		if min(off[t[0]], off[t[1]], off[t[2]]) > 0 {
			continue
		}
		f.Triangles, f.Sources = append(f.Triangles, t), append(f.Sources, int32(i))
		for _, v := range t {
			for _, kept := range t {
				if off[v] > 0 && off[kept] <= 0 {
					cut := geom.Crossing{From: kept, To: v, Share: max(off[kept]/(off[kept]-off[v]), 0.05)}
					f.Points[v], pulls[v] = f.Points[v].Add(cut.Among(whole.Points)), pulls[v]+1
				}
			}
		}
	}
	var spare []int32
	for v, pull := range pulls {
		if pull > 0 {
			f.Points[v] = f.Points[v].Mul(1 / pull)
		} else {
			f.Points[v], spare = m.SideNeck, append(spare, int32(v))
		}
	}
	f.closeRims(spare)
	f.layTapes(m)
	return f
}

// closeRims puts a plate in each opening, on points that the head and the arms have left spare.
func (f *Form) closeRims(spare []int32) {
	const bevel = 0.04 // of the way to a plate's middle
	take := func(at mgl32.Vec3) (v int32) {
		if len(spare) == 0 {
			f.Points, spare = append(f.Points, at), []int32{int32(len(f.Points))}
		}
		v, spare = spare[0], spare[1:]
		f.Points[v] = at
		return v
	}
	sides, rims, beside := geom.Outline(f.Triangles), groups.New[int32](len(f.Points)), map[int32]int32{}
	for i, t := range f.Triangles {
		beside[t[0]], beside[t[1]], beside[t[2]] = f.Sources[i], f.Sources[i], f.Sources[i]
	}
	for _, side := range sides {
		rims.Join(side[0], side[1])
	}
	round := map[int32][]mgl32.Vec3{}
	for _, side := range sides {
		round[rims.Leader(side[0])] = append(round[rims.Leader(side[0])], f.Points[side[0]])
	}
	hubs, inner := map[int32]int32{}, map[int32]int32{}
	for _, side := range sides {
		rim := rims.Leader(side[0])
		if _, made := hubs[rim]; !made {
			hubs[rim] = take(geom.Centroid(round[rim]))
		}
		for _, v := range side {
			if _, made := inner[v]; !made {
				inner[v] = take(geom.Crossing{From: v, To: hubs[rim], Share: bevel}.Among(f.Points))
			}
		}
		a, b := side[0], side[1]
		f.Triangles = append(f.Triangles, [3]int32{b, a, inner[a]}, [3]int32{b, inner[a], inner[b]}, [3]int32{inner[b], inner[a], hubs[rim]})
		f.Sources = append(f.Sources, beside[a], beside[a], beside[a])
	}
}

// layTapes marks the centre front and back, the bust, the waist and the hip, on the skin.
func (f *Form) layTapes(m *measure.Measurements) {
	const sunk = 0.0031 // m; so that a tape's cord shows on the form, and not through cloth
	normals := geom.Normals(f.Points, f.Triangles)
	tape := func(level func(mgl32.Vec3) float32, within func(mgl32.Vec3) bool) {
		for _, t := range f.Triangles {
			ends, crossed := geom.Crossings(t, [3]float32{level(f.Points[t[0]]), level(f.Points[t[1]]), level(f.Points[t[2]])})
			if crossed && within(f.Points[t[0]]) {
				var path []mgl32.Vec3
				for _, end := range ends {
					path = append(path, end.Among(f.Points).Sub(end.Among(normals).Mul(sunk)))
				}
				f.Tapes = append(f.Tapes, path)
			}
		}
	}
	for _, height := range []float32{m.BustHeight, m.WaistHeight, m.HipHeight} {
		tape(func(p mgl32.Vec3) float32 { return p.Y() - height }, func(mgl32.Vec3) bool { return true })
	}
	tape(func(p mgl32.Vec3) float32 { return p.X() - m.Centre.X() - 1e-5 }, func(p mgl32.Vec3) bool {
		return p.Y() > (m.HipHeight+m.CrotchHeight)/2 && offForm(p, m) < -0.002
	})
}
