//go:build cgo

package ui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/disintegration/imaging"
	"github.com/ncruces/zenity"

	"github.com/pintuck-cloth/pintuck/app/internal/export"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
	"github.com/pintuck-cloth/pintuck/app/internal/swatch"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/fabric/texture"
	"github.com/pintuck-cloth/pintuck/internal/picture"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// scanPanel is a fabric that is being made from a scan. Nothing in the scene changes until it is put on.
type scanPanel struct {
	source  swatch.Source
	before  []byte // a small picture of it
	order   swatch.Order
	working bool

	ordered  *swatch.Order // what the rest is the outcome of; nil until there is one
	undyed   swatch.Made
	made     swatch.Made
	err      error
	previews [4][]byte // of four tiles, and of the height, normal and roughness maps
}

func (e *editor) scanAction() action {
	return action{name: "Fabric from a scan…", tip: "Make a fabric from a scan, a photograph or a U3M material", disabled: e.asking, run: func() {
		e.askForPath("Choose a scan, a photograph or a U3M material", e.openScan,
			filterFor("Pictures and materials", slices.Concat(scene.PictureFile.Extensions(), scene.MaterialFile.Extensions())))
	}}
}

const previewSide = 256 // pixels

func preview(p image.Image) []byte {
	file, _ := picture.Compact(imaging.Fill(picture.Shrunk(p, 4*previewSide), previewSide, previewSide, imaging.Center, imaging.Box))
	return file
}

func (e *editor) openScan(path string) {
	e.errands.start(func(context.Context) func() {
		source, err := swatch.Open(path)
		if err != nil {
			return func() { e.notice = problem(err) }
		}
		p := &scanPanel{source: source}
		if source.Picture != nil {
			p.before = preview(source.Picture)
		}
		return func() { e.scan, e.tab, e.library.sheet, e.notice = p, scanTab, nil, notice{} }
	})
}

// tendScan makes the fabric again, off the GL thread, if the order has changed.
func (e *editor) tendScan(p *scanPanel) {
	if p.working || p.ordered != nil && *p.ordered == p.order {
		return
	}
	next := *p
	p.working = true
	e.errands.start(func(context.Context) func() {
		next.remake()
		return func() {
			next.order = p.order
			*p = next
		}
	})
}

// remake cleans the scan again only if it has to.
func (p *scanPanel) remake() {
	o := p.order
	if p.ordered == nil || p.undyed.Name == "" || o.Cleaning != p.ordered.Cleaning || o.Like != p.ordered.Like {
		p.undyed, p.err = p.source.Make(swatch.Order{Cleaning: o.Cleaning, Like: o.Like})
	} else {
		p.err = nil
	}
	if p.ordered = &o; p.err != nil {
		p.undyed = swatch.Made{}
		return
	}
	if p.made, p.err = p.undyed.Styled(o); p.err == nil && p.made.Look.HasMaps() {
		maps := p.made.Look.Maps()
		one := imaging.Fit(picture.Shrunk(maps.Colour, 2*previewSide), previewSide, previewSide, imaging.Box)
		four := imaging.New(2*one.Rect.Dx(), 2*one.Rect.Dy(), white)
		for i := range 4 {
			four = imaging.Paste(four, one, image.Pt(i%2*one.Rect.Dx(), i/2*one.Rect.Dy()))
		}
		near := texture.Maps{Relief: imaging.CropCenter(maps.Relief, previewSide/2, previewSide/2)}
		p.previews = [...][]byte{preview(four), preview(near.Heights()), preview(near.Normals()), preview(near.Roughness(p.made.Look.Roughness))}
	}
}

// scanPage has no tab of its own.
func (e *editor) scanPage(column *box) {
	p := e.scan
	e.headingWith(column, "Fabric from a scan", action{name: "Close the scan", icon: "close", tip: "Put it away", run: func() { e.scan, e.tab = nil, clothTab }})
	e.scanPreviews(column, p)
	e.scanState(column, p)
	if p.source.Picture != nil {
		e.cleaningControls(column, p)
	}
	text := func(label, tip, hint string, value *string) {
		if typed, entered := e.enter(e.labelled(column, label), field{name: "scan " + label, tip: tip, text: *value, hint: hint, ink: ink, edge: hairline}); entered {
			*value = typed
		}
	}
	text("Name", "What to call the fabric", p.undyed.Name, &p.order.Name)
	var likes []action
	for _, name := range fabric.Names() {
		likes = append(likes, action{name: "like " + name, label: title(name), tip: "Take its weight and stiffness", chosen: name == p.order.Like, run: func() { p.order.Like = name }})
	}
	like := "Its own figures"
	if p.source.Picture != nil || p.order.Like != "" {
		like = title(cmp.Or(p.order.Like, swatch.UsualLike))
	}
	e.chooser(e.labelled(column, "Drapes like"), action{name: "Drapes like", label: like, tip: "A picture cannot tell how a cloth hangs, so it borrows that"}, likes)
	e.scanButtons(column, p)

	e.heading(column, "Colourways")
	e.colourCard(column, "scan colour", "Dye it", p.order.Colour, func(colour string) { p.order.Colour = colour })
	column.cutTop(gap / 2)
	e.button(column.cutTop(controlHeight+2), action{
		name: "Keep this colourway", icon: "plus", tip: "Offer this colour on the Cloth page, wherever the fabric is worn", disabled: p.order.Colour == "",
		run: func() {
			p.order.Colourways = strings.TrimPrefix(fmt.Sprintf("%s, %s %s", p.order.Colourways, dyeName(p.order.Colour), p.order.Colour), ", ")
			p.order.Colour = ""
		},
	})
	column.cutTop(gap / 2)
	text("Kept", "Each is a name and a colour, with commas between them", "none", &p.order.Colourways)
	e.tendScan(p)
}

func (e *editor) scanPreviews(column *box, p *scanPanel) {
	pictures, captions := [][]byte{p.before, p.previews[0]}, []string{"As scanned", "Four tiles"}
	show := func(columns int) {
		row := column.cutTop((column.w+gap)/float32(columns) - gap + lineHeight + gap/2)
		for i, file := range pictures {
			cell := row.column(i, columns, gap)
			square := cell.cutTop(cell.w)
			if e.fill(square, well, rounding); file != nil {
				e.thumbnail(square, file)
			}
			e.text(cell.cutTop(lineHeight), small, softInk, inMiddle, captions[i])
		}
	}
	if p.before == nil {
		pictures, captions = p.previews[:], []string{"Tiles", "Height", "Normal", "Rough"}
		show(4)
		return
	}
	show(2)
	pictures, captions = p.previews[1:], []string{"Height", "Normal", "Roughness"}
	show(3)
}

func (e *editor) scanState(column *box, p *scanPanel) {
	switch {
	case p.working || p.ordered == nil:
		e.paragraph(column, small, ochre, "Making the fabric…")
	case errors.Is(p.err, swatch.ErrNoSize):
		e.paragraph(column, small, indigo, "The picture does not say how large it really is. Type how wide the cloth in it is.")
	case p.err != nil:
		e.paragraph(column, small, madder, userfile.Capitalised(strings.TrimPrefix(p.err.Error(), p.source.Path+": "))+".")
	default:
		lines := append(p.made.Summary(), userfile.Capitalised(p.made.Note))
		e.paragraph(column, small, softInk, strings.TrimSpace(strings.Join(lines, ". ")))
	}
	column.cutTop(gap / 2)
}

func (e *editor) cleaningControls(column *box, p *scanPanel) {
	f := field{name: "scan width", tip: "How wide the cloth in the picture really is", ink: ink, edge: hairline}
	if width := cmp.Or(p.order.Width, p.source.Width); width > 0 {
		f.text = fmt.Sprintf("%.4g", 100*width)
	}
	if text, entered := e.labelledField(column.cutTop(rowHeight), "Real width", "cm", f); entered {
		var err error
		if p.order.Width, err = swatch.ParseLength(text); err != nil {
			e.notice = problem(err)
		}
	}
	unless := func(name, tip string, skipped *bool) {
		e.tickRow(column, action{name: name, tip: tip, chosen: !*skipped, run: func() { *skipped = !*skipped }})
	}
	unless("Even out the light", "Leave this off for a cloth that is shaded on purpose", &p.order.KeepLight)
	unless("Remove specks", "Leave this off for a cloth that is flecked", &p.order.KeepSpecks)
	unless("Cut a tile", "Leave this off if the picture is one whole repeat already", &p.order.Tiles)
	column.cutTop(gap / 2)
}

func (e *editor) scanButtons(column *box, p *scanPanel) {
	made, unready := p.made.Fabric, p.working || p.ordered == nil || p.err != nil
	stash := func() (string, error) { return scenefile.Stash(made.Name+".json", made.Encode()) }
	row := column.cutTop(controlHeight + 2)
	e.mainButton(row.column(0, 3, gap/2), action{name: "Put it on", tip: "Make the selected garment or pieces of it", disabled: unready, run: func() {
		if path, err := stash(); err != nil {
			e.notice = problem(err)
		} else {
			e.edit(e.selection.Fabric(path))
		}
	}})
	e.button(row.column(1, 3, gap/2), action{name: "Keep the scan", label: "Keep", tip: "Add it to the library's fabrics", disabled: unready, run: func() {
		e.importMade("scanned", stash)
	}})
	e.button(row.column(2, 3, gap/2), action{name: "Export the scan", label: "Export…", tip: "Write its fabric file and its maps into a folder", disabled: unready || e.asking, run: func() {
		e.askForPath("Export the fabric into a folder", func(dir string) {
			e.write(dir, func(ctx context.Context) error { return export.Swatch(ctx, dir, made) })
		}, zenity.Directory())
	}})
}
