import { describeHost, describeStore, playersOf, testReferee } from "../testing/index.ts";
import { MemoryStore } from "./memory-store.ts";

describeStore("MemoryStore", () => new MemoryStore());
describeHost("LocalHost on MemoryStore", playersOf(testReferee(new MemoryStore())));
