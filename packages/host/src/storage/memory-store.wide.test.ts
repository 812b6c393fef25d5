import { describeRaces, describeRestores } from "../testing/index.ts";
import { MemoryStore } from "./memory-store.ts";

describeRestores("MemoryStore", async () => new MemoryStore(), 12);
describeRaces("MemoryStore", async () => Array(2).fill(new MemoryStore()));
describeRaces("a store over a network", async () =>
  Array(2).fill(Object.assign(new MemoryStore(), { isOverNetwork: true })),
);
