package drape

import (
	"context"
	"fmt"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

// draftParts cuts a built-in garment for one body and hangs it round another, which is usually the same.
func draftParts(name string, g scene.Garment, wearer *bodies.Body) (pattern.Pattern, error) {
	design, _ := g.Design()
	if err := design.Check(); err != nil {
		return pattern.Pattern{}, err
	}
	size, err := bodies.Load(context.Background(), g.CutFor, nil)
	if err != nil {
		return pattern.Pattern{}, err
	}
	for _, b := range []*bodies.Body{wearer, size} {
		if b.Measurements == nil {
			return pattern.Pattern{}, fmt.Errorf("%s: the %s cannot be cut for it: %w", b.Asked.Source, name, b.Unmeasured)
		}
	}
	p, err := parts.Draft(name, design, cutterFigure(size.Measurements), cutterFigure(wearer.Measurements))
	if err != nil {
		return pattern.Pattern{}, fmt.Errorf("%s: %w", g.CutFor.Source, err)
	}
	return p, nil
}

func cutterFigure(m *measure.Measurements) parts.Figure {
	return parts.Figure{
		Bust: m.Bust, Waist: m.Waist, Hip: m.Hip, Neck: m.Neck, UpperArm: m.UpperArm,
		BackBust: m.BackBust, BackWaist: m.BackWaist, BackHip: m.BackHip,
		ArmpitHeight: m.ArmpitHeight, BustHeight: m.BustHeight, WaistHeight: m.WaistHeight,
		HipHeight: m.HipHeight, KneeHeight: m.KneeHeight,
		BackWaistLength: m.BackWaistLength, FrontWaistLength: m.FrontWaistLength, ArmLength: m.ArmLength,
		SideNeck: m.SideNeck, ShoulderTip: m.ShoulderTip, BustApex: m.BustApex, Nape: m.Nape,
		ArmDirection: m.ArmDirection, Centre: m.Centre, FrontZ: m.FrontZ, BackZ: m.BackZ,
		Height: m.Height, CrotchHeight: m.CrotchHeight, Floor: m.Floor,
		Head: m.Head, Underbust: m.Underbust, Wrist: m.Wrist, HighHip: m.HighHip, Thigh: m.Thigh, Knee: m.Knee, Calf: m.Calf, Ankle: m.Ankle,
		Crown: m.Crown, Armpit: m.Armpit, WristCentre: m.WristCentre, Crotch: m.Crotch, KneeCentre: m.KneeCentre, AnkleCentre: m.AnkleCentre,
	}
}
