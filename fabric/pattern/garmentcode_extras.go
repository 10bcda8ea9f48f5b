package pattern

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
)

// The keys read here are Pintuck's own. GarmentCode has no folds and no elastic.

type panelFold struct {
	From  numbers  `json:"from"`
	To    numbers  `json:"to"`
	Angle *float64 `json:"angle"` // degrees
}

func radians(degrees float64) float32 { return float32(degrees * math.Pi / 180) }

func (p panel) folds(frame panelFrame) (folds []Fold, err error) {
	for i, fold := range p.Folds {
		if !fold.From.are(2) || !fold.To.are(2) || fold.Angle == nil {
			return nil, fmt.Errorf(`fold %d must be {"from": [X, Y], "to": [X, Y], "angle": DEGREES}`, i)
		}
		folds = append(folds, Fold{From: frame.flat(fold.From.point()), To: frame.flat(fold.To.point()), Angle: radians(*fold.Angle)})
	}
	return folds, nil
}

func (e panelEdge) elastic() (Elastic, error) {
	usual := WaistElastic()
	switch string(e.Elastic) {
	case "", "null", "false":
		return Elastic{}, nil
	case "true":
		return usual, nil
	}
	tape := struct {
		Length    float32 `json:"length"`
		Width     float32 `json:"width_mm"`
		Stiffness float32 `json:"stiffness_n"`
	}{usual.Length, usual.Width * 1000, usual.Stiffness}
	decoder := json.NewDecoder(bytes.NewReader(e.Elastic))
	decoder.DisallowUnknownFields() // every key has a default, so a mistyped one would pass unseen
	if decoder.Decode(&tape) != nil {
		return Elastic{}, errors.New(`elastic must be true, or an object with numbers for any of "length", "width_mm" and "stiffness_n"`)
	}
	return Elastic{tape.Length, tape.Width / 1000, tape.Stiffness}, nil
}
