package view

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/lucasb-eyer/go-colorful"

	"github.com/pintuck-cloth/pintuck/app/internal/classroom"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/render"
)

// The sizes of the one spring and its mass, m.
const bobRadius, coilRadius, wireRadius = 0.055, 0.042, 0.0055

var (
	brass = fabric.Look{Colour: mgl32.Vec3{0.85, 0.52, 0.13}, Roughness: 0.35}
	clay  = fabric.Look{Colour: mgl32.Vec3{0.62, 0.22, 0.15}, Roughness: 0.45}
)

// addOscillator adds a ball that hangs from a beam by a coil.
func (l *Lesson) addOscillator(sheet *classroom.Sheet) {
	const beamRadius, halfBeam = 0.014, 0.13 // m
	top, bob := sheet.Points[0], sheet.Points[1]
	for i := range sheet.Springs {
		l.wear(lacquered(l.springColour(sheet, i)), fabric.Polished, func(m *render.Mesh) { addTube(m, coil(top, bob), wireRadius, 6) })
	}
	l.wear(lookOf(sheet, brass), fabric.Polished, func(m *render.Mesh) { addBall(m, bob, bobRadius) })
	l.wear(lacquered(massColour), fabric.Polished, func(m *render.Mesh) {
		addRod(m, top.Sub(mgl32.Vec3{halfBeam}), top.Add(mgl32.Vec3{halfBeam}), beamRadius)
	})
}

// addProps adds what a sheet rests on or flies from.
func (l *Lesson) addProps(sheet *classroom.Sheet) {
	const poleRadius, finial = 0.011, 0.022 // m
	if sphere := l.seen.Sphere; sphere != nil {
		l.wear(clay, fabric.Polished, func(m *render.Mesh) { addMesh(m, render.Mesh(*sphere), sheet.Offset) })
	}
	foot := len(sheet.Points) - l.seen.Lesson.Side()
	hoist := sheet.Points[0].Sub(sheet.Points[foot])
	if l.seen.Lesson.Hold == scene.HoldPole && sheet.Pinned[0] && sheet.Pinned[foot] && hoist.Y() > 0.999*hoist.Len() {
		top := sheet.Points[0].Add(mgl32.Vec3{-poleRadius, 2 * finial, 0})
		l.wear(brass, fabric.Polished, func(m *render.Mesh) {
			addRod(m, top, mgl32.Vec3{top[0], 0, top[2]}, poleRadius)
			addBall(m, top, finial)
		})
	}
}

func lacquered(c color.NRGBA) fabric.Look {
	paint, _ := colorful.MakeColor(c)
	r, g, b := paint.LinearRgb()
	return fabric.Look{Colour: mgl32.Vec3{float32(r), float32(g), float32(b)}, Roughness: 0.35}
}

// coil is the path of a spring's wire, which is straight at each end.
func coil(from, to mgl32.Vec3) []mgl32.Vec3 {
	const turns, perTurn = 12, 18
	length, along := to.Sub(from).Len(), geom.Unit(to.Sub(from))
	u, v := squareTo(along)
	first, last := min(0.04, length/4), length-min(bobRadius+0.025, length/4)
	path := []mgl32.Vec3{from}
	for i := range turns*perTurn + 1 {
		turn := float32(i) / perTurn
		radius := coilRadius * min(1, 3*turn, 3*(turns-turn))
		path = append(path, from.Add(along.Mul(first+(last-first)*turn/turns)).Add(round(u, v, turn).Mul(radius)))
	}
	return append(path, to)
}

// squareTo returns two directions at right angles to one and to each other.
func squareTo(along mgl32.Vec3) (u, v mgl32.Vec3) {
	other := mgl32.Vec3{0, 0, 1}
	if mgl32.Abs(along[2]) > 0.9 {
		other = mgl32.Vec3{1, 0, 0}
	}
	u = geom.Unit(along.Cross(other))
	return u, along.Cross(u)
}

// round is the direction that is so many turns from u towards v.
func round(u, v mgl32.Vec3, turns float32) mgl32.Vec3 {
	sin, cos := math.Sincos(2 * math.Pi * float64(turns))
	return u.Mul(float32(cos)).Add(v.Mul(float32(sin)))
}

// addRings adds a surface of rings, each joined to the one before.
func addRings(m *render.Mesh, rings, sides int, at func(ring int, turns float32) (point, normal mgl32.Vec3)) {
	for ring := range rings {
		first := int32(len(m.Points))
		for side := range int32(sides) {
			point, normal := at(ring, float32(side)/float32(sides))
			m.Points, m.Normals = append(m.Points, point), append(m.Normals, normal)
			if a, b, back := first+side, first+(side+1)%int32(sides), int32(sides); ring > 0 {
				m.Triangles = append(m.Triangles, [3]int32{a - back, b - back, b}, [3]int32{a - back, b, a})
			}
		}
	}
}

func addTube(m *render.Mesh, path []mgl32.Vec3, radius float32, sides int) {
	u, v := squareTo(geom.Unit(path[1].Sub(path[0])))
	addRings(m, len(path), sides, func(i int, turns float32) (point, normal mgl32.Vec3) {
		if turns == 0 { // each ring takes its bearings from the last, so that the tube is not wrung
			along := geom.Unit(path[min(i+1, len(path)-1)].Sub(path[max(i-1, 0)]))
			u = geom.Unit(u.Sub(along.Mul(u.Dot(along))))
			v = along.Cross(u)
		}
		normal = round(u, v, turns)
		return path[i].Add(normal.Mul(radius)), normal
	})
}

func addRod(m *render.Mesh, from, to mgl32.Vec3, radius float32) {
	addTube(m, []mgl32.Vec3{from, to}, radius, 12)
	addBall(m, from, radius)
	addBall(m, to, radius)
}

func addBall(m *render.Mesh, centre mgl32.Vec3, radius float32) {
	rings := 7
	if radius > 0.02 {
		rings = 15
	}
	up := mgl32.Vec3{0, 1, 0}
	u, v := squareTo(up)
	addRings(m, rings, 2*(rings-1), func(ring int, turns float32) (point, normal mgl32.Vec3) {
		normal = round(up.Mul(-1), round(u, v, turns), float32(ring)/float32(2*(rings-1)))
		return centre.Add(normal.Mul(radius)), normal
	})
}

func addMesh(m *render.Mesh, part render.Mesh, shift mgl32.Vec3) {
	first := int32(len(m.Points))
	for _, p := range part.Points {
		m.Points = append(m.Points, p.Add(shift))
	}
	for _, t := range part.Triangles {
		m.Triangles = append(m.Triangles, [3]int32{first + t[0], first + t[1], first + t[2]})
	}
	m.Normals = append(m.Normals, part.Normals...)
}

func emptied(m render.Mesh) render.Mesh {
	return render.Mesh{Points: m.Points[:0], Normals: m.Normals[:0], Triangles: m.Triangles[:0]}
}
