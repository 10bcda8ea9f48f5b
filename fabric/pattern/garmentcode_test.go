package pattern_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/fabric/sew"
)

// tube is a 40 × 30 cm piece whose sides are sewn together.
const tube = `{"pattern": {"panels": {"wrap": {
  "vertices": [[0, 0], [40, 0], [40, 30], [0, 30]],
  "edges": [{"endpoints": [0, 1]}, {"endpoints": [1, 2]}, {"endpoints": [2, 3], "label": "lower_interface"}, {"endpoints": [3, 0]}],
  "rotation": [0, 0, 0], "translation": [10, 80, 20]}},
  "stitches": [[{"panel": "wrap", "edge": 1}, {"panel": "wrap", "edge": 3.0}]]},
 "properties": {"units_in_meter": 100}}`

// readTube reads the tube with pairs of old and new text swapped.
func readTube(t *testing.T, swaps ...string) (pattern.Pattern, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "tube_specification.json")
	if err := os.WriteFile(path, []byte(strings.NewReplacer(swaps...).Replace(tube)), 0o600); err != nil {
		t.Fatal(err)
	}
	return pattern.ReadGarmentCode(path)
}

func curvedHem(curvature string) []string {
	return []string{`[0, 1]}`, `[0, 1], "curvature": ` + curvature + "}"}
}

func folds(list string) []string {
	return []string{`"rotation"`, `"folds": [` + list + `], "rotation"`}
}

func elasticHem(elastic string) []string {
	return []string{`[0, 1]}`, `[0, 1], "elastic": ` + elastic + "}"}
}

func TestReadsFoldsAndElastic(t *testing.T) {
	p, err := readTube(t, slices.Concat(
		folds(`{"from": [10, 0], "to": [20, 30], "angle": -90}`), elasticHem(`{"length": 0.5, "width_mm": 10}`),
		[]string{`3.0}`, `3, "fold": 45}`, `[1, 2]}`, `[1, 2], "elastic": true}`})...)
	if err != nil {
		t.Fatal(err)
	}
	piece, fold := p.Pieces[0], pattern.Fold{From: mgl32.Vec2{0.1, 0}, To: mgl32.Vec2{0.2, 0.3}, Angle: -math.Pi / 2}
	if !slices.Equal(piece.Folds, []pattern.Fold{fold}) || p.Seams[0].Fold != math.Pi/4 {
		t.Errorf("got the folds %v, and %v on the seam", piece.Folds, p.Seams[0].Fold)
	}
	for edge, want := range []pattern.Elastic{{Length: 0.5, Width: 0.01, Stiffness: 15}, pattern.WaistElastic(), {}} {
		if got := piece.Edges[edge].Elastic; got != want {
			t.Errorf("edge %d has the elastic %+v, want %+v", edge, got, want)
		}
	}
}

func TestALapelIsLaidOnTheFaceOfTheLargerPiece(t *testing.T) {
	const lapel = `"panels": {"lapel": {"vertices": [[0, 0], [5, 0], [0, 30]], "rotation": [0, 0, 0], "translation": [0, 0, 0],
		"edges": [{"endpoints": [0, 1]}, {"endpoints": [1, 2]}, {"endpoints": [2, 0]}]}, `
	for stitch, want := range map[string]float32{
		`{"panel": "wrap", "edge": 1}, {"panel": "lapel", "edge": 2}, "right_wrong"`:             -165,
		`{"panel": "lapel", "edge": 2}, {"panel": "wrap", "edge": 1}, "right_wrong"`:             165,
		`{"panel": "wrap", "edge": 1}, {"panel": "lapel", "edge": 2, "fold": 90}, "right_wrong"`: -90,
		`{"panel": "wrap", "edge": 1}, {"panel": "lapel", "edge": 2}`:                            0,
	} {
		p, err := readTube(t, `"panels": {`, lapel, `{"panel": "wrap", "edge": 1}, {"panel": "wrap", "edge": 3.0}`, stitch)
		if err != nil {
			t.Fatal(err)
		}
		if got := mgl32.RadToDeg(p.Seams[0].Fold); mgl32.Abs(got-want) > 0.01 {
			t.Errorf("%s is folded by %g°, want %g°", stitch, got, want)
		}
	}
}

func TestReadsSeamsRolesAndName(t *testing.T) {
	p, err := readTube(t, `3.0}`, `3}, "right_wrong"`)
	if err != nil {
		t.Fatal(err)
	}
	want := pattern.Seam{A: pattern.EdgeRef{Edge: 1}, B: pattern.EdgeRef{Edge: 3}, SameDirection: true}
	if p.Name != "tube" || len(p.Seams) != 1 || p.Seams[0] != want || p.Pieces[0].Edges[2].Role != pattern.Waist {
		t.Errorf("got %+v", p)
	}
}

func TestCurvesAddTheirArea(t *testing.T) {
	segment := func(radius, angle float64) float64 { return radius * radius * (angle - math.Sin(angle)) / 2 }
	minor := 2 * math.Asin(20.0/25)
	for _, c := range []struct {
		swaps []string
		added float64 // cm²
	}{
		{curvedHem(`null`), 0},
		{curvedHem(`[0.5, -0.3]`), 40 * 12 / 3},
		{append(curvedHem(`[20, -12]`), `100}`, `100, "curvature_coords": "absolute"}`), 40 * 12 / 3},
		{curvedHem(`{"type": "quadratic", "params": [[0.5, 0.3]]}`), -40 * 12 / 3},
		{curvedHem(`{"type": "Cubic", "params": [[0, -0.25], [1, -0.25]]}`), 0.6 * 40 * 10},
		{curvedHem(`{"type": "circle", "params": [25, 0, 1]}`), segment(25, minor)},
		{curvedHem(`{"type": "circle", "params": [25, 0, 0]}`), -segment(25, minor)},
		{curvedHem(`{"type": "circle", "params": [25, 1, 1]}`), segment(25, 2*math.Pi-minor)},
		{curvedHem(`{"type": "circle", "params": [5, 0, 1]}`), segment(20, math.Pi)},
		{[]string{`100}`, `200}`}, -900},
		{[]string{`"units_in_meter": 100`, ``}, 0},
	} {
		p, err := readTube(t, c.swaps...)
		if err != nil {
			t.Fatal(err)
		}
		if got := float64(p.Pieces[0].Area())*1e4 - 1200; math.Abs(got-c.added) > 0.1 {
			t.Errorf("%s adds %.2f cm², want %.2f", c.swaps[1], got, c.added)
		}
	}
}

func TestPlacement(t *testing.T) {
	for _, c := range []struct {
		swaps []string
		want  mgl32.Vec3 // of the corner (40, 30)
	}{
		{[]string{`[0, 0, 0]`, `[90, 90, 0]`}, mgl32.Vec3{0.4, 0.8, -0.2}},
		{[]string{`[0, 0, 0]`, `[0, 180, 0]`, `100}`, `100, "normalize_panel_translation": true}`}, mgl32.Vec3{0.1, 1.1, 0.2}},
	} {
		p, err := readTube(t, c.swaps...)
		if err != nil {
			t.Fatal(err)
		}
		if got := p.Pieces[0].Placement.At(p.Pieces[0].Edges[2].From); got.Sub(c.want).Len() > 1e-6 {
			t.Errorf("%v: corner is at %v, want %v", c.swaps, got, c.want)
		}
	}
}

func TestWrongFilesAreRefusedByPlaceAndCause(t *testing.T) {
	var crowd strings.Builder
	for i := range 2000 {
		fmt.Fprintf(&crowd, `"p%d": {}, `, i)
	}
	for want, swaps := range map[string][]string{
		`line 6: is cut off`:                                    {`100}}`, `100`},
		`is not a GarmentCode pattern`:                          {`"pattern"`, `"scene"`},
		`has no pieces`:                                         {`"panels": {`, `"panels": {}, "old": {`},
		`has 2001 pieces, over the limit of 2,000`:              {`"panels": {`, `"panels": {` + crowd.String()},
		`has two pieces named "wrap"`:                           {`"panels": {`, `"panels": {"wrap": {}, `},
		`properties.units_in_meter is 0`:                        {`100}`, `0}`},
		`properties.curvature_coords is "polar"`:                {`100}`, `100, "curvature_coords": "polar"}`},
		`piece "wrap": is 40 m across`:                          {`100}`, `1}`},
		`piece "wrap": lies 1e+04 m from the origin`:            {`[10, 80, 20]`, `[1e6, 0, 0]`},
		`piece "wrap": vertex 1 must be two numbers`:            {`[40, 0]`, `[40, null]`},
		`piece "wrap": rotation must be three numbers`:          {`[0, 0, 0]`, `[0, 0]`},
		`piece "wrap": translation must be three numbers`:       {`"translation"`, `"place"`},
		`piece "wrap": edge 1: there is no vertex 4`:            {`[1, 2]`, `[1, 4]`},
		`piece "wrap": edge 1: endpoints must be two`:           {`[1, 2]`, `[1]`},
		`piece "wrap": its outline is open: edge 0`:             {`, {"endpoints": [3, 0]}`, ``},
		`piece "wrap": its outline crosses`:                     {`[40, 30], [0, 30]`, `[0, 30], [40, 30]`},
		`piece "wrap": edge 1 has no length`:                    {`[40, 30]`, `[40, 0]`},
		`piece "wrap": has no area`:                             {`30]`, `0.01]`, `[40`, `[0.1`},
		`piece "wrap": has no edges`:                            {`"edges"`, `"sides"`},
		`piece "wrap": edge 0: curvature type "spiral"`:         curvedHem(`{"type": "spiral"}`),
		`piece "wrap": edge 0: curvature must be`:               curvedHem(`[0.5]`),
		`piece "wrap": edge 0: the curve's params`:              curvedHem(`{"type": "cubic", "params": [[0.5, 0.1]]}`),
		`piece "wrap": edge 0: a circle's params`:               curvedHem(`{"type": "circle", "params": [-3, 0, 1]}`),
		`piece "wrap": edge 0: elastic must be`:                 elasticHem(`{"width": 3}`),
		`piece "wrap": edge 0: its elastic's length is 85,`:     elasticHem(`{"length": 85}`),
		`piece "wrap": edge 0: its elastic is 0 mm wide`:        elasticHem(`{"width_mm": 0}`),
		`piece "wrap": edge 0: its elastic's stiffness is -1`:   elasticHem(`{"stiffness_n": -1}`),
		`piece "wrap": fold 0 must be`:                          folds(`{"from": [1, 1], "to": [9, 9]}`),
		`piece "wrap": fold 0: has an end outside`:              folds(`{"from": [1, 1], "to": [9, 1e300], "angle": 90}`),
		`piece "wrap": fold 0: has no length`:                   folds(`{"from": [1, 1], "to": [1, 1], "angle": 90}`),
		`piece "wrap": fold 0: leaves the piece, or runs along`: folds(`{"from": [1, 0], "to": [9, 0], "angle": 90}`),
		`piece "wrap": fold 0: its angle is 270°`:               folds(`{"from": [1, 1], "to": [9, 9], "angle": 270}`),
		`piece "wrap": folds 0 and 1 cross`:                     folds(`{"from": [1, 1], "to": [9, 9], "angle": 9}, {"from": [1, 9], "to": [9, 1], "angle": 9}`),
		`seam 0: its angle is -200°`:                            {`3.0`, `3, "fold": -200`},
		`seam 0: its two sides give different folds`:            {`3.0`, `3, "fold": 20`, `"edge": 1`, `"edge": 1, "fold": 30`},
		`seam 0: piece "wrap" has no edge 7`:                    {`3.0`, `7`},
		`seam 0: each side must be`:                             {`3.0`, `2.5`},
		`seam 0: there is no piece named "warp"`:                {`"wrap", "edge": 1`, `"warp", "edge": 1`},
		`seam 0: joins edge 1 of piece "wrap" to itself`:        {`3.0`, `1`},
		`seam 0: must join two edges, not 1`:                    {`, {"panel": "wrap", "edge": 3.0}`, ``},
		`seam 0: only "right_wrong"`:                            {`3.0}`, `3}, "inside_out"`},
		`seam 0: joins edges of "wrap" and "wrap" that are lab`: {`3.0`, `2`, `[1, 2]`, `[1, 2], "label": "left_collar"`},
	} {
		if _, err := readTube(t, swaps...); err == nil || !strings.Contains(err.Error(), "tube_specification.json: "+want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAPatternIsReadHoweverItIsSaved(t *testing.T) {
	want, _ := readTube(t, "wrap", "前 é")
	text := strings.ReplaceAll(tube, "wrap", "前 é")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for _, saved := range []string{"\ufeff" + text, wide, "\r\n" + strings.ReplaceAll(text, "\n", "\r\n\r\n")} {
		if got, err := readTube(t, tube, saved); err != nil || !reflect.DeepEqual(got, want) || got.Pieces[0].Name != "前 é" {
			t.Errorf("%.40q is read as %+v, %v", saved, got, err)
		}
	}
}

func FuzzGarmentCodePattern(f *testing.F) {
	for _, swaps := range [][]string{
		slices.Concat(curvedHem(`{"type": "circle", "params": [30, 0, 1]}`), folds(`{"from": [10, 0], "to": [20, 30], "angle": -90}`)),
		curvedHem(`{"type": "cubic", "params": [[0.3, -0.1], [0.6, 0.1]]}`), curvedHem(`[0.5, -0.2]`), elasticHem(`{"length": 0.5}`), {`3.0}`, `3, "fold": 45}, "right_wrong"`},
	} {
		f.Add(strings.Join(strings.Fields(strings.NewReplacer(swaps...).Replace(tube)), ""))
	}
	path := filepath.Join(f.TempDir(), "a.json")
	f.Fuzz(func(t *testing.T, text string) {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		p, err := pattern.ReadGarmentCode(path)
		if err != nil {
			return
		}
		mesh, err := sew.Cut(p, max(0.06, float32(math.Sqrt(float64(p.Pieces[0].Area())))/8))
		if err == nil && (len(mesh.Triangles) == 0 || slices.ContainsFunc(mesh.Start, func(v mgl32.Vec3) bool { return !(v.Len() < 1000) })) {
			t.Errorf("it is cut as %+v", mesh)
		}
	})
}
