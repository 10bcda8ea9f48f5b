package main

import (
	"fmt"
	"math/bits"
	"reflect"

	avo "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// place is a Go value in memory. Offsets come from the real types, so the assembly cannot drift from them.
type place struct {
	mem operand.Mem
	typ reflect.Type
}

// pointerParam returns what a pointer argument points to, and sliceParam a slice argument's first element.
func pointerParam[T any](name string) place {
	return place{operand.Mem{Base: avo.Load(avo.Param(name), avo.GP64())}, reflect.TypeFor[T]()}
}

func sliceParam[T any](name string) place {
	return place{operand.Mem{Base: avo.Load(avo.Param(name).Base(), avo.GP64())}, reflect.TypeFor[T]()}
}

func lengthParam(name string) reg.Register { return avo.Load(avo.Param(name).Len(), avo.GP64()) }
func floatParam(name string) lanes         { return broadcast(avo.Load(avo.Param(name), avo.XMM())) }

func (p place) field(name string) place {
	f, ok := p.typ.FieldByName(name)
	if !ok {
		panic(fmt.Sprintf("%v has no field %s", p.typ, name))
	}
	return place{p.mem.Offset(int(f.Offset)), f.Type}
}

// element is p[i] for an array, and after is the i-th value behind p in its slice.
func (p place) element(i int) place { return place{p.mem, p.typ.Elem()}.after(i) }
func (p place) after(i int) place   { return place{p.mem.Offset(i * int(p.typ.Size())), p.typ} }

// first returns a cursor on the first element of the slice at p.
func (p place) first() place {
	base := avo.GP64()
	avo.MOVQ(p.mem, base)
	return place{operand.Mem{Base: base}, p.typ.Elem()}
}

// advance moves a cursor on by n elements.
func (p place) advance(n int) { avo.ADDQ(operand.U32(n*int(p.typ.Size())), p.mem.Base) }

// length loads the length of the slice at p, and integer the int32 at p.
func (p place) length() reg.Register {
	n := avo.GP64()
	avo.MOVQ(p.mem.Offset(8), n)
	return n
}

func (p place) integer() reg.Register {
	n := avo.GP64()
	avo.MOVL(p.mem, n.As32())
	return n
}

func (p place) lanes() lanes { return lanes{p.mem} }

func (p place) vectors() vectors {
	return vectors{p.field("X").lanes(), p.field("Y").lanes(), p.field("Z").lanes()}
}

// consecutive addresses a Quad at the given offset in each of the eight elements from p on.
func (p place) consecutive(offset int) func(int) operand.Mem {
	return func(lane int) operand.Mem { return p.after(lane).mem.Offset(offset) }
}

func (p place) offsetOf(name string) int { return p.field(name).mem.Disp - p.mem.Disp }

// gather loads a Quad at the given offset from each of the elements behind p that indices names.
func (p place) gather(indices place, offset int) vectors {
	size := uint(p.typ.Size())
	if bits.OnesCount(size) != 1 {
		panic(fmt.Sprintf("the size of %v is not a power of two", p.typ))
	}
	return loadQuads(func(lane int) operand.Mem {
		index := indices.element(lane).integer()
		avo.SHLQ(operand.U8(bits.TrailingZeros(size)), index)
		return p.mem.Idx(index, 1).Offset(offset)
	})
}

// repeat runs body count times, which may be none, and uses the register up.
func repeat(name string, count reg.Register, body func()) {
	avo.TESTQ(count, count)
	avo.JZ(operand.LabelRef(name + "Done"))
	avo.Label(name)
	body()
	avo.DECQ(count)
	avo.JNZ(operand.LabelRef(name))
	avo.Label(name + "Done")
}
