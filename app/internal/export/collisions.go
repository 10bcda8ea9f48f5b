package export

import (
	"encoding/json"
	"io"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/sim"
)

const collisionsFile = "collisions.json"

// collisionReport is collisions.json.
type collisionReport struct {
	Vertices   []funnelStage `json:"vertices_against_body"`
	Triangles  []funnelStage `json:"triangles_against_body"`
	Self       []funnelStage `json:"cloth_against_cloth"`
	Excused    int           `json:"vertices_not_searched"`
	Ellipsoids []int         `json:"ellipsoids_by_level"`
	Cells      struct {
		Width float32 `json:"width_m"`
		Body  int     `json:"body"`
		Cloth int     `json:"cloth"`
		Both  int     `json:"both"`
	} `json:"cells"`
}

type funnelStage struct {
	Stage string `json:"stage"`
	Left  int64  `json:"left"`
	Saved int64  `json:"saved"`
}

func writeCollisions(w io.Writer, c *drape.Collisions) error {
	r := collisionReport{Vertices: funnelOf(c.Vertices), Triangles: funnelOf(c.Triangles), Self: funnelOf(c.Self), Excused: c.Excused}
	for _, level := range c.To {
		r.Ellipsoids = append(r.Ellipsoids, len(level))
	}
	counts := c.CountCells()
	r.Cells.Width, r.Cells.Body, r.Cells.Cloth, r.Cells.Both = c.CellWidth, counts[drape.BodyCell], counts[drape.ClothCell], counts[drape.SharedCell]
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r)
}

func funnelOf(stages []sim.Stage) (funnel []funnelStage) {
	for i, stage := range stages {
		funnel = append(funnel, funnelStage{stage.Name, stage.Left, max(0, stages[max(i-1, 0)].Left-stage.Left)})
	}
	return funnel
}
