// A long word list takes seconds to read, so what came of it is kept in the data folder.
import { hash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  type Dictionary,
  packDictionary,
  type ReadOptions,
  unpackDictionary,
} from "@gridplay/dictionary/base";
import { loadDictionary } from "@gridplay/dictionary/node";
import { attempt, dataFolder, replaceFile } from "./data-folder.ts";
import { warn } from "./usage.ts";

/** A smaller list is read about as quickly as its copy. */
const LEAST_BYTES = 2 ** 20;
/** A larger list keeps people waiting. */
const SLOW_BYTES = 10 * 2 ** 20;
const MOST_COPIES = 4;

/** What changes whenever a file is written or replaced. */
function stampOf(path: string): string {
  const { dev, ino, size, mtimeMs, ctimeMs } = statSync(path);
  return [dev, ino, size, mtimeMs, ctimeMs].join();
}

/** Throws if the copy is missing or damaged. */
function readCopy(copy: string): Dictionary {
  const [digest, json = ""] = readFileSync(copy, "utf8").split("\n");
  if (digest !== hash("sha256", json)) throw new Error("The copy is damaged.");
  attempt(() => utimesSync(copy, new Date(), new Date()));
  const kept = JSON.parse(json);
  return { ...kept, ...unpackDictionary(kept) };
}

/** Makes room by deleting the copies that were used longest ago. */
function keepCopy(folder: string, copy: string, dictionary: Dictionary): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const others = readdirSync(folder).map((name) => join(folder, name));
  others.sort((one, other) => statSync(other).mtimeMs - statSync(one).mtimeMs);
  for (const path of others.slice(MOST_COPIES - 1)) rmSync(path, { force: true });
  const json = JSON.stringify({ ...dictionary, trie: undefined, ...packDictionary(dictionary) });
  replaceFile(copy, `${hash("sha256", json)}\n${json}`);
}

/** Does what `loadDictionary` does, and is quick from a list's second use. */
export async function loadThroughCache(path: string, options: ReadOptions): Promise<Dictionary> {
  const size = attempt(() => statSync(path).size) ?? 0;
  // Another build of this program may read the same list differently.
  const stamps = attempt(() => [stampOf(path), stampOf(fileURLToPath(import.meta.url))]);
  if (size < LEAST_BYTES || stamps === undefined) return loadDictionary(path, options);
  const folder = join(dataFolder(), "word-cache");
  const copy = join(folder, hash("sha256", JSON.stringify([basename(path), stamps, options])));
  const kept = attempt(() => readCopy(copy));
  if (kept) return kept;
  if (size >= SLOW_BYTES) warn(`Reading "${path}". A list this long takes a few seconds the first time.`);
  const dictionary = await loadDictionary(path, options);
  attempt(() => keepCopy(folder, copy, dictionary));
  return dictionary;
}
