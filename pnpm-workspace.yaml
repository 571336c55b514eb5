packages:
  - apps/*
  - packages/*
  - plugins/*
  - tooling

# The testkit runs adapters through the runner, so the packages below it cannot declare it without a cycle.
publicHoistPattern:
  - "@atris/testkit"

catalog:
  execa: 9.6.1
  p-limit: 6.2.0
  zod: 4.6.7

# Every native dependency ships its binary in the package, so no install script needs to run.
ignoredBuiltDependencies:
  - "@photostructure/sqlite"
  - "@swc/core"
  - esbuild
  - protobufjs
  - yarn

packageExtensions:
  # With TypeScript 7, dependency-cruiser parses no module and so passes everything.
  dependency-cruiser:
    dependencies:
      typescript: 6.0.3
