package export

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
)

func writeGarmentOBJ(w io.Writer, frame *drape.Frame) error {
	out, outfit := bufio.NewWriter(w), frame.Outfit
	fmt.Fprintln(out, "# Pintuck garment. Metres, y up; vt is the position in the flat pattern, in metres.")
	for i, name := range objectNames(outfit.Garments) {
		g := outfit.Garments[i]
		fmt.Fprintln(out, "o", name)
		writeVectors(out, "v", frame.Points[g.Vertices.Start:g.Vertices.End])
		for _, p := range outfit.Flat[g.Vertices.Start:g.Vertices.End] {
			fmt.Fprintln(out, "vt", number(p[0]), number(p[1]))
		}
		writeVectors(out, "vn", frame.Normals[g.Vertices.Start:g.Vertices.End])
		for _, t := range outfit.Triangles[g.Triangles.Start:g.Triangles.End] {
			fmt.Fprintf(out, "f %[1]d/%[1]d/%[1]d %[2]d/%[2]d/%[2]d %[3]d/%[3]d/%[3]d\n", t[0]+1, t[1]+1, t[2]+1)
		}
	}
	return out.Flush()
}

func writeBodyOBJ(w io.Writer, figure *drape.Figure) error {
	out := bufio.NewWriter(w)
	fmt.Fprintln(out, "# Pintuck body. Metres, y up.\no body")
	writeVectors(out, "v", figure.Points)
	writeVectors(out, "vn", figure.Normals)
	for _, t := range figure.Triangles {
		fmt.Fprintf(out, "f %[1]d//%[1]d %[2]d//%[2]d %[3]d//%[3]d\n", t[0]+1, t[1]+1, t[2]+1)
	}
	return out.Flush()
}

func writeVectors(out *bufio.Writer, keyword string, vectors []mgl32.Vec3) {
	for _, v := range vectors {
		fmt.Fprintln(out, keyword, number(v[0]), number(v[1]), number(v[2]))
	}
}

// number reads back as exactly x, so that the two sides of a seam still meet, and has no exponent.
func number(x float32) string { return strconv.FormatFloat(float64(x), 'f', -1, 32) }

// objectNames makes each garment's name one word, unlike the others, with nothing that OBJ would read as syntax.
func objectNames(garments []drape.Garment) []string {
	names, taken := make([]string, len(garments)), map[string]bool{}
	for i, g := range garments {
		words := strings.FieldsFunc(g.Name, func(r rune) bool {
			return unicode.IsSpace(r) || !unicode.IsPrint(r) || r == '#' || r == '\\'
		})
		if len(words) == 0 {
			words = []string{"garment"}
		}
		name := strings.Join(words, "_")
		for taken[name] {
			name += "_" + strconv.Itoa(i+1)
		}
		names[i], taken[name] = name, true
	}
	return names
}
