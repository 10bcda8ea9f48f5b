package library

import (
	"bytes"
	"cmp"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric"
)

// The files in testdata/version-1 stand for those that users have. They are never written again.
func sampleStore(t *testing.T) (path string) {
	return write(t, "library.db", must(os.ReadFile("testdata/version-1/library.db"))(t))
}

func TestFilesOfVersionOneStillOpen(t *testing.T) {
	l := open(t, filepath.Dir(sampleStore(t)))
	must(l.Import("testdata/version-1/Sunday-dress"+Extension, Hint{}))(t)
	var names []string
	for _, m := range own(t, l) {
		if names = append(names, m.Name); !l.Worn(m, wearing(t, l, m.ID), Target{}) {
			t.Errorf("%s is not worn", m.Name)
		}
		succeed(t, must(l.entry(m.ID))(t).content.check())
	}
	if want := []string{"Straight skirt", "Sunday dress", "Straight", "Twill", "Ana", "Sash", "Logo"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
	dress, _ := l.Named(Styles, "Sunday dress")
	if g := wearing(t, l, dress.ID).Garments[0]; g.Colour != "#3b4a8c" || len(g.Prints) != 1 || must(fabric.Read(g.Fabric))(t).Fibre != "70 % wool, 30 % alpaca" {
		t.Errorf("got %+v", g)
	}
}

func execute(t *testing.T, path, statement string) {
	t.Helper()
	db := must(sql.Open("sqlite", path))(t)
	must(db.Exec(statement))(t)
	succeed(t, db.Close())
}

func TestAStoreThatCannotBeUsedIsLeftUntouched(t *testing.T) {
	rewrite := func(change func([]byte) []byte) func(string) {
		return func(path string) { succeed(t, os.WriteFile(path, change(must(os.ReadFile(path))(t)), 0o600)) }
	}
	for _, c := range []struct {
		reason string
		spoil  func(path string)
	}{
		{"is from a newer Pintuck: its version is 9", func(path string) { execute(t, path, "PRAGMA user_version = 9") }},
		{"is a database, but not Pintuck's", func(path string) { execute(t, path, "PRAGMA application_id = 0; PRAGMA user_version = 0") }},
		{"is damaged, or is not a library", rewrite(func([]byte) []byte { return bytes.Repeat([]byte("my notes "), 100) })},
		{"is damaged", rewrite(func(data []byte) []byte { return data[:len(data)/2] })},
		{"is damaged", rewrite(func(data []byte) []byte { clear(data[4096:8192]); return data })},
	} {
		path := sampleStore(t)
		c.spoil(path)
		before := must(os.ReadFile(path))(t)
		l, err := Open(filepath.Dir(path))
		refused(t, err, path+": "+c.reason)
		_, err = l.Copy("fabric-denim")
		refused(t, err, c.reason)
		if len(must(l.Find(Fabrics, ""))(t)) != len(fabric.Names()) || wearing(t, l, "body-man").Body.Source != "man" {
			t.Error("the built-in modules are not offered")
		}
		if succeed(t, l.Close()); !bytes.Equal(must(os.ReadFile(path))(t), before) {
			t.Errorf("the store that %s was changed", c.reason)
		}
	}
}

func TestAStoreThatANewerPintuckTakesOverIsNotWrittenTo(t *testing.T) {
	l := open(t, filepath.Join(t.TempDir(), "50% #1?"))
	must(l.store.db.Exec("PRAGMA user_version = 2"))(t)
	_, err := l.Copy("print-dots")
	refused(t, err, "newer Pintuck")
	must(os.Stat(filepath.Join(l.Dir(), "library.db")))(t)
}

func TestADamagedModuleIsListedAndCanBeDeleted(t *testing.T) {
	l := open(t, t.TempDir())
	m := must(l.Copy("print-dots"))(t)
	must(l.store.db.Exec("UPDATE contents SET scene = x'504b0000'"))(t)
	_, err := l.Wear(m.ID)
	if refused(t, err, m.Name+": "); len(own(t, l)) != 1 || l.Worn(m, scene.Default(), Target{}) {
		t.Error("it is not listed")
	}
	succeed(t, l.Delete(m.ID))
}

func TestSeveralCanStartAndFillOneStoreAtOnce(t *testing.T) {
	const writers, each = 4, 5
	dir := t.TempDir()
	var all sync.WaitGroup
	for writer := range writers {
		all.Go(func() {
			l, err := Open(dir)
			for n := 0; n < each && err == nil; n++ {
				_, err = l.Keep(Styles, fmt.Sprint(writer, n), scene.Default(), 0, 0)
			}
			if err = cmp.Or(err, l.Close()); err != nil {
				t.Error(err)
			}
		})
	}
	if all.Wait(); len(own(t, open(t, dir))) != writers*each {
		t.Error("some are lost")
	}
}
