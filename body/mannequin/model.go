package mannequin

import (
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
)

var model = sync.OnceValue(buildModel)

func buildModel() *body.Model {
	c := woman.loft()
	s := newSurface(c.wholeQuads(), len(c.whole()))
	m := &body.Model{Regressor: c.regressor(), Skin: c.skin(s)}
	m.Template.Triangles = s.triangles()

	smooth := s.points(c.whole())
	relief := woman.sculpt(s, smooth)
	// finish makes a T-posed body of a smooth surface and the relief on it.
	finish := func(smooth, relief []mgl32.Vec3, stature float32) []mgl32.Vec3 {
		points := make([]mgl32.Vec3, len(smooth))
		for v := range points {
			p := smooth[v].Add(relief[v])
			p[1] = aboveFloor(p[1])
			points[v] = p.Mul(stature / 1000)
		}
		return raiseArms(m, points)
	}
	m.Template.Points = finish(smooth, relief, woman.stature)
	addShape := func(points []mgl32.Vec3) {
		for v := range points {
			points[v] = points[v].Sub(m.Template.Points[v])
		}
		m.Shapes = append(m.Shapes, points)
	}

	male := s.points(man.loft().whole())
	addShape(finish(male, man.sculpt(s, male), man.stature))

	fuller := woman
	fuller.breast = woman.breast.doubled()
	addShape(finish(smooth, fuller.sculpt(s, smooth), woman.stature))

	for _, component := range components {
		moved := cage{knots: slices.Clone(c.knots)}
		for i, k := range c.knots {
			moved.knots[i].at = k.at.Add(component.move(k))
		}
		addShape(finish(s.points(moved.whole()), relief, woman.stature))
	}
	return m
}
