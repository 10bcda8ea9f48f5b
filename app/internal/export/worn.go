package export

import (
	"bytes"
	"errors"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
)

// WornRig keeps a frame's garments as they lie, with their look, and returns the rig that gives them bones on the figure.
func WornRig(frame *drape.Frame) (scene.Rig, error) {
	return WornLayers(frame, drape.Span{End: len(frame.Outfit.Garments)})
}

// WornLayers is WornRig for some of the garments.
func WornLayers(frame *drape.Frame, layers drape.Span) (scene.Rig, error) {
	switch {
	case len(frame.Outfit.Garments) == 0:
		return scene.Rig{}, errors.New("the figure wears nothing, so there is no garment to rig")
	case !finite(frame):
		return scene.Rig{}, errors.New("the simulation broke down and left no cloth to rig; try another spacing or fabric")
	}
	var file bytes.Buffer
	if err := writeLayers(&file, frame, layers, false); err != nil { // yarns are too fine for a game, and would swell the scene
		return scene.Rig{}, err
	}
	path, err := scenefile.Stash(frame.Outfit.Garments[layers.End-1].Name+".glb", file.Bytes())
	rig := scene.NewRig(path)
	rig.Worn, rig.Body, rig.Stance = true, true, frame.Figure.Stance
	return rig, err
}
