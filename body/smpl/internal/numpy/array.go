// Package numpy reads named arrays of numbers from .npz files and from Python's pickles.
//
// Nothing in a pickle is run: a call is only written down, and afterwards the few that stand for arrays are recognised.
// No length in a file is trusted, which is why the usual libraries are not used: they take the memory first.
package numpy

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// File maps the name of each array to a function that reads its shape. Entries that are never asked for may be anything.
type File map[string]func() (*Array, error)

// Open reads the list of arrays in data, which is an .npz file or a pickled dict.
func Open(data []byte) (File, error) {
	switch {
	case bytes.HasPrefix(data, []byte("PK")):
		return openZip(data)
	case bytes.HasPrefix(data, []byte(npyMagic)):
		return nil, errors.New("is a single .npy array, not an .npz file of several")
	}
	return openPickle(data)
}

// Array is an array whose shape is known, so that it can be judged before Load takes memory for the numbers.
type Array struct {
	Shape []int

	load    func() ([]byte, error)
	data    []byte
	element element
	strides [3]int // bytes
}

// newArray describes numbers that are stored in the order of C, or of Fortran.
func newArray(shape []int, descr string, fortran bool, load func() ([]byte, error)) (*Array, error) {
	e, err := parseElement(descr)
	if err != nil {
		return nil, err
	}
	a := &Array{Shape: shape, load: load, element: e}
	if len(shape) > len(a.strides) {
		return nil, fmt.Errorf("has %d dimensions", len(shape))
	}
	size := e.size
	for i := range shape {
		axis := len(shape) - 1 - i
		if fortran {
			axis = i
		}
		if shape[axis] < 0 || shape[axis] > userfile.MaxBytes/max(size, 1) {
			return nil, fmt.Errorf("has the shape %s, which is beyond the limit of 1 GiB", a)
		}
		a.strides[axis], size = size, size*shape[axis]
	}
	return a, nil
}

// String writes the shape as NumPy does.
func (a *Array) String() string {
	sides := make([]string, len(a.Shape))
	for i, side := range a.Shape {
		sides[i] = strconv.Itoa(side)
	}
	return "(" + strings.Join(sides, ", ") + ")"
}

func (a *Array) byteCount() int {
	count := a.element.size
	for _, side := range a.Shape {
		count *= side
	}
	return count
}

// Load reads the numbers, which At then gives.
func (a *Array) Load() (err error) {
	if a.data, err = a.load(); err == nil && len(a.data) != a.byteCount() {
		err = a.wrongLength(len(a.data))
	}
	return err
}

func (a *Array) wrongLength(length int) error {
	return fmt.Errorf("holds %d bytes, but its shape %s needs %d", length, a, a.byteCount())
}

// At returns the number at these indices. Those beyond the array's dimensions are ignored.
func (a *Array) At(i, j, k int) float64 {
	return a.element.read(a.data[i*a.strides[0]+j*a.strides[1]+k*a.strides[2]:])
}

// element is the type of an array's numbers.
type element struct {
	kind      byte // 'f', 'i' or 'u'
	size      int  // bytes
	bigEndian bool
}

// parseElement reads a type such as "<f8".
func parseElement(descr string) (element, error) {
	name := strings.TrimLeft(descr, "<>|=")
	if !slices.Contains([]string{"f4", "f8", "i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8"}, name) {
		return element{}, fmt.Errorf("has the type %.20q; it should hold float32, float64 or integers", descr)
	}
	return element{name[0], int(name[1] - '0'), descr[0] == '>'}, nil
}

func (e element) read(data []byte) float64 {
	var word uint64
	switch e.size {
	case 8:
		word = binary.LittleEndian.Uint64(data)
	case 4:
		word = uint64(binary.LittleEndian.Uint32(data))
	case 2:
		word = uint64(binary.LittleEndian.Uint16(data))
	default:
		word = uint64(data[0])
	}
	spare := 64 - 8*e.size
	if e.bigEndian {
		word = bits.ReverseBytes64(word) >> spare
	}
	switch {
	case e.kind == 'u':
		return float64(word)
	case e.kind == 'i':
		return float64(int64(word<<spare) >> spare)
	case e.size == 4:
		return float64(math.Float32frombits(uint32(word)))
	}
	return math.Float64frombits(word)
}
