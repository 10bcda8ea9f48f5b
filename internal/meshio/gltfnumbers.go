package meshio

import (
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"
)

// fullScale is the whole number that stands for 1 in a normalised accessor.
var fullScale = map[gltf.ComponentType]float32{
	gltf.ComponentByte: math.MaxInt8, gltf.ComponentUbyte: math.MaxUint8, gltf.ComponentShort: math.MaxInt16, gltf.ComponentUshort: math.MaxUint16,
}

// numbers is an accessor's content, whatever it was stored as. A matrix goes row by row.
type numbers struct {
	values []float32
	width  int
}

func (n numbers) at(i int) []float32 { return n.values[i*n.width:][:n.width] }

// readNumbers reads an accessor that must have count elements of one of the types. what names them in an error.
func readNumbers(doc *gltf.Document, index, count int, what string, types ...gltf.AccessorType) (numbers, error) {
	accessor := doc.Accessors[index]
	switch {
	case !slices.Contains(types, accessor.Type):
		return numbers{}, fmt.Errorf("its %s are of a type that glTF does not allow", what)
	case accessor.Count != count || accessor.Sparse != nil && accessor.Sparse.Count > count:
		return numbers{}, fmt.Errorf("it has %d %s and needs %d", accessor.Count, what, count)
	}
	data, err := modeler.ReadAccessor(doc, accessor, nil)
	if err != nil {
		return numbers{}, fmt.Errorf("its %s cannot be read: %w", what, err)
	}
	width := accessor.Type.Components()
	values := flatten(make([]float32, 0, count*width), reflect.ValueOf(data))
	full, whole := fullScale[accessor.ComponentType]
	for i, value := range values {
		if value-value != 0 {
			return numbers{}, fmt.Errorf("one of its %s is not a finite number", what)
		}
		if whole && accessor.Normalized {
			values[i] = max(value/full, -1)
		}
	}
	return numbers{values, width}, nil
}

// flatten serves the dozens of slice types that the library returns.
func flatten(values []float32, v reflect.Value) []float32 {
	switch {
	case v.CanFloat():
		return append(values, float32(v.Float()))
	case v.CanInt():
		return append(values, float32(v.Int()))
	case v.CanUint():
		return append(values, float32(v.Uint()))
	}
	for i := range v.Len() {
		values = flatten(values, v.Index(i))
	}
	return values
}
