module github.com/pintuck-cloth/pintuck/sim/internal/kernel/gen

go 1.26.0

require (
	github.com/mmcloughlin/avo v0.6.0
	github.com/pintuck-cloth/pintuck v0.0.0
)

require (
	github.com/go-gl/mathgl v1.2.0 // indirect
	golang.org/x/mod v0.42.0 // indirect
	golang.org/x/sync v0.25.0 // indirect
	golang.org/x/sys v0.50.0 // indirect
	golang.org/x/tools v0.52.0 // indirect
)

replace github.com/pintuck-cloth/pintuck => ../../../..
