packages:
  - apps/*
  - packages/*
onlyBuiltDependencies:
  - esbuild
overrides:
  # better-auth takes either; the later one needs Node 22.
  kysely: ^0.28.17
peerDependencyRules:
  allowedVersions:
    # It asks for TypeScript 5, but uses only the printer, which 6 still has.
    openapi-typescript>typescript: "6"
