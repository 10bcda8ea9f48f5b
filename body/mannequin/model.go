package mannequin

import (
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/parallel"
)

var model = sync.OnceValue(buildModel)

// The first shape components are differences between drawings. One for each of the traits follows.
const (
	maleBeta        = iota // from the woman to the man
	heavyWomanBeta         // from the woman to the heavy woman
	heavyManBeta           // from the man to the heavy man
	breastBeta             // to breasts of twice the height
	heavyBreastBeta        // the same on the heavy woman
	firstTraitBeta

	tallBeta, bulkyBeta = firstTraitBeta, firstTraitBeta + 1
)

var betaCount = firstTraitBeta + len(traits)

// Model returns the family of bodies to which every mannequin belongs. It must not be changed.
func Model() *body.Model { return model() }

// Rig returns the mannequin with these betas of Model. The heavy figures are drawn with room
// between their limbs, so all stand in the same pose.
func Rig(betas []float32) *body.Rig { return model().Rig(betas) }

// Spread returns, for each beta of Model, about one standard deviation among adults.
func Spread() []float32 {
	spread := slices.Repeat([]float32{1}, betaCount)
	copy(spread, []float32{maleBeta: 0.5, heavyWomanBeta: 0.4, heavyManBeta: 0.4, breastBeta: 0.28, heavyBreastBeta: 0.18})
	return spread
}

// buildModel makes the woman the template, and each shape component the difference of one body from another.
func buildModel() *body.Model {
	c := woman.loft()
	s := newSurface(c.wholeQuads(), len(c.whole()))
	m := &body.Model{Regressor: c.regressor(), Skin: c.skin(s)}
	m.Standing[body.LeftShoulder], m.Standing[body.RightShoulder] = mgl32.Vec3{0, 0, -armDrop}, mgl32.Vec3{0, 0, armDrop}

	draw := func(f *figure) []mgl32.Vec3 {
		smooth := s.points(f.loft().whole())
		return raiseArms(m, f.finish(smooth, f.sculpt(s, smooth)))
	}
	fuller := func(f figure) []mgl32.Vec3 {
		f.breast = f.breast.doubled()
		return draw(&f)
	}
	female, male, heavyFemale := draw(&woman), draw(&man), draw(&heavyWoman)
	m.Template = body.Mesh{Points: female, Triangles: s.triangles()}
	m.Shapes = make([][]mgl32.Vec3, betaCount)

	figures := []func(){
		func() { m.Shapes[breastBeta] = subtract(fuller(woman), female) },
		func() {
			m.Shapes[heavyBreastBeta] = subtract(fuller(heavyWoman), heavyFemale)
			m.Shapes[heavyWomanBeta] = subtract(heavyFemale, female)
		},
		func() {
			m.Shapes[heavyManBeta] = subtract(draw(&heavyMan), male)
			m.Shapes[maleBeta] = subtract(male, female)
		},
	}
	// A trait serves every figure, so it is worked out on their mean.
	mean := meanCage(c, man.loft(), heavyWoman.loft(), heavyMan.loft())
	parallel.For(len(figures)+len(traits), func(i int) {
		if i < len(figures) {
			figures[i]()
			return
		}
		i -= len(figures)
		m.Shapes[firstTraitBeta+i] = raiseArms(m, s.points(mean.moves(traits[i], woman.stature/1000)))
	})
	return m
}

// subtract changes points into their offsets from others.
func subtract(points, others []mgl32.Vec3) []mgl32.Vec3 {
	for v := range points {
		points[v] = points[v].Sub(others[v])
	}
	return points
}

// finish puts the relief on the smooth surface, flattens the soles, and scales the result to metres.
func (f *figure) finish(smooth, relief []mgl32.Vec3) []mgl32.Vec3 {
	points := make([]mgl32.Vec3, len(smooth))
	for v := range points {
		p := smooth[v].Add(relief[v])
		p[1] = aboveFloor(p[1])
		points[v] = p.Mul(f.stature / 1000)
	}
	return points
}

// aboveFloor is max(y, 0) with the corner rounded.
func aboveFloor(y float32) float32 {
	const rounding = 4
	if y >= rounding {
		return y
	}
	y = max(y+rounding, 0)
	return y * y / (4 * rounding)
}
