package measure

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"
)

const (
	sharedText = `<sst><si><t>Height</t></si><si><r><t>Bu</t></r><r><rPr><b/></rPr><t>st</t></r><rPh><t>x</t></rPh></si><si><t>34 1/2"</t></si></sst>`
	annsSheet  = `<worksheet><sheetData>
<row r="2"><c r="B2" t="inlineStr"><is><t>Fitting,
March</t></is></c></row>
<row r="4"><c r="A4" s="1"/><c r="B4" t="s"><v>0</v></c><c r="C4"><f>66*2.54</f><v>167.64000000000001</v></c></row>
<row r="5"><c r="B5" t="s"><v>1</v></c><c r="C5" t="s"><v>2</v></c></row></sheetData></worksheet>`
	bosSheet = `<worksheet><sheetData><row><c t="s"><v>0</v></c></row><row><c><v>181</v></c></row></sheetData></worksheet>`
)

// workbookOf takes the attributes and the XML of each sheet in turn.
func workbookOf(shared string, sheets ...string) []byte {
	parts := map[string]string{"xl/sharedStrings.xml": shared}
	tabs, links := "", `<Relationship Id="s" Type="a/sharedStrings" Target="/xl/sharedStrings.xml"/>`
	for i := 0; i < len(sheets); i += 2 {
		tabs += fmt.Sprintf(`<sheet %s sheetId="9" r:id="r%d"/>`, sheets[i], i)
		links += fmt.Sprintf(`<Relationship Id="r%d" Type="a/worksheet" Target="worksheets/%[1]d.xml"/>`, i)
		parts[fmt.Sprintf("xl/worksheets/%d.xml", i)] = sheets[i+1]
	}
	parts["xl/workbook.xml"] = `<workbook xmlns:r="b"><sheets>` + tabs + "</sheets></workbook>"
	parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>"
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range parts {
		entry, _ := archive.CreateHeader(&zip.FileHeader{Name: name})
		_, _ = entry.Write([]byte(text))
	}
	_ = archive.Close()
	return data.Bytes()
}

func TestAWorkbookGivesThePeopleOfEverySheetThatIsShown(t *testing.T) {
	people, _, err := new(table).readWorkbook(workbookOf(sharedText,
		`name="Prices"`, "<worksheet/>", `name="Ann"`, annsSheet, `name="Old" state="hidden"`, annsSheet, `name="Bo"`, bosSheet))
	var got []string
	for _, p := range people {
		got = append(got, fmt.Sprintf("%s, row %d: %.4f %.4f", p.Name, p.Line, p.Values[Height], p.Values[Bust]))
	}
	if want := "Ann, row 4: 1.6764 0.8763; Bo, row 2: 1.8100 0.0000"; err != nil || strings.Join(got, "; ") != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestABadWorkbookIsRefusedWithItsCause(t *testing.T) {
	ann := func(old, with string) []byte {
		return workbookOf(sharedText, `name="Ann"`, strings.ReplaceAll(annsSheet, old, with))
	}
	long := "<sst><si><t>" + strings.Repeat("x", 1<<20) + "</t></si></sst>"
	for want, data := range map[string][]byte{
		"has a password":                       []byte("\xd0\xcf\x11\xe0"),
		`sheet "Ann": line 4: height: "#REF!"`: ann("167.64000000000001", "#REF!"),
		"the text of the cell C5 is missing":   ann("<v>2</v>", "<v>-2</v>"),
		"the cell ZZZZ5 is out of place":       ann("C5", "ZZZZ5"),
		"row 99999999 follows row 4":           ann(`r="5"`, `r="99999999"`),
		"unexpected EOF":                       ann("</sheetData></worksheet>", ""),
		"names no measurement":                 workbookOf(sharedText, `name="Prices"`, "<worksheet/>"),
		"holds more than the limit of 64 MiB":  workbookOf(long, `name="Ann"`, "<row>"+strings.Repeat(`<c t="s"><v>0</v></c>`, 64)+"</row>"),
	} {
		if people, _, err := new(table).readWorkbook(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, %v; want %q", people, err, want)
		}
	}
}

// The sheet is changed inside the zip, whose checksum would stop any change to the file.
func FuzzWorkbook(f *testing.F) {
	fuzzPeople(f, func(t *table, sheet []byte) ([]Row, []string, error) {
		return t.readWorkbook(workbookOf(sharedText, `name="Ann"`, string(sheet)))
	}, annsSheet, bosSheet)
}
