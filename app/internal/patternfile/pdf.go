package patternfile

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// Paper is a size of page, upright.
type Paper struct {
	Name          string
	width, height float64 // mm
}

// Papers lists those that a pattern can be printed on.
func Papers() []Paper { return []Paper{{"A4", 210, 297}, {"Letter", 215.9, 279.4}, {"A0", 841, 1189}} }

// pageMargin is what no printer is asked to reach, mm.
const pageMargin = 12

// tile is the part of a page that is printed on, m.
func (p Paper) tile() point {
	return point{X: p.width - 2*pageMargin, Y: p.height - 2*pageMargin}.Scale(0.001)
}

// page is one tile of a layout, with the pieces that are on it.
type page struct {
	row, column int
	pieces      []Piece
}

// tiled lays the pieces out over as many columns of pages as takes the fewest. Pages that would be blank are left out.
func tiled(pieces []Piece, paper Paper) (fewest []page) {
	const inset = 0.003 // so that no line is lost in a page's frame
	tile := paper.tile()
	least := int(math.Ceil((narrowest(append([]Piece{testSquare()}, pieces...)) + 2*inset) / tile.X))
	for columns := least; columns < least+4; columns++ {
		laid := onPage(pieces, tile.X-2*inset, tile.Y) // with no piece across a join, if the pages are large enough
		if laid == nil {
			laid = onPage(pieces, float64(columns)*tile.X-2*inset, endless)
		}
		var pages []page
		for i := range laid {
			laid[i] = laid[i].moved(point{X: inset, Y: inset}.Add)
		}
		for i := range columns * int(math.Ceil(lengthOf(laid)/tile.Y)) {
			pg := page{row: i / columns, column: i % columns}
			low := point{X: float64(pg.column) * tile.X, Y: float64(pg.row) * tile.Y}
			if pg.pieces = slices.DeleteFunc(slices.Clone(laid), func(p Piece) bool { return !overlaps(p.Cut, low, low.Add(tile)) }); len(pg.pieces) > 0 {
				pages = append(pages, pg)
			}
		}
		if fewest == nil || len(pages) < len(fewest) {
			fewest = pages
		}
	}
	return fewest
}

func overlaps(polygon []point, low, high point) bool {
	if from, to := plane.Bounds(polygon); from.X > high.X || from.Y > high.Y || to.X < low.X || to.Y < low.Y {
		return false
	}
	return low.Depth(polygon) > 0 || slices.ContainsFunc(plane.Dense(plane.Closed(polygon), 0.002), func(p point) bool {
		return p.X >= low.X && p.X <= high.X && p.Y >= low.Y && p.Y <= high.Y
	})
}

// PDF draws the sample size at true scale, on as many pages as it takes, and says how many that is.
func (f *File) PDF(paper Paper) (file []byte, pages int, err error) {
	size := f.Sizes[f.Sample]
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: fpdf.SizeType{Wd: paper.width, Ht: paper.height}})
	pdf.AddUTF8FontFromBytes("go", "", goregular.TTF)
	pdf.SetFont("go", "", 9)
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetTitle(inBasicPlane(f.Name), true)
	pdf.SetCreator("Pintuck", false)
	pieces, _ := lettered(size.Pieces)
	all, tile := tiled(pieces, paper), paper.tile().Scale(1000)
	for i, pg := range all {
		pdf.AddPage()
		frame(pdf, tile, fmt.Sprintf("%s  ·  row %d, column %d  ·  page %d of %d  ·  join along the frame", printable(f.Name), pg.row+1, pg.column+1, i+1, len(all)))
		pdf.ClipRect(pageMargin, pageMargin, tile.X, tile.Y, false)
		corner := point{X: float64(pg.column)*tile.X - pageMargin, Y: float64(pg.row)*tile.Y - pageMargin}
		onPage := func(at point) point { return at.Scale(1000).Sub(corner) }
		for _, p := range pg.pieces {
			for _, m := range p.marks() {
				m.writePDF(pdf, onPage)
			}
			p.caption(f, size.Name).writePDF(pdf, onPage)
		}
		pdf.ClipEnd()
	}
	var out bytes.Buffer
	err = pdf.Output(&out)
	return out.Bytes(), len(all), err
}

var pdfFont = sync.OnceValue(func() *sfnt.Font {
	font, _ := sfnt.Parse(goregular.TTF) // it is built in
	return font
})

// printable replaces the letters that a PDF's font lacks. It has Latin, Greek and Cyrillic.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if glyph, _ := pdfFont().GlyphIndex(nil, r); glyph == 0 || r < ' ' {
			return '?'
		}
		return r
	}, norm.NFC.String(text))
}

// lettered returns the pieces with numbers in place of the names that a PDF cannot spell, and a key to those.
func lettered(pieces []Piece) (renamed []Piece, key []string) {
	renamed = slices.Clone(pieces)
	for i, p := range pieces {
		if printable(p.Name) != norm.NFC.String(p.Name) {
			renamed[i].Name = fmt.Sprint("Piece ", i+1)
			key = append(key, fmt.Sprintf("%s is %.60q", renamed[i].Name, p.Name))
		}
	}
	return renamed, key
}

// PDFRemark tells which pieces a PDF numbers because it cannot spell their names. It is empty if there are none.
func (f *File) PDFRemark() string {
	_, key := lettered(f.Sizes[f.Sample].Pieces)
	if key == nil {
		return ""
	}
	return fmt.Sprintf("the PDF's font has only Latin, Greek and Cyrillic letters, so there %.600s; an SVG or a DXF keeps every name", strings.Join(key, ", "))
}

// frame draws a tile's edge, with half a diamond in the middle of each side for its neighbour's to meet.
func frame(pdf *fpdf.Fpdf, tile point, title string) {
	const diamond, grey = 4, 150
	pdf.SetDrawColor(grey, grey, grey)
	pdf.SetLineWidth(0.15)
	pdf.SetDashPattern(nil, 0)
	pdf.Rect(pageMargin, pageMargin, tile.X, tile.Y, "D")
	for _, share := range []point{{X: 0.5}, {X: 0.5, Y: 1}, {Y: 0.5}, {X: 1, Y: 0.5}} {
		x, y := pageMargin+share.X*tile.X, pageMargin+share.Y*tile.Y
		pdf.Polygon([]fpdf.PointType{{X: x - diamond, Y: y}, {X: x, Y: y - diamond}, {X: x + diamond, Y: y}, {X: x, Y: y + diamond}}, "D")
	}
	pdf.SetFontSize(8)
	pdf.Text(pageMargin, pageMargin-diamond-1, title)
	pdf.SetDrawColor(0, 0, 0)
}

func (m mark) writePDF(pdf *fpdf.Fpdf, onPage func(point) point) {
	pdf.SetLineWidth(pens[m.class].width)
	pdf.SetDashPattern(pens[m.class].dashes, 0)
	points := plane.Map(m.points, onPage)
	pdf.MoveTo(points[0].X, points[0].Y)
	for _, at := range points[1:] {
		pdf.LineTo(at.X, at.Y)
	}
	if m.closed {
		pdf.ClosePath()
	}
	pdf.DrawPath("D")
}

func (c caption) writePDF(pdf *fpdf.Fpdf, onPage func(point) point) {
	at := onPage(c.at)
	pdf.SetFontUnitSize(1000 * c.height)
	pdf.TransformBegin()
	if !c.upright {
		pdf.TransformRotate(90, at.X, at.Y)
	}
	for i, line := range c.lines {
		pdf.Text(at.X-pdf.GetStringWidth(printable(line))/2, at.Y+1000*c.baseline(i), printable(line))
	}
	pdf.TransformEnd()
}
