package smpl_test

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/smpl"
)

// array is one of a model's arrays, in C's order.
type array struct {
	shape   []int
	numbers []float64
}

func filled(number func(i int) float64, shape ...int) *array {
	count := 1
	for _, side := range shape {
		count *= side
	}
	a := &array{shape, make([]float64, count)}
	for i := range a.numbers {
		a.numbers[i] = number(i)
	}
	return a
}

func zero(int) float64 { return 0 }

// arrays is a model as its file holds it.
type arrays map[string]*array

const corners = 6

// octahedron returns the least model that stands upright, with everything but its surface made up at random.
// Vertex v has 1 + 4v skin weights.
func octahedron(components int) arrays {
	random := rand.New(rand.NewPCG(3, 4))
	small := func(int) float64 { return 0.01 * random.NormFloat64() }
	const left, right, top, bottom = 0, 1, 2, 3
	m := arrays{
		"v_template":    {[]int{corners, 3}, []float64{0.8, 0, 0, -0.8, 0, 0, 0, 0.7, 0, 0, -1, 0, 0, 0, 0.2, 0, 0, -0.2}},
		"f":             {[]int{8, 3}, []float64{0, 2, 4, 2, 1, 4, 1, 3, 4, 3, 0, 4, 2, 0, 5, 1, 2, 5, 3, 1, 5, 0, 3, 5}},
		"shapedirs":     filled(small, corners, 3, components),
		"posedirs":      filled(small, corners, 3, 207),
		"weights":       filled(zero, corners, 24),
		"J_regressor":   filled(zero, 24, corners),
		"kintree_table": filled(func(i int) float64 { return float64(i % 24) }, 2, 24),
	}
	nearest := map[body.Joint]int{body.Pelvis: bottom, body.Neck: top, body.LeftShoulder: left, body.RightShoulder: right}
	for j := range body.Joint(24) {
		m["kintree_table"].numbers[j] = float64(j.Parent())
		corner, fixed := nearest[j]
		if !fixed {
			corner = random.IntN(corners)
		}
		row := m["J_regressor"].numbers[int(j)*corners:]
		row[corner] += 0.9
		row[random.IntN(corners)] += 0.1
	}
	m["kintree_table"].numbers[0] = math.MaxUint32
	for v := range corners {
		count := 1 + 4*v
		for i, j := range random.Perm(24)[:count] {
			m["weights"].numbers[24*v+j] = float64(2*(i+1)) / float64(count*(count+1))
		}
	}
	return m
}

// save writes an .npz file.
func (m arrays) save(t *testing.T) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, a := range m {
		header := fmt.Sprintf("{'descr': '<f8', 'fortran_order': False, 'shape': (%s,), }\n", strings.ReplaceAll(strings.Trim(fmt.Sprint(a.shape), "[]"), " ", ", "))
		entry, err := archive.Create(name + ".npy")
		for _, part := range []any{[]byte("\x93NUMPY\x01\x00"), uint16(len(header)), []byte(header), a.numbers} {
			if err == nil {
				err = binary.Write(entry, binary.LittleEndian, part)
			}
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	path := filepath.Join(t.TempDir(), "model.npz")
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, data.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// posed works through SMPL's equations as they are published, in double precision.
func (m arrays) posed(betas []float32, pose body.Pose) []mgl32.Vec3 {
	blend := func(points []mgl64.Vec3, shapes *array, amounts []float64) {
		for i := range 3 * len(points) {
			for k, amount := range amounts {
				points[i/3][i%3] += amount * shapes.numbers[i*shapes.shape[2]+k]
			}
		}
	}
	points := make([]mgl64.Vec3, corners)
	for v := range points {
		points[v] = mgl64.Vec3(m["v_template"].numbers[3*v:])
	}
	blend(points, m["shapedirs"], filled(func(k int) float64 { return float64(betas[k]) }, len(betas)).numbers)

	var joints, placed [24]mgl64.Vec3
	var turns [24]mgl64.Mat3
	var features []float64
	for j := range joints {
		for v, p := range points {
			joints[j] = joints[j].Add(p.Mul(m["J_regressor"].numbers[j*corners+v]))
		}
		axis := mgl64.Vec3{float64(pose[j][0]), float64(pose[j][1]), float64(pose[j][2])}
		turn := mgl64.QuatRotate(axis.Len(), axis.Normalize()).Mat4().Mat3()
		if turns[j], placed[j] = turn, joints[j]; j == 0 {
			continue
		}
		parent := int(m["kintree_table"].numbers[j])
		turns[j], placed[j] = turns[parent].Mul3(turn), placed[parent].Add(turns[parent].Mul3x1(joints[j].Sub(joints[parent])))
		for entry := range 9 {
			features = append(features, turn.Sub(mgl64.Ident3()).At(entry/3, entry%3))
		}
	}
	blend(points, m["posedirs"], features)

	skinned := make([]mgl32.Vec3, corners)
	for v, p := range points {
		var sum mgl64.Vec3
		for j := range joints {
			sum = sum.Add(turns[j].Mul3x1(p.Sub(joints[j])).Add(placed[j]).Mul(m["weights"].numbers[24*v+j]))
		}
		skinned[v] = mgl32.Vec3{float32(sum[0]), float32(sum[1]), float32(sum[2])}
	}
	return skinned
}

func randomBetas(random *rand.Rand, count int) []float32 {
	betas := make([]float32, count)
	for i := range betas {
		betas[i] = float32(random.NormFloat64())
	}
	return betas
}

func randomPose(random *rand.Rand) (pose body.Pose) {
	for j := range pose {
		pose[j] = mgl32.Vec3(randomBetas(random, 3))
	}
	return pose
}

func TestModelsFollowSMPLsEquations(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for name, c := range map[string]struct {
		components int
		rearrange  func(arrays)
	}{
		"as published":   {10, func(arrays) {}},
		"300 components": {300, func(arrays) {}},
		"axes joined": {10, func(m arrays) {
			m["shapedirs"].shape, m["posedirs"].shape = []int{3 * corners, 10}, []int{3 * corners, 207}
		}},
		"pose shapes first": {10, func(m arrays) {
			usual := m["posedirs"].numbers
			m["posedirs"] = filled(func(i int) float64 { return usual[i%(3*corners)*207+i/(3*corners)] }, 207, 3*corners)
		}},
	} {
		saved := octahedron(c.components)
		c.rearrange(saved)
		model, err := smpl.Read(saved.save(t))
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		for range 20 {
			betas, pose := randomBetas(random, c.components), randomPose(random)
			if off := furthest(t, model.Posed(betas, pose).Points, octahedron(c.components).posed(betas, pose)); !(off <= tolerance) {
				t.Errorf("%s: is off by %.2g m", name, off)
			}
		}
		for v, skin := range model.Skin { // cloth and exported files go by these four alone
			if sum := skin[0].Weight + skin[1].Weight + skin[2].Weight + skin[3].Weight; mgl32.Abs(sum-1) > 1e-6 {
				t.Errorf("%s: the four weights of vertex %d add up to %v", name, v, sum)
			}
		}
	}
}

func wantRefusal(t *testing.T, m arrays, cause string) {
	t.Helper()
	if _, err := smpl.Read(m.save(t)); err == nil || !strings.Contains(err.Error(), "model.npz: "+cause) {
		t.Errorf("got %v, want %q", err, cause)
	}
}

func TestAMissingArrayOrAWrongShapeIsNamed(t *testing.T) {
	for name, right := range octahedron(10) {
		m := octahedron(10)
		delete(m, name)
		wantRefusal(t, m, name+": is missing")

		wider := slices.Clone(right.shape)
		wider[1]++
		for _, shape := range [][]int{wider, {len(right.numbers)}, append([]int{0}, right.shape[1:]...)} {
			m[name] = filled(zero, shape...)
			wantRefusal(t, m, name+": has the shape")
		}
		m[name] = filled(zero, 2, 2, 2, 2)
		wantRefusal(t, m, name+": has 4 dimensions")
	}
}

func TestBadModelsAreRefusedWithTheCause(t *testing.T) {
	set := func(name string, i int, number float64) func(arrays) {
		return func(m arrays) { m[name].numbers[i] = number }
	}
	replace := func(name string, shape ...int) func(arrays) {
		return func(m arrays) { m[name] = filled(zero, shape...) }
	}
	transform := func(by mgl64.Mat3) func(arrays) {
		return func(m arrays) {
			for point := range slices.Chunk(m["v_template"].numbers, 3) {
				point[0], point[1], point[2] = by.Mul3x1(mgl64.Vec3(point)).Elem()
			}
		}
	}
	for cause, spoil := range map[string]func(arrays){
		"kintree_table: has the 55 joints of SMPL-X":                  replace("kintree_table", 2, 55),
		"kintree_table: is another skeleton than SMPL's: column 4":    set("kintree_table", 4, 2),
		"posedirs: has the 93 pose shapes of STAR":                    replace("posedirs", corners, 3, 93),
		"posedirs: holds NaN at [0 1 3], which is not a finite":       set("posedirs", 210, math.NaN()),
		"shapedirs: has 1001 components, more than the limit":         replace("shapedirs", corners, 3, 1001),
		"shapedirs: has the shape (7, 3, 10), but should have (6, 3,": replace("shapedirs", corners+1, 3, 10),
		"weights: row 0 adds up to 0":                                 replace("weights", corners, 24),
		"J_regressor: row 0 (pelvis) adds up to 0":                    replace("J_regressor", 24, corners),
		"f: triangle 1 names vertex 6":                                set("f", 3, corners),
		"f: triangle 0 names vertex -1":                               set("f", 0, -1),
		"f: the surface is open":                                      func(m arrays) { m["f"] = &array{[]int{7, 3}, m["f"].numbers[3:]} },
		"f: the surface is inside out":                                func(m arrays) { slices.Reverse(m["f"].numbers) },
		"v_template: holds 800 at [0 0], which cannot be metres":      transform(mgl64.Ident3().Mul(1000)),
		"v_template: the neck is":                                     transform(mgl64.Ident3().Mul(0.001)),
		"v_template: the body does not stand along +y":                transform(mgl64.Rotate3DX(math.Pi / 2)),
		"v_template: the body does not face +z":                       transform(mgl64.Rotate3DY(math.Pi)),
	} {
		m := octahedron(10)
		spoil(m)
		wantRefusal(t, m, cause)
	}
}

// The files' forms are fuzzed in package numpy. Here one number of a model is changed.
func FuzzAModelsNumbers(f *testing.F) {
	f.Add(uint8(0), uint16(3), 1.5)
	f.Add(uint8(1), uint16(0), 5.0)
	f.Add(uint8(6), uint16(30), math.NaN())
	f.Fuzz(func(t *testing.T, which uint8, at uint16, number float64) {
		m := octahedron(2)
		numbers := m[slices.Sorted(maps.Keys(m))[int(which)%len(m)]].numbers
		numbers[int(at)%len(numbers)] = number
		model, err := smpl.Read(m.save(t))
		if err != nil {
			return
		}
		mesh := model.Rig([]float32{1, -1}).Stand()
		unreal := func(p mgl32.Vec3) bool { return !(p.Len() < 1000) }
		outside := func(f [3]int32) bool { return slices.Min(f[:]) < 0 || slices.Max(f[:]) >= corners }
		if slices.ContainsFunc(mesh.Points, unreal) || slices.ContainsFunc(mesh.Triangles, outside) {
			t.Errorf("it stands as %v", mesh)
		}
	})
}
