package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
)

var spacings = fmt.Sprintf("%v to %v", 1000*scene.MinSpacing, 1000*scene.MaxSpacing)

// sceneFlags are the flags that change the scene. With no separator, a file's name may hold a comma.
type sceneFlags struct {
	Garment []string      `sep:"none" placeholder:"NAME|FILE" help:"One of ${garments}, or a pattern: DXF, SVG or GarmentCode JSON. Repeat it for layers, innermost first. The default is dress."`
	Fabric  []string      `sep:"none" placeholder:"NAME|FILE" help:"One of ${fabrics}, a fabric file or a U3M material. It is for the --garment before it, or for all if there is none."`
	Part    []partFlag    `sep:"none" placeholder:"SLOT=NAME|FILE|none" help:"Change a part of a ready garment, as in sleeve=puff or skirt=circle,length=0.5. The sliders length, ease and flare go from -1 to 1, and some parts' ease further. It goes with a --garment as --fabric does. The parts are ${parts}."`
	Piece   []pieceFlag   `sep:"none" placeholder:"PIECE=FABRIC" help:"Cut the piece of that name, or all that have it in their names, in another fabric, as in sleeve=denim. It goes with a --garment as --fabric does."`
	Elastic []elasticFlag `sep:"none" placeholder:"[OPENING=]PERCENT|none" help:"How much shorter the elastic at the neckline, cuffs, waist (the default) or hem is, up to ${maxElastic}. Unasked, a stretchy waist gets 15. It goes with a --garment as --fabric does."`
	Fold    []foldFlag    `sep:"none" placeholder:"DEGREES" help:"Press every pleat, collar and lapel to this angle from flat, and not to the pattern's. It goes with a --garment as --fabric does."`
	Size    []string      `sep:"none" placeholder:"CODE" help:"Cut a built-in garment in this size, such as 160/84A, and not for the body; or a graded DXF in one of its own sizes. It goes with a --garment as --fabric does."`
	Reading readingFlags  `embed:""`
	Trims   trimFlags     `embed:""`
	Body    *string       `placeholder:"NAME|SIZE|FILE" help:"${bodySources}"`
	Shape   bodyFlags     `embed:""`
	Stance  poseFlags     `embed:""`
	Form    bool          `help:"Make the body a dress form, with no head or arms."`
	Spacing *float64      `placeholder:"MM" help:"Distance between cloth vertices, from ${spacings}. The default, ${defaultSpacing}, is for work; use 5 to 10 for a final drape."`
	Solver  *solverFlag   `placeholder:"garment|springs" help:"How the cloth is moved. The default, garment, has the fabric's real stiffness. With springs it is masses on springs, in explicit steps: slower, and a woven stretches more and presses less."`
	Room    roomFlags     `embed:""`
}

func (f *sceneFlags) check() error {
	switch {
	case slices.Contains(f.Garment, ""):
		return needsName("--garment")
	case slices.Contains(f.Fabric, ""):
		return needsName("--fabric")
	case f.Body != nil && *f.Body == "":
		return needsName("--body")
	case f.Form && f.Stance.needJoints():
		return errors.New("--form cannot go with a pose or a motion, for a dress form has no joints")
	case f.Spacing != nil && !(*f.Spacing >= 1000*scene.MinSpacing && *f.Spacing <= 1000*scene.MaxSpacing):
		return fmt.Errorf("--spacing must be from %s mm, not %v", spacings, *f.Spacing)
	}
	return cmp.Or(f.Reading.check(), f.Shape.check(), f.Stance.check(), f.Room.check())
}

// needsName is for an empty value, which is most often a script's unset variable.
func needsName(flag string) error {
	return fmt.Errorf("%s needs a name, and was given an empty one", flag)
}

// edit makes all the flags' edits. The garments of a saved scene keep their cut on another body.
func (f *sceneFlags) edit(ctx context.Context, history *scene.History, line *kong.Context, saved bool) error {
	f.Shape.keepCut = saved
	if err := f.apply(history, line); err != nil {
		return err
	}
	if err := f.Trims.chooseColourways(history); err != nil {
		return err
	}
	if _, err := loadBody(ctx, history.Scene().Body); err != nil {
		return err
	}
	if f.Form {
		history.Do(scene.ShowForm(true))
	}
	return f.Stance.apply(history)
}

// apply makes the flags' edits, all but the pose's. The command line tells which --garment each --fabric, or the like, follows.
func (f *sceneFlags) apply(history *scene.History, line *kong.Context) error {
	if f.Body != nil {
		history.Do(fromLibrary(library.Bodies, "", *f.Body, 0, scene.SetBody(*f.Body)))
	}
	f.Shape.apply(history, f.Stance.needJoints())
	if len(f.Garment) > 0 {
		history.Do(scene.Wear(f.Garment...))
	}
	for layer, name := range f.Garment {
		history.Do(fromLibrary(library.Styles, "", name, layer, scene.ChangeGarment(layer, name)))
	}
	if err := f.Reading.apply(history, line); err != nil {
		return err
	}
	if f.Spacing != nil {
		history.Do(scene.SetSpacing(float32(*f.Spacing / 1000)))
	}
	if f.Solver != nil {
		history.Do(scene.SetSolver(scene.Solver(*f.Solver)))
	}

	f.Room.apply(history)

	chosen := make([][]partFlag, len(history.Scene().Garments))
	var failure error
	eachForGarment(line, len(chosen), func(name string, nth, garment int) {
		switch name {
		case "fabric":
			history.Do(fromLibrary(library.Fabrics, "", f.Fabric[nth], garment, scene.SetFabric(garment, f.Fabric[nth])))
		case "part":
			if chosen[garment] = append(chosen[garment], f.Part[nth]); history.Scene().Garments[garment].Draft != nil {
				failure = fmt.Errorf("%s: is a whole pattern, and has no slots for parts", history.Scene().Garments[garment].Source)
			}
		case "piece":
			history.Do(scene.SetPieceFabric(garment, f.Piece[nth].Fabric, f.Piece[nth].Name))
		case "elastic":
			history.Do(scene.SetElastic(garment, f.Elastic[nth].opening, f.Elastic[nth].Elastic))
		case "size":
			failure = cmp.Or(failure, checkSize(history.Scene().Garments[garment], f.Size[nth]))
			history.Do(scene.CutFor(garment, f.Size[nth]))
		case "fold":
			history.Do(scene.PressFolds(garment, float32(f.Fold[nth])))
		default:
			f.Trims.apply(history, name, nth, garment)
		}
	})
	for garment, flags := range chosen {
		applyParts(history, garment, flags)
	}
	return failure
}

// eachForGarment visits each flag of a command line, with how many of its name came before, for the --garment before it or else for all.
func eachForGarment(line *kong.Context, garments int, visit func(name string, nth, garment int)) {
	seen := map[string]int{}
	for _, word := range line.Path {
		if word.Flag == nil {
			continue
		}
		for garment := range garments {
			if seen["garment"] == 0 || garment == seen["garment"]-1 {
				visit(word.Flag.Name, seen[word.Flag.Name], garment)
			}
		}
		seen[word.Flag.Name]++
	}
}

// checkSize refuses a size that a garment cannot be cut in.
func checkSize(g scene.Garment, size string) error {
	if g.Draft == nil {
		return checkCodes("--size", size)
	}
	if _, err := g.Draft.InSize(size); err != nil {
		return fmt.Errorf("%s: %w", g.Source, err)
	}
	return nil
}

func checkCodes(flag string, sizes ...string) error {
	for _, code := range sizes {
		if _, err := measure.ParseSize(code); err != nil {
			return fmt.Errorf("%s: %w", flag, err)
		}
	}
	return nil
}

// checkSizes refuses what is no size code, unless it could be the size of a nest: one of the garments, or in a saved scene.
func (f *sceneFlags) checkSizes(saved bool, tried ...string) error {
	if saved || slices.ContainsFunc(f.Garment, func(source string) bool { return !slices.Contains(scene.GarmentNames(), strings.ToLower(source)) }) {
		return nil
	}
	return cmp.Or(checkCodes("--size", f.Size...), checkCodes("--sizes", tried...))
}
