//go:build sweep && linux

package main

import (
	"archive/zip"
	"bufio"
	"bytes"
	"compress/flate"
	"encoding/binary"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"
)

// contents writes a file, as a stream: Linux counts the memory of the test towards that of a program that it starts.
// A failure to write is kept by the buffer behind w.
type contents func(w io.Writer)

func (c contents) save(t testing.TB, path string) {
	t.Helper()
	file, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	w := bufio.NewWriterSize(file, 1<<20)
	if c(w); w.Flush() != nil {
		t.Fatal(w.Flush())
	}
}

func verbatim(text string) contents { return func(w io.Writer) { _, _ = io.WriteString(w, text) } }

func inTurn(parts ...contents) contents {
	return func(w io.Writer) {
		for _, part := range parts {
			part(w)
		}
	}
}

func repeating(text string, count int) contents {
	return func(w io.Writer) {
		const run = 4096
		many := strings.Repeat(text, run)
		for range count / run {
			verbatim(many)(w)
		}
		verbatim(many[:count%run*len(text)])(w)
	}
}

func forEach(count int, write func(w io.Writer, i int)) contents {
	return func(w io.Writer) {
		for i := range count {
			write(w, i)
		}
	}
}

func littleEndian(values ...any) contents {
	return func(w io.Writer) {
		for _, value := range values {
			_ = binary.Write(w, binary.LittleEndian, value)
		}
	}
}

func zeros(count int) contents {
	return inTurn(repeating(string(make([]byte, 1024)), count/1024), repeating("\x00", count%1024))
}

type zipEntry struct {
	name string
	contents
}

func zipOf(method uint16, entries ...zipEntry) contents {
	return func(w io.Writer) {
		archive := zip.NewWriter(w)
		archive.RegisterCompressor(zip.Deflate, func(out io.Writer) (io.WriteCloser, error) { return flate.NewWriter(out, flate.BestSpeed) })
		for _, e := range entries {
			if entry, err := archive.CreateHeader(&zip.FileHeader{Name: e.name, Method: method}); err == nil {
				e.contents(entry)
			}
		}
		_ = archive.Close()
	}
}

func pngOf(width, height int) contents {
	return func(w io.Writer) { _ = png.Encode(w, image.NewGray(image.Rect(0, 0, width, height))) }
}

func jpegOf(width, height int) contents {
	return func(w io.Writer) { _ = jpeg.Encode(w, image.NewGray(image.Rect(0, 0, width, height)), nil) }
}

func npyHeader(descr, shape string) contents {
	header := fmt.Sprintf("{'descr': '%s', 'fortran_order': False, 'shape': (%s), }\n", descr, shape)
	return inTurn(verbatim("\x93NUMPY\x01\x00"), littleEndian(uint16(len(header))), verbatim(header))
}

// smplOf has the skeleton and the template of a model, which are read first.
func smplOf(points int) contents {
	parents := [24]int32{-1, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9, 12, 13, 14, 16, 17, 18, 19, 20, 21}
	joints := forEach(len(parents), func(w io.Writer, j int) { littleEndian(int32(j))(w) })
	return zipOf(zip.Store,
		zipEntry{"kintree_table.npy", inTurn(npyHeader("<i4", "2, 24"), littleEndian(parents), joints)},
		zipEntry{"v_template.npy", inTurn(npyHeader("<f8", fmt.Sprint(points, ", 3")), zeros(24*points))})
}

// stlStrip has two facets for each point, as a closed surface has.
func stlStrip(facets int) contents {
	facet := make([]byte, 50)
	return inTurn(zeros(80), littleEndian(uint32(facets)), forEach(facets, func(w io.Writer, i int) {
		for corner := range 3 {
			binary.LittleEndian.PutUint32(facet[12*(corner+1):], math.Float32bits(float32(i/2+corner)))
		}
		_, _ = w.Write(facet)
	}))
}

// stlSoup is in text, and no two of its facets share a point.
func stlSoup(facets int) contents {
	var facet []byte
	return inTurn(verbatim("solid soup\n"), forEach(facets, func(w io.Writer, i int) {
		facet = append(facet[:0], "facet normal 0.000000 0.000000 1.000000\n  outer loop\n"...)
		for corner := range 3 {
			facet = append(strconv.AppendInt(append(facet, "    vertex 0.123456 -0.654321 "...), int64(3*i+corner), 10), ".0\n"...)
		}
		_, _ = w.Write(append(facet, "  endloop\nendfacet\n"...))
	}), verbatim("endsolid soup\n"))
}

// gltfCloud is the JSON of so many points. What follows its last key is left to the caller.
func gltfCloud(points, bytes int) string {
	return fmt.Sprintf(`{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 0}]}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": %d, "type": "VEC3"}],
"bufferViews": [{"buffer": 0, "byteLength": %d}], "buffers": [{"byteLength": %[2]d`, points, bytes)
}

// glbHead ends where the binary data begins.
func glbHead(text string, bytes int) contents {
	text += strings.Repeat(" ", -len(text)&3)
	return inTurn(verbatim("glTF"), littleEndian(uint32(2), uint32(28+len(text)+bytes), uint32(len(text))), verbatim("JSON"+text),
		littleEndian(uint32(bytes)), verbatim("BIN\x00"))
}

// squares writes pieces side by side, given the number and the corner of each. Lengths are in mm.
func squares(count, side int, write func(w io.Writer, i, x, y int)) contents {
	return forEach(count, func(w io.Writer, i int) { write(w, i, i%50*(side+20), i/50*(side+20)) })
}

func garmentCodeOf(pieces, side int) contents {
	return inTurn(verbatim(`{"pattern": {"stitches": [], "panels": {`), squares(pieces, side, func(w io.Writer, i, x, y int) {
		fmt.Fprintf(w, `%s"p%d": {"translation": [%d, %d, 50], "rotation": [0, 0, 0], "vertices": [[0, 0], [%[5]g, 0], [%[5]g, %[5]g], [0, %[5]g]],
"edges": [{"endpoints": [0, 1]}, {"endpoints": [1, 2]}, {"endpoints": [2, 3]}, {"endpoints": [3, 0]}]}`, strings.Repeat(",", min(i, 1)), i, x/10, y/10, float64(side)/10)
	}), verbatim("}}}"))
}

func svgOf(pieces, side int) contents {
	return inTurn(verbatim(`<svg xmlns="http://www.w3.org/2000/svg" width="6000mm" height="6000mm" viewBox="0 0 6000 6000">`),
		squares(pieces, side, func(w io.Writer, _, x, y int) {
			fmt.Fprintf(w, `<path d="M%d %dh%[3]dv%[3]dh-%[3]dz"/>`+"\n", x, y, side)
		}), verbatim("</svg>"))
}

// dxfOf has a block for each piece, as AAMA has it, or else only their outlines.
func dxfOf(pieces, side int, blocks bool) contents {
	section := map[bool]string{true: "BLOCKS", false: "ENTITIES"}[blocks]
	return inTurn(verbatim("0\nSECTION\n2\nHEADER\n9\n$INSUNITS\n70\n4\n0\nENDSEC\n0\nSECTION\n2\n"+section+"\n"), squares(pieces, side, func(w io.Writer, i, x, y int) {
		outline := fmt.Sprintf("0\nLWPOLYLINE\n8\n1\n70\n1\n10\n%d\n20\n%d\n10\n%d\n20\n%[2]d\n10\n%[3]d\n20\n%[4]d\n10\n%[1]d\n20\n%[4]d\n", x, y, x+side, y+side)
		if blocks {
			outline = fmt.Sprintf("0\nBLOCK\n2\np%d\n%s0\nENDBLK\n", i, outline)
		}
		verbatim(outline)(w)
	}), verbatim("0\nENDSEC\n0\nEOF\n"))
}

// bvhOf is a figure of 17 joints that sways, and has 54 numbers in a frame.
func bvhOf(frames int) contents {
	chain := func(end string, joints ...string) string {
		var text string
		for _, joint := range joints {
			name, offset, _ := strings.Cut(joint, " ")
			text += "JOINT " + name + "\n{\nOFFSET " + offset + "\nCHANNELS 3 Zrotation Xrotation Yrotation\n"
		}
		return text + end + strings.Repeat("}\n", len(joints))
	}
	tip := func(offset string) string { return "End Site\n{\nOFFSET " + offset + "\n}\n" }
	var legs, arms string
	for _, side := range [][2]string{{"Left", ""}, {"Right", "-"}} {
		name, sign := side[0], side[1]
		legs += chain(tip("0 -5 15"), name+"UpLeg "+sign+"9 0 0", name+"Leg 0 -42 0", name+"Foot 0 -42 0")
		arms += chain(tip(sign+"8 0 0"), name+"Arm "+sign+"18 20 0", name+"ForeArm "+sign+"28 0 0", name+"Hand "+sign+"25 0 0")
	}
	trunk := chain(arms+chain(tip("0 15 0"), "Neck 0 25 0", "Head 0 10 0"), "Spine 0 10 0", "Chest 0 15 0")
	still := bytes.Repeat([]byte(" 0.000000 1.250000 -0.500000"), 16)
	return inTurn(
		verbatim("HIERARCHY\nROOT Hips\n{\nOFFSET 0 0 0\nCHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation\n"+legs+trunk+"}\n"),
		verbatim(fmt.Sprintf("MOTION\nFrames: %d\nFrame Time: 0.008333\n", frames)),
		forEach(frames, func(w io.Writer, i int) { fmt.Fprintf(w, "0 90 0 0 0 %.4f%s\n", 10*math.Sin(float64(i)/50), still) }))
}
