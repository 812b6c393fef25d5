packages:
  - packages/*
  - apps/*

ignoredBuiltDependencies:
  - "@photostructure/sqlite"
  - esbuild

# openapi-typescript needs the API of TypeScript 5, so it gets a copy of its own in place of its peer, our 7.
overrides:
  openapi-typescript>typescript@5: "-"
packageExtensions:
  openapi-typescript:
    dependencies:
      typescript: npm:typescript@5.9.3

updateNotifier: false
