package measure

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
)

func checkMessage(t *testing.T, message string) {
	if len(message) > 1500 || strings.ContainsAny(message, "\r\n") {
		t.Errorf("the message is %q", message)
	}
}

// fuzzPeople checks that a reader gives either one line of error, or people whose figures are near those of adults.
func fuzzPeople(f *testing.F, read func(*table, []byte) ([]Row, []string, error), seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		people, notes, err := read(new(table), text)
		if checkMessage(t, fmt.Sprint(notes, err)); (err == nil) == (len(people) == 0) {
			t.Errorf("got %d people and %v", len(people), err)
		}
		for _, p := range people {
			for k, value := range p.Values {
				low, high := Kind(k).Range()
				if Kind(k) == ShoulderSlope { // which a file may give as nearly level
					low = 0
				}
				if value != 0 && !(value > 0.8*low && value < 1.2*high) {
					t.Errorf("the %s is %v", Kind(k), value)
				}
			}
		}
	})
}

func FuzzTable(f *testing.F) {
	fuzzPeople(f, (*table).read,
		"name,sex,height (m),bust_in,waist,unit\nAnn,f,1.65,34 1/2,\"70,5\",cm\n",
		"Size;S;M\n;cm;in\nHeight;160;5'5\"\nShoulder slope;20°;n/a\n",
		"Name,Ann\n,in,cm\nHeight,5,ft,6,Waist (narrowest),,70\nShoulder,5\n", "Hips - 38 in\n",
		"165\theight\n88½\tbust\n",
		"stature,buttockcircumference,waistcircumference\n1665,893,708\n")
}

func FuzzGarmentCode(f *testing.F) {
	fuzzPeople(f, (*table).readGarmentCode,
		"body:\n  height: 166\n  hips: &a 95 # cm\n  bust: *a\n  head_l: 25\n  waist_line: 36\n  hips_line: 22\n  crotch_hip_diff: 8\n",
		`{"height": 1.7e2, "waist": null, "other": [1, {a: b}]}`)
}

func FuzzSize(f *testing.F) {
	f.Add("men waist 170/92C")
	f.Add("女 162,5-84 b")
	f.Fuzz(func(t *testing.T, code string) {
		size, err := ParseSize(code)
		if err != nil {
			checkMessage(t, err.Error())
		} else if back, err := ParseSize(size.String()); back != size {
			t.Errorf("%q gives %v, which parses back as %v, %v", code, size, back, err)
		}
	})
}

func BenchmarkTableOf10000People(b *testing.B) {
	text := append([]byte("name,height,bust,waist,hip\n"), bytes.Repeat([]byte("Ann Lee,165.5,88.2,70,96.5\n"), 10000)...)
	for b.Loop() {
		if _, _, err := new(table).read(text); err != nil {
			b.Fatal(err)
		}
	}
}
