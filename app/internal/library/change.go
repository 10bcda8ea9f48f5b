package library

import (
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

// Field is something that can be edited in a module, as text.
type Field struct {
	Key, Label, Unit, Value string
	Choices                 []string // all that it may be, if it is not typed
	Blank                   string   // what it stands for when it is left empty, if it may be
	Estimated               bool     // it was judged and not measured
}

// Fields lists what can be edited in a module, beginning with its name, about and tags.
func (l *Library) Fields(id string) ([]Field, error) {
	e, err := l.entry(id)
	if err != nil {
		return nil, err
	}
	return e.fields(), nil
}

func (e entry) fields() []Field {
	return append([]Field{
		{Key: "name", Label: "Name", Value: e.Name}, {Key: "about", Label: "About", Value: e.About},
		{Key: "tags", Label: "Tags", Value: joinTags(e.Tags), Blank: "with commas between them"},
	}, e.content.fields()...)
}

// ErrStale is the cause when an edit was begun before another was made.
var ErrStale = errors.New("it has been changed elsewhere since this edit began; look at it again, and make the change anew")

// Edit sets fields by their keys, in the module as it was at that revision. A built-in one is left as it is, and an edited copy returned.
func (l *Library) Edit(id string, revision int, values map[string]string) (Module, error) {
	old, err := l.entry(id)
	if err != nil {
		return Module{}, err
	}
	if old.Own && old.Revision != revision {
		return Module{}, fmt.Errorf("%s: %w", old.Name, ErrStale)
	}
	e, remade, err := old.edited(values)
	switch {
	case err != nil:
		return Module{}, fmt.Errorf("%s: %w", old.Name, err)
	case !old.Own && alike(e.Name, old.Name):
		e.Name += copied
	case !alike(e.Name, old.Name) && l.freeName(e.Module) != e.Name:
		return Module{}, fmt.Errorf("%s: another %s is named %q already", old.Name, e.Kind.One(), e.Name)
	}
	var picture []byte
	if !remade {
		picture, _ = l.Thumbnail(id) // one that is lost is drawn again
	}
	if !old.Own {
		return l.add(e, picture)
	}
	if !remade && e.Name == old.Name && e.About == old.About && slices.Equal(e.Tags, old.Tags) {
		return old.Module, nil
	}
	return l.put(e, picture)
}

// edited returns the entry with the values that differ from its own, and whether its content is among them.
func (e entry) edited(values map[string]string) (_ entry, remade bool, err error) {
	fields := e.fields()
	for key := range values {
		if !slices.ContainsFunc(fields, func(f Field) bool { return f.Key == key }) {
			return e, false, fmt.Errorf("has no field %.40q", key)
		}
	}
	for _, field := range fields {
		value, given := values[field.Key]
		switch value = strings.TrimSpace(value); {
		case !given || value == field.Value:
		case field.Choices != nil && !slices.Contains(field.Choices, value):
			err = fmt.Errorf("%s is %.40q, and must be one of %s", field.Key, value, strings.Join(field.Choices, ", "))
		case field.Key == "name":
			e.Name = value
		case field.Key == "about":
			e.About = value
		case field.Key == "tags":
			e.Tags = splitTags(value)
		default:
			e.content, err = e.content.with(field.Key, value)
			remade = true
		}
		if err != nil {
			return e, false, err
		}
	}
	if err = e.tidy(); err == nil && remade {
		err = e.content.check()
	}
	return e, remade, err
}

const copied = " copy"

// Copy makes a module of the user's own from any other.
func (l *Library) Copy(id string) (Module, error) {
	e, err := l.entry(id)
	if err != nil {
		return Module{}, err
	}
	picture, _ := l.Thumbnail(id) // one that is lost is drawn again
	e.Name = shortened(e.Name, len(copied)) + copied
	return l.add(e, picture)
}

// Keep makes a module of what a scene has on: one layer as a style, the part in one of its slots, its fabric,
// the last of its accessories or prints, or the body.
func (l *Library) Keep(kind Kind, name string, sc scene.Scene, layer int, slot parts.Slot) (Module, error) {
	c, err := take(kind, sc, layer, slot)
	if err != nil {
		return Module{}, err
	}
	if p, ok := c.(part); ok && p.choice.Part == "" {
		return Module{}, fmt.Errorf("the garment has no %s", slot)
	}
	if err := c.check(); err != nil {
		return Module{}, err
	}
	return l.add(entry{Module{Kind: kind, Name: name}, c}, nil)
}

// add stores a new module, and numbers its name if that is taken.
func (l *Library) add(e entry, picture []byte) (Module, error) {
	if err := e.tidy(); err != nil {
		return Module{}, err
	}
	e.ID, e.Revision = "own-"+strings.ToLower(rand.Text()[:12]), 0
	e.Group, _ = e.content.describe()
	e.Name = l.freeName(e.Module)
	return l.put(e, picture)
}

// put stores the revision that follows an entry's.
func (l *Library) put(e entry, picture []byte) (_ Module, err error) {
	if err := l.Problem(); err != nil {
		return Module{}, err
	}
	if c, ok := e.content.(labelled); ok {
		if e.content, err = c.label(e.Name); err != nil {
			return Module{}, err
		}
	}
	e.Own, e.Revision = true, e.Revision+1
	e.Group, e.Detail = e.content.describe()
	data, err := encode(e.content)
	if err == nil {
		_, err = decode(e.Module, e.Name, data) // what could not be read back must not replace what can
	}
	if err != nil {
		return Module{}, err
	}
	return e.Module, l.store.put(e.Module, data, picture)
}

// freeName returns a module's name, numbered if the command line could not tell it from another's.
func (l *Library) freeName(m Module) string {
	all, _ := l.shelf(m.Kind)
	others := slices.DeleteFunc(all, func(other Module) bool {
		return other.ID == m.ID || m.Kind == Parts && !other.Own && other.Group != m.Group
	})
	name := m.Name
	for n := 2; slices.ContainsFunc(others, func(other Module) bool {
		return other.answersTo(name)
	}); n++ {
		number := fmt.Sprint(" ", n)
		name = shortened(m.Name, len(number)) + number
	}
	return name
}

// shortened leaves room for so many more characters in a name.
func shortened(name string, room int) string {
	letters := []rune(name)
	return string(letters[:min(len(letters), longestName-room)])
}
