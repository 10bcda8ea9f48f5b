package patternfile

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// groups writes DXF from codes and values that have bars between them.
func groups(text string) string {
	return strings.ReplaceAll(strings.Join(strings.Fields(text), " "), "|", "\n") + "\n"
}

func polylineOn(layer string, closed int, xy ...float64) string {
	text := fmt.Sprintf("0|POLYLINE|8|%s|70|%d|10|0|20|0", layer, closed)
	for ; len(xy) > 0; xy = xy[2:] {
		text += fmt.Sprintf("|0|VERTEX|8|%s|10|%g|20|%g", layer, xy[0], xy[1])
	}
	return groups(text + "|0|SEQEND")
}

func blockOf(name string, entities ...string) string {
	return groups("0|BLOCK|2|"+name+"|10|0|20|0") + strings.Join(entities, "") + groups("0|ENDBLK")
}

func fileOf(entities string, blocks ...string) string {
	return groups("0|SECTION|2|BLOCKS") + strings.Join(blocks, "") + groups("0|ENDSEC|0|SECTION|2|ENTITIES") + entities + groups("0|ENDSEC|0|EOF")
}

var (
	metric = groups("0|TEXT|8|1|1|Units: METRIC")
	square = polylineOn("1", 1, 0, 0, 400, 0, 400, 400, 0, 400)

	// markedPiece is 400 mm square with a half circle on top, as three lines in no order, and has every kind of mark.
	markedPiece = blockOf("YOKE_M",
		groups("0|TEXT|8|1|1|Piece Name: Yoke|0|TEXT|8|1|1|Size: M|0|TEXT|8|1|1|Quantity: 1,1|0|LINE|8|1|10|0|20|0|11|0|21|400"),
		groups("0|LWPOLYLINE|8|1|70|0|10|400|20|400|42|1|10|0|20|400"), polylineOn("1", 0, 0, 0, 400, 0, 400, 400),
		polylineOn("11", 1, 100, 100, 150, 100, 150, 150, 100, 150), polylineOn("8", 0, 50, 300, 350, 300), polylineOn("84", 1, 0, 0, 900, 0, 0, 900),
		groups("0|POINT|8|13|10|300.5|20|100|0|POINT|8|4|10|200|20|0|30|-4|0|POINT|8|81|10|400|20|200|0|LINE|8|7|10|200|20|50|11|200|21|350"))
)

func TestEveryMarkOfADXFIsReadHoweverItIsSaved(t *testing.T) {
	clean := fileOf(groups("0|INSERT|2|YOKE_M|10|1000|20|0|41|-1")+metric, markedPiece)
	for name, text := range map[string]string{
		"a.dxf": clean, "crlf.DXF": strings.ReplaceAll(clean, "\n", "\r\n"), "mac.dxf": strings.ReplaceAll(clean, "\n", "\r"), "bom.dxf": "\ufeff" + clean,
		"padded.dxf": "\n999\na comment\n" + strings.ReplaceAll(clean, "\n", " \n  ") + "\n\n", "comma.dxf": strings.ReplaceAll(clean, "300.5", "300,5"),
		"twice converted.dxf": strings.ReplaceAll(clean, "\n", "\r\r\n"), "空 rows.dxf": strings.ReplaceAll(clean, "\n", "\n\n"),
		"lower.dxf": strings.NewReplacer("Piece Name", "PIECE  NAME", "METRIC", "metric", "VERTEX", "vertex").Replace(clean),
	} {
		f := must(Read(written(t, name, text), Options{}))(t)
		p := f.Sizes[0].Pieces[0]
		if want := 1600 + math.Pi*200 - 25; !near(1e4*p.Area(), want, 1e-4) || p.Name != "Yoke" || p.Quantity != 2 || p.Fault() != "" || f.Sizes[0].Name != "M" ||
			len(p.Notches) != 2 || len(p.Inner) != 1 || len(p.Holes) != 1 || p.Drills[0].To(point{X: 0.6995, Y: 0.1}) > 1e-9 || p.Grain == nil {
			t.Errorf("%s: %.1f cm², %+v", name, 1e4*p.Area(), p)
		}
		if d := must(f.draft())(t); len(d.Pieces) != 2 || len(d.Pieces[1].Holes()) != 1 {
			t.Errorf("%s: its draft has %d pieces", name, len(d.Pieces))
		}
	}
}

func TestTheUnitIsTheFilesUnlessThatMakesNoGarment(t *testing.T) {
	small := blockOf("A", polylineOn("1", 1, 0, 0, 30, 0, 30, 70, 0, 70))
	for want, text := range map[string]string{
		"mm, because the file says METRIC":       fileOf(metric, small),
		"cm, because the file says METRIC, but":  fileOf(metric+groups("0|TEXT|1|AUTHOR: CLO Virtual Fashion"), small),
		"in, because the file says ENGLISH":      fileOf(groups("0|TEXT|1|Units: ENGLISH"), small),
		"cm, because the file names no unit":     fileOf("", small),
		"mm, because the file names no unit":     fileOf(square),
		"in, because the file says in in its he": groups("0|SECTION|2|HEADER|9|$EXTMIN|10|1e20|9|$INSUNITS|70|1|9|$LUNITS|70|2|0|ENDSEC") + fileOf("", small),
	} {
		if got := must(Read(written(t, "a.dxf", text), Options{}))(t).Remarks()[0]; !strings.Contains(got, want) {
			t.Errorf("%s, want %s", got, want)
		}
	}
	if f := must(Read(written(t, "a.dxf", fileOf(metric, small)), Options{Unit: "in"}))(t); !near(f.Sizes[0].Pieces[0].Area(), 2100*inch*inch, 1e-9) {
		t.Errorf("a chosen unit gives %v m²", f.Sizes[0].Pieces[0].Area())
	}
}

func TestAFaultyOutlineIsPointedOutAndTheOthersLoad(t *testing.T) {
	dxf := fileOf(metric, blockOf("open", polylineOn("1", 0, 0, 0, 400, 0, 400, 400), polylineOn("1", 0, 370, 400, 0, 400, 0, 0)),
		blockOf("crossed", polylineOn("1", 1, 0, 0, 400, 0, 0, 300, 400, 300)), blockOf("\xc7\xb0", square))
	svg := `<svg width="2000mm" height="500mm" viewBox="0 0 2000 500"><path id="open" d="M370 0H0V400H400V0"/><path id="crossed" d="M500 0H900L500 300H900z"/><rect x="1000" width="400" height="400"/></svg>`
	for name, text := range map[string]string{"a.dxf": dxf, "a.svg": svg} {
		d, notes, err := Open(written(t, name, text), Options{})
		if err != nil || len(notes) != 3 || !strings.Contains(notes[1], `"open": its outline is open, by 30.0 mm at x = `) || !strings.Contains(notes[2], `"crossed": its outline crosses itself at x = `) {
			t.Fatalf("%s: %q, %v", name, notes, err)
		}
		if open, crossed := d.Pieces[0].Fault(), d.Pieces[1].Fault(); open.At.To(point{X: 0.185, Y: 0.2}) > 1e-6 || crossed.At.Len() > 1e-6 || !d.Worn()[2] {
			t.Errorf("%s: the faults are %v and %v", name, open, crossed)
		}
	}
}

func TestAnSVGOfAnyProgramComesInAtTrueScale(t *testing.T) {
	const disc = math.Pi * 25
	for text, want := range map[string][]float64{ // cm²
		`<svg width="50cm" height="50cm" viewBox="0 0 100 100"><rect width="100%" height="100%"/><rect width="100" height="100"/><rect x="9" y="9" width="20" height="40"/></svg>`: {200},
		`<svg><polygon points="0,0 960,0 960,960"/></svg>`:                                                                                                                                         {25.4 * 25.4 / 2},
		`<svg width="900mm" viewBox="0 0 900 900"><rect width="200" height="300"/><rect x="200" width="200" height="300"/></svg>`:                                                                  {600, 600},
		`<svg width="10in" viewBox="0 0 10 10"><g transform="rotate(30 1 1),scale(2 .5)"><path d="m1 1 4 0v4h-4z m1 1h1v1h-1z"/></g></svg>`:                                                        {15 * 2.54 * 2.54},
		`<svg width="1000mm" viewBox="0,0,1000,1000"><circle cx="60" cy="60" r="50"/><path d="M300 0a50 50 0 110 100a50,50 0 01 0-100"/></svg>`:                                                    {disc, disc},
		`<svg width="1000mm" viewBox="0 0 1000 1000"><path d="M0 0Q50 150 100 0z"/><path d="M200 0C200 100 300 100 300 0z" transform="skewX(20)"/></svg>`:                                          {50, 60},
		`<svg width="1000mm" viewBox="0 0 1000 1000"><defs><path id="a" d="M0 0H100V50H0z"/></defs><use href="#a"/><use href="#a" transform="scale(-1 1)" x="9"/></svg>`:                           {50, 50},
		`<svg width="1000mm" viewBox="0 0 1000 1000"><line x2="100"/><line x1="100" x2="100" y2="100"/><line x2="100" y2="100"/><g style="display: none"><rect width="90" height="90"/></g></svg>`: {50},
	} {
		pieces := must(Read(written(t, "a.svg", text), Options{}))(t).Sizes[0].Pieces
		for i, area := range want {
			if len(pieces) != len(want) || !near(1e4*pieces[i].Area(), area, 1e-3) {
				t.Errorf("%s: %d pieces, the first of %.2f cm², want %v", text, len(pieces), 1e4*pieces[0].Area(), want)
				break
			}
		}
	}
	p := must(Read(written(t, "a.svg", `<svg width="500mm" viewBox="0 0 500 500"><g id="Front"><rect width="320" height="420"/><rect id="rect12" x="10" y="10" width="300" height="400"/>
		<path id="grain_line" d="M50 50l300 300"/><text x="99" y="99">Cut 2</text></g></svg>`), Options{}))(t).Sizes[0].Pieces[0]
	if p.Name != "Front" || p.Quantity != 2 || !near(p.SewnArea(), 0.12, 1e-9) || !near(p.grainAngle(), math.Pi/4, 1e-9) || plane.Middle(p.Cut).Y > 0 {
		t.Errorf("%+v", p)
	}
}

func TestIllustratorsPixelsNamesAndHiddenLayersAreUnderstood(t *testing.T) {
	pieces := must(Read(written(t, "a.svg", `<!-- Generator: Adobe Illustrator 24.0.0 --><svg viewBox="0 0 3000 3000"><style>.a{fill:none} .b, .c{display: none;}</style>
		<g id="Skirt_x26_lining"><rect class="a" width="720" height="720"/></g><g class="c"><rect x="800" width="500" height="500"/></g></svg>`), Options{}))(t).Sizes[0].Pieces
	if len(pieces) != 1 || pieces[0].Name != "Skirt&lining" || !near(pieces[0].Area(), 0.254*0.254, 1e-9) {
		t.Errorf("%+v", pieces)
	}
}

var badFiles = map[string][2]string{
	"is not DXF: a group code":       {"a.dxf", "%PDF-1.4\nstream\n"},
	"is a binary DXF":                {"a.dxf", "AutoCAD Binary DXF\r\n\x1a\x00"},
	"is cut off":                     {"a.dxf", fileOf(metric, markedPiece)[:300]},
	"line 28: group 10 of a VERTEX":  {"a.dxf", strings.Replace(fileOf(metric, blockOf("A", square)), "VERTEX\n8\n1\n10\n0", "VERTEX\n8\n1\n10\nNaN", 1)},
	"has no pieces":                  {"a.dxf", fileOf(metric)},
	"SPLINE entities were not read":  {"a.dxf", fileOf(groups("0|SPLINE|8|1|10|0|20|0"))},
	"over the limit of 20 m":         {"a.dxf", fileOf(metric, blockOf("A", polylineOn("1", 1, 0, 0, 30000, 0, 0, 500)))},
	"over 2,000 pieces":              {"a.dxf", fileOf(metric, strings.Repeat(blockOf("A", square), 2001))},
	"is not an SVG drawing":          {"a.svg", "<html></html>"},
	"line 2: is not valid XML":       {"a.svg", "<svg>\n<path d="},
	"line 1: <path>: a number":       {"a.svg", `<svg><path d="M 0 0 L 5 x"/></svg>`},
	`"spin" is not a transform`:      {"a.svg", `<svg><g transform="spin(4)"/></svg>`},
	"and no decimal commas":          {"a.svg", `<svg viewBox="0 0 500,5 500,5"><path d="M0 0H300,5V400,5z"/></svg>`},
	"nested deeper than the limit":   {"a.svg", "<svg>" + strings.Repeat("<g>", 70)},
	"or clones nested over 64 deep":  {"a.svg", `<svg><g id="a"><use href="#a"/><use href="#a"/></g></svg>`},
	"no line goes round 4 cm² or mo": {"a.svg", `<svg><path d="M0 0h5v5z"/></svg>`},
}

func TestABadFileIsRefusedWithItsNameAndTheCause(t *testing.T) {
	for want, file := range badFiles {
		path := written(t, file[0], file[1])
		if _, _, err := Open(path, Options{}); err == nil || !strings.HasPrefix(err.Error(), path+": ") || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q: %v", want, err)
		}
	}
}

func TestNamesAreReadInTheEncodingThatAFileStates(t *testing.T) {
	dxf := func(page, name string) string {
		return groups("0|SECTION|2|HEADER|9|$DWGCODEPAGE|3|"+page+"|0|ENDSEC") + fileOf(metric, blockOf("A", groups("0|TEXT|1|Piece Name:"+name), square))
	}
	svg := func(encoding, name string) string {
		return `<?xml version="1.0" encoding="` + encoding + `"?><svg width="500,5mm" viewBox="0 0 500.5 500"><rect id="` + name + `" width="400,0" height="400"/></svg>`
	}
	for _, c := range []struct{ file, text, want string }{
		{"a.dxf", dxf("ANSI_936", "\xba\xf3\xc6\xac"), "后片"}, {"a.dxf", dxf("ansi_1252", "R\xfccken"), "Rücken"}, {"a.dxf", dxf("ANSI_1251", "\xcf\xe5\xf0\xe5\xe4"), "Перед"},
		{"a.dxf", dxf("ANSI_1252", "Rücken"), "Rücken"}, {"a.dxf", fileOf(metric, blockOf(`\U+524D`, square)), "前"}, {"a.dxf", dxf("", "R\xfccken"), "R?cken"},
		{"a.dxf", "999\n\xba\xf3\n" + dxf("ANSI_936", "\xc7\xb0\xc6\xac"), "前片"}, // which alone would pass for UTF-8
		{"a.svg", svg("iso-8859-1", "R\xfccken"), "Rücken"}, {"前 1.SVG", svg("GB2312", "\xba\xf3"), "后"},
		{"a.svg", must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(svg("UTF-16", "前")))(t), "前"},
	} {
		f := must(Read(written(t, c.file, c.text), Options{}))(t)
		if p := f.Sizes[0].Pieces[0]; p.Name != c.want || !near(p.Area(), 0.16, 1e-6) || (f.Notes != nil) != strings.Contains(c.want, "?") {
			t.Errorf("got %q of %v m², and the notes %q; want %q", p.Name, p.Area(), f.Notes, c.want)
		}
	}
}

func TestNamesInOtherScriptsAreWrittenOrNumbered(t *testing.T) {
	f := must(Read(written(t, "a.dxf", fileOf(metric, blockOf("Перед é", square), blockOf("前 片", square))), Options{}))(t)
	for name, text := range map[string][]byte{"b.dxf": f.DXF(time.Time{}), "b.svg": f.SVG()} {
		pieces := must(Read(written(t, name, string(text)), Options{}))(t).Sizes[0].Pieces
		if pieces[0].Name != "Перед é" || pieces[1].Name != "前 片" {
			t.Errorf("%s has %q and %q", name, pieces[0].Name, pieces[1].Name)
		}
	}
	if onPaper, _ := lettered(f.Sizes[0].Pieces); onPaper[0].Name != "Перед é" || onPaper[1].Name != "Piece 2" || !strings.Contains(f.PDFRemark(), `there Piece 2 is "前 片";`) {
		t.Errorf("a PDF has %q and %q: %s", onPaper[0].Name, onPaper[1].Name, f.PDFRemark())
	}
}

func TestAPathIsRefusedOnceItHasTooManyPoints(t *testing.T) {
	for _, sides := range []int{10, 20_000} { // the second is long enough to be counted first
		data := "M0 0" + strings.Repeat("l1 1", sides)
		if _, err := tracePath(data, scaling(1, 1), sides); !errors.Is(err, errTooManyPoints) || len(must(tracePath(data, scaling(1, 1), sides+1))(t)[0]) != sides+1 {
			t.Errorf("%d sides give %v", sides, err)
		}
	}
}

func FuzzDXF(f *testing.F) {
	f.Add(fileOf(groups("0|INSERT|2|YOKE_M|41|-1|50|30")+metric, markedPiece))
	f.Add(groups("0|SECTION|9|$DWGCODEPAGE|3|ANSI_936|9|$INSUNITS|70|5|0|CIRCLE|40|9|0|ARC|40|5|50|0|51|90|0|TEXT|1|\xc7\xb0|0|EOF"))
	f.Add(fileOf("", blockOf("A", groups("0|TEXT|1|Size: S|0|LINE|8|6|10|0|20|0|11|0|21|400|0|POINT|8|4|10|9"), square), blockOf("A", groups("0|TEXT|1|Size: M"), polylineOn("1", 1, 0, 0, 420, 0, 420, 420, 0, 420))))
	f.Fuzz(func(t *testing.T, text string) { isRefusedOrSound(t, readDXF, text) })
}

func FuzzSVG(f *testing.F) {
	f.Add(`<svg width="500mm" viewBox="0 0 500 500"><path d="M0 0H300C330 90 250 200 260 400L0 400z"/><path class="fold" d="M0 9V300"/><use href="#notch" x="9"/></svg>`)
	f.Add(`<svg><style>.a{display:none}</style><g id="b" transform="rotate(9)skewX(5)"><rect width="400" height="300" rx="9"/><text x="50" y="50">Cut 2</text></g><use href="#b" x="900"/></svg>`)
	f.Add(`<svg><path d="m0 0q200 300 400 0t90 9s9 9 20-90a300 200 10 01-510 81z"/></svg>`)
	f.Fuzz(func(t *testing.T, text string) { isRefusedOrSound(t, readSVG, text) })
}

// isRefusedOrSound checks that what is read can be measured, kept in a scene and written.
func isRefusedOrSound(t *testing.T, read func([]byte, string) (*File, error), text string) {
	f, err := read([]byte(text), "")
	if err != nil || f.finish(0.005) != nil {
		return
	}
	for _, size := range f.Sizes {
		for i, p := range size.Pieces {
			if !utf8.ValidString(p.Name+size.Name) || p.Name != f.Sizes[0].Pieces[i].Name || math.IsNaN(0*(p.Area()+p.SewnArea())) {
				t.Fatalf("size %q has %+v", size.Name, p)
			}
		}
	}
	if d, err := f.Suggested(); err == nil {
		must(draft.Decode(must(d.Encode())(t)))(t)
	}
	_, _ = f.Sizes[0].FabricLength(1.5)
	if written := string(f.SVG()) + string(f.DXF(time.Time{})); strings.Contains(written, "NaN") && !strings.Contains(text, "NaN") {
		t.Error("it is written with a NaN")
	}
}
