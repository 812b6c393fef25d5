export { describeHost } from "./host-suite.ts";
export { beginWithUsualFleet, teach } from "./memory-suite.ts";
export * from "./play.ts";
export { progressOf } from "./progress-suite.ts";
export { describeRaces } from "./race-suite.ts";
export { describeRestores } from "./restore-suite.ts";
export * from "./set-up.ts";
export { describeSharedStore, reportOf } from "./sharing-suite.ts";
export { addition, created, creation, describeStore, entriesAt, scoreItem } from "./store-suite.ts";
