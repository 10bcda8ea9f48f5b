// Package sim drapes cloth over a body, in SI units, and reports the forces between them.
//
// Describe flat pieces as a [Cloth], and hand it to [New]. Give the [Solver] an [Obstacle] to rest on, or some pins,
// and call [Solver.Step] until [Solver.Speed] is small. Pieces with stitches draw together as it steps:
// call [Solver.Weld] once [Solver.SeamGap] has closed. Then read [Solver.Points] and [Solver.Pressure].
//
// A step is one Newton iteration of implicit Euler, solved by a few preconditioned conjugate gradients.
// Stretch and contact carry multipliers from step to step, so cloth at rest is in true equilibrium
// although no single solve is exact. docs/reference/solver.md has the method.
//
// The packages springs, bones and brush are simulators of their own.
package sim
