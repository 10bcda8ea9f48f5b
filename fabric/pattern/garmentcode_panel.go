package pattern

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// panel is a piece as GarmentCode writes it, in the file's own unit of length.
type panel struct {
	Vertices    []numbers   `json:"vertices"`
	Edges       []panelEdge `json:"edges"`
	Folds       []panelFold `json:"folds"`
	Rotation    numbers     `json:"rotation"` // degrees about the fixed x, then y, then z axis
	Translation numbers     `json:"translation"`
}

type panelEdge struct {
	Endpoints numbers         `json:"endpoints"`
	Curvature json.RawMessage `json:"curvature"` // an object, or in legacy files a list
	Label     string          `json:"label"`
	Elastic   json.RawMessage `json:"elastic"` // true, or an object
}

// numbers holds pointers so that a null is seen, and not read as 0.
type numbers []*float64

func (n numbers) are(count int) bool { return len(n) == count && !slices.Contains(n, nil) }

func (n numbers) point() plane.Point { return plane.Point{X: *n[0], Y: *n[1]} }

var rolesByLabel = map[string]Role{
	"lower_interface": Waist,
	"left_collar":     LeftCollar,
	"right_collar":    RightCollar,
	"strapless_top":   StraplessTop,
}

// panelFrame takes a point as the file gives it to the piece's coordinates.
type panelFrame struct {
	origin plane.Point
	metres float64 // in one unit of the file
}

func (f panelFrame) flat(p plane.Point) mgl32.Vec2 { return p.Sub(f.origin).Scale(f.metres).Vec() }

func (p panel) convert(props properties) (Piece, error) {
	frame := panelFrame{metres: 1 / props.UnitsInMetre}
	for i, vertex := range p.Vertices {
		if !vertex.are(2) {
			return Piece{}, fmt.Errorf("vertex %d must be two numbers", i)
		}
		if props.CentrePanels {
			frame.origin = frame.origin.Add(vertex.point().Scale(1 / float64(len(p.Vertices))))
		}
	}
	if err := p.checkLoop(); err != nil {
		return Piece{}, err
	}
	placement, err := p.placement(frame)
	if err != nil {
		return Piece{}, err
	}
	piece := Piece{Placement: placement}
	for i, edge := range p.Edges {
		from, to := p.ends(edge)
		curve, err := edge.curve(from, to, frame, props.absolute())
		if err != nil {
			return Piece{}, fmt.Errorf("edge %d: %w", i, err)
		}
		elastic, err := edge.elastic()
		if err != nil {
			return Piece{}, fmt.Errorf("edge %d: %w", i, err)
		}
		piece.Edges = append(piece.Edges, Edge{From: frame.flat(from), Curve: curve, Role: rolesByLabel[strings.ToLower(edge.Label)], Elastic: elastic})
	}
	piece.Folds, err = p.folds(frame)
	return piece, err
}

func (p panel) ends(edge panelEdge) (from, to plane.Point) {
	return p.Vertices[int(*edge.Endpoints[0])].point(), p.Vertices[int(*edge.Endpoints[1])].point()
}

func (p panel) checkLoop() error {
	for i, edge := range p.Edges {
		if !edge.Endpoints.are(2) {
			return fmt.Errorf("edge %d: endpoints must be two numbers", i)
		}
		for _, end := range edge.Endpoints {
			if !isIndex(*end) || *end < 0 || int(*end) >= len(p.Vertices) {
				return fmt.Errorf("edge %d: there is no vertex %g", i, *end)
			}
		}
	}
	for i, edge := range p.Edges {
		next := (i + 1) % len(p.Edges)
		_, end := p.ends(edge)
		if start, _ := p.ends(p.Edges[next]); start != end {
			return fmt.Errorf("its outline is open: edge %d does not begin where edge %d ends", next, i)
		}
	}
	return nil
}

func (p panel) placement(frame panelFrame) (Placement, error) {
	if !p.Rotation.are(3) {
		return Placement{}, errors.New("rotation must be three numbers")
	}
	if !p.Translation.are(3) {
		return Placement{}, errors.New("translation must be three numbers")
	}
	angle := func(axis int) float32 { return float32(math.Mod(*p.Rotation[axis], 360) * math.Pi / 180) }
	turn := mgl32.Rotate3DZ(angle(2)).Mul3(mgl32.Rotate3DY(angle(1))).Mul3(mgl32.Rotate3DX(angle(0)))
	// GarmentCode adds a centred panel's offset without turning it.
	origin := p.Translation.point().Add(frame.origin).Scale(frame.metres).Vec().Vec3(float32(*p.Translation[2] * frame.metres))
	return Placement{Origin: origin, X: turn.Col(0), Y: turn.Col(1)}, nil
}

func (e panelEdge) curve(from, to plane.Point, frame panelFrame, absolute bool) (Curve, error) {
	chord := to.Sub(from)
	relative := func(n numbers) plane.Point { return from.Add(chord.Scale(*n[0])).Add(chord.Left().Scale(*n[1])) }
	quadratic := func(control plane.Point) Curve {
		return Bezier{frame.flat(from.Towards(control, 2.0/3)), frame.flat(to.Towards(control, 2.0/3))}
	}
	kind, params, err := e.curvature()
	switch {
	case err != nil:
		return nil, err
	case kind == "legacy" && absolute:
		return quadratic(params[0].point()), nil
	case kind == "legacy" || kind == "quadratic":
		return quadratic(relative(params[0])), nil
	case kind == "cubic":
		return Bezier{frame.flat(relative(params[0])), frame.flat(relative(params[1]))}, nil
	case kind == "circle":
		return circleArc(chord.Len(), *params[0][0], *params[0][1] != 0, *params[0][2] != 0), nil
	}
	return nil, nil
}

// curvature returns the kind of the edge's curve, "" if it is straight, and as many numbers as that kind needs.
func (e panelEdge) curvature() (kind string, params []numbers, err error) {
	if len(e.Curvature) == 0 || bytes.Equal(e.Curvature, []byte("null")) {
		return "", nil, nil
	}
	var list numbers
	if json.Unmarshal(e.Curvature, &list) == nil && list.are(2) {
		return "legacy", []numbers{list}, nil
	}
	var object struct {
		Type   string          `json:"type"`
		Params json.RawMessage `json:"params"`
	}
	if json.Unmarshal(e.Curvature, &object) != nil {
		return "", nil, errors.New(`curvature must be [u, v] or {"type": ..., "params": ...}`)
	}
	kind = strings.ToLower(object.Type)
	switch kind {
	case "quadratic":
		params, err = controlPoints(object.Params, 1)
	case "cubic":
		params, err = controlPoints(object.Params, 2)
	case "circle":
		params, err = circleParams(object.Params)
	default:
		err = fmt.Errorf("curvature type %.40q is not quadratic, cubic or circle", object.Type)
	}
	return kind, params, err
}

func controlPoints(text json.RawMessage, count int) ([]numbers, error) {
	var points []numbers
	if json.Unmarshal(text, &points) != nil || len(points) != count || !points[0].are(2) || !points[count-1].are(2) {
		return nil, fmt.Errorf("the curve's params must be a list of %d [u, v]", count)
	}
	return points, nil
}

func circleParams(text json.RawMessage) ([]numbers, error) {
	var list numbers
	if json.Unmarshal(text, &list) != nil || !list.are(3) || *list[0] <= 0 {
		return nil, errors.New("a circle's params must be [radius above 0, large, right]")
	}
	return []numbers{list}, nil
}

// circleArc follows SVG's rule: a radius too small to span the chord grows until it does.
func circleArc(chord, radius float64, large, bulgesRight bool) Arc {
	angle := 2 * math.Asin(min(chord/(2*radius), 1))
	if large {
		angle = 2*math.Pi - angle
	}
	if bulgesRight {
		return Arc(angle)
	}
	return Arc(-angle)
}
