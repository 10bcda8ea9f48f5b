package multibody

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// pendulum has its segments on lines 1 to 10, and its joint on lines 11 to 24.
const pendulum = pendulumSegments + pendulumJoint

const pendulumSegments = `post
5.5
0.1 0.2 0.3 30
0 0 1.5
10 20 30
bob
2
0.1 0.1 0.25 2
0 0 1
0 0 0
`

const pendulumJoint = `pin
0.03
0
0.01 0.02 -0.3
1 2 3
1
0 0 0.2
4 5 6
NOCONTACT
RAGDOLL
7 8 9
0 45
-10 20.5
-30 40
`

func pendulumFigure() *Figure {
	return &Figure{
		Segments: []Segment{
			{"post", 5.5, mgl32.Vec3{0.1, 0.2, 0.3}, 30, mgl32.Vec3{0, 0, 1.5}, Angles{10, 20, 30}},
			{"bob", 2, mgl32.Vec3{0.1, 0.1, 0.25}, 2, mgl32.Vec3{0, 0, 1}, Angles{}},
		},
		Joints: []Joint{{
			Name: "pin", DisplaySize: 0.03, NoContact: true, Type: "RAGDOLL", LimitFrame: Angles{7, 8, 9},
			Parent: Socket{0, mgl32.Vec3{0.01, 0.02, -0.3}, Angles{1, 2, 3}},
			Child:  Socket{1, mgl32.Vec3{0, 0, 0.2}, Angles{4, 5, 6}},
			Cone:   Range{0, 45}, Plane: Range{-10, 20.5}, Twist: Range{-30, 40},
		}},
	}
}

// edited returns the pendulum with other text for some lines, which count from 1.
func edited(changes map[int]string) string {
	lines := strings.Split(pendulum, "\n")
	for number, text := range changes {
		lines[number-1] = text
	}
	return strings.Join(lines, "\n")
}

func labelled(labels ...string) string {
	changes := map[int]string{}
	for i, l := range strings.Split(strings.TrimSpace(pendulum), "\n") {
		changes[i+1] = labels[i] + l
	}
	return edited(changes)
}

func readText(t *testing.T, text string) (*Figure, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "figure.mbdef")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Read(path)
}

func TestSpellingsGiveTheSameFigure(t *testing.T) {
	replaced := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(pendulum) }
	for name, text := range map[string]string{
		"plain":           pendulum,
		"Windows":         "\ufeff" + replaced("\n", "\r\n"),
		"old Mac":         replaced("\n", "\r"),
		"no last newline": strings.TrimSpace(pendulum),
		"comments":        replaced("\n", " # 1 2 3\n\n  #4 5 6\n"),
		"commas":          replaced(" ", ","),
		"comma and space": replaced(" ", ", "),
		"tabs":            replaced(" ", "\t", "\n", "\t\n\t"),
		"decimal commas":  replaced(".", ","),
		"spreadsheet":     replaced(".", ",", " ", ";", "\n", ";;\n"),
		"units":           edited(map[int]string{2: "5.5 kg", 4: "(0m, 0m, 1.5m)", 24: "−30° +4e1°"}),
		"headings":        edited(map[int]string{1: "A pendulum\nSURFACE skin.obj\nSEGMENTS 2\npost", 11: "-----\n[joints]\n1\npin", 25: "END"}),
		"named ends":      edited(map[int]string{13: "Post", 16: `"bob"`}),
		"flag":            edited(map[int]string{19: "nocontact = 1"}),
		"no type":         edited(map[int]string{20: ""}),
		"joint first":     pendulumJoint + pendulumSegments,
		"keywords": labelled("SEGMENT ", "MASS ", "SIZE ", "POS ", "ROT ", "SEGMENT ", "MASS ", "SIZE ", "POS ", "ROT ",
			"JOINT ", "SIZE ", "BODY0 ", "POS0 ", "ROT0 ", "BODY1 ", "POS1 ", "ROT1 ", "", "TYPE ", "AXIS ", "CONE ", "PLANE ", "TWIST "),
		"labels": labelled("name: ", "mass (kg): ", "axes: ", "x y z: ", "rot: ", "name = ", "mass = ", "axes = ", "pos = ", "rot = ",
			"joint name: ", "size: ", "parent: ", "pos 0: ", "rot 0: ", "child: ", "pos 1: ", "rot 1: ", "", "type: ", "frame: ", "cone: ", "plane: ", "twist: "),
	} {
		if got, err := readText(t, text); err != nil || !reflect.DeepEqual(got, pendulumFigure()) {
			t.Errorf("%s gave %+v, %v", name, got, err)
		}
	}
}

func TestSegmentsTouchUnlessFlagged(t *testing.T) {
	want := pendulumFigure()
	want.Joints[0].NoContact = false
	for _, flag := range []string{"", "#NOCONTACT", "CONTACT", "NOCONTACT 0", "0", "contact = true", "CONTACT 1"} {
		if got, err := readText(t, edited(map[int]string{19: flag})); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gave %+v, %v", flag, got, err)
		}
	}
}

func TestBadFilesNameTheLineAndTheCause(t *testing.T) {
	one := func(number int, text string) string { return edited(map[int]string{number: text}) }
	var crowd strings.Builder
	for i := range maxSegments + 1 {
		fmt.Fprintf(&crowd, "s%d\n1\n1 1 1 2\n0 0 0\n0 0 0\n", i)
	}
	for want, text := range map[string]string{
		"is empty":         " \n",
		"holds no segment": "# nothing\nat all\n",
		`line 2: expected one number for the mass of segment "post"`:    one(2, "heavy"),
		`line 7: the mass of segment "bob" must be positive`:            one(7, "-2"),
		`line 7: the mass of segment "bob" cannot be nan`:               one(7, "NaN"),
		`line 7: the mass of segment "bob" cannot be in lb`:             one(7, "4 lb"),
		`line 8: expected four numbers for the semi-axes and level`:     one(8, "0.1 0.1 0.25"),
		`line 8: the semi-axes of segment "bob" must be positive`:       one(8, "0.1 0 0.25 2"),
		`line 8: the level of segment "bob" must be at least 1`:         one(8, "0.1 0.1 0.25 0"),
		`line 9: the position of segment "bob" cannot be 1e99`:          one(9, "0 0 1e99"),
		`line 9: expected three numbers for the position`:               one(9, "0 0 1x"),
		`line 6: a second segment is called "post"`:                     one(6, "post"),
		"line 8: a line is missing above this one":                      one(7, ""),
		`line 16: joint "pin": there is no segment 2`:                   one(16, "2"),
		`line 13: joint "pin": there is no segment -1`:                  one(13, "-1"),
		`line 13: joint "pin": there is no segment called "pole"`:       one(13, "pole"),
		`line 16: joint "pin" joins segment "post" to itself`:           one(16, "0"),
		`line 14: expected three numbers for the position of joint`:     one(14, "0 0"),
		`line 21: expected three numbers for the cone twist plane`:      one(21, "7 8 9 10"),
		`line 24: joint "pin" has a fourth pair of numbers`:             one(21, "7 8"),
		`line 3: expected four numbers`:                                 one(3, "0.1 0.2"),
		`line 8: expected four numbers`:                                 one(8, "0.1 0.2"),
		`line 22: expected two numbers for the cone limits`:             one(22, "45"),
		`line 23: the plane limits of joint "pin" run from 20 down to `: one(23, "20 -10"),
		`line 23: the file stops in the middle of joint "pin"`:          one(24, ""),
		`line 30: joint "pin" closes a loop`:                            pendulum + pendulumJoint,
		"line 1: is not text":                                           one(1, "PK\x03\x04\x00"),
		"line 6: is longer than the limit":                              one(6, strings.Repeat("x", 2000)),
		"line 10001: is past the limit of 2000 segments":                crowd.String(),
	} {
		if f, err := readText(t, text); f != nil || err == nil || !strings.Contains(err.Error(), "figure.mbdef: "+want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// Only lines 9 to 11 of a joint may be left out.
func TestNoOtherLineCanGoMissingUnnoticed(t *testing.T) {
	lines := strings.SplitAfter(string(must(os.ReadFile(pedestrianPath))), "\n")
	for i, l := range lines {
		optional := l == "NOCONTACT\n" || l == "RAGDOLL\n" || i > 0 && lines[i-1] == "RAGDOLL\n"
		if optional || strings.TrimSpace(l) == "" || l[0] == '#' {
			continue
		}
		if _, err := parse([]byte(strings.Join(lines[:i], "") + strings.Join(lines[i+1:], ""))); err == nil {
			t.Errorf("the file was read without line %d, %q", i+1, l)
		}
	}
}

func TestWhatIsWrittenReadsBackExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 6))
	number := func() float32 { return float32(random.NormFloat64()) * f32.Pow(10, float32(random.IntN(7)-4)) }
	vector := func() mgl32.Vec3 { return mgl32.Vec3{number(), number(), number()} }
	names := []string{"head", "upper arm - left", "3", "1 2 3", "0 1", "a # b", `say "x"`, "name: x", "joint 3", "segment", "nan", "Schädel", "头", "", "two\nlines", " padded ", "---", "contact", "[x]", "a;"}
	for range 30 {
		f := &Figure{}
		for i, n := range random.Perm(len(names)) {
			f.Segments = append(f.Segments, Segment{names[n], 1 + f32.Abs(number()), mgl32.Vec3{0.1, 0.2, 0.1 + f32.Abs(number())}, 1 + f32.Abs(number()), vector(), Angles{number(), number(), number()}})
			if i > 0 {
				f.Joints = append(f.Joints, Joint{
					Name: names[random.IntN(len(names))], Type: names[random.IntN(len(names))], NoContact: n%2 == 0, DisplaySize: f32.Abs(number()),
					Parent: Socket{random.IntN(i), vector(), Angles{Yaw: number()}}, Child: Socket{i, vector(), Angles{Roll: number()}},
					LimitFrame: Angles{Pitch: number()}, Cone: Range{0, f32.Abs(number())}, Plane: either(f32.Abs(number())), Twist: Range{-f32.Abs(number()), 5},
				})
			}
		}
		var text bytes.Buffer
		if err := f.Write(&text); err != nil {
			t.Fatal(err)
		}
		if got, err := parse(text.Bytes()); err != nil || !reflect.DeepEqual(got, f) {
			t.Fatalf("got %+v, %v\nwant %+v", got, err, f)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(pendulum))
	f.Add(must(os.ReadFile(pedestrianPath)))
	f.Fuzz(func(t *testing.T, text []byte) {
		figure, err := parse(text)
		if err != nil {
			return
		}
		var written bytes.Buffer
		if err := figure.Write(&written); err != nil {
			t.Fatal(err)
		}
		if again, err := parse(written.Bytes()); err != nil || !reflect.DeepEqual(again, figure) {
			t.Errorf("%+v came back as %+v, %v", figure, again, err)
		}
	})
}
