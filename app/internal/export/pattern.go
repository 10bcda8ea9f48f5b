package export

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/patternfile"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
)

// PatternExtensions lists those of the files that a pattern can be written as.
func PatternExtensions() []string { return []string{".dxf", ".svg", ".pdf"} }

// Cutting draws a garment's pattern for cutting: as it is, or in each of some sizes. A change, unless it is nil, is made to each first.
func Cutting(g scene.Garment, wearer *bodies.Body, sizes []string, change func(*draft.Cutter)) (*patternfile.File, error) {
	var drafts []*draft.Draft
	var names []string
	sample := max(len(sizes)-1, 0) / 2
	for i := range max(len(sizes), 1) {
		sized, name := g, sizeOf(g, wearer)
		if len(sizes) > 0 {
			if g.Draft != nil {
				if _, err := g.Draft.InSize(sizes[i]); err != nil {
					return nil, fmt.Errorf("%s: %w", g.Source, err)
				}
			} else if _, err := measure.ParseSize(sizes[i]); err != nil {
				return nil, err
			}
			sized = scene.Scene{Body: wearer.Asked, Garments: []scene.Garment{g}}.With(scene.CutFor(0, sizes[i])).Garments[0]
			if name = sizeOf(sized, wearer); name == sizeOf(g, wearer) {
				sample = i
			}
		}
		d, err := drape.DraftOf(sized, wearer)
		if err == nil && change != nil {
			d, err = d.Change(false, change)
		}
		if err != nil {
			return nil, err
		}
		drafts, names = append(drafts, d), append(names, name)
	}
	f, err := patternfile.FromDrafts(drafts, names, sample)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", g.Source, err)
	}
	return f, nil
}

// sizeOf names the size that a garment is cut in, and is empty if it is made to measure.
func sizeOf(g scene.Garment, wearer *bodies.Body) string {
	if g.Draft != nil && g.Draft.Sizes != nil {
		return g.Draft.Sizes[g.Draft.Size]
	}
	if measure.LooksLikeSize(g.CutFor.Source) && (g.MadeToMeasure() || g.Sized(wearer.Asked)) {
		return g.CutFor.Source
	}
	return ""
}

// Pattern writes a file of the kind that the path's extension names, and returns its pages if it is a PDF. Only a DXF holds more than the sample size.
func Pattern(ctx context.Context, path string, f *patternfile.File, paper patternfile.Paper) (pages int, err error) {
	var data []byte
	switch strings.ToLower(filepath.Ext(path)) {
	case ".dxf":
		data = f.DXF(time.Now())
	case ".svg":
		data = f.SVG()
	case ".pdf":
		if data, pages, err = f.PDF(paper); err != nil {
			return 0, atomicfile.CannotWrite(path, err)
		}
	default:
		return 0, fmt.Errorf("%s: a pattern's name must end in one of %s", path, strings.Join(PatternExtensions(), " "))
	}
	return pages, Bytes(ctx, path, data)
}
