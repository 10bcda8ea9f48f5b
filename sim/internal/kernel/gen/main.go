// Command gen writes the AVX2 kernels. Each follows its Go twin in the parent package, with eight lanes for one.
package main

import (
	avo "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

func main() {
	avo.ConstraintExpr("!purego")
	stretch()
	relax()
	assemble()
	multiply()
	descend()
	redirect()
	subtractProducts()
	subtractApplied()
	subtractTransposed()
	avo.Generate()
}

// function emits one kernel. Its signature uses byte for the parent package's types, which avo need not know.
// The body runs with denormals flushed to zero, since they are slow; Go expects the old mode back.
func function(name, signature string, body func()) {
	const flushToZero, denormalsAreZero = 1 << 15, 1 << 6
	avo.TEXT(name+"AVX2", 0, signature)
	modes := avo.AllocLocal(8)
	saved, flushing, mode := modes, modes.Offset(4), avo.GP32()
	avo.VSTMXCSR(saved)
	avo.MOVL(saved, mode)
	avo.ORL(operand.U32(flushToZero|denormalsAreZero), mode)
	avo.MOVL(mode, flushing)
	avo.VLDMXCSR(flushing)
	body()
	avo.VLDMXCSR(saved)
	avo.VZEROUPPER()
	avo.RET()
}
