package fit

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

const (
	// peakArea is about that of a pressure sensor's pad, m². One pinched vertex is less, so it cannot decide a verdict.
	peakArea = 10e-4
	// tapeReach is how far from a tape the cloth still counts towards its means, m. It counts less with distance.
	tapeReach = 0.035
	// felt is the least pressure that is worth a word, Pa.
	felt = 1
)

// beneath is what lies under each cloth vertex of a frame.
type beneath struct {
	*drape.Frame
	atlas   atlas
	regions []scene.Region
	places  []mgl32.Vec3 // on the standing figure
}

func findBeneath(frame *drape.Frame, a atlas) beneath {
	b := beneath{Frame: frame, atlas: a}
	var mapper drape.Mapper
	for v, place := range frame.Unlifted {
		skin, _ := mapper.Beneath(frame, int32(v))
		standing := frame.Figure.Body.Mesh.Points[skin]
		if frame.Figure.Posed {
			place = standing
		}
		b.regions, b.places = append(b.regions, a.regionAt(standing)), append(b.places, place)
	}
	return b
}

// readings adds pressures and strains to a garment's tapes, and leaves out the regions that it neither goes round nor presses on.
func (b beneath) readings(g *drape.Garment, taped GarmentFit) (readings []Reading) {
	for _, region := range scene.Regions() {
		if r := taped.At(region); b.weigh(&r, g) || r.Taken() {
			readings = append(readings, r)
		}
	}
	return readings
}

// weigh fills in a reading's pressures and strain, and reports whether the garment presses on its region at all.
func (b beneath) weigh(r *Reading, g *drape.Garment) (presses bool) {
	type patch struct{ pressure, area float32 }
	var patches []patch
	var nearTape float32 // area, m²
	r.Mean, r.Peak, r.Load, r.Strain = 0, 0, 0, 0
	for _, piece := range g.Pieces {
		for i := piece.Triangles.Start; i < piece.Triangles.End; i++ {
			t := b.Outfit.Triangles[i]
			for _, v := range t {
				if b.regions[v] != r.Region {
					continue
				}
				area, weight := geom.AreaVector(b.Unlifted, t).Len()/3, float32(1)
				if hasGirth(r.Region) {
					weight = max(0, 1-mgl32.Abs(b.atlas.planes[r.Region].offset(b.atlas.toLeft(b.places[v]))-r.Below)/tapeReach)
				}
				stretch := b.StretchOf(i, &piece.Fabric)
				patches, nearTape, r.Load = append(patches, patch{b.Pressure[v], area}), nearTape+weight*area, r.Load+area*b.Pressure[v]
				r.Mean, r.Strain = r.Mean+weight*area*b.Pressure[v], r.Strain+weight*area*max(stretch.Warp, stretch.Weft, 0)
			}
		}
	}
	if nearTape > 0 {
		r.Mean, r.Strain = r.Mean/nearTape, r.Strain/nearTape
	}
	slices.SortFunc(patches, func(p, q patch) int { return cmp.Compare(q.pressure, p.pressure) })
	var area float32
	for _, p := range patches {
		if area += p.area; area >= peakArea {
			r.Peak = max(p.pressure, r.Mean)
			break
		}
	}
	return r.Peak >= felt
}
