package draw

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/sim"
)

var up, forward = mgl32.Vec3{0, 1, 0}, mgl32.Vec3{0, 0, 1}

// Figure is a standing person to draw on. Its right half is taken to mirror its left. Goroutines may share one.
type Figure struct {
	m         *measure.Measurements
	mesh      body.Mesh
	normals   []mgl32.Vec3
	sections  [][]mgl32.Vec3 // points of the skin, at every sectionStep from the soles up
	landmarks [landmarkCount]mgl32.Vec3
	marks     []Mark

	mu   sync.Mutex // for the two below
	skin *sim.Obstacle
	cuts []*Cut // the latest, for the window and the worker both ask for each
}

const sectionStep = 0.005

// NewFigure takes a closed mesh and what it measures.
func NewFigure(mesh body.Mesh, m *measure.Measurements) (*Figure, error) {
	skin, err := sim.NewObstacle(mesh.Points, mesh.Triangles)
	if err != nil {
		return nil, err
	}
	f := &Figure{m: m, mesh: mesh, skin: skin, normals: geom.Normals(mesh.Points, mesh.Triangles), sections: make([][]mgl32.Vec3, int(m.Height/sectionStep)+1)}
	for _, t := range mesh.Triangles {
		a, b, c := mesh.Points[t[0]].Y()-m.Floor, mesh.Points[t[1]].Y()-m.Floor, mesh.Points[t[2]].Y()-m.Floor
		for level := max(int(min(a, b, c)/sectionStep), 0); level <= min(int(max(a, b, c)/sectionStep), len(f.sections)-1); level++ {
			y := float32(level) * sectionStep
			if ends, crossed := geom.Crossings(t, [3]float32{a - y, b - y, c - y}); crossed {
				from, to := ends[0].Among(mesh.Points), ends[1].Among(mesh.Points)
				for steps, i := ceil(from.Sub(to).Len()/sectionStep), 0; i < steps; i++ {
					f.sections[level] = append(f.sections[level], towards(from, to, float32(i)/float32(steps)))
				}
			}
		}
	}
	f.findLandmarks()
	return f, nil
}

func ceil(x float32) int { return int(math.Ceil(float64(x))) }

func towards(from, to mgl32.Vec3, share float32) mgl32.Vec3 { return from.Add(to.Sub(from).Mul(share)) }

// across returns the part of v that is square to a unit normal.
func across(v, normal mgl32.Vec3) mgl32.Vec3 { return v.Sub(normal.Mul(v.Dot(normal))) }

// inSection returns the point of the skin at a height that lies furthest some way, of those between two distances to the left of the centre line.
func (f *Figure) inSection(height float32, way mgl32.Vec3, from, to float32) mgl32.Vec3 {
	best, most := mgl32.Vec3{f.m.Centre.X() + from, height, f.m.Centre.Z()}, float32(-math.MaxFloat32)
	for _, p := range f.sections[min(max(int((height-f.m.Floor)/sectionStep+0.5), 0), len(f.sections)-1)] {
		if x := p.X() - f.m.Centre.X(); x >= from && x <= to && p.Dot(way) > most {
			best, most = mgl32.Vec3{p.X(), height, p.Z()}, p.Dot(way)
		}
	}
	return best
}

// centreZ is where the centre front lies at a height or, if facing is -1, the centre back.
// Like a tape on a form, it bridges the hollows between the breasts, the shoulder blades and the legs.
func (f *Figure) centreZ(height, facing float32) float32 {
	const slight = 0.015
	reach := mgl32.Clamp(f.m.SideNeck.Y()-f.m.Neck/7-height, slight, f.m.Hip/7)
	if height < f.m.CrotchHeight {
		reach = f.m.Hip / 3
	}
	return f.inSection(height, forward.Mul(facing), 0, reach).Z()
}

// ground is the skin under a point.
type ground struct {
	foot, normal mgl32.Vec3
	gap          float32 // below 0 inside the body
}

func flipped(v mgl32.Vec3) mgl32.Vec3 { return mgl32.Vec3{-v[0], v[1], v[2]} }

func (f *Figure) under(p mgl32.Vec3) (g ground) {
	const far = 0.03 // m; from there the skin's facets no longer show in the way to it
	if p.X() < f.m.Centre.X() {
		g = f.under(f.m.Mirror(p))
		return ground{f.m.Mirror(g.foot), flipped(g.normal), g.gap}
	}
	place := f.skin.Nearest(p)
	for k, v := range f.mesh.Triangles[place.Triangle] {
		g.foot, g.normal = g.foot.Add(f.mesh.Points[v].Mul(place.Weights[k])), g.normal.Add(f.normals[v].Mul(place.Weights[k]))
	}
	g.normal, g.gap = geom.Unit(towards(geom.Unit(g.normal), geom.Unit(p.Sub(g.foot)), mgl32.Clamp(place.Gap/far, 0, 1))), place.Gap
	return g
}

// onCentre is under for a point of the centre line.
func (f *Figure) onCentre(p mgl32.Vec3) ground {
	g := f.under(p)
	g.foot[0], g.normal[0] = f.m.Centre.X(), 0
	if g.normal = geom.Unit(g.normal); p.Y() < f.landmarks[NeckCentre].Y() {
		const span = 0.02 // over which the slope is taken
		facing := float32(1)
		if p.Z() < (f.centreZ(p.Y(), 1)+f.centreZ(p.Y(), -1))/2 {
			facing = -1
		}
		slope := (f.centreZ(p.Y()+span, facing) - f.centreZ(p.Y()-span, facing)) / (2 * span)
		g.foot, g.normal = mgl32.Vec3{f.m.Centre.X(), p.Y(), f.centreZ(p.Y(), facing)}, geom.Unit(mgl32.Vec3{0, -slope, 1}).Mul(facing)
		g.gap = p.Sub(g.foot).Dot(g.normal)
	}
	return g
}

// scale is what a point's Offset is in.
func (f *Figure) scale(p Point) mgl32.Vec3 {
	if !p.Scales {
		return mgl32.Vec3{1, 1, 1}
	}
	girth := f.m.Values()[landmarks[p.Landmark].girth]
	return mgl32.Vec3{girth, f.m.Height, girth}
}

// Offset returns a point's in metres, on this figure.
func (f *Figure) Offset(p Point) mgl32.Vec3 { return mgl32.Diag3(f.scale(p)).Mul3x1(p.Offset) }

// Place is where a point is.
type Place struct {
	At, Normal mgl32.Vec3
	out        float32
}

// Locate finds a spot.
func (f *Figure) Locate(s Spot) Place {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.locate(s)
}

func (f *Figure) locate(s Spot) Place {
	const steep = 0.8 // the upward part of a normal, past which a level tape would slip off
	aim := f.landmarks[s.Landmark].Add(f.Offset(s.Point))
	aim[0] = max(aim[0], f.m.Centre.X())
	g := f.under(aim)
	if s.central() {
		g = f.onCentre(aim)
	}
	for round := 0; round < 3 && !s.central() && mgl32.Abs(g.normal.Y()) < steep; round++ { // so "10 cm below" stays that
		g = f.under(mgl32.Vec3{g.foot.X(), aim.Y(), g.foot.Z()})
	}
	place := Place{g.foot.Add(g.normal.Mul(s.Out)), g.normal, s.Out}
	if s.Right {
		place.At, place.Normal = f.m.Mirror(place.At), flipped(place.Normal)
	}
	return place
}

// Over returns how far a point is off the skin at a spot, to the millimetre.
func (f *Figure) Over(at mgl32.Vec3, s Spot) float32 {
	s.Out = 0
	skin := f.Locate(s)
	return mgl32.Clamp(mgl32.Round(at.Sub(skin.At).Dot(skin.Normal), 3), 0, MostOut)
}

// SpotAt describes a place on or over the skin by its nearest landmark, in a way that grows with the body.
// Within reach of a landmark or of the centre line, it is put on that.
func (f *Figure) SpotAt(at mgl32.Vec3, reach float32) (s Spot) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.spotAt(at, reach)
}

func (f *Figure) spotAt(at mgl32.Vec3, reach float32) (s Spot) {
	central := mgl32.Abs(at.X()-f.m.Centre.X()) <= reach
	if s.Right = !central && at.X() < f.m.Centre.X(); s.Right {
		at = f.m.Mirror(at)
	}
	if central {
		at[0] = f.m.Centre.X()
		at = f.onCentre(at).foot
	} else {
		at = f.under(at).foot
	}
	least := float32(math.MaxFloat32)
	for l, landmark := range f.landmarks {
		if distance := at.Sub(landmark).Len(); distance < least && (!central || landmarks[l].central) {
			s.Landmark, least = Landmark(l), distance
		}
	}
	if s.Scales = least > reach; s.Scales {
		for k, size := range f.scale(s.Point) {
			s.Offset[k] = float32(math.Round(float64((at[k]-f.landmarks[s.Landmark][k])/size*1e4)) / 1e4)
		}
	}
	return s
}
