packages:
  - packages/*
  - apps/*

ignoredBuiltDependencies:
  - esbuild

updateNotifier: false
