package drape

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/sim"
)

// frozenPiece is a piece, or some of one, that is held as it lay. It rides on the bones under it, and yields to the skin.
type frozenPiece struct {
	vertices []int32
	pins     []sim.Pin

	lay     []mgl32.Vec3
	figure  *Figure
	weights [][body.JointCount]float32 // per vertex; nil until the figure first moves
}

// freeze lets go of the pieces that the scene no longer has frozen, and reports whether there were any.
// It takes hold of the frozen ones that have found their places.
func (s *Session) freeze() (thawed bool) {
	var frozen []frozenPiece
	var points []mgl32.Vec3
	kept := 0
	for layer, g := range s.outfit.Garments {
		for i, piece := range g.Pieces {
			vertices := s.frozenOf(layer, piece)
			if vertices == nil {
				continue
			}
			if at := slices.IndexFunc(s.frozen, func(f frozenPiece) bool { return slices.Equal(f.vertices, vertices) }); at >= 0 {
				frozen, kept = append(frozen, s.frozen[at]), kept+1
			} else if !s.dresser.progressOf(layer, i).loose() {
				if points == nil {
					points = s.solver.Points(nil)
				}
				frozen = append(frozen, newFrozenPiece(vertices, points, s.wearer.figure))
			}
		}
	}
	thawed, s.frozen = kept < len(s.frozen), frozen
	return thawed
}

func (s *Session) frozenOf(layer int, piece Piece) (vertices []int32) {
	whole, brushed := s.scene.Garments[layer].Finish(piece.Name).Frozen, s.sculpting.frozen
	for v := piece.Vertices.Start; v < piece.Vertices.End && (whole || brushed != nil); v++ {
		if whole || brushed[v] {
			vertices = append(vertices, int32(v))
		}
	}
	return vertices
}

func newFrozenPiece(vertices []int32, points []mgl32.Vec3, figure *Figure) frozenPiece {
	f := frozenPiece{vertices: vertices, figure: figure}
	for _, v := range vertices {
		f.lay, f.pins = append(f.lay, points[v]), append(f.pins, sim.Pin{Vertex: v, Target: points[v], Strength: pinStrength, Speed: fastestJoint})
	}
	return f
}

// carryFrozen takes the frozen pieces along with a figure that has moved.
func (s *Session) carryFrozen() {
	for i := range s.frozen {
		s.frozen[i].follow(s.wearer)
	}
}

func (f *frozenPiece) follow(w *wearer) {
	if f.weights == nil {
		f.weights = boneWeights(f.lay, f.figure)
	}
	rigThen, rigNow := f.figure.Body.Rig, w.body.Rig
	bonesThen, bonesNow := rigThen.Bones(f.figure.Stance), rigNow.Bones(w.figure.Stance)
	var moves [body.JointCount]mgl32.Mat4
	for j := range moves {
		grown := rigNow.Joints[j].Sub(rigThen.Joints[j])
		moves[j] = bonesNow[j].Mul4(mgl32.Translate3D(grown.Elem())).Mul4(bonesThen[j].Inv())
	}
	for v, p := range f.lay {
		var moved mgl32.Vec3
		for j, weight := range f.weights[v] {
			if weight > 0 {
				moved = moved.Add(mgl32.TransformCoordinate(p, moves[j]).Mul(weight))
			}
		}
		f.pins[v].Target = w.outside(moved, 0)
	}
}

// boneWeights gives each point of a piece the weights of the skin under it.
func boneWeights(points []mgl32.Vec3, figure *Figure) [][body.JointCount]float32 {
	skin, weights := skinUnder(points, figure), make([][body.JointCount]float32, len(points))
	for v, p := range points {
		skin.shares(p, func(at int32, share float32) {
			for _, part := range figure.Body.Rig.Skin[at] {
				weights[v][part.Joint] += share * part.Weight
			}
		})
	}
	return weights
}
