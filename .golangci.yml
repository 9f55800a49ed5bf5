version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable: [errorlint, gocritic, misspell, modernize, revive, unconvert, unparam]
  exclusions:
    presets: [std-error-handling]
    rules:
      # A method expression puts the receiver before the context.
      - { path: core/job/(method|cache)\.go, text: context-as-argument }
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [spreadlab]
