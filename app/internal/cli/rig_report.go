package cli

import (
	"fmt"
	"math"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/bonecloth"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

type rigReport struct {
	Vertices   int     `json:"vertices"`
	Triangles  int     `json:"triangles"`
	Bones      int     `json:"bones"`
	Pinned     int     `json:"pinned"`
	Vertical   int     `json:"vertical_strands"`
	Horizontal int     `json:"horizontal_strands"`
	Rings      int     `json:"rings"`
	Links      int     `json:"links"`
	Radius     float32 `json:"radius_m,omitzero"`
	Quality    string  `json:"quality"`
	Motion     string  `json:"motion,omitzero"`
	Wind       float32 `json:"wind_m_s"`
	Frames     int     `json:"frames"`
	Seconds    float64 `json:"seconds"`
	Stretch    float64 `json:"worst_stretch_percent"`
}

func newRigReport(sc scene.Scene, b *bonecloth.Baked) rigReport {
	c, rounded := b.Cloth, func(x float64) float64 { return math.Round(1000*x) / 1000 }
	r := rigReport{
		Vertices: len(c.Model.Points), Triangles: len(c.Model.Triangles), Bones: len(c.Skeleton), Pinned: b.Pinned,
		Vertical: len(c.Strands.Vertical), Horizontal: len(c.Strands.Horizontal), Links: len(c.Vertical) + len(c.Horizontal),
		Radius: c.Radius, Quality: sc.Workrooms.Rig.Quality.String(), Wind: sc.Room.Wind,
		Frames: len(b.Animation.Frames), Seconds: rounded(b.Seconds()), Stretch: rounded(100 * float64(b.Strain)),
	}
	for _, strand := range c.Strands.Horizontal {
		if strand.Ring() {
			r.Rings++
		}
	}
	if sc.Workrooms.Rig.Body {
		r.Motion = sc.Motion.Source
	}
	return r
}

func (c *rigCommand) summarise(sc scene.Scene, baked *bonecloth.Baked) error {
	r := newRigReport(sc, baked)
	if c.JSON {
		return printJSON(r)
	}
	fmt.Printf("%s: %d vertices on %d bones, %d of them pinned\n", printable(baked.Cloth.Model.Name), r.Vertices, r.Bones, r.Pinned)
	across, found := "horizontal strand", ""
	if r.Rings > 0 && r.Rings == r.Horizontal {
		across = "ring"
	}
	if r.Radius > 0 {
		found = fmt.Sprintf(", found within %g m", r.Radius)
	}
	fmt.Printf("%s and %s, with %s%s\n", userfile.Counted(r.Vertical, "vertical strand"), userfile.Counted(r.Horizontal, across), userfile.Counted(r.Links, "link"), found)
	moved := []string{r.Quality + " quality"}
	if r.Motion != "" {
		moved = append(moved, "motion "+printable(r.Motion))
	}
	if r.Wind > 0 {
		moved = append(moved, fmt.Sprintf("wind %g m/s", r.Wind))
	}
	fmt.Printf("%d frames over %.1f s (%s); no link was more than %.2f %% off its length\n", r.Frames, r.Seconds, strings.Join(moved, ", "), r.Stretch)
	for _, path := range []*string{c.Out, c.StrandsOut, c.Save} {
		if path != nil {
			fmt.Println("Written to", *path)
		}
	}
	return nil
}
