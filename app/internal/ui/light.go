//go:build cgo

package ui

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
	"github.com/pintuck-cloth/pintuck/render"
)

// environment is the light that was last read.
type environment struct {
	*render.Environment // nil for the usual studio
	source              string
	reading             bool // another
}

func (e *editor) lighting() render.Lighting {
	return view.Lighting(e.scene.Workrooms.Light, e.environment.Environment)
}

// tendLight reads the scene's light off the GL thread. One that cannot be read is taken back.
func (e *editor) tendLight() {
	wanted := e.scene.Workrooms.Light.Source
	if e.environment.reading || wanted == e.environment.source {
		return
	}
	e.environment.reading = true
	e.errands.start(func(context.Context) func() {
		read, err := view.Environment(wanted)
		return func() {
			if e.environment.reading = false; err == nil {
				e.environment = environment{Environment: read, source: wanted}
			} else if e.scene.Workrooms.Light.Source == wanted {
				e.history.Retract(e.scene, e.scene.With(scene.SetStudio(e.environment.source)))
				e.sendScene()
				e.notice = problem(err)
			}
		}
	})
}

func (e *editor) lightControls(column *box) {
	light := e.scene.Workrooms.Light
	e.headingWith(column, "Light", action{name: "Open a light", icon: "open", tip: "Light the figure with a panorama of your own (.hdr)", disabled: e.asking, run: func() {
		e.askForPath("Choose a panorama", func(path string) { e.openFiles(path) }, filterFor("Panoramas", scene.LightFile.Extensions()))
	}})
	tips := []string{"Soft, neutral light, in which colours are true", "A large, cool window on the left", "A warm spotlight in a dark room"}
	var studios []action
	for i, name := range render.Studios() {
		studios = append(studios, action{
			name: userfile.Capitalised(name), tip: tips[i], chosen: strings.EqualFold(cmp.Or(light.Source, render.Studios()[0]), name),
			run: func() { e.edit(scene.SetStudio(name)) },
		})
	}
	if e.segments(column.cutTop(controlHeight+2), studios...); scene.KindOfFile(light.Source) == scene.LightFile {
		e.text(column.cutTop(lineHeight+gap/2), small, indigo, flushLeft, "Lit by "+filepath.Base(light.Source))
	}
	column.cutTop(gap / 2)
	turned := e.dial(column, quantity{"Turn", fmt.Sprintf("%.0f", light.Turn), "°", "Move the light round the figure"}, &light.Turn, -180, 180, 0.2)
	if e.dial(column, quantity{"Exposure", fmt.Sprintf("%.1f", light.Exposure), "stops", "Each stop doubles the light"}, &light.Exposure, -scene.MostExposure, scene.MostExposure, 10) || turned {
		e.dragEdit(scene.SetLight(light))
	}
	column.cutTop(gap / 2)
	var choices []action
	for _, d := range details {
		choices = append(choices, action{name: d.name + " detail", label: d.name, tip: d.tip, chosen: e.viewport.stage.quality == d.quality, run: func() {
			if err := e.viewport.stage.setQuality(d.quality); err != nil {
				e.notice = problem(err)
			} else {
				e.settings.Detail = d.name
			}
		}})
	}
	e.segments(e.labelled(column, "Detail"), choices...)
}

// detail is how much the 3D view draws.
type detail struct {
	name, tip string
	quality   render.Quality
}

var details = []detail{
	{"Auto", "Full with a graphics card. Without one, light while anything moves", render.Live},
	{"Light", "Leave out weaves, stitches and creases, to keep an old laptop quick", render.Light},
	{"Full", "Draw everything, all the time", render.Full},
}

func (s settings) quality() render.Quality {
	return details[slices.IndexFunc(details, func(d detail) bool { return d.name == s.Detail })].quality
}
