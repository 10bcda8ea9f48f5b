version: "2"

run:
  timeout: 10m
  build-tags: [sweep]

linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocritic
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    misspell:
      locale: UK
      # The standard library, GL and other libraries spell these the American way.
      ignore-rules: [color, colors, colorful, center, factorize, gray, initialize, maximize, maximized, modeler, normalize, normalized]
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling # Close, Remove and printing to a terminal

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [github.com/pintuck-cloth/pintuck]
