package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/export"
	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/app/internal/patternfile"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
)

type patternCommand struct {
	Source string   `arg:"" placeholder:"NAME|FILE" help:"One of ${garments}, a pattern (DXF, SVG or GarmentCode JSON), or a scene."`
	Size   *string  `placeholder:"CODE" help:"The size: a code such as 160/84A for a built-in garment, or one of a graded DXF's."`
	Sizes  listFlag `placeholder:"A,B,…" help:"The sizes of a nest, for a DXF. Unasked, a graded pattern is written with all of its own."`
	Body   *string  `placeholder:"NAME|SIZE|FILE" help:"Whom a built-in garment is made to measure for. ${bodySources}"`
	Layer  int      `default:"1" placeholder:"N" help:"Which of a scene's garments, from 1 for the innermost."`

	Reading   readingFlags `embed:""`
	Allowance *float64     `placeholder:"MM" help:"Give every edge this seam allowance. Unasked, each keeps its own, and a built-in garment has none."`
	Hem       *float64     `placeholder:"MM" help:"Give the edges that are not sewn this allowance instead."`
	Width     float64      `default:"150" placeholder:"CM" help:"The width of the cloth whose length is worked out."`
	Paper     paperFlag    `default:"a4" placeholder:"a4|letter|a0" help:"The pages of a PDF."`
	Out       *string      `placeholder:"FILE" help:"Write the pattern, as a .dxf, an .svg or a .pdf."`
	JSON      bool         `name:"json" help:"Print the figures as JSON."`
}

// Help adds to the command's --help.
func (*patternCommand) Help() string {
	return `Areas are inside the cut line, with each piece counted once as it is drawn.

Examples:

	pintuck pattern shirt.dxf --json
	pintuck pattern dress --size 165/88A --allowance 10 --hem 25 --paper a0 --out dress.pdf
	pintuck pattern skirt --sizes 160/68A,165/72A,170/76A --allowance 10 --out skirt.dxf`
}

type paperFlag patternfile.Paper

// UnmarshalText reads the flag's value.
func (p *paperFlag) UnmarshalText(text []byte) error {
	found, err := choose("paper", new(string(text)), patternfile.Papers(), func(p patternfile.Paper) string { return strings.ToLower(p.Name) })
	if err == nil {
		*p = paperFlag(found[0])
	}
	return err
}

func (c *patternCommand) writes(extension string) bool {
	return c.Out != nil && strings.EqualFold(filepath.Ext(*c.Out), extension)
}

// Validate refuses values that make no sense, before any work is done.
func (c *patternCommand) Validate() error {
	outside := func(mm *float64) bool { return mm != nil && !(*mm >= 0 && *mm <= widestAllowance) }
	switch {
	case c.Out != nil && !slices.ContainsFunc(export.PatternExtensions(), c.writes):
		return fmt.Errorf("--out needs a name that ends in one of %s, not %q", strings.Join(export.PatternExtensions(), " "), *c.Out)
	case c.Sizes != nil && (c.Size != nil || !c.writes(".dxf")):
		return errors.New("--sizes makes a nest, so it needs --out with a .dxf, and no --size")
	case len(c.Sizes) > scene.MaxSizes:
		return fmt.Errorf("--sizes: %d are over the limit of %d", len(c.Sizes), scene.MaxSizes)
	case outside(c.Allowance) || outside(c.Hem):
		return fmt.Errorf("--allowance and --hem must be from 0 to %d mm", widestAllowance)
	case c.Hem != nil && c.Allowance == nil:
		return errors.New("--hem needs --allowance for the other edges")
	case !(c.Width >= 100*patternfile.NarrowestCloth && c.Width <= 100*patternfile.WidestCloth):
		return fmt.Errorf("--width must be from %g to %g cm, not %v", 100*patternfile.NarrowestCloth, 100*patternfile.WidestCloth, c.Width)
	case c.Body != nil && *c.Body == "":
		return needsName("--body")
	}
	return c.Reading.check()
}

// Run measures the pattern, and writes it.
func (c *patternCommand) Run(line *kong.Context) error {
	if c.Source == "" {
		return needsName("pattern")
	}
	ctx, stop := untilInterrupted()
	defer stop()
	var report patternReport
	var f *patternfile.File
	var err error
	if r := c.Reading.perGarment(line, 1)[0]; scene.KindOfFile(c.Source) == scene.PatternFile {
		f, err = c.fromFile(ctx, r, &report)
	} else if r.given {
		err = errNothingToRead
	} else {
		f, err = c.fromScene(ctx, &report)
	}
	if err != nil {
		return err
	}
	report.measure(f, c.Width)
	if c.Out != nil {
		if report.Pages, err = export.Pattern(ctx, *c.Out, f, patternfile.Paper(c.Paper)); err != nil {
			return err
		}
	}
	if remark := f.PDFRemark(); remark != "" && c.writes(".pdf") {
		report.remarks = append(report.remarks, remark)
	}
	for _, remark := range report.remarks {
		tell(c.Source + ": " + remark)
	}
	if c.JSON {
		return printJSON(report)
	}
	report.print()
	if c.Out != nil {
		fmt.Println("Written to", *c.Out)
	}
	return nil
}

// wanted returns the sizes that are asked for, given all that a nest has. It is nil for the garment as it is.
func (c *patternCommand) wanted(nest []string) []string {
	switch {
	case c.Size != nil:
		return []string{*c.Size}
	case c.Sizes == nil && c.writes(".dxf"):
		return nest
	}
	return c.Sizes
}

// fromFile keeps the pieces as they are drawn, unless they are to have other allowances, which go by their seams.
func (c *patternCommand) fromFile(ctx context.Context, r reading, report *patternReport) (*patternfile.File, error) {
	f, err := patternfile.Read(c.Source, r.Options)
	if err != nil {
		return nil, err
	}
	d, err := f.Suggested(r.leaveOut...)
	if err == nil {
		report.Unit, report.UnitReason, report.Suggested, report.Sizes = f.Reading.Unit, f.Reading.Why, len(d.Seams), f.SizeNames()
		report.worn, report.remarks = d, f.Remarks()[1:]
		if c.Allowance != nil {
			return c.cut(ctx, scene.Default().Body, scene.Garment{Source: c.Source, Draft: d})
		}
		f, err = f.Only(c.wanted(f.SizeNames()), r.leaveOut)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.Source, err)
	}
	return f, nil
}

func (c *patternCommand) fromScene(ctx context.Context, report *patternReport) (*patternfile.File, error) {
	sc := scene.Default()
	if scenefile.IsScene(c.Source) {
		var err error
		if sc, err = scenefile.Open(c.Source); err != nil {
			return nil, err
		}
	} else {
		sc = sc.With(fromLibrary(library.Styles, "", c.Source, 0, scene.ChangeGarment(0, c.Source)))
	}
	if c.Body != nil {
		sc = sc.With(fromLibrary(library.Bodies, "", *c.Body, 0, scene.SetBody(*c.Body)), scene.Recut())
	}
	if c.Layer < 1 || c.Layer > len(sc.Garments) {
		return nil, fmt.Errorf("%s: has no layer %d, only 1 to %d", c.Source, c.Layer, len(sc.Garments))
	}
	wearer, err := loadBody(ctx, sc.Body)
	if err != nil {
		return nil, err
	}
	d, err := drape.DraftOf(sc.Garments[c.Layer-1], wearer)
	if err != nil {
		return nil, err
	}
	report.Seams, report.Sizes = len(d.Seams), d.Sizes
	return c.cut(ctx, sc.Body, sc.Garments[c.Layer-1])
}

func (c *patternCommand) cut(ctx context.Context, body scene.Body, g scene.Garment) (*patternfile.File, error) {
	wearer, err := loadBody(ctx, body)
	if err != nil {
		return nil, err
	}
	var allow func(*draft.Cutter)
	if c.Allowance != nil {
		allow = func(cutter *draft.Cutter) { cutter.SetAllowances(*c.Allowance/1000, *cmp.Or(c.Hem, c.Allowance)/1000) }
	}
	return export.Cutting(g, wearer, c.wanted(cmp.Or(g.Draft, new(draft.Draft)).Sizes), allow)
}
