package pattern_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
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
