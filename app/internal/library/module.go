package library

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

// Kind is a shelf of the library.
type Kind int

// The kinds. Styles, which are ready garments, and Parts are two shelves of one of the five libraries.
const (
	Styles Kind = iota
	Parts
	Fabrics
	Bodies
	Accessories
	Prints
)

// Kinds lists them all.
func Kinds() []Kind { return []Kind{Styles, Parts, Fabrics, Bodies, Accessories, Prints} }

// String names the shelf for people, flags and files.
func (k Kind) String() string {
	return [...]string{"styles", "parts", "fabrics", "bodies", "accessories", "prints"}[k]
}

// One is what a single module of the kind is called.
func (k Kind) One() string {
	return [...]string{"style", "part", "fabric", "body", "accessory", "print"}[k]
}

// ParseKind reads a kind's name, singular or plural, in any letter case.
func ParseKind(name string) (Kind, error) {
	var names []string
	for _, k := range Kinds() {
		if names = append(names, k.String()); alike(name, k.String()) || alike(name, k.One()) {
			return k, nil
		}
	}
	return 0, fmt.Errorf("there is no kind of module named %.40q; they are %s", name, strings.Join(names, ", "))
}

// Module is what the catalogue says of one thing in the library.
type Module struct {
	ID    string // stable, and safe in a URL and as a file's name
	Kind  Kind
	Group string // a part's slot, an accessory's kind, "print" or "embroidery"

	Name, About string
	Detail      string // its chief figures, such as a fabric's weight and fibre
	Tags        []string

	Own      bool
	Revision int // rises with every change, so that a stale edit from another Pintuck is refused, not lost
}

// Slot returns where a part goes.
func (m Module) Slot() parts.Slot {
	slot, _ := parts.ParseSlot(m.Group)
	return slot
}

// answersTo also takes a built-in module's name as the command line has it, with hyphens.
func (m Module) answersTo(name string) bool {
	return alike(m.Name, name) || !m.Own && alike(m.Name, title(name))
}

// matches reports whether the module has every word of a query. A word that begins with # must be a whole tag.
func (m Module) matches(query string) bool {
	text := folded(strings.Join(slices.Concat([]string{m.Name, m.Group, m.About, m.Detail}, m.Tags), " "))
	for word := range strings.FieldsSeq(folded(query)) {
		tagged := slices.ContainsFunc(m.Tags, func(tag string) bool { return folded(TagQuery(tag)) == word })
		if !tagged && !strings.Contains(text, word) {
			return false
		}
	}
	return true
}

// TagQuery returns the query that finds the modules with a tag.
func TagQuery(tag string) string { return "#" + strings.ReplaceAll(tag, " ", "-") }

// folded is text without its letter case and its accents, so that "crepe" finds "Crêpe".
func folded(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFKD.String(cases.Fold().String(text)))
}

func alike(a, b string) bool {
	return strings.EqualFold(norm.NFC.String(oneLine(a)), norm.NFC.String(oneLine(b)))
}

// The most characters that a module's words may have.
const (
	longestName = 100
	longestText = 1000
)

// tidy puts the module's words on one line each, and refuses those that no list could show.
func (m *Module) tidy() error {
	m.Name, m.About, m.Tags = oneLine(m.Name), oneLine(m.About), splitTags(strings.Join(m.Tags, ","))
	if m.Name == "" {
		return fmt.Errorf("the %s needs a name", m.Kind.One())
	}
	return cmp.Or(within("name", m.Name, longestName), within("description", m.About, longestText), within("list of tags", joinTags(m.Tags), longestText))
}

func within(what, text string, most int) error {
	if length := len([]rune(text)); length > most {
		return fmt.Errorf("the %s has %d characters, over the limit of %d", what, length, most)
	}
	return nil
}

func oneLine(text string) string {
	words := strings.FieldsFunc(strings.ToValidUTF8(text, "\ufffd"), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	return strings.Join(words, " ")
}

func splitTags(text string) (tags []string) {
	seen := map[string]bool{"": true}
	for tag := range strings.SplitSeq(text, ",") {
		if tag = oneLine(tag); !seen[folded(tag)] {
			tags, seen[folded(tag)] = append(tags, tag), true
		}
	}
	return tags
}

func joinTags(tags []string) string { return strings.Join(tags, ", ") }
