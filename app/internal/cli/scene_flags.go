package cli

import (
	"fmt"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

var spacings = fmt.Sprintf("%v to %v", 1000*scene.MinSpacing, 1000*scene.MaxSpacing)

// sceneFlags are the flags that change the scene. With no separator, a file's name may hold a comma.
type sceneFlags struct {
	Garment []string `sep:"none" placeholder:"NAME|FILE" help:"One of ${garments}, or a GarmentCode JSON pattern. Repeat it for layers, innermost first. The default is dress."`
	Fabric  []string `sep:"none" placeholder:"NAME|FILE" help:"One of ${fabrics}, or a fabric file. It is for the --garment before it, or for all if there is none."`
	Body    *string  `placeholder:"NAME|FILE" help:"One of ${bodies}, or a closed OBJ mesh in metres. The default is woman."`
	Spacing *float64 `placeholder:"MM" help:"Distance between cloth vertices, from ${spacings}. The default, ${defaultSpacing}, is for work; use 5 to 10 for a final drape."`
}

func (f *sceneFlags) check() error {
	switch {
	case slices.Contains(f.Garment, ""):
		return needsName("--garment")
	case slices.Contains(f.Fabric, ""):
		return needsName("--fabric")
	case f.Body != nil && *f.Body == "":
		return needsName("--body")
	case f.Spacing != nil && !(*f.Spacing >= 1000*scene.MinSpacing && *f.Spacing <= 1000*scene.MaxSpacing):
		return fmt.Errorf("--spacing must be from %s mm, not %v", spacings, *f.Spacing)
	}
	return nil
}

// needsName is for an empty value, which is most often a script's unset variable.
func needsName(flag string) error {
	return fmt.Errorf("%s needs a name, and was given an empty one", flag)
}

// apply makes the flags' edits. The command line tells which --garment each --fabric follows.
func (f *sceneFlags) apply(history *scene.History, line *kong.Context) {
	if f.Body != nil {
		history.Do(scene.SetBody(*f.Body))
	}
	if len(f.Garment) > 0 {
		history.Do(scene.Wear(f.Garment...))
	}
	if f.Spacing != nil {
		history.Do(scene.SetSpacing(float32(*f.Spacing / 1000)))
	}

	garmentsSeen, fabrics := 0, f.Fabric
	for _, word := range line.Path {
		switch {
		case word.Flag == nil:
		case word.Flag.Name == "garment":
			garmentsSeen++
		case word.Flag.Name == "fabric":
			for garment := range history.Scene().Garments {
				if garmentsSeen == 0 || garment == garmentsSeen-1 {
					history.Do(scene.SetFabric(garment, fabrics[0]))
				}
			}
			fabrics = fabrics[1:]
		}
	}
}
