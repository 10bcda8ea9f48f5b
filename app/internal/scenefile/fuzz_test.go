package scenefile

import (
	"bytes"
	"os"
	"path"
	"reflect"
	"slices"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// The fuzzer changes the entries and not the zip, whose checksums would stop it at the door.
func FuzzDecode(f *testing.F) {
	var entries []entry
	for _, version := range "123456" {
		for _, e := range entriesOf(f, must(os.ReadFile("testdata/version"+string(version)+Extension))(f)) {
			if e.name == textName {
				f.Add(e.data, []byte{})
			} else if !slices.ContainsFunc(entries, func(other entry) bool { return other.name == e.name }) {
				entries = append(entries, e)
			}
		}
	}
	f.Add([]byte(`{"drape": "d", "garments": {"source": "dress", "parts": {"sleeve": "puff"}}}`), encodeDrape(scrap(1)))
	f.Add([]byte(`{"body": "d.gltf"}`), []byte(`{"buffers": [{"uri": "d"}]}`))
	f.Fuzz(func(t *testing.T, text, other []byte) {
		_, _ = Decode("raw.pintuck", other)
		named := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return !bytes.Contains(text, []byte(path.Dir(e.name))) })
		sc, err := Decode("a.pintuck", stored(t, append(named, entry{textName, text}, entry{"d", other}, entry{"d.gltf", other})))
		if err != nil {
			return
		}
		if again := must(Decode("b.pintuck", must(Encode(sc))(t)))(t); !again.Equal(sc) {
			t.Errorf("%+v was saved as %+v", sc, again)
		}
	})
}

func FuzzDrapesAndSculpts(f *testing.F) {
	f.Add(encodeDrape(scrap(1)))
	f.Add(encodeSculpt(&scene.Sculpt{Pieces: []scene.SculptedPiece{{DrapedPiece: scrap(1).Pieces[0], Grains: make([]scene.Grain, 3)}}}))
	f.Fuzz(func(t *testing.T, data []byte) {
		if d, err := decodeDrape(data); err == nil && checkDrape(d, 1) == nil && !bytes.Equal(encodeDrape(d), data) {
			t.Errorf("%+v is written otherwise", d)
		}
		if s, err := decodeSculpt(data); err == nil && !slices.ContainsFunc(s.Pieces, isDamaged) {
			if again := must(decodeSculpt(encodeSculpt(s)))(t); !reflect.DeepEqual(again.Pieces, s.Pieces) {
				t.Errorf("%+v was written as %+v", s, again)
			}
		}
	})
}

func FuzzStrokes(f *testing.F) {
	f.Add(must(os.ReadFile("testdata/version1.strokes"))(f))
	f.Add([]byte(`{"strokes": {"points": [[1, "2,5"], [4, 5, 0.9, 10, -10]]}}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		swatch, err := decodeStrokes("a.strokes", text)
		if err != nil {
			return
		}
		if again := must(decodeStrokes("b.strokes", must(encodeStrokes(swatch))(t)))(t); !reflect.DeepEqual(again, swatch) {
			t.Errorf("%+v was written as %+v", swatch, again)
		}
	})
}
