package main

import (
	"fmt"
	"math"

	avo "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// lanes is eight floats, in a register or in memory. Its arithmetic emits code and leaves the operands as they were.
type lanes struct{ op operand.Op }

func (a lanes) loaded() lanes {
	if operand.IsRegister(a.op) {
		return a
	}
	return a.copied()
}

func (a lanes) copied() lanes {
	out := avo.YMM()
	avo.VMOVUPS(a.op, out)
	return lanes{out}
}

// stashed moves a to the stack. There are only 16 registers, and avo does not spill.
func (a lanes) stashed() lanes {
	slot := lanes{avo.AllocLocal(32)}
	slot.set(a)
	return slot
}

func (a lanes) set(b lanes) { avo.VMOVUPS(b.loaded().op, a.op) }

func (a lanes) with(instruction func(...operand.Op), b lanes) lanes {
	out := avo.YMM()
	instruction(b.op, a.loaded().op, out)
	return lanes{out}
}

func (a lanes) add(b lanes) lanes { return a.with(avo.VADDPS, b) }
func (a lanes) sub(b lanes) lanes { return a.with(avo.VSUBPS, b) }
func (a lanes) mul(b lanes) lanes { return a.with(avo.VMULPS, b) }
func (a lanes) div(b lanes) lanes { return a.with(avo.VDIVPS, b) }
func (a lanes) min(b lanes) lanes { return a.with(avo.VMINPS, b) }
func (a lanes) max(b lanes) lanes { return a.with(avo.VMAXPS, b) }
func (a lanes) neg() lanes        { return zero().sub(a) }
func (a lanes) abs() lanes        { return a.max(a.neg()) }

func (a lanes) sqrt() lanes {
	out := avo.YMM()
	avo.VSQRTPS(a.op, out)
	return lanes{out}
}

// gain does a += b·c in place, and lose does a -= b·c. a must be in a register.
func (a lanes) gain(b, c lanes) { avo.VFMADD231PS(c.op, b.loaded().op, a.op) }
func (a lanes) lose(b, c lanes) { avo.VFNMADD231PS(c.op, b.loaded().op, a.op) }

// plus returns a + b·c.
func (a lanes) plus(b, c lanes) lanes {
	out := a.copied()
	out.gain(b, c)
	return out
}

// minus returns a - b·c.
func (a lanes) minus(b, c lanes) lanes {
	out := a.copied()
	out.lose(b, c)
	return out
}

// ifNegative returns then in the lanes where a < 0, and otherwise in the rest.
func (a lanes) ifNegative(then, otherwise lanes) lanes {
	const lessThan = 1
	mask, out := avo.YMM(), avo.YMM()
	avo.VCMPPS(operand.U8(lessThan), zero().op, a.loaded().op, mask)
	avo.VBLENDVPS(mask, then.op, otherwise.loaded().op, out)
	return lanes{out}
}

// pairSums adds neighbouring lanes: a0+a1, a2+a3, b0+b1, b2+b3, and the same in the upper half.
func (a lanes) pairSums(b lanes) lanes {
	out := avo.YMM()
	avo.VHADDPS(b.op, a.loaded().op, out)
	return lanes{out}
}

// total returns a register whose first float is the sum of a's lanes.
func (a lanes) total() reg.Register {
	pairs := a.pairSums(a)
	halves, sum := pairs.pairSums(pairs), avo.XMM()
	avo.VEXTRACTF128(operand.U8(1), halves.op, sum)
	avo.VADDPS(halves.lowerHalf(), sum, sum)
	return sum
}

func (a lanes) lowerHalf() reg.Register { return a.op.(reg.Vec).AsX() }

func (a lanes) shuffled(b lanes, pattern uint8) lanes {
	out := avo.YMM()
	avo.VSHUFPS(operand.U8(pattern), b.op, a.op, out)
	return lanes{out}
}

func zero() lanes {
	out := avo.YMM()
	avo.VXORPS(out, out, out)
	return lanes{out}
}

func broadcast(from operand.Op) lanes {
	out := avo.YMM()
	avo.VBROADCASTSS(from, out)
	return lanes{out}
}

var constants = map[float32]operand.Mem{}

func constant(value float32) lanes {
	if _, ok := constants[value]; !ok {
		bits := math.Float32bits(value)
		constants[value] = avo.ConstData(fmt.Sprintf("f%08x", bits), operand.U32(bits))
	}
	return broadcast(constants[value])
}
