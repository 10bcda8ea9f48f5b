package patternfile

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// dxfWriter writes the groups of an R12 file, in millimetres.
type dxfWriter struct{ bytes.Buffer }

func (w *dxfWriter) group(code int, value string) { fmt.Fprintf(w, "%3d\r\n%s\r\n", code, value) }
func (w *dxfWriter) number(code int, x float64)   { w.group(code, fmt.Sprintf("%.4f", x)) }

func (w *dxfWriter) entity(kind, layer string, points ...point) {
	w.group(0, kind)
	w.group(8, layer)
	for i, at := range points {
		w.number(10+i, 1000*at.X)
		w.number(20+i, 1000*at.Y)
	}
}

func (w *dxfWriter) section(name string) {
	w.group(0, "SECTION")
	w.group(2, name)
}

// text keeps a user's words to one line of ASCII, with the rest escaped as AutoCAD does.
func (w *dxfWriter) text(at point, words string) {
	var ascii strings.Builder
	for _, r := range inBasicPlane(words) {
		if r > '~' || r == '\\' || r == '%' || r == '^' {
			fmt.Fprintf(&ascii, `\U+%04X`, r)
		} else {
			ascii.WriteRune(r)
		}
	}
	w.entity("TEXT", cutLayer, at)
	w.number(40, 5)
	w.group(1, ascii.String())
}

func (w *dxfWriter) polyline(layer string, chain []point, isClosed bool) {
	w.entity("POLYLINE", layer, point{})
	w.group(66, "1")
	w.group(70, map[bool]string{false: "0", true: "1"}[isClosed])
	for _, at := range chain {
		w.entity("VERTEX", layer, at)
	}
	w.entity("SEQEND", layer)
}

var notInBlockNames = regexp.MustCompile(`[^A-Za-z0-9_-]+`)

// DXF writes every size as ASTM D6673 lays it out: a block for each piece in each size.
func (f *File) DXF(now time.Time) []byte {
	var w dxfWriter
	w.section("HEADER")
	w.group(9, "$ACADVER")
	w.group(1, "AC1009")
	w.group(0, "ENDSEC")
	w.section("BLOCKS")
	var blocks []string
	taken := names{}
	for i := range f.Sizes[0].Pieces {
		for _, size := range f.Sizes {
			p := size.Pieces[i]
			name := strings.ToUpper(notInBlockNames.ReplaceAllString(strings.TrimSuffix(p.Name+"_"+size.Name, "_"), "_"))
			blocks = append(blocks, strings.ReplaceAll(taken.free(fmt.Sprintf("%.26s", name)), " ", "$"))
			w.block(blocks[len(blocks)-1], p, size.Name)
		}
	}
	w.group(0, "ENDSEC")
	w.section("ENTITIES")
	for _, name := range blocks {
		w.entity("INSERT", cutLayer, point{})
		w.group(2, name)
	}
	for i, text := range []string{
		"Style Name: " + f.Name, "Creation Date: " + now.Format("02-01-2006"), "Creation Time: " + now.Format("15:04"), "Author: Pintuck",
		"Sample Size: " + f.Sizes[f.Sample].Name, "Grade Rule Table: ", "Units: METRIC", "ASTM/D13Proposal 1 Version: D 6673-04",
	} {
		w.text(point{Y: 0.1 - 0.008*float64(i)}, text)
	}
	w.group(0, "ENDSEC")
	w.group(0, "EOF")
	return w.Bytes()
}

func (w *dxfWriter) block(name string, p Piece, size string) {
	w.entity("BLOCK", cutLayer, point{})
	w.group(2, name)
	w.group(70, "0")
	texts := []string{"Piece Name: " + p.Name, "Size: " + size}
	if !p.Unstated {
		texts = append(texts, fmt.Sprintf("Quantity: %d,%d", p.Quantity-p.Quantity/2, p.Quantity/2))
	}
	for i, text := range texts {
		w.text(plane.Middle(p.Cut).Sub(point{Y: 0.008 * float64(i)}), text)
	}
	w.outline(cutLayer, p.Cut, !p.Open, p.Corners)
	if p.Sew != nil {
		w.outline(sewLayer, p.Sew, true, p.Corners)
	}
	for _, hole := range p.Holes {
		w.outline(holeLayer, hole, true, nil)
	}
	for _, line := range p.Inner {
		w.polyline(innerLayer, line, false)
	}
	for _, at := range p.Notches {
		in := p.inwards(at)
		w.entity("POINT", notchLayer, at)
		w.number(30, 1000*notchDepth)
		w.number(50, math.Mod(math.Atan2(in.Y, in.X)*180/math.Pi+360, 360))
	}
	for _, at := range p.Drills {
		w.entity("POINT", drillLayer, at)
	}
	if p.Grain != nil {
		w.entity("LINE", grainLayer, p.Grain...)
	}
	if p.Fold != nil {
		w.entity("LINE", foldLayer, p.Fold...)
	}
	w.entity("ENDBLK", cutLayer)
}

// outline writes a polygon, and each of its points as a turn point or a curve point.
func (w *dxfWriter) outline(layer string, polygon []point, isClosed bool, corners []point) {
	const sharp = 20 * math.Pi / 180
	w.polyline(layer, polygon, isClosed)
	for i, at := range polygon {
		turn := at.Sub(polygon[(i+len(polygon)-1)%len(polygon)]).AngleTo(polygon[(i+1)%len(polygon)].Sub(at))
		corner := math.Abs(turn) > sharp || slices.ContainsFunc(corners, func(c point) bool { return c.To(at) < samePoint })
		w.entity("POINT", cmp.Or(map[bool]string{true: cornerLayer}[corner], curveLayer), at)
	}
}
