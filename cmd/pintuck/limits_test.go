//go:build sweep && linux

package main

import (
	"archive/zip"
	"bytes"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// runCost is what one run of the program took. Its time is the processor's, which other work on the machine hardly changes.
type runCost struct {
	cpu, wall time.Duration
	megabytes float64
	status    int
	stderr    string
}

// costOf runs the program in a folder, which is also the home of its library.
func costOf(t testing.TB, dir, command string, patience time.Duration) runCost {
	t.Helper()
	pintuck := program(t, "pintuck-nocgo", ".", "CGO_ENABLED=0")
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	var stderr bytes.Buffer
	run := exec.CommandContext(ctx, pintuck, strings.Fields(command)...)
	run.Dir, run.Stderr, run.Env = dir, &stderr, append(os.Environ(), "XDG_DATA_HOME="+dir, "XDG_CACHE_HOME="+dir)
	began := time.Now()
	if err := run.Run(); run.ProcessState == nil {
		t.Fatal(err)
	}
	ended := run.ProcessState
	return runCost{
		ended.UserTime() + ended.SystemTime(), time.Since(began), float64(ended.SysUsage().(*syscall.Rusage).Maxrss) * 1024 / 1e6,
		ended.ExitCode(), stderr.String(),
	}
}

// pastLimit is a file that is just past a limit, and the commands that must refuse it.
type pastLimit struct {
	name     string
	contents contents
	size     int64 // that it is lengthened to by a hole, where the rest would never be looked at
	commands []string
}

// Each command has FILE for the file.
var (
	asBody    = []string{"body FILE"}
	asMesh    = []string{"body FILE", "rig FILE --out out.glb"}
	asPattern = []string{"pattern FILE", "drape --garment FILE --out out", "library add FILE"}
	asFabric  = []string{"lab --fabric FILE", "swatch FILE --out out", "library add FILE"}
	asPicture = []string{"swatch FILE --width 10 --out out", "drape --print FILE --out out", "library add FILE"}
	asScene   = []string{"drape FILE --out out"}
	asMotion  = []string{"body --motion FILE"}
	asLight   = []string{"drape --light FILE --out out"}
	asModule  = []string{"library add FILE"}
	asStrokes = []string{"paint FILE --out out.png"}
	asStrands = []string{"rig cape --strands FILE --out out.glb"}
	asTable   = []string{"body FILE", "fit --population FILE --out out"}
)

// wantRefused checks that each is refused within 10 s and 500 MB, by a message that matches limit.
// Any files that go with them come first.
func wantRefused(t *testing.T, limit string, beside []pastLimit, cases ...pastLimit) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			dir := t.TempDir()
			for _, file := range append(beside, c) {
				path := filepath.Join(dir, file.name)
				if file.contents.save(t, path); file.size > 0 {
					if err := os.Truncate(path, file.size); err != nil {
						t.Fatal(err)
					}
				}
			}
			for _, command := range c.commands {
				command = strings.ReplaceAll(command, "FILE", c.name)
				cost := costOf(t, dir, command, 40*time.Second)
				_, message, _ := strings.Cut(cost.stderr, "pintuck: ")
				t.Logf("%5.2f s of CPU, %5.2f s in all, %4.0f MB: %s\n%.200s", cost.cpu.Seconds(), cost.wall.Seconds(), cost.megabytes, command, strings.TrimSpace(message))
				if cost.status < 1 || !strings.Contains(message, "limit") || !regexp.MustCompile(limit).MatchString(message) {
					t.Errorf("%s: ended with status %d, and no message that names the limit", command, cost.status)
				}
				if cost.cpu > 10*time.Second || cost.megabytes > 500 {
					t.Errorf("%s: took over 10 s or 500 MB", command)
				}
			}
		})
	}
}

const (
	gibibyte = 1 << 30
	hefty    = 900 << 20 // bytes, which would be over 500 MB if they were read
)

func TestLimitsOnAFilesSize(t *testing.T) {
	var cases []pastLimit
	for extensions, commands := range map[string][]string{
		"obj ply stl gltf glb": asMesh, "xyz npz pkl mbdef yaml": asBody, "csv xlsx": asTable, "bvh": asMotion, "dxf svg json": asPattern,
		"fabric.json u3m u3ma": asFabric, "png jpg": asPicture, "hdr": asLight, "pintuck": asScene, "pintuck-module": asModule,
		"strokes": asStrokes, "strands.json": asStrands,
	} {
		for extension := range strings.FieldsSeq(extensions) {
			cases = append(cases, pastLimit{"large." + extension, verbatim(" "), gibibyte + 1, commands})
		}
	}
	wantRefused(t, "1 GiB", nil, cases...)
}

const (
	moduleCard  = `{"version": 1, "kind": "styles", "name": "Large"}`
	u3mWithLook = `{"schema": "1.1", "material": {"name": "wide", "front": {"basecolor": {"texture": {"image": {"path": "wide.png", "width": 100, "height": 100}}}}}}`
)

func moduleOf(scene contents) contents {
	return zipOf(zip.Store, zipEntry{"module.json", verbatim(moduleCard)}, zipEntry{"content.pintuck", scene})
}

func sceneOf(text string, files ...zipEntry) contents {
	return zipOf(zip.Deflate, append(files, zipEntry{"scene.json", verbatim(text)})...)
}

func TestLimitsOnceUnpacked(t *testing.T) {
	var halves bytes.Buffer // neither of which is over the limit alone
	zipOf(zip.Deflate, zipEntry{"scene.json", verbatim("{}")}, zipEntry{"a.u3m", verbatim(u3mWithLook)}, zipEntry{"module.json", verbatim(moduleCard)},
		zipEntry{"f.npy", zeros(gibibyte / 2)}, zipEntry{"wide.png", zeros(gibibyte / 2)})(&halves)
	packed := verbatim(halves.String())
	twoBuffers := gltfCloud(3, gibibyte/2) + `, "uri": "half.bin"}, {"byteLength": 536870913, "uri": "half.bin"}]}`
	wantRefused(t, "1 GiB", []pastLimit{{"half.bin", verbatim(""), gibibyte/2 + 1, nil}},
		pastLimit{"packed.pintuck", packed, 0, asScene},
		pastLimit{"packed.pintuck-module", packed, 0, asModule},
		pastLimit{"within.pintuck-module", moduleOf(packed), 0, asModule},
		pastLimit{"packed.u3ma", packed, 0, asFabric},
		pastLimit{"packed.xlsx", packed, 0, asTable},
		pastLimit{"packed.npz", packed, 0, asBody},
		pastLimit{"buffers.gltf", verbatim(twoBuffers), 0, asMesh},
	)
}

func TestLimitsOnPoints(t *testing.T) {
	const points, bytes = 10_000_001, 600_000_000 // with normals and faces
	ply := func(format string) contents {
		return verbatim("ply\nformat " + format + " 1.0\nelement vertex 10000001\nproperty float x\nproperty float y\nproperty float z\nend_header\n")
	}
	obj := repeating("v 0.123456 1.234567 -0.345678\n", points)
	wantRefused(t, "10 million", []pastLimit{{"cloud.bin", verbatim(""), bytes, nil}},
		pastLimit{"mesh.obj", obj, hefty, append(asMesh, "drape --body FILE --out out", "library add FILE")},
		pastLimit{"terse.obj", repeating("v 0 0\n", points), 0, asMesh},
		pastLimit{"text.ply", ply("ascii"), hefty, asMesh},
		pastLimit{"binary.ply", ply("binary_little_endian"), hefty, asMesh},
		pastLimit{"binary.stl", stlStrip(2 * (points - 2)), 0, asMesh},
		pastLimit{"text.stl", stlSoup(points/3 + 1), 0, asMesh},
		pastLimit{"cloud.xyz", repeating("0.123456 1.234567 -0.345678 0.000000 1.000000 0.000000 255 255 255\n", points), 0, asBody},
		pastLimit{"terse.xyz", repeating("1 2 3\n", points), 0, asBody},
		pastLimit{"cloud.glb", glbHead(gltfCloud(points, bytes)+"}]}", bytes), hefty, asMesh},
		pastLimit{"beside.gltf", verbatim(gltfCloud(points, bytes) + `, "uri": "cloud.bin"}]}`), 0, asMesh},
		pastLimit{"embedded.gltf", inTurn(verbatim(gltfCloud(points, bytes)+`, "uri": "data:application/octet-stream;base64,`),
			repeating("AAAAAAAAAAAAAAAA", bytes/12), verbatim(`"}]}`)), 0, asMesh},
		pastLimit{"model.npz", smplOf(points), 0, asBody},
		pastLimit{"body.pintuck", sceneOf(`{"body": "mesh.obj"}`, zipEntry{"mesh.obj", obj}), 0, asScene},
		pastLimit{"path.svg", inTurn(verbatim(`<svg><path d="M0 0`), repeating("l1 1l1-1", points/2), verbatim(`"/></svg>`)), 0, asPattern[:1]},
	)
}

func TestLimitsOnClothVertices(t *testing.T) {
	// At 2 mm a square metre has 289,000 vertices.
	const finely = "drape --spacing 2 --out out --garment FILE"
	drape := inTurn(verbatim("pintuck drape 1\n"), littleEndian([4]uint32{0, 1, 2_000_001, 0}), zeros(1+20*2_000_001))
	wantRefused(t, "2 million|2,?000,?000", nil,
		pastLimit{"sheet.json", garmentCodeOf(1, 2650), 0, []string{finely}},
		pastLimit{"layers.json", garmentCodeOf(1, 1880), 0, []string{finely + " --garment FILE"}},
		pastLimit{"sheet.svg", svgOf(1, 2650), 0, []string{finely}},
		pastLimit{"sheet.dxf", dxfOf(1, 2650, true), 0, []string{finely}},
		pastLimit{"scene.json", verbatim(`{"garments": ["gown", "gown", "gown", "skirt"], "spacing_mm": 2}`), 0, asScene},
		pastLimit{"draped.pintuck", sceneOf(`{"drape": "drape.bin"}`, zipEntry{"drape.bin", drape}), 0, asScene},
	)
}

func TestLimitsOnPieces(t *testing.T) {
	const pieces = 2001
	inScene := sceneOf(`{"garments": ["pieces.json"]}`, zipEntry{"pieces.json", garmentCodeOf(pieces, 100)})
	wantRefused(t, "2,?000", nil,
		pastLimit{"pieces.json", garmentCodeOf(pieces, 100), 0, asPattern},
		pastLimit{"pieces.svg", svgOf(pieces, 100), 0, asPattern},
		pastLimit{"blocks.dxf", dxfOf(pieces, 100, true), 0, asPattern},
		pastLimit{"outlines.dxf", dxfOf(pieces, 100, false), 0, asPattern},
		pastLimit{"pieces.pintuck", inScene, 0, asScene},
		pastLimit{"pieces.pintuck-module", moduleOf(inScene), 0, asModule},
	)
}

func TestLimitsOnPixels(t *testing.T) {
	const side = 16385
	wide := zipEntry{"wide.png", pngOf(side, 2)}
	printed := sceneOf(`{"garments": [{"source": "dress", "prints": ["wide.png"]}]}`, wide)
	flag := "v 0 0 0\nv 1 0 0\nv 1 1 0\nvt 0 0\nmtllib flag.mtl\nusemtl silk\nf 1/1 2/1 3/1\n"
	painted := gltfCloud(3, 36) + `, "uri": "data:a;base64,` + strings.Repeat("A", 48) + `"}], "images": [{"uri": "wide.png"}]}`
	wantRefused(t, "16,?384", []pastLimit{{wide.name, wide.contents, 0, nil}, {"flag.mtl", verbatim("newmtl silk\nmap_Kd wide.png"), 0, nil}},
		pastLimit{"print.png", pngOf(side, 2), hefty, asPicture},
		pastLimit{"print.jpg", jpegOf(2, side), hefty, asPicture},
		pastLimit{"sky.hdr", verbatim("#?RADIANCE\n\n-Y 8192 +X 16385\n"), hefty, asLight},
		pastLimit{"cloth.u3m", verbatim(u3mWithLook), 0, asFabric},
		pastLimit{"cloth.u3ma", zipOf(zip.Deflate, zipEntry{"a.u3m", verbatim(u3mWithLook)}, wide), 0, asFabric},
		pastLimit{"printed.pintuck", printed, 0, asScene},
		pastLimit{"printed.pintuck-module", moduleOf(printed), 0, asModule},
		pastLimit{"flag.obj", verbatim(flag), 0, asMesh[1:]},
		pastLimit{"flag.gltf", verbatim(painted), 0, asMesh[1:]},
	)
}

func TestLimitsOnFrames(t *testing.T) {
	const frames = 500_001
	wantRefused(t, "500,?000", nil,
		pastLimit{"long.bvh", bvhOf(frames), hefty, append(asMotion, "drape --motion FILE --out out", "rig cape --motion FILE --out out.glb")},
		pastLimit{"long.pintuck", sceneOf(`{"motion": "long.bvh"}`, zipEntry{"long.bvh", bvhOf(frames)}), 0, asScene},
	)
}

func TestLimitsOnNesting(t *testing.T) {
	const depth = 65
	within := func(open, closing string, count int) string {
		return strings.Repeat(open, count) + strings.Repeat(closing, count)
	}
	text := `{"more": ` + within("[", "]", depth-1) + "}"
	json := verbatim(text)
	nodes := forEach(depth-1, func(w io.Writer, i int) { verbatim(`{"children": [` + strconv.Itoa(i+1) + `]}, `)(w) })
	wantRefused(t, `\b64\b`, nil,
		pastLimit{"pattern.json", json, 0, asPattern},
		pastLimit{"fabric.json", json, 0, asFabric},
		pastLimit{"fabric.u3m", json, 0, asFabric},
		pastLimit{"scene.json", json, 0, asScene},
		pastLimit{"scene.pintuck", sceneOf(text), 0, asScene},
		pastLimit{"card.pintuck-module", zipOf(zip.Store, zipEntry{"module.json", json}), 0, asModule},
		pastLimit{"brush.strokes", json, 0, asStrokes},
		pastLimit{"strands.json", json, 0, asStrands},
		pastLimit{"brackets.gltf", json, 0, asMesh},
		pastLimit{"nodes.gltf", inTurn(verbatim(`{"scenes": [{"nodes": [0]}], "nodes": [`), nodes, verbatim("{}]}")), 0, asBody},
		pastLimit{"body.yaml", verbatim("body: " + strings.Repeat("[", depth-1) + "1" + strings.Repeat("]", depth-1)), 0, asBody},
		pastLimit{"model.pkl", verbatim("\x80\x02N" + strings.Repeat("\x85", depth) + "."), 0, asBody},
		pastLimit{"groups.svg", verbatim("<svg>" + within("<g>", "</g>", depth-1) + "</svg>"), 0, asPattern},
		pastLimit{"joints.bvh", verbatim("HIERARCHY\nROOT a\n{\n" + within("JOINT b\n{\n", "}\n", depth-1) + "}"), 0, asMotion},
	)
}
