# `make run` opens the editor, and `make test` checks everything. Both install what they lack.

LINT_VERSION := v2.15.0
NFPM_VERSION := v2.48.0
VALIDATOR_VERSION := 2.0.0-dev.3.10
LINT := $(CURDIR)/build/bin/golangci-lint
# The avo generator is a module of its own, so ./... leaves it out.
GENERATOR := sim/internal/kernel/gen
PARTS_SWEEPS := SweepOf(Combinations|Drafts|ReadyGarments|Swaps|Saved)|TakesABelt

SYSTEM := $(shell uname -s)
# A Linux machine may have no display. macOS and Windows always have one.
HEADLESS := $(if $(DISPLAY),,$(filter Linux,$(SYSTEM)))

.PHONY: run build dist test test-dist test-arm64 test-neon race lint bench microbench lab sweep bodies parts drawings springs rigs materials fit stress days soak start fuzz limits manual thumbnails generate check-generated packages test-packages bench-packages rig-packages fit-packages dist-packages test-dist-packages

# Optimising Dear ImGui takes two minutes, and again under the race detector. The checks do not need it to be fast.
test race lint: export CGO_CFLAGS := -O0
test race lint: export CGO_CXXFLAGS := -O0

run: build
ifeq ($(SYSTEM),Darwin)
	scripts/bundle-macos build/pintuck build/Pintuck.app
	build/Pintuck.app/Contents/MacOS/pintuck
else ifeq ($(HEADLESS),)
	build/pintuck
else
	@echo "There is no display, so this drapes the editor's opening scene instead."
	build/pintuck drape --out out
endif

build: packages
	@echo "Building Pintuck. The first time takes a few minutes."
	go build -o build/ ./cmd/pintuck

# Builds the packages of docs/installing.md into build/dist. VERSION and MAINTAINER take the place of what git says.
dist: dist-packages $(if $(filter Linux,$(SYSTEM)),build/bin/nfpm-$(NFPM_VERSION))
	@echo "Building the packages. The first time takes several minutes."
	scripts/dist

# Results are not cached, because the cache cannot see into the program that the command's tests build.
# The window's tests take seven minutes, so they start first, and on a slow machine they need more than Go's usual ten.
# The race detector slows the solver twentyfold, so it watches only the worker and the solver's threads. `make race` has the window.
test: test-packages lint check-generated test-neon
	go test -count=1 -timeout 18m ./app/internal/ui ./...
	go test -race -count=1 ./app/internal/live ./sim/internal/team
	go test -race -count=1 -run Threads ./sim
	go test -tags purego ./sim/...
	CGO_ENABLED=0 go build ./...
	CGO_ENABLED=0 go vet ./...

# Uses Pintuck from each package, the Windows one under Wine, and from `go install` of the last commit,
# and checks as much of macOS's as Linux can. CASE picks some, as in CASE=UnderWine.
test-dist: dist test-dist-packages
	go test -C cmd/pintuck -tags sweep -count=1 -timeout 0 -v -run 'Installed$(CASE)'
	GOOS=darwin GOARCH=arm64 CGO_ENABLED=0 go vet ./...

# Runs all the tests of the three libraries for arm64, under an emulator unless this machine is an arm64 one itself.
test-arm64: test-packages
	scripts/test-arm64 -timeout 0 ./sim/... ./body/... ./fabric/...

# Checks the NEON kernels against their twins in the same way: one by one, and through whole steps.
test-neon: test-packages
	GOARCH=arm64 CGO_ENABLED=0 go vet ./sim/internal/kernel
	scripts/test-arm64 -run Twin ./sim/internal/kernel ./sim

# Watches every test of the window, the library, its web pages and the scene file with the race detector.
race: test-packages
	go test -race -count=1 -timeout 0 ./app/internal/ui ./app/internal/library ./app/internal/web ./app/internal/scenefile

lint: packages build/bin/$(LINT_VERSION)
	go vet -tags sweep ./...
	go -C $(GENERATOR) vet ./...
	"$(LINT)" run ./...
	cd $(GENERATOR) && "$(LINT)" run ./...

# Times Pintuck beside Bullet and Blender, which takes a few minutes, and prints the tables of docs/reference/speed.md.
# With INTO=docs/reference/speed.md it also writes them there.
bench: build/bullet
	CGO_ENABLED=0 go build -o build/ ./app/internal/lab/compare
	@build/compare -into "$(INTO)" build/bullet bench/blender.py

build/bullet: bench/bullet.cpp | bench-packages
	@mkdir -p build
	$(CXX) -std=c++17 -O2 -o $@ $< $$(pkg-config --cflags --libs bullet)

# The Go benchmarks, which time parts of a step, the making of bodies, drawing, scans and the brush.
microbench: packages
	go test -run '^$$' -bench . ./...

# Puts the built-in fabrics, and some more extreme ones, through every test of `pintuck lab`. CASE picks some, as in CASE=cantilever-denim.
lab: packages
	go test -C app/internal/lab -tags sweep -v -run 'Sweep/$(CASE)'

# Drapes every sample pattern and judges it. CASE is a regular expression that picks some, and KEEP a folder for their files.
sweep: packages
	PINTUCK_KEEP="$(abspath $(KEEP))" go test -C cmd/pintuck -tags sweep -timeout 0 -run 'Sweep/$(CASE)'

# Fits the mannequin to every held-out ANSUR row and to many scans, and wears a dress through each sample clip.
bodies: packages
	go test -tags sweep -timeout 0 -v -run Sweep -skip '$(PARTS_SWEEPS)|SweepOfSprings' ./body/... ./app/internal/drape

# Sews 200 random combinations of parts and every ready garment on five bodies, and tries swaps, belts and reopening.
# CASE picks some, as in CASE=all/007.
parts: packages
	go test -C app/internal/drape -tags sweep -timeout 0 -v -run '($(PARTS_SWEEPS))/$(CASE)'

# Cuts the drawn bodice and a drawn skirt for 150 random bodies, and drapes the bodice. CASE picks some, as in CASE=07.
drawings: packages
	go test -C app/internal/draw -tags sweep -count=1 -timeout 0 -v -run 'Sweep/$(CASE)'

# Drapes every ready garment on springs, with other fabrics, bodies and handling too. CASE picks some, as in CASE=garment-gown.
springs: packages
	go test -C app/internal/drape -tags sweep -timeout 0 -v -run 'SweepOfSprings/($(CASE))' -spacing 0.02

# Exports rigs, checks them with the Khronos validator, and plays them in Blender. CASE picks some, and KEEP a folder for them and their pictures.
rigs: build/validator/$(VALIDATOR_VERSION) | rig-packages
	PINTUCK_KEEP="$(abspath $(KEEP))" NODE_PATH="$(CURDIR)/build/validator/node_modules" \
		CGO_ENABLED=0 go test -C app/internal/cli -tags sweep -count=1 -timeout 0 -v -run 'RigSweep/$(CASE)'

# Exports drapes in many fabrics and prints, checks them with the Khronos validator, and renders them in Blender. CASE and KEEP are as for rigs.
materials: build/validator/$(VALIDATOR_VERSION) | rig-packages
	PINTUCK_KEEP="$(abspath $(KEEP))" NODE_PATH="$(CURDIR)/build/validator/node_modules" \
		CGO_ENABLED=0 go test -C app/internal/cli -tags sweep -count=1 -timeout 0 -v -run 'MaterialSweep/$(CASE)'

# Recommends sizes and fixes the fit of every ready garment, holds estimates against drapes, shards a population with GNU parallel,
# and times a sheet and a population. CASE picks some, as in CASE=Fixes/dress.
fit: fit-packages
	go test -tags sweep -count=1 -timeout 0 -v -run 'SweepOf$(CASE)' ./app/internal/fit
	go test -C cmd/pintuck -tags sweep -count=1 -timeout 0 -v -run GNUParallel -bench Fit -benchtime 1x

build/validator/$(VALIDATOR_VERSION): | rig-packages
	npm install --prefix build/validator --no-save --no-package-lock --ignore-scripts --no-audit --no-fund gltf-validator@$(VALIDATOR_VERSION)
	@rm -f build/validator/[0-9]* && touch $@

# Draws the built-in modules' thumbnails, and the manual's sheets of garments and fabrics. CASE picks some by ID, or fabric-sheet.
thumbnails: packages
	go run ./app/internal/thumbnail/builtin '$(CASE)'

# Handles SEEDS fittings at random, and watches settled ones for drift, at the working spacing.
SEEDS ?= 100
stress: packages
	go test -C app/internal/drape -timeout 0 -run 'RandomHandling|DoesNotDrift' -seeds $(SEEDS) -spacing 0.02

# Works a designer's, a student's and a presenter's day in the real window. KEEP is a folder for a picture of each step.
days: test-packages
	PINTUCK_KEEP="$(abspath $(KEEP))" go test -C app/internal/ui -count=1 -v -run 'sDay$$'

# Makes EDITS random edits through the window, and watches its memory and OpenGL objects. KEEP is a folder for a profile of the heap.
EDITS ?= 5000
SEED ?= 1
soak: test-packages
	PINTUCK_KEEP="$(abspath $(KEEP))" go test -C app/internal/ui -count=1 -timeout 0 -v -run RandomEdits -edits $(EDITS) -seed $(SEED)

# Times the window's first frame and the demo, and measures a scene at rest.
start: test-packages
	go test -C cmd/pintuck -run '^$$' -bench Start -benchtime 1x

# Fuzzes every parser for FUZZTIME each. CASE picks some by name.
FUZZTIME ?= 30s
fuzz: packages
	scripts/fuzz '$(FUZZTIME)' '$(CASE)'

# Gives the program input just past each limit, and ten times the usual, and measures its time and memory.
limits: packages
	go test -C cmd/pintuck -tags sweep -count=1 -timeout 0 -v -run 'Limits' -bench 'Growth' -benchtime 1x

# Runs every command in the manual in full. `make test` runs the quick ones, and checks the flags of the rest.
manual: test-packages fit-packages
	go test -C cmd/pintuck -tags sweep -count=1 -timeout 0 -v -run 'Manual/$(CASE)'

generate:
	go generate ./sim/...

check-generated: packages
	scripts/check-generated

packages:
	@scripts/install-packages

test-packages:
	@scripts/install-packages --test

bench-packages:
	@scripts/install-packages --bench

rig-packages:
	@scripts/install-packages --rigs

fit-packages:
	@scripts/install-packages --fit

dist-packages:
	@scripts/install-packages --dist

test-dist-packages:
	@scripts/install-packages --test-dist

# The file's name records which version of the linter is beside it. The compiler is quicker if it collects less often.
build/bin/$(LINT_VERSION): | packages
	GOGC=400 GOBIN="$(CURDIR)/build/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
	@rm -f build/bin/v[0-9]* && touch $@

build/bin/nfpm-$(NFPM_VERSION): | packages
	GOGC=400 GOBIN="$(CURDIR)/build/bin" go install github.com/goreleaser/nfpm/v2/cmd/nfpm@$(NFPM_VERSION)
	@rm -f build/bin/nfpm-v* && touch $@

# Two package installs cannot run at once, and go is parallel already.
.NOTPARALLEL:
