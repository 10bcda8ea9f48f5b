package render

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// book is two triangles at right angles, with normals smoothed over the spine between them.
func book(size float32) Mesh {
	spine := mgl32.Vec3{1, 0, 1}.Normalize()
	return Mesh{
		Points:    []mgl32.Vec3{{0, 0, 0}, {0, size, 0}, {-size, 0, 0}, {0, 0, -size}},
		Normals:   []mgl32.Vec3{spine, spine, {0, 0, 1}, {1, 0, 0}},
		Triangles: [][3]int32{{0, 1, 2}, {1, 0, 3}},
	}
}

func TestOnlyLargeTrianglesKeepAHardEdge(t *testing.T) {
	table := creased(book(1))
	for i, want := range []mgl32.Vec3{{0, 0, 1}, {1, 0, 0}} {
		for _, v := range table.Triangles[i] {
			if table.Normals[v] != want {
				t.Errorf("a corner of triangle %d faces %v, want %v", i, table.Normals[v], want)
			}
		}
	}
	if finger := creased(book(0.01)); !slices.Equal(finger.Normals, book(0.01).Normals) {
		t.Errorf("small triangles got the normals %v", finger.Normals)
	}
}

func TestSeamsAreDrawnRoundAPieceAndNotAcrossIt(t *testing.T) {
	if got, want := geom.Outline(book(1).Triangles), [][2]int32{{1, 2}, {2, 0}, {0, 3}, {3, 1}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
