package cli

import (
	"context"
	"errors"
	"fmt"
	"image"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/export"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/render"
)

// pictureFlags are the flags that light and frame a drape's portrait.
type pictureFlags struct {
	Light     *string         `placeholder:"NAME|FILE" help:"One of the studios ${studios}, or a panorama (.hdr)."`
	LightTurn *float32        `placeholder:"DEGREES" help:"Turn the light towards the camera's right, or with a minus to its left."`
	Exposure  *float32        `placeholder:"STOPS" help:"Brighten or darken the picture, by up to ${mostExposure}."`
	Picture   pictureSizeFlag `placeholder:"WxH" help:"The size of drape.png in pixels, up to 16384 a side. The default is 1200x1600."`
	Clear     bool            `help:"Give drape.png a clear background."`
	Turntable string          `placeholder:"FILE" help:"Also write a GIF of the figure turning round."`
}

func (f *pictureFlags) check() error {
	switch {
	case f.Light != nil && *f.Light == "":
		return needsName("--light")
	case f.LightTurn != nil && !(*f.LightTurn >= -360 && *f.LightTurn <= 360):
		return fmt.Errorf("--light-turn must be from -360 to 360 degrees, not %v", *f.LightTurn)
	case f.Exposure != nil && !(*f.Exposure >= -scene.MostExposure && *f.Exposure <= scene.MostExposure):
		return fmt.Errorf("--exposure must be from -%d to %[1]d stops, not %v", scene.MostExposure, *f.Exposure)
	}
	return needsExtension("--turntable", f.Turntable, ".gif")
}

// apply makes the flags' edit, and reads the light, so that a long drape does not find a fault in it at its end.
func (f *pictureFlags) apply(history *scene.History) (export.Shoot, error) {
	light := history.Scene().Workrooms.Light
	light.Source, light.Turn, light.Exposure = given(light.Source, f.Light), given(light.Turn, f.LightTurn), given(light.Exposure, f.Exposure)
	history.Do(scene.SetLight(light))
	environment, err := view.Environment(light.Source)
	if err == nil && f.Turntable != "" {
		err = prepareFile(f.Turntable)
	}
	return export.Shoot{Lighting: view.Lighting(light, environment), Size: image.Point(f.Picture), Clear: f.Clear}, err
}

func (f *pictureFlags) film(ctx context.Context, frame *drape.Frame, lighting render.Lighting) error {
	if f.Turntable == "" {
		return nil
	}
	counter := newCounter("Filming, part")
	err := export.Offscreen(render.Photo, func(studio export.Studio) error {
		return studio.Turntable(ctx, f.Turntable, frame, lighting, func(done float32) { counter.update(int(100*done), 100) })
	})
	switch counter.finish(); {
	case errors.Is(err, context.Canceled):
		return haltedError("interrupted; the drape was written, but not " + f.Turntable)
	case err != nil && !strings.HasPrefix(err.Error(), f.Turntable):
		return fmt.Errorf("%s: %w", f.Turntable, err)
	case err != nil:
		return err
	}
	fmt.Println("Turntable:", f.Turntable)
	return nil
}

type pictureSizeFlag image.Point

// UnmarshalText reads the flag's value.
func (f *pictureSizeFlag) UnmarshalText(text []byte) error {
	size, err := export.ParseSize(string(text))
	*f = pictureSizeFlag(size)
	return err
}
