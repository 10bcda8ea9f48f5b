package meshio

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

const xyzText = "1.5 -2.25 3\n4 5.5 6\n7 8 0.125\n"

func TestXYZIsReadAsPeopleAndScannersSaveIt(t *testing.T) {
	wantClouds(t, "Scan.XYZ", []mgl32.Vec3{{1.5, -2.25, 3}, {4, 5.5, 6}, {7, 8, 0.125}}, map[string]string{
		"plain":                     xyzText,
		"BOM and CRLF":              "\ufeff" + with(xyzText, "\n", "\r\n"),
		"tabs and empty rows":       with(xyzText, " ", "\t", "\n", "\t\n\t\t\n"),
		"commas":                    with(xyzText, " ", ",", "\n", "\n,,\n"),
		"commas and spaces":         with(xyzText, " ", ", "),
		"semicolons":                with(xyzText, " ", ";"),
		"decimal commas":            with(xyzText, ".", ","),
		"European spreadsheet":      "sep=;\nX;Y;Z\n" + with(xyzText, " ", ";", ".", ","),
		"quoted":                    `"1,5","-2,25","3"` + "\n" + `"4","5,5","6"` + "\n" + `"7","8","0,125"`,
		"exponents":                 with(xyzText, "0.125", "+1.25E-01"),
		"normals and colours":       with(xyzText, "\n", " 0 1 0 255 255 255\n"),
		"titles and comments":       "Scan of 3 March, booth 2\n\n# mm\n" + with(xyzText, "6\n", "6\n// second pass\n"),
		"a header of CloudCompare":  "//X Y Z R G B\n" + xyzText,
		"a header with units":       "# x (mm) y (mm) z (mm)\n" + xyzText,
		"columns in another order":  "id,Z [m],X [m],Y [m]\n1,3,1.5,-2.25\n2,6,4,5.5\n3,0.125,7,8\n",
		"the counts of PTS":         "2\n" + with(xyzText, "6\n", "6\n1\n"),
		"rays that met nothing":     "nan nan nan\n" + xyzText + "inf 0 0\n",
		"those of C libraries":      "-nan -nan -nan\n" + xyzText + "-1.#IND00 1.#QNAN -nan(ind)\n",
		"CR alone, in UTF-16":       inUTF16(with(xyzText, "\n", "\r")),
		"a point that was put away": "# 9 9 9\n" + xyzText,
	})
}

func TestXYZRefusalsNameThePlaceAndTheCause(t *testing.T) {
	wantRefusals(t, "scan.xyz", []refusal{
		{"", "empty"},
		{"x y z\n", "no points"},
		{"1 2\n3 4\n", "no line holds the x, y and z of a point (line 1: a point needs 3 columns"},
		{xyzText + "1 2", "line 4: a point needs 3 columns and this has 2"},
		{with(xyzText, "5.5", "5.S"), `line 2: the coordinate "5.S"`},
		{with(xyzText, "5.5", "1e99"), `line 2: the coordinate "1e99"`},
		{with(xyzText, "5.5", "1,005"), "line 2: both points and commas"},
		{"x y z\nmm mm mm\n" + with(xyzText, "1.5", "n/a"), `line 3: the coordinate "n/a"`},
		{"5\n" + xyzText, "promises 5 points and has 3"},
		{strings.Repeat("nan nan nan\n", 3), "no points"},
	})
}

func TestXYZOverTheLimitIsRefusedBeforeAnyPointIsParsed(t *testing.T) {
	if _, err := parseXYZ(bytes.Repeat([]byte("? 1\n"), maxPoints+1)); !errors.Is(err, errTooManyPoints) {
		t.Errorf("got %v, want %v", err, errTooManyPoints)
	}
}
