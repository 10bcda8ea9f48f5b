package rigging

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/meshio"
)

func rigged(t testing.TB, m *meshio.Model, o Options) *Rig {
	t.Helper()
	rig, err := Grid(m, o)
	if err != nil {
		t.Fatal(err)
	}
	return rig
}

func (r *Rig) rings() (count int) {
	for _, row := range r.Horizontal {
		if row[0] == row[len(row)-1] {
			count++
		}
	}
	return count
}

// offCloth is the distance from a point to the nearest triangle that it is over, or else to the nearest corner.
func (r *Rig) offCloth(p mgl32.Vec3) float32 {
	least := float32(math.MaxFloat32)
	for _, t := range r.Triangles {
		normal, over := geom.Unit(geom.AreaVector(r.Points, t)), true
		for k, v := range t {
			side := r.Points[t[(k+1)%3]].Sub(r.Points[v])
			over, least = over && side.Cross(p.Sub(r.Points[v])).Dot(normal) > -1e-3*side.LenSqr(), min(least, p.Sub(r.Points[v]).Len())
		}
		if over && geom.AreaVector(r.Points, t).Len() > 1e-8 {
			least = min(least, mgl32.Abs(p.Sub(r.Points[t[0]]).Dot(normal)))
		}
	}
	return least
}

func checkSkin(t *testing.T, r *Rig) {
	t.Helper()
	for v, w := range r.Weights {
		if sum := w[0].Share + w[1].Share + w[2].Share + w[3].Share; !(mgl32.Abs(sum-1) < 1e-6) || w[3].Share < 0 {
			t.Fatalf("point %d has the weights %v", v, w)
		}
	}
	points := make([]mgl32.Vec3, len(r.Points))
	r.Skin(r.RestPoses(), points, nil)
	low, high := geom.Bounds(r.Points)
	for v, p := range points {
		if !(p.Sub(r.Points[v]).Len() < 2e-6*(high.Len()+low.Len())) {
			t.Fatalf("at rest, point %d moves from %v to %v", v, r.Points[v], p)
		}
	}
	for _, strand := range r.Vertical {
		for row, bone := range strand {
			if parent := r.Joints[bone].Parent; row > 0 && parent != strand[row-1] || row == 0 && !strings.Contains(r.Joints[parent].Name, "PIN") {
				t.Fatalf("%s hangs from %s", r.Joints[bone].Name, r.Joints[parent].Name)
			}
		}
	}
}

func checkGrid(t *testing.T, r *Rig) {
	t.Helper()
	checkSkin(t, r)
	var longest float32
	for _, strand := range slices.Concat(r.Vertical, r.Horizontal) {
		var links []float32
		for i, bone := range strand[1:] {
			links = append(links, r.Joints[bone].Rest.Position.Sub(r.Joints[strand[i]].Rest.Position).Len())
		}
		if longest = max(longest, slices.Max(links)); slices.Min(links) < 0.3*slices.Max(links) {
			t.Errorf("the strand from %s is uneven: %v", r.Joints[strand[0]].Name, links)
		}
	}
	for _, bone := range slices.Concat(r.Vertical...) {
		if off := r.offCloth(r.Joints[bone].Rest.Position); off > 1e-3*longest {
			t.Errorf("%s is %g off the cloth", r.Joints[bone].Name, off)
		}
	}
	for v, w := range r.Weights {
		if far := r.Joints[w[0].Joint].Rest.Position.Sub(r.Points[v]).Len(); w[0].Joint > 0 && far > 1.6*longest {
			t.Fatalf("the point at %v follows %s, which is %g away", r.Points[v], r.Joints[w[0].Joint].Name, far)
		}
	}
}

func TestAnyClothGetsAnEvenGridOnIt(t *testing.T) {
	lying := mgl32.HomogRotate3DY(0.4).Mul4(mgl32.HomogRotate3DX(-math.Pi / 2))
	for name, c := range map[string]struct {
		cloth         *meshio.Model
		panels, rings int
	}{
		"sheet":         {woven(12, 18, sheet), 1, 0},
		"one quad":      {woven(1, 1, sheet), 1, 0},
		"lying":         {woven(12, 18, shape(sheet).moved(lying)), 1, 0},
		"side on":       {woven(12, 18, shape(sheet).moved(mgl32.HomogRotate3DY(math.Pi/2))), 1, 0},
		"millimetres":   {woven(12, 18, shape(sheet).moved(mgl32.Scale3D(1000, 1000, 1000))), 1, 0},
		"thick":         {woven(12, 18, sheet, shape(sheet).moved(mgl32.Translate3D(0, 0, 0.004))), 1, 0},
		"two curtains":  {woven(12, 18, sheet, shape(sheet).moved(mgl32.Translate3D(0.8, 0, 0))), 2, 0},
		"flared":        {woven(12, 18, func(u, v float32) mgl32.Vec3 { return sheet(0.5+(u-0.5)*(0.4+v), v*(1+0.1*sin(u/2))) }), 1, 0},
		"pennant":       {woven(12, 18, func(u, v float32) mgl32.Vec3 { return sheet(0.5+(u-0.5)*(1-v), v) }), 1, 0},
		"pleated":       {woven(60, 8, func(u, v float32) mgl32.Vec3 { return sheet(u, v).Add(mgl32.Vec3{0, 0, 0.02 * sin(5*u)}) }), 1, 0},
		"off a table":   {woven(12, 18, func(u, v float32) mgl32.Vec3 { return mgl32.Vec3{u, -max(v-0.5, 0), min(v, 0.5)} }), 1, 0},
		"half round":    {woven(24, 12, skirt.part(0.25, 0.75)), 1, 0},
		"cloak":         {woven(24, 12, skirt.part(0.07, 0.93)), 1, 0},
		"skirt":         {woven(32, 12, skirt), 1, 1},
		"square tube":   {woven(4, 1, skirt), 1, 1},
		"gaping seams":  {woven(8, 12, skirt.part(0, 0.332), skirt.part(0.334, 0.665), skirt.part(0.667, 0.998)), 1, 1},
		"lined":         {woven(32, 12, skirt, cone(0.99, 0.45, 0.125, 0.3)), 1, 1},
		"leaning":       {woven(32, 12, skirt.moved(mgl32.HomogRotate3DZ(0.25))), 1, 1},
		"tutu":          {woven(32, 12, cone(1, 0.85, 0.13, 0.5)), 1, 1},
		"flat circle":   {woven(32, 12, cone(1, 1, 0.13, 0.7)), 1, 1},
		"z up":          {woven(32, 12, skirt.moved(mgl32.HomogRotate3DX(math.Pi/2))), 1, 1},
		"over a ball":   {woven(32, 16, func(u, v float32) mgl32.Vec3 { return cone(cos(v/4), 0, sin(v/4), 0)(u, 0) }), 1, 1},
		"dress":         {woven(32, 16, dress()...), 1, 1},
		"pair of tubes": {woven(24, 30, trousers()...), 2, 2},
	} {
		t.Run(name, func(t *testing.T) {
			r := rigged(t, c.cloth, Options{Columns: 8, Rows: 5})
			if len(r.Joints) != 1+40*c.panels || len(r.Vertical) != 8*c.panels || len(r.Horizontal) != 5*c.panels || r.rings() != 5*c.rings {
				t.Fatalf("%d bones, %d strands down, and %d across of which %d are rings", len(r.Joints), len(r.Vertical), len(r.Horizontal), r.rings())
			}
			checkGrid(t, r)
			checkSkin(t, rigged(t, c.cloth, Options{}))
		})
	}
}

func TestARectangleGetsTheGridAndWeightsThatARiggerWouldGiveIt(t *testing.T) {
	r := rigged(t, woven(16, 24, sheet), Options{Columns: 5, Rows: 7})
	for column, strand := range r.Vertical {
		for row, bone := range strand {
			rest := r.Joints[bone].Rest
			if rest.Position.Sub(sheet(float32(column)/4, float32(row)/6)).Len() > 1e-3 || rest.Rotation.Rotate(mgl32.Vec3{0, 1, 0})[1] > -0.999 {
				t.Errorf("%s is at %v", r.Joints[bone].Name, rest)
			}
		}
	}
	// Bilinear weights put each point at the weighted mean of its bones.
	for v, weights := range r.Weights {
		var mean mgl32.Vec3
		for _, w := range weights {
			mean = mean.Add(r.Joints[w.Joint].Rest.Position.Mul(w.Share))
		}
		if mean.Sub(r.Points[v]).Len() > 1e-3 {
			t.Fatalf("the point at %v has bones whose mean is %v", r.Points[v], mean)
		}
	}
}

func TestTheBodiceAndSleevesOfADressStayOnTheRoot(t *testing.T) {
	r := rigged(t, woven(32, 16, dress()...), Options{})
	const perShape = 33 * 17
	for v, w := range r.Weights {
		inSkirt, y := v/perShape == 1, r.Points[v][1]
		if rides := w[0] == (meshio.Weight{Joint: 0, Share: 1}); !rides && (v >= 2*perShape || y > 1.12) || rides && inSkirt && y < 0.98 {
			t.Fatalf("the point at %v has the weights %v", r.Points[v], w)
		}
	}
}

func TestSeamsStayClosedHoweverTheBonesMove(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 5))
	for _, form := range []Form{Auto, Open} {
		r := rigged(t, woven(16, 12, skirt.part(0, 0.5), skirt.part(0.5, 1)), Options{Form: form})
		poses, points := r.RestPoses(), make([]mgl32.Vec3, len(r.Points))
		for j := range poses {
			poses[j].Position[0] += 0.02 * random.Float32()
		}
		r.Skin(poses, points, nil)
		for a := range points {
			for b := range a {
				if r.Points[a].Sub(r.Points[b]).Len() < 1e-6 && points[a].Sub(points[b]).Len() > 2e-6 {
					t.Fatalf("the seam opens at %v", r.Points[a])
				}
			}
		}
		if r.rings() > 0 != (form == Auto) {
			t.Errorf("form %d has %d rings", form, r.rings())
		}
	}
}

func TestWhatCannotBeRiggedIsRefusedWithTheReason(t *testing.T) {
	for want, c := range map[string]struct {
		cloth *meshio.Model
		Options
	}{
		"closed solid":      {woven(16, 16, func(u, v float32) mgl32.Vec3 { return cone(cos(v/2), 0, sin(v/2), 0)(u, 0) }), Options{}},
		"no area":           {woven(4, 4, func(u, v float32) mgl32.Vec3 { return mgl32.Vec3{0, u + v, 0} }), Options{}},
		"does not go round": {woven(4, 4, sheet), Options{Form: Ring}},
		"3 columns or more": {woven(16, 4, skirt), Options{Columns: 2}},
		"from 2 to 60":      {woven(4, 4, sheet), Options{Rows: 1}},
		"from 1 to 64":      {woven(4, 4, sheet), Options{Columns: 1e6}},
	} {
		if _, err := Grid(c.cloth, c.Options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestAnyHeapOfTrianglesIsRiggedOrRefused(t *testing.T) {
	random, made := rand.New(rand.NewPCG(7, 8)), 0
	for range 150 {
		m, size := &meshio.Model{}, mgl32.Vec3{1, []float32{0, 0.05, 1, 30}[random.IntN(4)], float32(random.IntN(2))}
		for range 3 + random.IntN(20) {
			m.Points = append(m.Points, mgl32.Vec3{size[0] * random.Float32(), size[1] * float32(random.IntN(4)), size[2] * random.Float32()})
		}
		for count := int32(len(m.Points)); len(m.Triangles) == 0 || random.IntN(8) > 0; {
			m.Triangles = append(m.Triangles, [3]int32{random.Int32N(count), random.Int32N(count), random.Int32N(count)})
		}
		if r, err := Grid(m, Options{Columns: random.IntN(6), Form: Form(random.IntN(2))}); err == nil {
			made++
			checkSkin(t, r)
		}
	}
	if made < 50 {
		t.Errorf("only %d were rigged", made)
	}
}

func TestStrandsAreRecalledFromNamesInAnyOrder(t *testing.T) {
	r := rigged(t, woven(32, 12, skirt), Options{Columns: 4, Rows: 3})
	slices.Reverse(r.Joints)
	r.Joints[0].Name += "_PIN"
	if again, ok := Recall(r.Model); !ok || !slices.Equal(again.Vertical[3], []int{2, 1, 0}) || !slices.Equal(again.Horizontal[2], []int{9, 6, 3, 0, 9}) {
		t.Errorf("got %v", again)
	}
	r.Joints = r.Joints[1:]
	if _, ok := Recall(r.Model); ok {
		t.Error("a rig that has lost a bone was recalled")
	}
}

func BenchmarkGridOn100kTriangles(b *testing.B) {
	cloth := woven(250, 200, skirt)
	for b.Loop() {
		rigged(b, cloth, Options{})
	}
}
