package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

const checkoutRoot = "../.."

// manualPage is what the tests need of a page of Markdown.
type manualPage struct {
	path    string // from the root of the checkout
	anchors []string
	links   []string // pictures too
	code    []codeLine
	files   map[string][]byte // by name: the blocks that are fenced as in "```json twill.json"
}

// codeLine is a line of a block that is indented or fenced as sh, or else code within a sentence.
type codeLine struct {
	text   string
	inline bool
}

// manualPages reads the README and all of docs.
func manualPages(t *testing.T) []manualPage {
	t.Helper()
	root, paths := os.DirFS(checkoutRoot), []string{"README.md"}
	err := fs.WalkDir(root, "docs", func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".md" {
			paths = append(paths, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	var pages []manualPage
	for _, path := range paths {
		source, err := fs.ReadFile(root, path)
		if err != nil {
			t.Fatal(err)
		}
		pages = append(pages, parseManualPage(path, source))
	}
	return pages
}

func parseManualPage(path string, source []byte) manualPage {
	page := manualPage{path: path, files: map[string][]byte{}}
	addBlock := func(block ast.Node) {
		for line := range strings.Lines(string(block.Lines().Value(source))) {
			if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
				page.code = append(page.code, codeLine{text: line})
			}
		}
	}
	tree := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	_ = ast.Walk(tree, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Heading:
			page.addAnchor(textUnder(node, source))
		case *ast.Link:
			page.links = append(page.links, string(node.Destination))
		case *ast.Image:
			page.links = append(page.links, string(node.Destination))
		case *ast.CodeSpan:
			page.code = append(page.code, codeLine{text: textUnder(node, source), inline: true})
		case *ast.CodeBlock:
			addBlock(node)
		case *ast.FencedCodeBlock:
			if language := string(node.Language(source)); language == "" || language == "sh" {
				addBlock(node)
			} else if info := bytes.Fields(node.Info.Value(source)); len(info) == 2 {
				page.files[string(info[1])] = node.Lines().Value(source)
			}
		}
		return ast.WalkContinue, nil
	})
	return page
}

func textUnder(node ast.Node, source []byte) (all string) {
	if leaf, ok := node.(*ast.Text); ok {
		return string(leaf.Value(source))
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		all += textUnder(child, source)
	}
	return all
}

var notInAnchors = regexp.MustCompile(`[^\pL\pN _-]`)

// addAnchor names a heading as GitHub does.
func (p *manualPage) addAnchor(heading string) {
	name := strings.ReplaceAll(notInAnchors.ReplaceAllString(strings.ToLower(heading), ""), " ", "-")
	anchor := name
	for n := 1; slices.Contains(p.anchors, anchor); n++ {
		anchor = fmt.Sprintf("%s-%d", name, n)
	}
	p.anchors = append(p.anchors, anchor)
}

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	pages := manualPages(t)
	anchors, reached := map[string][]string{}, map[string]bool{"README.md": true}
	for _, page := range pages {
		anchors[page.path] = page.anchors
	}
	for _, page := range pages {
		for _, link := range page.links {
			if strings.HasPrefix(link, "https://") {
				continue
			}
			file, anchor, _ := strings.Cut(link, "#")
			target := page.path
			if file != "" {
				target = filepath.ToSlash(filepath.Join(filepath.Dir(page.path), file))
				reached[target] = true
			}
			if _, err := os.Stat(filepath.Join(checkoutRoot, target)); err != nil {
				t.Errorf("%s: %s is not there", page.path, link)
			} else if anchor != "" && !slices.Contains(anchors[target], anchor) {
				t.Errorf("%s: %s names none of the headings %v", page.path, link, anchors[target])
			}
		}
	}
	err := fs.WalkDir(os.DirFS(checkoutRoot), "docs", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") && !reached[path] {
			t.Errorf("no page links to %s", path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestAPageOfTheManualGivesUpItsCodeLinksAndFiles(t *testing.T) {
	page := parseManualPage("page.md", []byte(strings.ReplaceAll(`# The ´--json´ flag, again
    make run   # a remark

| a | [b](other.md#c) ![d](e.png) |
|---|---|
| ´pintuck lab\|bench´ | |

´´´sh
pintuck lab
´´´

´´´csv ann.csv
height,165
´´´

# The ´--json´ flag again
`, "´", "`")))
	got := fmt.Sprintf("%v %v %v %q", page.anchors, page.links, page.code, page.files)
	want := `[the---json-flag-again the---json-flag-again-1] [other.md#c e.png] ` +
		`[{--json true} {make run   # a remark false} {pintuck lab|bench true} {pintuck lab false} {--json true}] map["ann.csv":"height,165\n"]`
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
