package motion

import (
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestPublishedClipsHaveTheirPublishedFigures(t *testing.T) {
	for i, want := range []struct {
		joints, channels, frames, frame int
		perSecond                       float64
		places                          map[string]mgl32.Vec3
	}{
		{31, 96, 343, 100, 120, map[string]mgl32.Vec3{"LeftFoot": {10.94, 4.46, -17.34}, "LeftHand": {14.09, 15.24, -13.30}}},
		{31, 96, 1096, 100, 120, map[string]mgl32.Vec3{"LeftFoot": {1.57, 3.09, 8.71}, "LeftHand": {7.08, 14.47, 13.31}}},
		{43, 132, 592, 100, 120, map[string]mgl32.Vec3{"lFoot": {11.00, 15.05, 74.52}, "lHand": {6.37, 138.95, 130.77}}},
		{75, 228, 14, 10, 24, map[string]mgl32.Vec3{"Foot_L": {0.26, -2.89, -7.93}, "Hand_L": {2.21, 1.65, 0.03}, "Root": {}}},
	} {
		file, err := readBVH(recording(t, recordings[i]))
		if err != nil {
			t.Fatal(err)
		}
		joints := len(slices.DeleteFunc(slices.Clone(file.nodes), func(n node) bool { return n.name == "" }))
		if rate := want.perSecond * file.interval; joints != want.joints || file.width != want.channels || file.frames != want.frames || rate < 0.999 || rate > 1.001 {
			t.Errorf("%s: %d joints, %d channels and %d frames of %g s", recordings[i], joints, file.width, file.frames, file.interval)
		}
		var p posture
		file.strike(&p, want.frame)
		for name, place := range want.places {
			if at := p.at[slices.IndexFunc(file.nodes, func(n node) bool { return n.name == name })]; at.Sub(place).Len() > 0.01 {
				t.Errorf("%s: %s is at %v, not %v", recordings[i], name, at, place)
			}
		}
	}
}

func TestRotationsMultiplyInTheOrderListedAndPositionsReplaceTheOffset(t *testing.T) {
	for channels, want := range map[string]mgl32.Vec3{"Zrotation Xrotation": {1, 2, 4}, "Xrotation Zrotation": {0, 2, 3}} {
		file, err := readBVH(written(t, "HIERARCHY ROOT a\n{ OFFSET 7 7 7 CHANNELS 5 Xposition Yposition Zposition "+channels+
			" End Site { OFFSET 0 1 0 } }\nMOTION Frames: 1 Frame Time: 0.1\n1 2 3 90 90"))
		if err != nil {
			t.Fatal(err)
		}
		var p posture
		if file.strike(&p, 0); p.at[1].Sub(want).Len() > 1e-5 {
			t.Errorf("%s: the end is at %v, not %v", channels, p.at[1], want)
		}
	}
}

func sample() string { return cmu.film(excerpt(walk(), 64, 4, 4)) }

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	clean := sample()
	want, swap := loaded(t, written(t, clean)), func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, text := range map[string]string{
		"CRLF and a BOM":      "\ufeff" + swap("\n", "\r\n"),
		"CR alone":            swap("\n", "\r"),
		"UTF-16":              "\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00",
		"tabs and blank rows": swap(" ", "\t ", "\n", " \n\n"),
		"lower case":          strings.ToLower(clean),
		"upper case":          strings.ToUpper(clean),
		"a title":             "# take 7, exported on Monday\n" + clean,
		"braces in line":      swap("\n{\n", " {"),
		"decimal commas":      swap(".", ","),
		"no space in timing":  swap(": ", ":"),
		"no last line end":    strings.TrimSpace(clean),
		"a DOS end mark":      clean + "\x1a",
	} {
		if got, err := Load(written(t, text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: another clip, or %v", name, err)
		}
	}
}

func TestABadFileIsRefusedWithItsLineAndCause(t *testing.T) {
	clean := sample()
	first := func(old, with string) string { return strings.Replace(clean, old, with, 1) }
	standing := walk().keys[0]
	away := &Clip{interval: 5}
	for i := range 30 {
		standing.place[2] = 50 * float32(i)
		away.keys = append(away.keys, standing)
	}
	for want, text := range map[string]string{
		`line 1: this is not a BVH file`:                           "v 0 0 0\nf 1 1 1\n",
		`line 1: .*ends where ROOT should be`:                      "HIERARCHY",
		`line 4: found "zero" where a number should be`:            first("OFFSET 0.000000", "OFFSET zero"),
		`line 4: found "NaN" where a number`:                       first("OFFSET 0.000000", "OFFSET NaN"),
		`line 4: found "1e30" where a number`:                      first("OFFSET 0.000000", "OFFSET 1e30"),
		`line 5: found "Wrotation" where a channel`:                first("Zrotation", "Wrotation"),
		`line 5: there are 600 channels of a joint`:                first("CHANNELS 6", "CHANNELS 600"),
		`line \d+: found "MOTION" where OFFSET, .* or } should be`: first("}\nMOTION", "MOTION"),
		`line \d+: the file ends after 4 of its 9 frames`:          first("Frames: 4", "Frames: 9"),
		`line \d+: the file goes on after the 3 frames`:            first("Frames: 4", "Frames: 3"),
		`line \d+: .*a skeleton but no motion`:                     first("Frames: 4", "Frames: 0"),
		`line \d+: found "-4" where the number of frames`:          first("Frames: 4", "Frames: -4"),
		`line \d+: there are 500001 frames, .* limit is 500000`:    first("Frames: 4", "Frames: 500001"),
		`line \d+: the frame time is 30; it must be in seconds`:    first("Time: 0.0700000", "Time: 30"),
		`line \d+: the frame has 79 numbers, .* 78 channels`:       strings.TrimSpace(clean) + " 1\n",
		`line \d+: .*nested more than 64 deep`:                     "HIERARCHY\nROOT a\n{\n" + strings.Repeat("JOINT b\n{\n", 100),
		`line \d+: there are more than 10000 joints`:               "HIERARCHY\nROOT a\n{\n" + strings.Repeat("JOINT b\n{\n}\n", 10001),
		`no joint is named as the left foot or ankle`:              strings.ReplaceAll(clean, "Left", "Port"),
		`the skeleton's legs have no length`:                       regexp.MustCompile(`OFFSET.*`).ReplaceAllString(clean, "OFFSET 0 0 0"),
		`more than 1 km from where it starts`:                      cmu.film(away),
	} {
		path := written(t, text)
		if _, err := Load(path); err == nil || !regexp.MustCompile("^"+regexp.QuoteMeta(path)+": .*"+want).MatchString(err.Error()) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAnUnknownNameGetsTheKnownOnes(t *testing.T) {
	if _, err := Load("moonwalk"); err == nil || !strings.Contains(err.Error(), "walk and turn") {
		t.Errorf("got %v", err)
	}
	if _, err := Load("gone.bvh"); err == nil || !strings.Contains(err.Error(), "gone.bvh") {
		t.Errorf("got %v", err)
	}
	if loaded(t, " Walk") != loaded(t, "walk") {
		t.Error("a name's letter case matters")
	}
}

func TestADamagedFileGivesAnErrorOrAFiniteBody(t *testing.T) {
	t.Parallel()
	p, random, clean := NewPoser(woman()), rand.New(rand.NewPCG(1, 2)), strings.SplitAfter(sample(), " ")
	for trial := range 300 {
		words := slices.Clone(clean)
		for range 1 + random.IntN(3) {
			words[random.IntN(len(words))] = []string{"", "0 ", "180 ", "-1e9 ", "1e-30 ", "{ ", "} ", words[random.IntN(len(words))]}[random.IntN(8)]
		}
		if clip, err := Load(written(t, strings.Join(words, ""))); err == nil {
			if off := p.apart(p.At(clip, clip.Seconds()/2), p.standing); !(off < 5000) {
				t.Errorf("trial %d: a joint is %g m off", trial, off)
			}
		}
	}
}

func BenchmarkLoadAMinuteOfMotion(b *testing.B) {
	minute := &Clip{interval: 1.0 / 120, keys: slices.Repeat(turnRound().keys[:360], 20)}
	path := written(b, cmu.film(minute))
	for b.Loop() {
		loaded(b, path)
	}
}

func FuzzBVH(f *testing.F) {
	f.Add([]byte(strings.ReplaceAll(sample(), ".000000", "")))
	f.Add([]byte("HIERARCHY ROOT a\n{ OFFSET 7 7 7 CHANNELS 2 Xposition Zrotation End Site { OFFSET 0 1 0 } }\nMOTION Frames: 1 Frame Time: 0,1\n1 90"))
	f.Fuzz(func(t *testing.T, text []byte) {
		file, err := parseBVH(text)
		if err != nil {
			return
		}
		clip, err := file.clip()
		if err != nil {
			return
		}
		for _, k := range append(clip.keys, clip.at(clip.Seconds()/2)) {
			if !(k.place.Len()+k.lift < 1e30) || slices.ContainsFunc(k.turns[:], func(q mgl32.Quat) bool { return !(mgl32.Abs(q.Len()-1) < 0.01) }) {
				t.Fatalf("a key is %+v", k)
			}
		}
	})
}
