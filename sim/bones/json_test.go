package bones

import (
	"reflect"
	"strings"
	"testing"
)

func TestStrandsComeBackExactlyFromEitherForm(t *testing.T) {
	for _, g := range []grid{sheet(5, 7, 0.15), skirt(9, 4), sheet(1, 2, 0.3)} {
		s := g.chained()
		s[g.bone(0, 1)].Name = `"odd" <名> PIN`
		strands := must(s.Find(1))
		if got := must(s.ReadStrands("loose.json", must(s.LooseJSON(strands)))); !reflect.DeepEqual(got, strands) {
			t.Errorf("loose, %v came back as %v", strands, got)
		}
		strands.Vertical[0].Pins, strands.Vertical[0].Chain[0].Length = nil, 1.0/3
		if got := must(s.ReadStrands("strict.json", must(s.StrictJSON(strands)))); !reflect.DeepEqual(got, strands) {
			t.Errorf("strict, %v came back as %v", strands, got)
		}
	}
}

func TestStrandsAreReadAsPeopleTypeThem(t *testing.T) {
	s := sheet(2, 2, 0.1).chained()
	want := must(s.Find(0.11))
	for _, text := range []string{
		`[["Bone_0_0", "Bone_0_1"], ["Bone_1_0", "Bone_1_1"]]`,
		"\ufeff\r\n" + `{"Vertical": [["Bone_0_0 ", "Bone_0_1"], {"bones": ["Bone_1_0", "Bone_1_1"]}], "horizontal": null}`,
	} {
		if got, err := s.ReadStrands("a.json", []byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s gave %v, %v", text, got, err)
		}
	}
}

func TestBadStrandsAreToldWhatToChange(t *testing.T) {
	s := sheet(3, 3, 0.1).chained()
	s[8].Name = s[9].Name
	for text, want := range map[string]string{
		`[["Bone_0_0", "bone_01"]]`:  `vertical strand 1: the rig has no bone named "bone_01"; the nearest name is "Bone_0_1"`,
		`[["Bone_0_0", "Bone_2_2"]]`: "several bones are named",
		`[["Bone_0_0"]]`:             "needs two bones",
		`["Bone_0_0", "Bone_0_1"]`:   "each strand has its own [ ]",
		`[[1, 2]]`:                   "each in quotes",
		`[["Bone_0_0", "Bone_0_1"], ["Bone_1_0", "Bone_0_1"]]`:          "is in vertical strand 1 already",
		`[["Bone_0_0", "Bone_0_1", "Bone_1_1", "Bone_0_0"]]`:            "only a horizontal strand can be a ring",
		`[{"bones": ["Bone_0_0", "Bone_0_1"], "lengths_m": [-1]}]`:      "link 1 must be from",
		`[{"bones": ["Bone_0_0", "Bone_0_1"], "lengths_m": []}]`:        "a list of 1 numbers",
		`[{"bones": ["Bone_0_0", "Bone_0_1"], "pinned": ["Bone_1_1"]}]`: "not one of its own",
		`{"verticals": []}`: `unknown key "verticals"`,
		`{"vertical": 3}`:   "a list of strands",
		`{}`:                "no vertical strand",
		`7`:                 "should be a list",
		"[\n[":              "line 2: is cut off",
	} {
		if _, err := s.ReadStrands("a.json", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), "a.json: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, not %q", text, err, want)
		}
	}
}
