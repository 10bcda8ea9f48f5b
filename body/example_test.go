package body_test

import (
	"fmt"
	"log"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/mannequin"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/body/motion"
)

// A mannequin is shaped to a client's measurements, checked with a tape, and sat down.
func Example() {
	client := measure.Values{measure.Height: 1.70, measure.Bust: 0.92, measure.Waist: 0.74, measure.Hip: 1.00} // m
	betas, err := mannequin.Fit("woman", client)
	if err != nil {
		log.Fatal(err)
	}
	rig := mannequin.Rig(betas)

	measured, err := measure.Take(rig.Stand())
	if err != nil {
		log.Fatal(err)
	}
	values := measured.Values()
	for _, kind := range []measure.Kind{measure.Height, measure.Bust, measure.Waist, measure.Hip} {
		fmt.Printf("%s %.0f cm\n", kind, 100*values[kind])
	}

	poser := motion.NewPoser(rig)
	sitting := poser.Stance(poser.Named("sit")) // rig.Mesh(sitting) is the skin in this stance
	fmt.Printf("seated, her hip joints are %.1f m above the floor\n", rig.JointsAt(sitting)[body.LeftHip].Y())
	// Output:
	// height 170 cm
	// bust 92 cm
	// waist 74 cm
	// hip 100 cm
	// seated, her hip joints are 0.5 m above the floor
}
