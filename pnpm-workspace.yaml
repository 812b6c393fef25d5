packages:
  - packages/*
  - apps/*

ignoredBuiltDependencies:
  - "@photostructure/sqlite"
  - esbuild

updateNotifier: false
