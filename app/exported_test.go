package app

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// exportedBy has a line for each exported name of a package, with its type but not its parameters' names.
func exportedBy(files ...*ast.File) (lines []string) {
	embedded := map[string]bool{} // the methods of these are promoted, and so public
	var methods []*ast.FuncDecl
	for _, file := range files {
		for _, declaration := range file.Decls {
			switch d := declaration.(type) {
			case *ast.FuncDecl:
				if d.Name.IsExported() && d.Recv != nil {
					methods = append(methods, d)
				} else if d.Name.IsExported() {
					lines = append(lines, "func "+d.Name.Name+signature(d.Type))
				}
			case *ast.GenDecl:
				lines = append(lines, exportedValues(d)...)
				for _, spec := range d.Specs {
					if s, ok := spec.(*ast.TypeSpec); ok && s.Name.IsExported() {
						lines = append(lines, exportedType(s, embedded)...)
					}
				}
			}
		}
	}
	for _, m := range methods {
		receiver := m.Recv.List[0].Type
		if name := baseName(receiver); ast.IsExported(name) || embedded[name] {
			lines = append(lines, fmt.Sprintf("func (%s) %s%s", spell(receiver), m.Name, signature(m.Type)))
		}
	}
	slices.Sort(lines)
	return lines
}

func exportedValues(d *ast.GenDecl) (lines []string) {
	var given *ast.ValueSpec // a constant without a value repeats the last that had one
	for place, spec := range d.Specs {
		s, ok := spec.(*ast.ValueSpec)
		if !ok {
			continue
		}
		if d.Tok == token.VAR || s.Values != nil {
			given = s
		}
		for i, name := range s.Names {
			if !name.IsExported() {
				continue
			}
			line := fmt.Sprintf("%s %s", d.Tok, name)
			if given.Type != nil {
				line += " " + spell(given.Type)
			}
			if d.Tok == token.CONST {
				line += " = " + spell(given.Values[i])
			}
			if strings.Contains(line, "iota") {
				line += fmt.Sprintf(" (%d)", place)
			}
			lines = append(lines, line)
		}
	}
	return lines
}

func exportedType(s *ast.TypeSpec, embedded map[string]bool) (lines []string) {
	head := "type " + s.Name.Name + typeParameters(s.TypeParams) + " "
	if s.Assign.IsValid() {
		head += "= "
	}
	var members *ast.FieldList
	switch t := s.Type.(type) {
	case *ast.StructType:
		lines, members = []string{head + "struct"}, t.Fields
	case *ast.InterfaceType:
		lines, members = []string{head + "interface"}, t.Methods
	default:
		return []string{head + spell(s.Type)}
	}
	for _, member := range members.List {
		names := member.Names
		if names == nil {
			names = []*ast.Ident{{Name: baseName(member.Type)}}
			embedded[names[0].Name] = true
		}
		for _, name := range names {
			if name.IsExported() {
				lines = append(lines, fmt.Sprintf("field %s.%s %s", s.Name, name, spell(member.Type)))
			}
		}
	}
	return lines
}

// baseName is a type's name without its star, its package and its type arguments.
func baseName(typ ast.Expr) string {
	name, _, _ := strings.Cut(spell(typ), "[")
	return name[strings.LastIndexAny(name, "*.")+1:]
}

func spell(e ast.Expr) string {
	if f, ok := e.(*ast.FuncType); ok {
		return "func" + signature(f)
	}
	return types.ExprString(e)
}

func signature(f *ast.FuncType) string {
	list := func(fields *ast.FieldList) string {
		var each []string
		for _, field := range fields.List {
			each = append(each, slices.Repeat([]string{spell(field.Type)}, max(1, len(field.Names)))...)
		}
		return strings.Join(each, ", ")
	}
	text := typeParameters(f.TypeParams) + "(" + list(f.Params) + ")"
	switch f.Results.NumFields() {
	case 0:
		return text
	case 1:
		return text + " " + list(f.Results)
	}
	return text + " (" + list(f.Results) + ")"
}

func typeParameters(parameters *ast.FieldList) string {
	if parameters == nil {
		return ""
	}
	var each []string
	for _, p := range parameters.List {
		for _, name := range p.Names {
			each = append(each, name.Name+" "+spell(p.Type))
		}
	}
	return "[" + strings.Join(each, ", ") + "]"
}

// unnameable returns the lines of a package's API that mention a type of an internal package, or an unexported one.
func unnameable(files ...*ast.File) (lines []string) {
	hidden := map[string]bool{}
	for _, file := range files {
		ast.Inspect(file, func(node ast.Node) bool {
			switch n := node.(type) {
			case *ast.ImportSpec:
				if imported, _ := strconv.Unquote(n.Path.Value); isInternal(imported) {
					hidden[path.Base(imported)] = true
				}
			case *ast.TypeSpec:
				hidden[n.Name.Name] = !n.Name.IsExported()
			case *ast.FuncDecl:
				return false
			}
			return true
		})
	}
	ownName, word := regexp.MustCompile(`^func \(.*?\)|^const .*=.*`), regexp.MustCompile(`\w+`)
	for _, line := range exportedBy(files...) {
		words := word.FindAllString(ownName.ReplaceAllString(line, ""), -1)
		if slices.ContainsFunc(words, func(w string) bool { return hidden[w] }) {
			lines = append(lines, line)
		}
	}
	return lines
}
