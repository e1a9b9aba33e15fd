packages:
  - apps/*
  - packages/*
onlyBuiltDependencies:
  - esbuild
