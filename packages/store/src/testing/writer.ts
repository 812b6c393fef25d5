/* A process that adds to one game for ever, and prints each version that the store has acknowledged. */
import { openSqliteStore } from "../index.ts";

const [path = "", id = ""] = process.argv.slice(2);
const store = await openSqliteStore(path);
const event = { type: "hinted", seat: 0 } as const;
// Its parent holds the other end of this pipe, so it cannot outlive a test that dies.
process.stdin.on("end", () => process.exit()).resume();

for (;;) {
  const version = (await store.read(id, Number.MAX_SAFE_INTEGER))?.version ?? 0;
  const entries = [{ time: process.pid, event }];
  if (await store.commit({ id, format: 1, version, entries, seated: [], ended: false }))
    console.log(version + 1);
}
