package view

import (
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/render"
)

type recorder struct{ cloth render.Cloth }

func (r *recorder) SetBody(render.Body)     {}
func (r *recorder) SetCloth(c render.Cloth) { r.cloth = c }

func TestEachGarmentKeepsItsTrianglesAndFabric(t *testing.T) {
	satin := fabric.Look{Gloss: 1}
	frame := &drape.Frame{Figure: &drape.Figure{}, Outfit: &drape.Outfit{Garments: []drape.Garment{
		{Triangles: drape.Span{Start: 0, End: 4}},
		{Triangles: drape.Span{Start: 4, End: 10}, Fabric: fabric.Fabric{Look: satin}},
	}}}
	var stage recorder
	Show(&stage, frame)
	if got, want := stage.cloth.Garments[1], (render.Garment{First: 4, Count: 6, Look: satin}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestOnlyTheChosenPinIsHighlighted(t *testing.T) {
	pins := Pins(&drape.Frame{Pins: []drape.HeldPin{{ID: 7, OnBody: true}, {ID: 2}}}, 2)
	if pins[0] != (render.Pin{OnBody: true}) || pins[1] != (render.Pin{Highlighted: true}) {
		t.Errorf("got %+v", pins)
	}
}
