package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
)

// sceneFileFlags name the scene that a drape starts from, and the one that it is saved as.
type sceneFileFlags struct {
	Scene   *string `arg:"" optional:"" help:"A .pintuck file or a scene.json to drape. Flags change it. The default is the dress on the woman."`
	Version *string `placeholder:"NAME" help:"Drape the scene's version of this name."`
	Save    *string `placeholder:"FILE" help:"Also write the scene, with its drape, as a .pintuck file."`

	copies scenefile.Copies
}

func (f *sceneFileFlags) check() error {
	switch {
	case f.Scene != nil && *f.Scene == "":
		return needsName("SCENE")
	case f.Version != nil && f.Scene == nil:
		return errors.New("--version picks one of a scene's named versions, so it needs a scene")
	case f.Save != nil && !scenefile.HasExtension(*f.Save):
		return fmt.Errorf("--save needs a name that ends in %s, not %q", scenefile.Extension, *f.Save)
	}
	return nil
}

// open starts a history at the scene, or at its chosen version.
func (f *sceneFileFlags) open() (*scene.History, error) {
	if f.Scene == nil {
		return scene.NewHistory(scene.Default()), nil
	}
	if _, err := scene.Open(*f.Scene); err == nil && !scenefile.IsScene(*f.Scene) {
		return nil, fmt.Errorf("%s: is not a scene; give it with --garment, --fabric, --body or --motion", *f.Scene)
	}
	sc, err := scenefile.Open(*f.Scene)
	if err != nil {
		return nil, err
	}
	history := scene.NewHistory(sc)
	if f.Version == nil {
		return history, nil
	}
	at := slices.IndexFunc(sc.Versions, func(v scene.Version) bool { return v.Name == *f.Version })
	if at < 0 {
		at = slices.IndexFunc(sc.Versions, func(v scene.Version) bool { return strings.EqualFold(v.Name, *f.Version) })
	}
	if at < 0 {
		names := listed(sc.Versions, func(v scene.Version) string { return fmt.Sprintf("%q", v.Name) })
		return nil, fmt.Errorf("%s: has no version named %q; it has %s", *f.Scene, *f.Version, cmp.Or(names, "none"))
	}
	history.Do(scene.FlipTo(sc.Versions[at].Name, sc.Drape))
	return history, nil
}

// blame names the scene in an error that may come of it.
func (f *sceneFileFlags) blame(err error) error {
	if f.Scene == nil {
		return err
	}
	return fmt.Errorf("%s: %w", *f.Scene, err)
}

// startingDrape returns the drape that a scene was opened with, unless flags have since changed the body under it or the pieces in it.
func startingDrape(opened, now scene.Scene) *scene.Drape {
	if now.Body.Equal(opened.Body) && now.Pose == opened.Pose && now.Motion == opened.Motion &&
		slices.EqualFunc(now.Garments, opened.Garments, scene.Garment.SameCut) {
		return opened.Drape
	}
	return nil
}

// prepare takes copies of the scene's files and checks that it can be saved, so that a long drape does not find a fault at its end.
func (f *sceneFileFlags) prepare(sc scene.Scene) error {
	if f.Save == nil {
		return nil
	}
	if err := atomicfile.Check(*f.Save); err != nil {
		return err
	}
	f.copies.Keep(scenefile.Files(sc)...)
	return nil
}

func (f *sceneFileFlags) save(sc scene.Scene, lying *scene.Drape) error {
	if f.Save == nil {
		return nil
	}
	sc.Drape = nil
	if err := f.copies.Save(*f.Save, sc.Draped(lying)); err != nil {
		return err
	}
	fmt.Println("Saved as", *f.Save)
	return nil
}
