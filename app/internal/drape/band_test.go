package drape

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

const postRadius = 0.1 // m

func written(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// post is an OBJ file of a cylinder 1.5 m tall.
func post(t *testing.T) string {
	const sides = 128
	var obj, top, bottom strings.Builder
	for i := range sides {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
		fmt.Fprintf(&obj, "v %g 0 %g\nv %[1]g 1.5 %[2]g\n", postRadius*sin, postRadius*cos)
		fmt.Fprintf(&top, " %d", 2*i+2)
		fmt.Fprintf(&bottom, " %d", 2*(sides-i)-1)
	}
	for i := range sides {
		next := (i + 1) % sides
		fmt.Fprintf(&obj, "f %d %d %d %d\n", 2*i+1, 2*next+1, 2*next+2, 2*i+2)
	}
	return written(t, "post.obj", fmt.Sprintf("%sf%s\nf%s\n", &obj, &top, &bottom))
}

// band is a pattern file of two strips that go round the post at 1 m, stretched by the given strain.
func band(t *testing.T, strain, depth float64) string {
	half := 100 * math.Pi * postRadius / (1 + strain) / 2
	panel := func(turn, z int) string {
		return fmt.Sprintf(`{"vertices": [[-%g, 0], [%[1]g, 0], [%[1]g, %[2]g], [-%[1]g, %[2]g]], "rotation": [0, %d, 0], "translation": [0, 100, %d],
			"edges": [{"endpoints": [0, 1]}, {"endpoints": [1, 2]}, {"endpoints": [2, 3]}, {"endpoints": [3, 0]}]}`, half, 100*depth, turn, z)
	}
	return written(t, "band.json", fmt.Sprintf(`{"properties": {"units_in_meter": 100}, "pattern": {"panels": {"front": %s, "back": %s}, "stitches": [
		[{"panel": "front", "edge": 1}, {"panel": "back", "edge": 3}], [{"panel": "front", "edge": 3}, {"panel": "back", "edge": 1}]]}}`,
		panel(0, 15), panel(180, -15)))
}

func TestABandFromFilesStaysUpAndPressesWithTensionOverRadius(t *testing.T) {
	body := post(t)
	for _, c := range []struct {
		fabric string
		strain float64
	}{{"jersey", 0.3}, {"denim", 0.1}, {"poplin", 0.1}} {
		frame := dress(t, scene.SetBody(body), scene.Wear(band(t, c.strain, 0.08)), scene.SetFabric(0, c.fabric), scene.SetSpacing(0.01)).worn()
		want := float64(frame.Outfit.Garments[0].Fabric.Weft) * c.strain / postRadius
		for _, got := range []float64{frame.Readings.MeanPressure, frame.Readings.MaxPressure, float64(slices.Min(frame.Pressure))} {
			t.Logf("%+v: %.1f Pa, expected %.1f", c, got, want)
			if !(math.Abs(got/want-1) < 0.05) {
				t.Errorf("%+v presses with %.1f Pa, not %.1f", c, got, want)
			}
		}
		if top := frame.top(); top < 1.07 {
			t.Errorf("%+v slid down to %.3f m", c, top)
		}
	}
}

func TestOneLightGarmentFallingOffIsNoticed(t *testing.T) {
	f := dress(t, scene.SetBody(post(t)), scene.Wear(band(t, 0.2, 0.3), band(t, -0.2, 0.04)))
	if _, err := f.Run(t.Context(), 4, func(Phase, float64) {}); err != nil {
		t.Fatal(err)
	}
	if r := f.frame().Readings; !r.FellOff || r.Floor > r.Weight/4 {
		t.Errorf("the loose band alone should lie on the floor: %+v", r)
	}
}
