package measure_test

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/internal/reference"
)

func readSaved(t *testing.T, name, text string) ([]measure.Person, []string, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return measure.ReadPeople(path)
}

func TestParseValue(t *testing.T) {
	for text, want := range map[string]float64{
		"88": 0.88, " 88,5 ": 0.885, "88.5cm": 0.885, "88.": 0.88, "880 MM": 0.88, "0,88 m": 0.88, ".88m": 0.88, "８８": 0.88, "8.8e1": 0.88,
		"34 1/2 in": 0.8763, "34-1/2\"": 0.8763, "34½ inches": 0.8763, "34.5″": 0.8763, "34.5”": 0.8763, "34.5 in.": 0.8763,
		"1,050 mm": 1.05, "1.050 mm": 1.05, "1 050 mm": 1.05, "1.050 m": 1.05, "3 ft": 0.9144,
	} {
		if got, err := measure.ParseValue(measure.Bust, text, false); err != nil || math.Abs(float64(got)-want) > 1e-6 {
			t.Errorf("%q reads as %v, %v; want %v", text, got, err, want)
		}
	}
	for text, inches := range map[string]float64{
		`5'7"`: 67, "5' 7": 67, "5’7”": 67, "5'7''": 67, "5 ft 7 in": 67, "5′ 7½″": 67.5, `5'-7 1/2"`: 67.5, "6'": 72, "67": 67, "170.18 cm": 67,
	} {
		if got, err := measure.ParseValue(measure.Height, text, true); err != nil || math.Abs(float64(got)-inches*0.0254) > 1e-6 {
			t.Errorf("%q reads as %v, %v; want %v in", text, got, err, inches)
		}
	}
	for _, text := range []string{"20", "20°", "20º", "20 deg"} {
		if got, err := measure.ParseValue(measure.ShoulderSlope, text, true); err != nil || math.Abs(float64(got)-math.Pi/9) > 1e-6 {
			t.Errorf("a slope of %q reads as %v, %v", text, got, err)
		}
	}
	for text, cause := range map[string]string{
		"": "not a number", "tall": "not a number", "nan": "not a number", "88-90": "not a number", "1/0": "not a number", "341/2 in": "not a number", "8 8": "not a number",
		"88 kg": "not in cm", `2'14"`: "feet and inches", "0": "must be from", "-88": "must be from", "880": "must be from", "1e999": "must be from", "60°": "must be from",
	} {
		if got, err := measure.ParseValue(measure.Bust, text, false); err == nil || !strings.Contains(err.Error(), cause) || !strings.HasPrefix(err.Error(), "bust") {
			t.Errorf("%q gives %v, %v; want %q", text, got, err, cause)
		}
	}
}

func TestOnePersonHoweverSaved(t *testing.T) {
	want := sizeOf(165.1, 88.9, 71.12, 96.52)
	for _, text := range []string{
		"height,bust,waist,hip\n165.1,88.9,71.12,96.52",
		"\ufeffMy measurements; 2026\r\n\r\n;;;\r\nStature;Chest;Waist girth;HIPS\r\n165,1;88,9;71,12;96,52\r\n",
		"height,bust,waist,hip\r165.1,88.9,71.12,96.52\r",
		"height\tbust\tneck\twaist\thip\n1651\t889\t\t711.2\t965.2\n",
		"height, bust, waist, hip\n65, 35, \"28\", 38\n",
		"height,bust,waist,hip\n5'5\",35,28,38\n",
		"height,bust,waist,hip\n1.651,88.9,71.12,96.52\n",
		"height (m),bust_in,Waist [mm],hipCm,neck\n1.651,35,711.2,96.52,n/a\n",
		"height,bust,waist,hip\nm,in,cm,mm\n1.651,35,71.12,965.2\nheight,bust,waist,hip\nThe end\n",
		"unit,height,bust,waist,hip\ninches,65,35,28,38\n",
		"height,165.1\nbust,88.9\nwaist,71.12\nhip,96.52\n",
		"Measurement;Value;Unit;Notes\nHeight;1,651;m\nBust;35;in;2 fingers of ease\nShoe;38\nWaist;71,12;cm\nHip;96,52;cm;3\n",
		",,cm,inches\n1,height,165.1,65\n2,bust,88.9,35\n3,waist,71.12,28\n4,hip,96.52,38\n",
		"value,measurement\n165.1,height\n88.9,bust\n71.12,waist\n96.52,hip\n",
		"Height [cm],Bust/Chest [cm],Waist (natural) [cm],Hips (fullest) [cm]\n165.1,88.9,71.12,96.52\n",
		"Measurement,cm\n1. Height,165.1\n2. Bust,88.9\n3) Waist,71.12\n10. Hip,96.52\n",
		"A - Bust,88.9\nB - Waist,71.12\nC - Hip,96.52\nHeight,165.1\n",
		"height,bust,waist,hip\n5'4\"-5'6\",34-36,27 1/2 to 28 1/2,37–39 in\n",
		"height,160.1~170.1\nbust,86.9 - 90.9\nwaist,70-72.24\nhip,96.52\n",
		"Height,165.1,,Waist,71.12\nBust,88.9,,Hip,96.52\n",
		"Measurement,in,Measurement,in\nHeight,65,Waist,28\nBust,35,Neck,\nShoe,5,Hip,38\n",
		"Height,5,ft,5,in\nBust,35\nWaist,28\nHip,38\n",
		"Measurement,Value,Half,1/4\nHeight,165.1\nBust,88.9,44.45,22.2\nWaist,71.12,35.56,17.8\nHip,96.52,48.26,24.1\n",
		"Measurement,Inches,Cm\nHeight,65,165\nBust,,88.9\nWaist,28,\nHip,tbc,96.52 cm\n",
		"Your height (without shoes),165.1\nBust (at the fullest point),88.9\nAround waist,71.12\nHips (widest part),96.52\nBust point,26\n",
		"High bust,84\nHeight,165.1\nBust,88.9\nWaist,71.12\nHip,96.52\nShoulder,12.5\n",
		"Hello Bea, here they are\r\nHeight 5'5\"\r\nFull bust - 35 in\r\nWaist (cm) 71,12\r\nHips – 38 in\r\n",
		"height,bust,\"waist\n(cm)\",hip\r165.1,88.9,71.12,96.52\r",
		"# taken in 2026\nheight: 165,1 cm\nbust: 88,9\nwaist: 71,12\nhip: 38 in\n",
	} {
		if people, _, err := readSaved(t, "ann.csv", text); err != nil || len(people) != 1 || people[0].Name != "ann" || !sameValues(people[0].Values, want) {
			t.Errorf("%q reads as %v, %v", text, people, err)
		}
	}
}

func TestPeopleInRowsOrColumns(t *testing.T) {
	want := []measure.Person{{"Ann", "woman", sizeOf(165, 88, 0, 0)}, {"Bo", "man", sizeOf(180, 0, 0, 0)}}
	for _, text := range []string{
		"id,Name,Sex,Height,Bust,Shoe\n1,Ann,F,165,88,38\n\n2,Bo,male,180\n",
		"Clients\n,Ann,Bo\nSex,F,M\nHeight,165,180\nBust,88,\nShoe,38,44\n",
		"Client,Ann,Bo\n,cm,in\nSex,F,M\nHeight,165,70.8661\nBust,88,\nShoe,38,44\n",
		"Client,Ann,Bo\n,-,-\nSex,F,M\nHeight,165,180\nBust,88,\nShoe,38,44\n",
		",Sex,Height,Bust,Shoe\nAnn,F,165,88,38\nBo,male,180\n",
		"Size,Client name,Sex,Height,Bust,Shoe\n12,Ann,F,165,88,38\n40,Bo,male,180\n",
		"Name:,Ann,Bo\nSize,12,40\nMeasurement,cm,cm\nSex,F,M\nHeight,165,180\nBust,88,\nShoe,38,44\n",
		"Ann,Bo\nF,M,Sex\n165,180,Height\n88,,Bust\n38,44,Shoe\n",
		"Name,Sex,Height,Bust,\"Shoe\n\"\n\u00a0Ann\a,F,165,88,38\nBo,male,180\n",
		"Sex,F,M\nHeight,165,180\nName,Ann,Bo\nBust,88,\nShoe,38,44\n",
	} {
		people, notes, err := readSaved(t, "clients.csv", text)
		same := func(a, b measure.Person) bool {
			return a.Name == b.Name && a.Figure == b.Figure && sameValues(a.Values, b.Values)
		}
		if err != nil || !slices.EqualFunc(people, want, same) || !slices.Contains(notes, "not used: Shoe") {
			t.Errorf("%q reads as %v, %q, %v", text, people, notes, err)
		}
	}
}

func TestWhatIsAssumedOrPassedOverIsNoted(t *testing.T) {
	for text, want := range map[string]string{
		"Brust,88\nheight,165\nwaist,70\n": "not used: Brust",
		"bust,hip,shoulder\n92,101,12.5\n": "a shoulder of under 20 cm is one seam's length, not the width, and is not used",
		"name,height\nZo\xeb,165\n":        `it is not in UTF-8, so accents, other scripts and signs such as ½ are lost; save it as "CSV UTF-8"`,
		"size,bust\nS,84-88\nM,88-92\n":    "a span such as 84-88 is read as its middle",
		"height,shoulder_slope\n175,8.3\n": "the shoulder_slope on line 2 is outside the usual range",
	} {
		if _, notes, err := readSaved(t, "a.csv", text); err != nil || !slices.Contains(notes, want) {
			t.Errorf("%q gives %q, %v; want %q", text, notes, err, want)
		}
	}
}

func TestEveryKindCanBeNamed(t *testing.T) {
	for k := range measure.Kind(measure.KindCount) {
		low, high := k.Range()
		typed := strconv.FormatFloat(float64(k.Shown((low+high)/2, false)), 'f', -1, 32)
		for _, name := range []string{k.String(), k.Label()} {
			for _, text := range []string{name + " (" + k.Unit(false) + ")\n" + typed, name + "," + typed + k.Unit(false)} {
				var want measure.Values
				want[k] = (low + high) / 2
				if people, _, err := readSaved(t, "one.csv", text); err != nil || len(people) != 1 || !sameValues(people[0].Values, want) {
					t.Errorf("%q reads as %v, %v", text, people, err)
				}
			}
		}
	}
}

func TestBadTablesNameTheLineAndTheCause(t *testing.T) {
	for _, c := range [][3]string{
		{"a.csv", "x,y,z\n1,2,3\n", "names no measurement"},
		{"a.csv", "PK\x03\x04height", "save it from the spreadsheet as CSV"},
		{"a.txt", "height\t66\nbust\t34\xbd\n", `line 2: bust: "34\xbd" is not in cm, mm, m, in or ft; it is not in UTF-8`},
		{"a.csv", "\xc9\xed\xb8\xdf\n165\n", "it is not in UTF-8"},
		{"a.csv", "height,168,5\nbust,92\n", "a decimal comma needs quotes"},
		{"a.XLSX", "height,165\n", "save it again as .xlsx or CSV"},
		{"a.csv", "height,bust\n", "gives no figures"},
		{"a.csv", "height,bust\n165,88\n170,big\n", `line 3: bust: "big" is not a number`},
		{"a.csv", "height,bust,waist\n165,88,70\n\n170,8.8,70\n", "line 4: bust cannot be 8.8 cm"},
		{"a.csv", "height,bust,waist,hip\n165,88,70,38\n", "line 2: hip cannot be 38 cm"},
		{"a.csv", "height,bust\n165,88,5\n", "line 2: has 3 cells but the header has 2"},
		{"a.csv", "height,bust\n165,88-9\n", `line 2: bust: "88-9" is not a number`},
		{"a.csv", "height,bust\n5-7,35\n", `line 2: height: "5-7" is not a number`},
		{"a.csv", "bust,chest\n88,90\n", `line 1: "bust" and "chest" both give the bust`},
		{"a.csv", "waist\n58\n", "line 2: a waist of 58 may be cm or in;"},
		{"a.yaml", "body:\n  height: tall\n", `line 2: height: "tall" is not a number`},
		{"a.yaml", "body:\n  height: 165\n  bust: 8\n", "line 3: bust cannot be 8 cm"},
		{"a.yaml", "body:\n  hips: 95\n  hips: 96\n", "line 3: hips is given on line 2 too"},
		{"a.yaml", "body:\n\theight: 165\n", "is not valid YAML: line 2"},
		{"a.yaml", "body:\n\theight: 165\n", "indent with spaces"},
		{"a.yaml", "body:\n  height: 165\n  head_l: big\n", `line 3: head_l: "big" is not a number`},
		{"a.yaml", strings.Repeat("[", 66) + strings.Repeat("]", 66), "nested deeper than the limit of 64"},
		{"a.yaml", strings.Repeat("[", 20000), "nested deeper than the limit of 64"},
		{"a.yml", "design:\n  sleeve: 3\n", "is not a body file of GarmentCode"},
	} {
		if people, _, err := readSaved(t, c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[0]+": ") || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q gives %v, %v; want %q", c[1], people, err, c[2])
		}
	}
}

func TestGarmentCodeBody(t *testing.T) {
	people, notes, err := readSaved(t, "mean_female.yaml", "body:\n  height: 166 # cm\n  bust: 97\n  waist: 80\n  hips: 104\n  back_width: 46\n")
	if err != nil || people[0].Figure != "woman" || !sameValues(people[0].Values, sizeOf(166, 97, 80, 104)) || !slices.Equal(notes, []string{"not used: back_width"}) {
		t.Errorf("got %v, %q, %v", people, notes, err)
	}
}

func TestGarmentCodeBodyMayGiveItsSex(t *testing.T) {
	if people, notes, err := readSaved(t, "bo.yaml", "body:\n  sex: male\n  height: 160\n"); err != nil || people[0].Figure != "man" || notes != nil {
		t.Errorf("got %v, %q, %v", people, notes, err)
	}
}

func TestGarmentCodeLengths(t *testing.T) {
	const falls = "body:\n  height:\u00a0166\n  head_l: 25\n  waist_line: 36\n  hips_line: 22\n"
	for rest, want := range map[string]measure.Values{
		"  crotch_hip_diff: 8\n":               {measure.Inseam: 0.75},
		"  crotch_hip_diff: 8\n  inseam: 77\n": {measure.Inseam: 0.77},
		"  arm_length: 52\n  shoulder_w: 35\n": {measure.ArmLength: 0.52, measure.ShoulderWidth: 0.35},
		"  arm_length: 80\n  High hip: 90\n":   {measure.HighHip: 0.9},
	} {
		want[measure.Height] = 1.66
		if people, _, err := readSaved(t, "ann.yaml", falls+rest); err != nil || !sameValues(people[0].Values, want) {
			t.Errorf("%q reads as %v, %v", rest, people, err)
		}
	}
}

func TestANSURsWaistIsMovedUpFromTheNavel(t *testing.T) {
	people, _, err := readSaved(t, "a.csv", "stature,chestcircumference,waistcircumference,buttockcircumference,buttockheight,Gender,Heightin\n1665,839,708,893,900,Female,66\n")
	if err != nil || people[0].Figure != "woman" || !sameValues(people[0].Values, sizeOf(166.5, 83.9, 66.8, 89.3)) {
		t.Errorf("got %v, %v", people, err)
	}
	people, _, err = readSaved(t, "a.csv", "Stature,Chest circumference,Waist circumference,Hip circumference\n1665,839,708,893\n")
	if err != nil || !sameValues(people[0].Values, sizeOf(166.5, 83.9, 70.8, 89.3)) {
		t.Errorf("a table that is not ANSUR's gives %v, %v", people, err)
	}
}

func TestPublishedMeasurementFiles(t *testing.T) {
	for _, c := range []struct {
		file, figure string
		count        int
		meanHeight   float64
	}{
		{"ansur2-female.csv", "woman", 993, 1.6300}, {"ansur2-male.csv", "man", 2041, 1.7562},
		{"mean_female.yaml", "woman", 1, 1.6619}, {"mean_all.yaml", "", 1, 1.7199}, {"f_smpl_average_A40.yaml", "", 1, 1.65},
	} {
		people, _, err := measure.ReadPeople(reference.Path(t, "data/bodies/"+c.file))
		if err != nil {
			t.Error(err)
			continue
		}
		var sum float64
		for _, p := range people {
			sum += float64(p.Values[measure.Height])
		}
		if mean := sum / float64(len(people)); len(people) != c.count || people[0].Figure != c.figure || math.Abs(mean-c.meanHeight) > 1e-4 {
			t.Errorf("%s has %d people of figure %q, %.4f m tall on average", c.file, len(people), people[0].Figure, mean)
		}
	}
}
