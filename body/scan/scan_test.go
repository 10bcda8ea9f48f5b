package scan

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

func saveMesh(t *testing.T, mesh body.Mesh, toFile mgl32.Mat4) string {
	t.Helper()
	return save(t, cloud(mesh.Points).moved(toFile), mesh.Triangles)
}

// without returns the mesh less the triangles whose first corners are unwanted.
func without(mesh body.Mesh, unwanted func(mgl32.Vec3) bool) body.Mesh {
	mesh.Triangles = slices.DeleteFunc(slices.Clone(mesh.Triangles), func(t [3]int32) bool { return unwanted(mesh.Points[t[0]]) })
	return mesh
}

func insideOut(mesh body.Mesh) body.Mesh {
	mesh.Triangles = slices.Clone(mesh.Triangles)
	for i, t := range mesh.Triangles {
		mesh.Triangles[i] = [3]int32{t[0], t[2], t[1]}
	}
	return mesh
}

// withGrid adds a sheet of quads, whose points come from u and v between 0 and 1.
func withGrid(mesh body.Mesh, at func(u, v float64) mgl32.Vec3) body.Mesh {
	const n = 32
	first := int32(len(mesh.Points))
	mesh = body.Mesh{Points: slices.Clone(mesh.Points), Triangles: slices.Clone(mesh.Triangles)}
	for i := range int32(n + 1) {
		for j := range int32(n + 1) {
			mesh.Points = append(mesh.Points, at(float64(i)/n, float64(j)/n))
			if a := first + i*(n+1) + j; i < n && j < n {
				mesh.Triangles = append(mesh.Triangles, [3]int32{a, a + n + 2, a + 1}, [3]int32{a, a + n + 1, a + n + 2})
			}
		}
	}
	return mesh
}

func ellipsoid(x, y, z float32) body.Mesh {
	return withGrid(body.Mesh{}, func(u, v float64) mgl32.Vec3 {
		p := mgl32.SphericalToCartesian(1, float32(math.Pi*u), float32(2*math.Pi*v))
		for axis := range p {
			p[axis] = mgl32.Round(p[axis], 4) // so that the seam and the poles weld
		}
		return mgl32.Vec3{x * p[0], y * p[1], z * p[2]}
	})
}

func withFloor(mesh body.Mesh) body.Mesh {
	return withGrid(mesh, func(u, v float64) mgl32.Vec3 { return mgl32.Vec3{float32(v - 0.5), 0, float32(u - 0.5)} })
}

func TestAClosedBodyInMetresCanBeHadUnmoved(t *testing.T) {
	t.Parallel()
	woman := sized(t, "160/84A").Stand()
	for name, c := range map[string]struct {
		toFile mgl32.Mat4
		notes  []string
	}{
		"off the floor":  {placed(0, 0, 0, mgl32.Vec3{2, -0.9, 1}, 1), nil},
		"leaning":        {placed(0, 12, 0, nowhere, 1), []string{"leant"}},
		"a little aside": {placed(20, 0, 0, nowhere, 1), []string{"off +z, and was turned"}},
		"facing away":    {placed(180, 0, 0, nowhere, 1), []string{"faced -z, and was turned"}},
	} {
		s, fit := openAndFit(t, saveMesh(t, woman, c.toFile))
		wantNotes(t, s.Notes, c.notes...)
		if !slices.Equal(s.Unmoved.Points, cloud(woman.Points).moved(c.toFile)) || (s.Unmoved == s.Solid) != (c.notes == nil) {
			t.Errorf("%s: the body was moved with no note, or is not to be had unmoved", name)
		}
		if miss := missOf(fit, fit.Rig.Mesh(fit.Stance).Points, *s.Solid); !(miss < 0.003) {
			t.Errorf("%s: in its stance the figure lies %.1f mm from the body", name, 1000*miss)
		}
	}
}

func TestWhatIsNoStandingPersonIsKeptAsItIsAndCannotBeFitted(t *testing.T) {
	t.Parallel()
	rig := sized(t, "160/84A")
	seated := rig.Standing
	seated[body.LeftHip][0], seated[body.RightHip][0], seated[body.LeftKnee][0], seated[body.RightKnee][0] = -1.4, -1.4, 1.4, 1.4
	trunk := without(rig.Stand(), func(p mgl32.Vec3) bool { return p.Y() < 0.78 || p.Y() > 1.38 || mgl32.Abs(p.X()) > 0.19 })
	for name, mesh := range map[string]body.Mesh{
		"ball": ellipsoid(0.3, 0.3, 0.3), "log": ellipsoid(0.12, 0.15, 0.85), "post": ellipsoid(0.2, 0.85, 0.11), "dress form": trunk,
		"plank": ellipsoid(0.17, 0.07, 0.85), "board": ellipsoid(0.22, 0.85, 0.08), "seated": rig.Mesh(rig.OnFloor(seated)),
	} {
		s, err := Open(saveMesh(t, mesh, mgl32.Ident4()))
		check(t, err)
		if slices.ContainsFunc(s.Solid.Points, func(p mgl32.Vec3) bool { return !slices.Contains(mesh.Points, p) }) || s.Unmoved != s.Solid {
			t.Errorf("%s: it was moved", name)
		}
		if _, err := s.Fit(t.Context(), nil); err == nil || !strings.Contains(err.Error(), "scan.ply: no figure can be fitted, because it is not a standing person") {
			t.Errorf("%s: fitting gave %v", name, err)
		}
	}
}

func TestAMeshIsPutRightWithANote(t *testing.T) {
	t.Parallel()
	rig := sized(t, "men 175/92A")
	stance := rig.OnFloor(rig.Standing)
	stance.Shift[2] = -rig.Joints[body.Pelvis].Z() // over the origin, where a body that is moved is put
	man := rig.Mesh(stance)
	holed := without(man, func(p mgl32.Vec3) bool {
		return p.Y() > 1.74 || p.Z() > 0 && p.Vec2().Sub(mgl32.Vec2{0, 1.1}).Len() < 0.04
	})
	soleless := without(man, func(p mgl32.Vec3) bool { return p.Y() < 0.004 })
	for name, c := range map[string]struct {
		mesh   body.Mesh
		toFile mgl32.Mat4
		notes  []string
	}{
		"millimetres": {man, placed(0, 0, 0, mgl32.Vec3{1, 1, 1}, 0.001), []string{"in millimetres"}},
		"on his back": {man, placed(0, -90, 0, nowhere, 1), []string{"head towards -z"}},
		"inside out":  {insideOut(man), mgl32.Ident4(), []string{"inside out"}},
		"open":        {holed, mgl32.Ident4(), []string{"2 holes"}},
		"on a floor":  {withFloor(man), mgl32.Ident4(), []string{"floor"}},
		"no soles":    {withFloor(soleless), placed(90, 0, 0, nowhere, 1), []string{"2 holes", "floor", "faced +x"}},
		"all at once": {insideOut(holed), placed(180, 90, 0, nowhere, 0.0254), []string{"2 holes", "inside out", "inches", "head towards +z"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, err := Open(saveMesh(t, c.mesh, c.toFile))
			check(t, err)
			wantNotes(t, s.Notes, c.notes...)
			got, want := geom.Volume(s.Solid.Points, s.Solid.Triangles), geom.Volume(man.Points, man.Triangles)
			if math.Abs(got/want-1) > 0.01 {
				t.Errorf("it holds %.1f litres, want %.1f", 1000*got, 1000*want)
			}
			low, high := geom.Bounds(s.Solid.Points)
			wantLow, wantHigh := geom.Bounds(man.Points)
			if low.Sub(wantLow).Len() > 0.025 || high.Sub(wantHigh).Len() > 0.025 {
				t.Errorf("it reaches from %v to %v, want %v to %v", low, high, wantLow, wantHigh)
			}
			wantMeasurements(t, *s.Solid, man)
			if inMetres := f32.Turn(&c.toFile, up).Len() < 2; (s.Unmoved != nil) != inMetres {
				t.Errorf("there is an unmoved body: %t, want %t", s.Unmoved != nil, inMetres)
			}
		})
	}
}

func TestOtherShellsAreNotMeasuredWithThePerson(t *testing.T) {
	t.Parallel()
	woman := sized(t, "160/84A").Stand()
	turntable := ellipsoid(0.4, 0.4, 0.4)
	for i, p := range turntable.Points {
		turntable.Points[i][1] = mgl32.Clamp(p.Y(), -0.02, 0.02) + 0.001*p.Y()
	}
	beside := func(other body.Mesh, at mgl32.Vec3) body.Mesh {
		both := body.Mesh{Points: slices.Concat(woman.Points, cloud(other.Points).moved(mgl32.Translate3D(at.Elem()))), Triangles: slices.Clone(woman.Triangles)}
		for _, t := range other.Triangles {
			first := int32(len(woman.Points))
			both.Triangles = append(both.Triangles, [3]int32{first + t[0], first + t[1], first + t[2]})
		}
		return both
	}
	for name, c := range map[string]struct {
		mesh  body.Mesh
		notes []string
	}{
		"a turntable": {beside(turntable, mgl32.Vec3{0, -0.021, 0}), []string{"under or beside"}},
		"a speck":     {beside(ellipsoid(0.02, 0.02, 0.02), mgl32.Vec3{0.3, 1.9, 0}), []string{"under or beside"}},
		"a bun":       {beside(ellipsoid(0.04, 0.04, 0.04), mgl32.Vec3{0, 1.46, -0.12}), nil},
		"a shoe":      {beside(ellipsoid(0.05, 0.04, 0.13), mgl32.Vec3{0.12, 0.04, 0.04}), nil},
	} {
		s, err := Open(saveMesh(t, c.mesh, mgl32.Ident4()))
		check(t, err)
		wantNotes(t, s.Notes, c.notes...)
		if kept := len(s.Solid.Points) > len(woman.Points); kept != (c.notes == nil) || len(s.Unmoved.Points) <= len(woman.Points) {
			t.Errorf("%s: the solid has %d points and the unmoved body %d, where the woman has %d", name, len(s.Solid.Points), len(s.Unmoved.Points), len(woman.Points))
		}
		wantMeasurements(t, *s.Solid, woman)
	}
}

func TestAMeshBeyondMendingCanStillBeFitted(t *testing.T) {
	t.Parallel()
	woman := sized(t, "160/84A").Stand()
	s, fit := openAndFit(t, saveMesh(t, without(woman, func(p mgl32.Vec3) bool { return p.Z() < -0.01 }), mgl32.Ident4()))
	wantNotes(t, s.Notes, "could not be mended")
	if miss := missOf(fit, inFile(s, fit), woman); s.Solid != nil || !(miss < 0.01) {
		t.Errorf("there is a solid: %t, and the figure lies %.1f mm from the body", s.Solid != nil, 1000*miss)
	}
}

func TestRefusalsNameTheFileAndTheCause(t *testing.T) {
	t.Parallel()
	woman, ball := sized(t, "160/84A").Stand(), ellipsoid(0.3, 0.3, 0.3)
	scanned := func(mesh body.Mesh) cloud { return scanner{points: 5000, noise: 0.001}.scan(mesh) }
	line := make(cloud, 2000)
	for i := range line {
		line[i] = up.Mul(float32(i) / 1000)
	}
	for _, c := range []struct{ path, want string }{
		{save(t, scanned(woman).first(200), nil), "only 200 points"},
		{save(t, make(cloud, 5000), nil), "only 1 point"},
		{save(t, line, nil), "not a standing person"},
		{save(t, scanned(ball), nil), "not a standing person"},
		{save(t, scanned(withFloor(body.Mesh{})), nil), "flat faces"},
		{save(t, scanner{strays: 5000}.scan(ball), nil), "not a standing person"},
		{save(t, scanned(woman).moved(placed(0, 0, 0, nowhere, 1e-30)), nil), "not a standing person"},
		{save(t, scanned(woman).moved(placed(0, 0, 0, nowhere, 0.004)), nil), "no height in metres"},
		{saveMesh(t, ball, placed(0, 0, 0, nowhere, 0.001)), "600 units long, which cannot be metres"},
		{save(t, scanned(woman).moved(mgl32.Translate3D(512345, 230, 5412345)), nil), "move it to the origin"},
		{saveMesh(t, ball, placed(0, 0, 0, nowhere, 100)), "cannot be metres"},
		{saveMesh(t, without(ball, func(p mgl32.Vec3) bool { return p.Z() < 0.1 }), mgl32.Ident4()), "too much is missing to mend"},
	} {
		if _, err := Open(c.path); err == nil || !strings.HasPrefix(err.Error(), c.path+": ") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want the file's name and %q", err, c.want)
		}
	}
}
