package scenefile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// form is one object of scene.json, as it is read or written. The format is described once, in format.go, by calls that
// either take a field from the form or put it there, so reading and writing agree on every key, unit and limit.
type form struct {
	*pass
	place   string // as in garments[0].parts
	line    int
	members object
	known   []string // the keys that have been asked for
}

// pass is one reading or writing of a scene.
type pass struct {
	reading bool
	files   files
	whole   string // what the file is called in a message, if it is not a scene
	err     error  // the first fault
}

// squeezed is a key or a name without what people vary in typing it.
func squeezed(key string) string { return spelling.Replace(strings.ToLower(key)) }

var spelling = strings.NewReplacer("_", "", "-", "", " ", "", "color", "colour")

// find returns the value under a key. A null counts as none.
func (f *form) find(key string) (n node, found bool) {
	wanted := squeezed(key)
	if at := slices.IndexFunc(f.members, func(m node) bool { return squeezed(m.key) == wanted }); at >= 0 {
		n = f.members[at]
	}
	return n, n.value != nil
}

// take returns the value that is to be read under a key, and false in writing or after a fault.
func (f *form) take(key string) (node, bool) {
	if f.known = append(f.known, key); !f.reading || f.err != nil {
		return node{}, false
	}
	return f.find(key)
}

// put writes a value under a key, if it is needed.
func (f *form) put(key string, value any, needed bool) {
	if !f.reading && needed {
		f.members = append(f.members, node{key: key, value: value})
	}
}

// refuse notes a fault in the value under a key or, with "", in the form as a whole.
func (f *form) refuse(key, format string, args ...any) {
	if f.err != nil {
		return
	}
	f.err = fmt.Errorf("%s: %w", cmp.Or(f.inner(key), f.whole, "the scene"), fmt.Errorf(format, args...))
	if n, _ := f.find(key); f.reading {
		f.err = fmt.Errorf("line %d: %w", cmp.Or(n.line, f.line), f.err)
	}
}

func (f *form) inner(key string) string { return strings.Trim(f.place+"."+key, ".") }

// need refuses a form that lacks a value.
func (f *form) need(key string, present bool) {
	if !present {
		f.refuse("", "needs a %q", key)
	}
}

// within describes an object, and returns it as written. In reading, text may stand for an object with only the key called short.
func (p *pass) within(place string, n node, short string, describe func(*form)) any {
	f := &form{pass: p, place: place, line: n.line}
	switch value := n.value.(type) {
	case object:
		f.members = value
	case string:
		f.members = object{{short, n.line, value}}
	}
	if _, ok := n.value.(object); p.reading && !ok && (short == "" || f.members == nil) {
		f.refuse("", "should be an object in { }, not %s", n.describe())
	}
	describe(f)
	f.refuseStrangers()
	if len(f.members) == 1 && f.members[0].key == short {
		return f.members[0].value
	}
	return f.members
}

// refuseStrangers refuses a key that the format lacks, since what it was meant to say would be lost without a word.
func (f *form) refuseStrangers() {
	var seen []string
	for _, m := range f.members {
		if !f.reading || f.err != nil {
			return
		}
		key := squeezed(m.key)
		if slices.Contains(seen, key) {
			f.refuse(m.key, "is given twice")
		} else if !slices.ContainsFunc(f.known, func(known string) bool { return squeezed(known) == key }) {
			f.line = m.line
			f.refuse("", "has an unknown key %.40q; the keys are %s", m.key, strings.Join(f.known, ", "))
		}
		seen = append(seen, key)
	}
}

// object describes the object under a key, which is written if it is needed. It reports whether the form has it.
func (f *form) object(key, short string, needed bool, describe func(*form)) bool {
	n, found := f.take(key)
	if found || needed && !f.reading {
		f.put(key, f.within(f.inner(key), n, short, describe), true)
		return true
	}
	return false
}

// each describes the list of objects under a key. In reading, one object may stand for a list of one.
func each[T any](f *form, key, short string, items *[]T, most int, describe func(*form, *T)) {
	nodes := make(list, len(*items))
	if n, found := f.take(key); found {
		var ok bool
		if nodes, ok = n.value.(list); !ok {
			nodes = list{n}
		}
		*items = nil
	} else if f.reading {
		return
	}
	if len(nodes) > most {
		f.refuse(key, "has %d, which is over the limit of %d", len(nodes), most)
		return
	}
	for i := range nodes {
		if f.reading {
			*items = append(*items, *new(T))
		}
		nodes[i].value = f.within(fmt.Sprintf("%s[%d]", f.inner(key), i), nodes[i], short, func(f *form) { describe(f, &(*items)[i]) })
	}
	f.put(key, nodes, len(nodes) > 0)
}
