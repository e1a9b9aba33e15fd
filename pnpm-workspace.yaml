packages:
  - apps/*
  - packages/*
onlyBuiltDependencies:
  - esbuild
overrides:
  # better-auth takes either; the later one needs Node 22.
  kysely: ^0.28.17
