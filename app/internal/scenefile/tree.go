package scenefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// node is a JSON value that knows its line, and keeps the order of its keys.
type node struct {
	key   string // if it is in an object
	line  int
	value any // nil, a string, a json.Number, a bool, a list or an object
}

type (
	list   []node
	object []node
)

var errTooMuchText = errors.New("is larger than the limit of 16 MiB")

// parseTree reads the text of the file called name.
func parseTree(name string, text []byte) (node, error) {
	if len(text) > maxTextBytes {
		return node{}, fmt.Errorf("%s: %w", name, errTooMuchText)
	}
	if err := userfile.DecodeJSON(name, text, new(json.RawMessage)); err != nil {
		return node{}, err
	}
	p := parser{tokens: json.NewDecoder(bytes.NewReader(text)), text: text, line: 1}
	p.tokens.UseNumber()
	return p.node(), nil
}

// parser walks text that is known to be JSON.
type parser struct {
	tokens *json.Decoder
	text   []byte
	read   int64 // bytes
	line   int
}

func (p *parser) next() json.Token {
	token, _ := p.tokens.Token()
	end := p.tokens.InputOffset()
	p.read, p.line = end, p.line+bytes.Count(p.text[p.read:end], []byte("\n"))
	return token
}

func (p *parser) node() node {
	n := node{value: p.next()}
	n.line = p.line
	bracket, nested := n.value.(json.Delim)
	if !nested {
		return n
	}
	var children []node
	for p.tokens.More() {
		var key string
		if bracket == '{' {
			key, _ = p.next().(string)
		}
		child := p.node()
		child.key = key
		children = append(children, child)
	}
	p.next()
	if n.value = list(children); bracket == '{' {
		n.value = object(children)
	}
	return n
}

// print writes a value as people would lay it out, with a list of numbers on one line.
func (n node) print(out *bytes.Buffer, depth int) {
	var children []node
	var brackets string
	switch value := n.value.(type) {
	case list:
		children, brackets = value, "[]"
	case object:
		children, brackets = value, "{}"
	default:
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(value) // a string, a number or a bool
		out.Truncate(out.Len() - len("\n"))
		return
	}
	opening, between, closing := "", ", ", ""
	if slices.ContainsFunc(children, func(child node) bool { _, number := child.value.(json.Number); return !number || child.key != "" }) {
		closing = "\n" + strings.Repeat("  ", depth)
		opening, between = closing+"  ", ","+closing+"  "
	}
	out.WriteString(brackets[:1] + opening)
	for i, child := range children {
		if i > 0 {
			out.WriteString(between)
		}
		if child.key != "" {
			fmt.Fprintf(out, "%q: ", child.key)
		}
		child.print(out, depth+1)
	}
	out.WriteString(closing + brackets[1:])
}

// describe says what a value is, for a message.
func (n node) describe() string {
	switch value := n.value.(type) {
	case list:
		return "a list"
	case object:
		return "an object"
	case string:
		return fmt.Sprintf("%.40q", value)
	case nil:
		return "null"
	}
	return fmt.Sprintf("%.40s", fmt.Sprint(n.value))
}
