package scan

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/mannequin"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/internal/f32"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// scanner makes a cloud of a body that stands on y = 0, with the faults of a real one.
type scanner struct {
	points int
	noise  float32 // m, standard deviation along each axis
	holes  int     // of 6 cm radius
	floor  float32 // m, the side of a square of it; the soles are then unseen
	strays int
	seen   func(at, normal mgl32.Vec3) bool // nil if all is
	seed   uint64
}

func (s scanner) scan(mesh body.Mesh) (points cloud) {
	random := rand.New(rand.NewPCG(s.seed, 4))
	within := func(side float32) float32 { return side * (random.Float32() - 0.5) }
	var areas []float64
	total := 0.0
	for _, t := range mesh.Triangles {
		total += float64(geom.AreaVector(mesh.Points, t).Len())
		areas = append(areas, total)
	}
	pick := func() (at, normal mgl32.Vec3) {
		i, _ := slices.BinarySearch(areas, total*random.Float64())
		t, u, v := mesh.Triangles[i], f32.Sqrt(random.Float32()), random.Float32()
		at = mesh.Points[t[0]].Mul(1 - u).Add(mesh.Points[t[1]].Mul(u * v)).Add(mesh.Points[t[2]].Mul(u - u*v))
		return at, geom.Unit(geom.AreaVector(mesh.Points, t))
	}
	holes := make([]mgl32.Vec3, s.holes)
	for i := range holes {
		holes[i], _ = pick()
	}
	for len(points) < s.points {
		at, normal := pick()
		inHole := slices.ContainsFunc(holes, func(h mgl32.Vec3) bool { return h.Sub(at).Len() < 0.06 })
		if !inHole && (s.floor == 0 || at.Y() > 0.005) && (s.seen == nil || s.seen(at, normal)) {
			points = append(points, at)
		}
	}
	for range int(float64(s.points) * float64(s.floor*s.floor) / total) {
		points = append(points, mgl32.Vec3{0.1 + within(s.floor), 0, within(s.floor)})
	}
	for range s.strays {
		points = append(points, mgl32.Vec3{within(2), 1 + within(2.4), within(2)})
	}
	for i := range points {
		for axis := range 3 {
			points[i][axis] += s.noise * float32(random.NormFloat64())
		}
	}
	return points
}

// save writes a binary PLY file. A cloud has no triangles.
func save(t testing.TB, points []mgl32.Vec3, triangles [][3]int32) string {
	t.Helper()
	data := bytes.NewBufferString(fmt.Sprintf("ply\nformat binary_little_endian 1.0\nelement vertex %d\nproperty float x\nproperty float y\nproperty float z\n"+
		"element face %d\nproperty list int int vertex_indices\nend_header\n", len(points), len(triangles)))
	numbers := make([]uint32, 0, 3*len(points)+4*len(triangles))
	for _, p := range points {
		numbers = append(numbers, math.Float32bits(p[0]), math.Float32bits(p[1]), math.Float32bits(p[2]))
	}
	for _, f := range triangles {
		numbers = append(numbers, 3, uint32(f[0]), uint32(f[1]), uint32(f[2]))
	}
	check(t, binary.Write(data, binary.LittleEndian, numbers))
	return write(t, "scan.ply", data.Bytes())
}

func saveText(t testing.TB, points []mgl32.Vec3) string {
	t.Helper()
	var text []byte
	for _, p := range points {
		text = fmt.Appendf(text, "%.6f %.6f %.6f 200 180 160\n", p[0], p[1], p[2])
	}
	return write(t, "scan.xyz", text)
}

func write(t testing.TB, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	check(t, os.WriteFile(path, data, 0o600))
	return path
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sized returns the mannequin of a size code.
func sized(t testing.TB, code string) *body.Rig {
	t.Helper()
	size, err := measure.ParseSize(code)
	check(t, err)
	betas, err := mannequin.Fit(size.Figure, size.Values)
	check(t, err)
	return mannequin.Rig(betas)
}

// withArms returns the rig on the floor, its arms so many degrees below level.
func withArms(rig *body.Rig, left, right float32) body.Mesh {
	pose := rig.Standing
	pose[body.LeftShoulder], pose[body.RightShoulder] = mgl32.Vec3{0, 0, -mgl32.DegToRad(left)}, mgl32.Vec3{0, 0, mgl32.DegToRad(right)}
	return rig.Mesh(rig.OnFloor(pose))
}

// placed returns the motion into a file: turns in degrees about y, then x, then z, a shift in metres, and a unit.
func placed(y, x, z float32, shift mgl32.Vec3, metres float32) mgl32.Mat4 {
	turns := mgl32.HomogRotate3DZ(mgl32.DegToRad(z)).Mul4(mgl32.HomogRotate3DX(mgl32.DegToRad(x))).Mul4(mgl32.HomogRotate3DY(mgl32.DegToRad(y)))
	return mgl32.Scale3D(1/metres, 1/metres, 1/metres).Mul4(mgl32.Translate3D(shift.Elem())).Mul4(turns)
}

// inFile returns the fitted figure in the file's coordinates.
func inFile(s *Scan, fit *Fitted) cloud {
	return cloud(fit.Rig.Mesh(fit.Stance).Points).moved(s.fromOwn.Mul4(s.person.fromFile).Inv())
}

// missOf returns the mean distance from the figure's trunk and limbs to the true surface, without the fit's own judgement.
// That surface is a dense sample, which adds up to a millimetre.
func missOf(fit *Fitted, figure cloud, truth body.Mesh) float32 {
	tree := geom.NewPointTree(scanner{points: 200_000}.scan(truth))
	_, areas := normalsAndAreas(body.Mesh{Points: figure, Triangles: fit.Rig.Rest.Triangles})
	var sum, area float32
	for v, at := range figure {
		if partOf(&fit.Rig.Skin[v]).dressed() {
			near, _ := tree.Closest(at, anyDistance)
			sum, area = sum+areas[v]*f32.Sqrt(near.Squared), area+areas[v]
		}
	}
	return sum / area
}
