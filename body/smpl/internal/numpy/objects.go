package numpy

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

var errBrokenArray = errors.New("is a NumPy array with parts missing")

func openPickle(data []byte) (File, error) {
	root, err := unpickle(data)
	if err != nil {
		return nil, err
	}
	if root.state != nil { // an object, whose attributes serve as well
		root = root.state
	}
	file := File{}
	for i := 0; root.item(i+1) != nil; i += 2 {
		if name := root.item(i).word(); name != "" {
			file[name] = root.item(i + 1).array
		}
	}
	if len(file) == 0 {
		return nil, errors.New("is a pickle, but not of a dict of arrays")
	}
	return file, nil
}

// array returns the array that v is or wraps.
func (v *value) array() (*Array, error) {
	for range userfile.MaxNesting { // a wrapper may hold itself
		switch class := v.className(); {
		case class == "Ch": // chumpy's wrapper, for automatic differentiation
			v = v.state.field("x")
		case class == "_reconstruct" && strings.HasPrefix(v.state.item(2).descr(), "|O") && v.state.item(4).item(1) == nil:
			v = v.state.item(4).item(0) // an array of one Python object
		case strings.HasSuffix(class, "_matrix") || strings.HasSuffix(class, "_array"):
			return v.sparse(class)
		default:
			return v.dense()
		}
	}
	return nil, userfile.ErrTooDeep
}

func (v *value) dense() (*Array, error) {
	var sides, dtype, data, axes *value
	var fortran bool
	switch class := v.className(); class {
	case "_reconstruct":
		sides, dtype, data = v.state.item(1), v.state.item(2), v.state.item(4)
		fortran = v.state.item(3) != nil && v.state.item(3).number != 0
	case "_frombuffer": // protocol 5
		data, dtype, sides, axes = v.args.item(0), v.args.item(1), v.args.item(2), v.args.item(4)
		fortran = v.args.item(3).word() == "F"
	case "":
		return nil, errors.New("is not a NumPy array")
	default:
		return nil, fmt.Errorf("is made by %.40q, which is not run; save it as a NumPy array", class)
	}
	shape, ok := sides.integers()
	if !ok || data == nil {
		return nil, errBrokenArray
	}
	a, err := newArray(shape, dtype.descr(), fortran, func() ([]byte, error) { return data.bytes(), nil })
	if order, transposed := axes.integers(); transposed && err == nil {
		err = a.transpose(order)
	}
	return a, err
}

// transpose makes axis i of the array what axis order[i] was.
func (a *Array) transpose(order []int) error {
	if !slices.Equal(slices.Sorted(slices.Values(order)), []int{0, 1, 2}[:len(a.Shape)]) {
		return errBrokenArray
	}
	shape, strides := slices.Clone(a.Shape), a.strides
	for i, axis := range order {
		a.Shape[i], a.strides[i] = shape[axis], strides[axis]
	}
	return nil
}

// sparse returns one of SciPy's sparse matrices as an array that Load fills in.
func (v *value) sparse(class string) (*Array, error) {
	shape, ok := v.state.field("_shape", "shape").integers()
	if !ok || len(shape) != 2 {
		return nil, fmt.Errorf("is a %.40q without a shape", class)
	}
	// The first index array has an entry for each number. So has the second in "coo"; else it says where each line starts.
	first, second := v.state.field("indices"), v.state.field("indptr")
	format, _, _ := strings.Cut(class, "_")
	switch coords := v.state.field("coords"); {
	case format == "coo" && coords != nil:
		first, second = coords.item(0), coords.item(1)
	case format == "coo":
		first, second = v.state.field("row"), v.state.field("col")
	case format != "csc" && format != "csr":
		return nil, fmt.Errorf("is a %.40q; save it as a csc_matrix or as a NumPy array", class)
	}
	// Rows of "csr" are stored as columns of "csc" are, so it is filled in as its transpose, in Fortran's order.
	across, along := shape[0], shape[1]
	if format == "csr" {
		across, along = along, across
	}
	return newArray(shape, "<f8", format == "csr", func() ([]byte, error) {
		return fillIn(across, along, format != "coo", [3]*value{v.state.field("data"), first, second})
	})
}

// fillIn returns the bytes of a dense matrix, row by row. Numbers at one place add up.
func fillIn(rows, columns int, compressed bool, parts [3]*value) ([]byte, error) {
	errBroken := errors.New("is a sparse matrix whose indices are out of range or out of order")
	var lists [3]*Array
	for i, part := range parts {
		list, err := part.dense()
		if err != nil || len(list.Shape) != 1 || list.Load() != nil {
			return nil, errors.New("is a sparse matrix with parts missing")
		}
		lists[i] = list
	}
	numbers, rowOf, columnOf := lists[0], lists[1], lists[2]
	indices := numbers.Shape[0]
	if compressed {
		indices = columns + 1
	}
	if columnOf.Shape[0] != indices || rowOf.Shape[0] != numbers.Shape[0] {
		return nil, errBroken
	}
	dense := make([]byte, 8*rows*columns)
	column := 0.0
	for n := range numbers.Shape[0] {
		for compressed && column < float64(columns) && columnOf.At(int(column)+1, 0, 0) <= float64(n) {
			column++
		}
		if !compressed {
			column = columnOf.At(n, 0, 0)
		}
		row := rowOf.At(n, 0, 0)
		if inside := row >= 0 && row < float64(rows) && column >= 0 && column < float64(columns); !inside {
			return nil, errBroken
		}
		at := dense[8*(int(row)*columns+int(column)):]
		binary.LittleEndian.PutUint64(at, math.Float64bits(math.Float64frombits(binary.LittleEndian.Uint64(at))+numbers.At(n, 0, 0)))
	}
	return dense, nil
}
