package scan

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// What a fit may leave before the user is told.
const (
	usualUnseen   = 0.1  // of the trunk and limbs
	usualLoose    = 0.05 // of the scan
	looseFrom     = 0.03 // m
	shortestAdult = 1.35 // m
)

// judge sets the distances and the notes, from the figure's mesh as it lies in the scan.
func (f *Fitted) judge(mesh body.Mesh, scan surface) {
	vertices, patches := geom.NewPointTree(mesh.Points), geom.NewPointTree(scan.points)
	normals, areas := normalsAndAreas(mesh)
	toFigure, loose := make([]float32, len(scan.points)), 0
	for patch, at := range scan.points {
		near, _ := vertices.Closest(at, anyDistance)
		if toFigure[patch] = f32.Sqrt(near.Squared); toFigure[patch] > looseFrom {
			loose++
		}
	}
	// The patches of a sparse cloud are further apart than was asked for.
	holeFrom := max(0.015, 2*f32.Sqrt(float32(geom.Area(mesh.Points, mesh.Triangles))/float32(len(scan.points))))

	f.Distances = make([]float32, len(mesh.Points))
	var sum, seen, all float32
	near := make([]geom.Near, 10)
	for v, at := range mesh.Points {
		near = patches.Nearest(at, anyDistance, near)
		// Over a hole the nearest part of the scan is the rim, which belongs to another part of the figure.
		overHole := f32.Sqrt(near[0].Squared) > toFigure[near[0].Index]+holeFrom
		if f.Distances[v] = float32(math.NaN()); !overHole {
			f.Distances[v] = distanceTo(scan, near, at, normals[v])
		}
		if partOf(&f.Rig.Skin[v]).dressed() {
			if all += areas[v]; !overHole {
				sum, seen = sum+areas[v]*f.Distances[v], seen+areas[v]
			}
		}
	}
	f.Mean = sum / seen

	if low, high := geom.Bounds(scan.points); high.Y()-low.Y() < shortestAdult {
		f.Notes = append(f.Notes, "The mannequin has an adult's proportions, and follows a child only roughly.")
	}
	if unseen := 1 - seen/all; unseen > usualUnseen {
		f.Notes = append(f.Notes, fmt.Sprintf("The scan misses %.0f %% of the trunk and limbs, where the figure is as people usually are.", 100*unseen))
	}
	if share := float32(loose) / float32(len(scan.points)); share > usualLoose {
		f.Notes = append(f.Notes, fmt.Sprintf("%.0f %% of the scan lies over %.0f cm from the figure: hair, loose clothes, or a pose that it could not follow.", 100*share, 100*looseFrom))
	}
}

// distanceTo averages out the noise of the nearest patches.
func distanceTo(scan surface, near []geom.Near, at, normal mgl32.Vec3) float32 {
	var sum float32
	for _, n := range near {
		out, _ := gap(at, normal, scan.points[n.Index], scan.normals[n.Index])
		sum += out
	}
	return mgl32.Abs(sum) / float32(len(near))
}
