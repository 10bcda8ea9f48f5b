package parts_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

// designOf reads words such as "sleeve=puff" into their slots, whether they join or not.
func designOf(t *testing.T, words string) (d parts.Design) {
	t.Helper()
	for _, word := range strings.Fields(words) {
		name, part, _ := strings.Cut(word, "=")
		slot, err := parts.ParseSlot(name)
		if err != nil {
			t.Fatal(err)
		}
		d[slot].Part = part
	}
	return d
}

// anyChoice favours the ends of the sliders, where a draft would break.
func anyChoice(r *rand.Rand, slot parts.Slot) (c parts.Choice) {
	all := slot.Parts()
	if at := r.IntN(len(all) + 1); at < len(all) {
		c.Part = all[at].Name
		for _, slider := range all[at].Sliders {
			c.Sliders[slider] = min(max(4*r.Float32()-2, -1), 1)
		}
	}
	return c
}

func TestPartsThatCannotBeJoinedSayWhy(t *testing.T) {
	for words, want := range map[string]string{
		"":                                         "nothing to sew",
		"sleeve=long":                              "a sleeve needs a bodice",
		"bodice=strapless sleeve=puff":             "a sleeve needs a bodice with shoulders",
		"bodice=strapless collar=mine.json":        "a collar needs a bodice with shoulders",
		"bodice=tee neckline=boat collar=hood":     "a hood cannot be set on a boat neckline; it needs a crew or v one",
		"bodice=tee neckline=v collar=Stand":       "it needs a crew one",
		"bodice=tee cuff=rib":                      "a cuff needs a sleeve",
		"bodice=tee sleeve=cap cuff=rib":           "a cap sleeve ends at the shoulder",
		"bodice=tee sleeve=mine.json cuff=rib":     "draw the cuff in the sleeve's pattern file",
		"bodice=tee skirt=pencil trousers=wide":    "wear them as two garments",
		"bodice=tee waistband=plain":               "a waistband needs a skirt or trousers",
		"skirt=circle":                             "need a waistband",
		"bodice=tee sleeve=raglan":                 `no sleeve part named "raglan"; they are cap, short, long, puff, bell`,
		"bodice=mine.json":                         "mine.json: a pattern file cannot be used as the bodice",
		"bodice=TEE sleeve=Mine.JSON":              "",
		"bodice=darted collar=shirt trousers=wide": "",
	} {
		if err := designOf(t, words).Check(); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", words, err, want)
		}
	}
	for _, value := range []float32{-1.01, 7, float32(math.NaN()), float32(math.Inf(1))} {
		d := designOf(t, "bodice=tee sleeve=long")
		d[parts.Sleeve].Sliders[parts.Ease] = value
		if err := d.Check(); err == nil || !strings.Contains(err.Error(), "sleeve: its ease is") {
			t.Errorf("an ease of %g gives %v", value, err)
		}
	}
}

func TestAChoiceTakesOffWhatNoLongerJoinsAndAddsWhatItNeeds(t *testing.T) {
	for _, c := range []struct {
		from string
		slot parts.Slot
		part string
		want string
	}{
		{"bodice=shirt collar=shirt sleeve=long cuff=barrel", parts.Bodice, "strapless", "bodice=strapless"},
		{"bodice=shirt collar=shirt sleeve=long cuff=barrel", parts.Sleeve, "Cap", "bodice=shirt collar=shirt sleeve=cap"},
		{"bodice=shirt collar=shirt sleeve=long", parts.Neckline, "square", "bodice=shirt neckline=square sleeve=long"},
		{"bodice=darted sleeve=puff skirt=circle", parts.Bodice, "", "skirt=circle waistband=plain"},
		{"bodice=tee trousers=leggings", parts.Bodice, "", "trousers=leggings waistband=elastic"},
		{"skirt=circle waistband=elastic", parts.Trousers, "wide", "trousers=wide waistband=elastic"},
		{"bodice=tee trousers=wide", parts.Skirt, "pencil", "bodice=tee skirt=pencil"},
		{"bodice=tee trousers=wide", parts.Skirt, "", "bodice=tee trousers=wide"},
		{"bodice=tee skirt=pencil waistband=plain", parts.Skirt, "", "bodice=tee"},
		{"bodice=tee sleeve=long cuff=rib", parts.Sleeve, "raglan", "bodice=tee sleeve=raglan cuff=rib"},
	} {
		if got := designOf(t, c.from).With(c.slot, parts.Choice{Part: c.part}); got != designOf(t, c.want) {
			t.Errorf("%q with %s=%s gives %v, want %q", c.from, c.slot, c.part, got, c.want)
		}
	}
}

func TestTakingOffTheLastPartIsRefusedUntilAnotherIsChosen(t *testing.T) {
	bare := designOf(t, "bodice=tee sleeve=short").With(parts.Bodice, parts.Choice{})
	if err := bare.Check(); bare == (parts.Design{}) || err == nil || !strings.Contains(err.Error(), "nothing to sew") {
		t.Errorf("%v is refused with %v", bare, err)
	}
	if got := bare.With(parts.Skirt, parts.Choice{Part: "circle"}); got != designOf(t, "skirt=circle waistband=plain") {
		t.Errorf("a skirt then gives %v", got)
	}
}

func TestAChoiceIsKeptAndNeverChangesThePartsBeforeIt(t *testing.T) {
	r, d := rand.New(rand.NewPCG(8, 1)), designOf(t, "bodice=tee")
	bare := d.With(parts.Bodice, parts.Choice{}) // which is marked in its first slot, whichever part went last
	for range 5000 {
		slot := parts.Slots()[r.IntN(len(d))]
		choice := anyChoice(r, slot)
		next := d.With(slot, choice)
		if next == (parts.Design{}) || choice.Part != "" && next[slot] != choice {
			t.Fatalf("%v with %v gives %v", d, choice, next)
		}
		for _, earlier := range parts.Slots()[:min(slot, parts.Skirt)] {
			if next[earlier] != d[earlier] && (next != bare || d[earlier].Part != "") {
				t.Fatalf("%v with %v gives %v", d, choice, next)
			}
		}
		if err := next.Check(); err == nil {
			d = next
		} else if choice.Part != "" && (slot == parts.Bodice || slot == parts.Skirt || slot == parts.Trousers) {
			t.Fatalf("%v refuses %v, which needs no other part: %v", d, choice, err)
		}
	}
}
