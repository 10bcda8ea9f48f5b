package sim_test

import (
	"fmt"
	"log"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/sim"
)

// A square metre of jersey hangs from its top edge. Theory says that it lengthens by w·L² / 2k,
// where w is its weight per area and k its stiffness along the warp.
func Example() {
	jersey := sim.Material{Density: 0.162, Warp: 70, Weft: 35, Shear: 44, BendWarp: 2.6e-6, BendWeft: 2.6e-6, Friction: 0.4}

	const side = 21 // vertices
	cloth := sim.Cloth{Materials: []sim.Material{jersey}}
	var pins []sim.Pin
	for v := range int32(side * side) {
		column, row := v%side, v/side
		flat := mgl32.Vec2{float32(column), float32(row)}.Mul(1.0 / (side - 1))
		cloth.Flat, cloth.Start = append(cloth.Flat, flat), append(cloth.Start, flat.Vec3(0))
		if column > 0 && row > 0 {
			below := v - side
			cloth.Triangles = append(cloth.Triangles, [3]int32{below - 1, below, v}, [3]int32{below - 1, v, v - 1})
		}
		if row == side-1 {
			pins = append(pins, sim.Pin{Vertex: v, Target: cloth.Start[v], Strength: 10, Speed: 1})
		}
	}

	solver, err := sim.New(cloth)
	if err != nil {
		log.Fatal(err)
	}
	if err := solver.SetPins(pins); err != nil {
		log.Fatal(err)
	}
	solver.Conditions.Floor = false // the hem starts at y = 0
	solver.Conditions.Drag = 10     // thick air stops it bouncing
	for range int(3 / sim.StepSeconds) {
		solver.Step()
	}

	hem, forces := solver.Points(nil)[side/2], solver.Forces()[0]
	theory := jersey.Density * solver.Conditions.Gravity / (2 * jersey.Warp)
	fmt.Printf("it lengthens by %.0f mm, and in theory by %.0f mm\n", -1000*hem.Y(), 1000*theory)
	fmt.Printf("it weighs %.2f N, and the pins bear %.2f N\n", forces.Weight, forces.Support)
	// Output:
	// it lengthens by 11 mm, and in theory by 11 mm
	// it weighs 1.59 N, and the pins bear 1.59 N
}
