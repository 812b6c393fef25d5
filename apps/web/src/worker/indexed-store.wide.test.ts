import "fake-indexeddb/auto";
import { newSecret } from "@gridplay/core";
import { describeRaces, describeRestores } from "@gridplay/host/testing";
import { openDatabase } from "./database.ts";
import { IndexedStore } from "./indexed-store.ts";

const open = async (name = newSecret()) => new IndexedStore(await openDatabase(name), name);

describeRestores("IndexedDB", () => open());

describeRaces("IndexedDB", () => {
  const name = newSecret();
  return Promise.all([open(name), open(name)]);
});
