import { MemoryStore } from "./memory-store.ts";
import { describeHost, describeStore, playersOf, testReferee } from "./testing/index.ts";

describeStore("MemoryStore", () => new MemoryStore());
describeHost("LocalHost on MemoryStore", playersOf(testReferee(new MemoryStore())));
