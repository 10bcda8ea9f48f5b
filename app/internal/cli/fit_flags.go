package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/fit"
	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/body/motion"
)

// trialFlags are the flags that say what is tried on whom, and by what it is judged.
type trialFlags struct {
	Sizes   listFlag    `placeholder:"A,B,…" help:"The sizes to cut, such as 160/84A,165/88A, or those of a graded DXF. The default is the garments as they are cut."`
	Bodies  listFlag    `placeholder:"A,B,…" help:"Whom to try them on: names, sizes or files, as for --body. A table gives each of its people."`
	Poses   listFlag    `placeholder:"A,B,…" help:"The poses to try them in, from ${poses}. The first is always tried, since ease is measured in it."`
	Band    *bandFlag   `placeholder:"NAME" help:"The comfort band that no region may be pressed beyond: ${bands}. The default is casual."`
	Target  *targetFlag `placeholder:"REGION=KPA" help:"Fix the fit to a mean pressure round a region, as in calf=0.5 or calf=18mmHg. The regions are ${regions}."`
	Against *string     `placeholder:"NAME|FILE" help:"A second design to try beside the first: one of the scene's versions, another scene, or a garment."`
}

// listFlag is names with commas or semicolons between them. A file's name may hold a comma too.
type listFlag []string

// Decode adds to the list, so the flag may be repeated.
func (l *listFlag) Decode(ctx *kong.DecodeContext) error {
	text, before := nextWord(ctx), len(*l)
	separator := ","
	if _, err := os.Stat(text); err != nil && !strings.Contains(text, separator) {
		separator = ";"
	}
	for words := strings.Split(text, separator); len(words) > 0; {
		const mostInName = 16
		taken := min(len(words), mostInName)
		for ; taken > 1; taken-- {
			if _, err := os.Stat(strings.Join(words[:taken], separator)); err == nil {
				break
			}
		}
		if name := strings.TrimSpace(strings.Join(words[:taken], separator)); name != "" {
			*l = append(*l, name)
		}
		words = words[taken:]
	}
	if len(*l) == before || strings.HasPrefix(text, "--") {
		return errors.New("needs at least one name")
	}
	return nil
}

// foldersFlag takes every word up to the next flag, so that a shell's out/* will do.
type foldersFlag []string

// Decode adds to the list.
func (f *foldersFlag) Decode(ctx *kong.DecodeContext) error {
	for _, word := range ctx.Scan.PopWhile(func(t kong.Token) bool { return t.IsValue() }) {
		*f = append(*f, word.String())
	}
	if len(*f) == 0 {
		return errors.New("needs the shards' folders")
	}
	return nil
}

type bandFlag scene.Band

// UnmarshalText reads the flag's value.
func (b *bandFlag) UnmarshalText(text []byte) error {
	found, err := choose("band", new(string(text)), scene.Bands(), scene.Band.String)
	if err == nil {
		*b = bandFlag(found[0])
	}
	return err
}

func bandWithLimit(b scene.Band) string { return fmt.Sprintf("%s (%g kPa)", b, b.Limit()/1000) }

type targetFlag scene.Compression

// UnmarshalText reads the flag's value.
func (t *targetFlag) UnmarshalText(text []byte) error {
	name, amount, ok := strings.Cut(string(text), "=")
	if !ok {
		return fmt.Errorf("needs a region and a pressure, as in calf=0.5, not %q", text)
	}
	region, err := choose("region", new(underscored(name)), scene.Regions(), scene.Region.String)
	if err == nil {
		t.Region = region[0]
		t.Pressure, err = view.ParsePressure(amount, view.UnitOf(scene.Pressure, scene.Legend{}), scene.MinTarget, scene.MaxTarget)
	}
	return err
}

func (f *trialFlags) check() error {
	if len(f.Sizes) > scene.MaxSizes {
		return fmt.Errorf("--sizes: %d are over the limit of %d", len(f.Sizes), scene.MaxSizes)
	}
	for i, name := range f.Poses {
		var err error
		if f.Poses[i], err = motion.ParsePose(name); err != nil {
			return fmt.Errorf("--poses: %w", err)
		}
	}
	if f.Against != nil && *f.Against == "" {
		return needsName("--against")
	}
	return nil
}

func (f *trialFlags) apply(ctx context.Context, history *scene.History) error {
	if f.Sizes != nil {
		history.Do(scene.TrySizes(f.Sizes...))
	}
	if f.Poses != nil {
		history.Do(scene.TryPoses(f.Poses...))
	}
	if f.Band != nil {
		history.Do(scene.SetBand(scene.Band(*f.Band)))
	}
	if f.Target != nil {
		history.Do(scene.SetTarget(scene.Compression(*f.Target)))
	}
	var wearers []scene.Body
	for _, name := range f.Bodies {
		asked := scene.Default().With(fromLibrary(library.Bodies, "", name, 0, scene.SetBody(name))).Body
		b, err := bodies.Load(ctx, asked, nil)
		if err != nil {
			return err
		}
		wearers = append(wearers, asked)
		for row := 1; row < len(b.People) && asked.Source == name; row++ {
			wearers = append(wearers, scene.Body{Source: name, Row: row})
		}
		if len(wearers) > scene.MaxBodies {
			return fmt.Errorf("%s: with it there are over %d bodies, which is the limit for a sheet; give a table with --population", name, scene.MaxBodies)
		}
	}
	if wearers != nil {
		history.Do(scene.TryBodies(wearers...))
	}
	return nil
}

// designs returns the scene's, and any that it is compared with.
func (f *trialFlags) designs(sc scene.Scene) ([]fit.Design, error) {
	if f.Against == nil {
		return fit.DesignsOf(sc), nil
	}
	name := *f.Against
	if at := slices.IndexFunc(sc.Versions, func(v scene.Version) bool { return strings.EqualFold(v.Name, name) }); at >= 0 {
		return fit.DesignsOf(sc.With(scene.CompareWith(sc.Versions[at].Name))), nil
	}
	if scenefile.IsScene(name) {
		other, err := scenefile.Open(name)
		return []fit.Design{{Scene: sc}, {Name: fit.Stem(name), Scene: other}}, err
	}
	bare := sc.Clone()
	bare.Garments, bare.Pins = nil, nil
	return []fit.Design{{Scene: sc}, {Scene: bare.With(scene.Wear(name), fromLibrary(library.Styles, "", name, 0, scene.ChangeGarment(0, name)))}}, nil
}
