package cli

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
)

func TestDecimalCommasInFlagsAreReadAsPoints(t *testing.T) {
	for typed, plain := range map[string]string{
		"--accessory belt,width=32,5,undone":       "--accessory belt,width=32.5,undone",
		"--print gingham,width=12,5mm,share=33,3%": "--print gingham,width=12.5,share=33.3",
		"--part sleeve=long,length=-0,5":           "--part sleeve=long,length=-0.5",
		"--elastic waist=12,5 --wind-from 22,5":    "--elastic waist=12.5 --wind-from 22.5",
		"--betas -0,8;0,55":                        "--betas -0.8,0.55",
	} {
		if got := sceneOf(t, typed); !got.Equal(sceneOf(t, plain)) || got.Equal(sceneOf(t, "")) {
			t.Errorf("%s gives %+v", typed, got)
		}
	}
	var all commands
	if _, err := newParser(&all).Parse([]string{"fit", "--out=a", "--sizes=160/84A; 165/88A"}); err != nil || !slices.Equal(all.Fit.Trials.Sizes, []string{"160/84A", "165/88A"}) {
		t.Errorf("got %q, %v", all.Fit.Trials.Sizes, err)
	}
}

// FuzzFlags gives one flag a value. If it is accepted, the scene that it makes must be one that can be saved.
func FuzzFlags(f *testing.F) {
	samples := []string{
		"drape --part=sleeve=long,length=0,5", "drape --accessory=belt,width=30,colour=f00,undone", "drape --print=dots,width=9,ink=#123,share=20%,mirror",
		"drape --elastic=waist=12%", "drape --fold=90°", "drape --piece=sleeve=denim", "drape --wind-from=-45", "drape --colour=#123456", "drape --topstitch=none",
		"drape --measure=waist=28in", "drape --betas=-0.8,0.55", "drape --segment=head=1.2,6", "drape --scale=15mmHg", "drape --spacing=12.5", "drape --size=men 180/92A",
		"drape --section=left-leg=70", "drape --picture=24x32", "drape --map=warp", "body --move=left_wrist=0,40,20",
		"fit --shard=2/8", "fit --sizes=160/84A,165/88A", "fit --target=calf=18mmHg", "rig --attach=spine3", "swatch a.png --width=4in",
	}
	f.Setenv("XDG_DATA_HOME", f.TempDir())
	var all commands
	parser := newParser(&all)
	parse := func(sample int, value string) (*kong.Context, error) {
		line, _, _ := strings.Cut(samples[sample], "=")
		words := strings.Fields(line)
		words[len(words)-1] += "=" + value
		return parser.Parse(append(words, "--out=a.obj"))
	}
	for i, sample := range samples {
		_, value, _ := strings.Cut(sample, "=")
		if _, err := parse(i, value); err != nil {
			f.Fatalf("%s: %v", sample, err)
		}
		f.Add(uint8(i), value)
	}
	f.Fuzz(func(t *testing.T, sample uint8, value string) {
		if strings.Contains(value, "..") || strings.HasPrefix(value, "/") {
			return // a file elsewhere
		}
		line, err := parse(int(sample)%len(samples), value)
		history := scene.NewHistory(scene.Default())
		if err != nil || line.Selected().Name != "drape" || all.Drape.Scene.apply(history, line) != nil {
			return
		}
		all.Drape.Legend.apply(history)
		if _, err := scenefile.Encode(history.Scene()); err != nil && !aboutASource.MatchString(err.Error()) {
			t.Error(err)
		}
	})
}

// aboutASource is the refusal of a name or a file, which is not looked for until the drape.
var aboutASource = regexp.MustCompile(`there is no .* named|no such file|is a folder|name too long|invalid argument|not a directory`)
