import { describeHost, describeRaces, describeStore, playersOf, testReferee } from "../testing/index.ts";
import { MemoryStore } from "./memory-store.ts";

describeStore("MemoryStore", () => new MemoryStore());
describeHost("LocalHost on MemoryStore", playersOf(testReferee(new MemoryStore())));
// It reports no changes, so the referees plan from caches that are out of date.
describeRaces("MemoryStore", async () => Array(2).fill(new MemoryStore()), 10);
