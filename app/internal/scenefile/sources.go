package scenefile

import (
	"os"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/trims"
	"github.com/pintuck-cloth/pintuck/body/mannequin"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/body/motion"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/render"
)

// files is where the files that a scene names go as it is written, or come from as it is read.
type files interface {
	// source turns a file's path in the scene into its name in scene.json, or the other way round.
	source(name string) (string, error)
	// drape does the same for the drape and the name of its file, filling in the one that is missing.
	drape(d **scene.Drape, name *string) error
	// draft does the same for a garment's own pattern.
	draft(d **draft.Draft, name *string) error
	// sculpt does the same for its sculpting.
	sculpt(s **scene.Sculpt, name *string) error
}

// sourceKind is what a source stands for, and the names that are built in.
type sourceKind struct {
	noun  string
	names func() []string
}

var (
	bodySource    = sourceKind{"body", mannequin.Names}
	motionSource  = sourceKind{"motion", motion.ClipNames}
	garmentSource = sourceKind{"garment", scene.GarmentNames}
	fabricSource  = sourceKind{"fabric", fabric.Names}
	lightSource   = sourceKind{"studio", render.Studios}
	pictureSource = sourceKind{"picture", func() []string { return namesOf(trims.Prints(), func(p scene.Print) string { return p.Source }) }}
)

func partSource(slot parts.Slot) sourceKind {
	return sourceKind{slot.String(), func() []string {
		return append(namesOf(slot.Parts(), func(p parts.Part) string { return p.Name }), noPart)
	}}
}

func (k sourceKind) builtIn(source string) bool {
	if _, err := measure.ParseSize(source); err == nil && k.noun == bodySource.noun {
		return true
	}
	return slices.ContainsFunc(k.names(), func(name string) bool { return strings.EqualFold(name, source) })
}

func looksLikePath(source string) bool { return strings.ContainsAny(source, `./\`) }

// source describes a built-in name, or the path of a file.
func (f *form) source(key string, source *string, kind sourceKind) {
	if !f.reading {
		stored := f.locate(key, *source, kind)
		f.text(key, &stored)
	} else if f.text(key, source); f.err == nil {
		*source = f.locate(key, *source, kind)
	}
}

func (f *form) locate(key, source string, kind sourceKind) string {
	if source == "" || kind.builtIn(source) {
		return source
	}
	if trimmed := strings.TrimSpace(source); f.reading && kind.builtIn(trimmed) {
		return trimmed
	}
	if !looksLikePath(source) && (f.reading || !exists(source)) {
		f.refuse(key, "there is no %s named %.40q; the built-in ones are %s", kind.noun, source, strings.Join(kind.names(), ", "))
		return source
	}
	located, err := f.files.source(source)
	if err != nil && kind.noun == bodySource.noun && measure.LooksLikeSize(source) {
		_, err = measure.ParseSize(source)
	}
	if err != nil {
		f.refuse(key, "%w", err)
	}
	return located
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// drape describes the name of the file that holds a design's drape.
func (f *form) drape(key string, sc *scene.Scene) {
	var name string
	if f.reading {
		f.text(key, &name)
	}
	if f.err != nil || name == "" && sc.Drape == nil {
		return
	}
	err := f.files.drape(&sc.Drape, &name)
	if err == nil {
		err = checkDrape(sc.Drape, len(sc.Garments))
	}
	if err != nil {
		f.refuse(key, "%w", err)
	}
	f.put(key, name, true)
}
