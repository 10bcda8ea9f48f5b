package patternfile

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"
	"strings"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// SVG draws the sample size at true scale, in millimetres, with a group for each piece.
func (f *File) SVG() []byte {
	const margin = 0.01
	size := f.Sizes[f.Sample]
	var area float64
	for _, p := range size.Pieces {
		area += plane.Extent(p.Cut).X * plane.Extent(p.Cut).Y
	}
	width := max(narrowest(append([]Piece{testSquare()}, size.Pieces...)), 1.3*math.Sqrt(area))
	laid := onPage(size.Pieces, width, endless)
	var out bytes.Buffer
	fmt.Fprintf(&out, xml.Header+`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]gmm" height="%[2]gmm" viewBox="0 0 %[1]g %[2]g" font-family="sans-serif" text-anchor="middle">`+"\n",
		math.Ceil(1000*(width+2*margin)), math.Ceil(1000*(lengthOf(laid)+2*margin)))
	fmt.Fprintf(&out, "<title>%s</title>\n", escaped(f.Name))
	for _, p := range laid {
		p = p.moved(point{X: margin, Y: margin}.Add)
		if p.isTestSquare() {
			out.WriteString(`<g class="test-square">` + "\n")
		} else {
			fmt.Fprintf(&out, "<g data-piece=\"%s\">\n", escaped(p.Name))
		}
		for _, m := range p.marks() {
			m.writeSVG(&out)
		}
		p.caption(f, size.Name).writeSVG(&out)
		out.WriteString("</g>\n")
	}
	out.WriteString("</svg>\n")
	return out.Bytes()
}

func escaped(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a Builder takes anything
	return out.String()
}

func (m mark) writeSVG(out *bytes.Buffer) {
	pen := pens[m.class]
	fmt.Fprintf(out, `<path class="%s" fill="none" stroke="black" stroke-width="%g"`, m.class, pen.width)
	if pen.dashes != nil {
		fmt.Fprintf(out, ` stroke-dasharray="%s"`, strings.Trim(fmt.Sprint(pen.dashes), "[]"))
	}
	out.WriteString(` d="M`)
	for _, at := range m.points {
		fmt.Fprintf(out, " %.3f,%.3f", 1000*at.X, 1000*at.Y)
	}
	if m.closed {
		out.WriteString(" z")
	}
	out.WriteString("\"/>\n")
}

func (c caption) writeSVG(out *bytes.Buffer) {
	turn := map[bool]int{false: -90}[c.upright]
	for i, line := range c.lines {
		fmt.Fprintf(out, `<text transform="translate(%.1f %.1f) rotate(%d)" y="%.1f" font-size="%.1f">%s</text>`+"\n",
			1000*c.at.X, 1000*c.at.Y, turn, 1000*c.baseline(i), 1000*c.height, escaped(line))
	}
}
