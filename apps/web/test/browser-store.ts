import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";

/** The page's database as JSON. Bytes are written as lists of numbers. */
export interface StoreDump {
  readonly version: number;
  readonly stores: Record<string, { keyPath: string | null; rows: [key: IDBValidKey, value: unknown][] }>;
}

/** What a version of the page stored. */
export function fixture(version: number): StoreDump {
  return JSON.parse(readFileSync(new URL(`fixtures/browser-store-${version}.json`, import.meta.url), "utf8"));
}

/** All that the page has stored. */
export async function dumpStore(page: Page): Promise<StoreDump> {
  const text = await page.evaluate(async () => {
    const opening = indexedDB.open("gridplay");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const { version, objectStoreNames } = opening.result;
    const reading = opening.result.transaction(objectStoreNames);
    const reads = [...objectStoreNames]
      .map((name) => reading.objectStore(name))
      .map((store) => ({ store, keys: store.getAllKeys(), values: store.getAll() }));
    await new Promise((resolve) => reading.addEventListener("complete", resolve));
    opening.result.close();
    const stores = reads.map(({ store: { name, keyPath }, keys, values }) => [
      name,
      { keyPath, rows: keys.result.map((key, index) => [key, values.result[index]]) },
    ]);
    return JSON.stringify({ version, stores: Object.fromEntries(stores) }, (_, value) =>
      value instanceof Uint8Array ? [...value] : value,
    );
  });
  return JSON.parse(text);
}

/** Makes the database of a dump, with no help from the page's code. `page` must be at the page's origin. */
export async function restoreStore(page: Page, dump: StoreDump): Promise<void> {
  await page.evaluate(async (text) => {
    const { version, stores }: StoreDump = JSON.parse(text, (key, value) =>
      key === "bytes" ? new Uint8Array(value) : value,
    );
    const opening = indexedDB.open("gridplay", version);
    opening.addEventListener("upgradeneeded", () => {
      for (const [name, { keyPath, rows }] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(name, { keyPath });
        for (const [key, value] of rows) store.add(value, keyPath === null ? key : undefined);
      }
    });
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    opening.result.close();
  }, JSON.stringify(dump));
}
