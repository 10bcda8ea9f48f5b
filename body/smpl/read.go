// Package smpl reads body models in SMPL's layout, says what their betas do, and fits them to measurements.
// It holds no SMPL data: users bring their own file.
//
// [Read] gives a model, and [NewFitter] shapes it to measurements.
package smpl

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/smpl/internal/numpy"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// Extensions are the endings of the files that Read reads.
var Extensions = []string{".npz", ".pkl"}

const (
	maxPoints = 10_000_000
	maxShapes = 1000
	poseCount = 9 * (body.JointCount - 1)
)

// Read reads a model from an .npz file or a pickle, of which nothing is run.
// An error names the file, the array and the cause.
func Read(path string) (*body.Model, error) {
	data, err := userfile.ReadBytes(path)
	if err != nil {
		return nil, err
	}
	model, err := decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return model, nil
}

func decode(data []byte) (*body.Model, error) {
	file, err := numpy.Open(data)
	if err != nil {
		return nil, err
	}
	// The skeleton comes first, so that another kind of model is named as such, and the template gives the count of vertices.
	var b builder
	for _, step := range []struct {
		name string
		read func(array) error
	}{
		{"kintree_table", checkSkeleton}, {"v_template", b.readTemplate}, {"f", b.readFaces}, {"weights", b.readSkin},
		{"shapedirs", b.readShapes}, {"posedirs", b.readPoseShapes}, {"J_regressor", b.readRegressor},
	} {
		open := file[step.name]
		if open == nil {
			return nil, fmt.Errorf("%s: is missing, so this is not a model in SMPL's layout; the file holds %.200s",
				step.name, strings.Join(slices.Sorted(maps.Keys(file)), ", "))
		}
		a, err := open()
		if err == nil {
			err = step.read(array{a})
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", step.name, err)
		}
	}
	if err := checkBody(&b.Model); err != nil {
		return nil, err
	}
	b.Standing = aPose(&b.Model)
	return &b.Model, nil
}

// array adds the checks that every array of a model gets.
type array struct{ *numpy.Array }

// free stands for a side of any length above 0.
const free = -1

func (a array) hasShape(sides ...int) bool {
	return slices.EqualFunc(a.Shape, sides, func(got, want int) bool { return got == want || want == free && got > 0 })
}

func (a array) wrongShape(format string, sides ...any) error {
	return fmt.Errorf("has the shape %s, but should have %s", a, fmt.Sprintf(format, sides...))
}

// loadWithin loads the numbers, and checks that none is larger than limit either way.
func (a array) loadWithin(limit float64, advice string) error {
	if err := a.Load(); err != nil {
		return err
	}
	sides := [3]int{1, 1, 1}
	copy(sides[:], a.Shape)
	for i := range sides[0] {
		for j := range sides[1] {
			for k := range sides[2] {
				number := a.At(i, j, k)
				if math.Abs(number) <= limit {
					continue
				}
				if math.IsNaN(number) || math.IsInf(number, 0) {
					advice = "which is not a finite number"
				}
				return fmt.Errorf("holds %.6g at %v, %s", number, []int{i, j, k}[:len(a.Shape)], advice)
			}
		}
	}
	return nil
}
