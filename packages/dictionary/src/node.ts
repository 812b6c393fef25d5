import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { BUILT_IN_NAME, type Dictionary, readDictionary } from "./dictionary.ts";
import { MAX_WORD_LIST_BYTES, tooLarge, WordListError } from "./errors.ts";

/** The lists that come with the game: every word, and two smaller vocabularies for weak opponents. */
export type BuiltInList = "words" | "common" | "everyday";

const MISSING = "does not exist. Check its path.";
const FORBIDDEN = "cannot be read: permission denied. Check the file's permissions.";
const PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: MISSING,
  ENOTDIR: MISSING,
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  EISDIR: "is a folder. Give the path of a text file.",
};

/** Reads a word list from a file or a pipe. Every failure is a `WordListError` that names the path. */
export async function loadDictionary(path: string): Promise<Dictionary> {
  const bytes = await readWithinLimit(path).catch((error: unknown) => {
    throw error instanceof WordListError ? error : unreadable(path, error);
  });
  // The name goes into games that others see, so it leaves out the folder.
  return { ...readDictionary(bytes, path), name: basename(path) };
}

/** Reads one of the lists that come with the game. */
export async function loadBuiltIn(list: BuiltInList = "words"): Promise<Dictionary> {
  const bytes = await readFile(new URL(`../words/${list}.txt`, import.meta.url));
  return readDictionary(bytes, list === "words" ? BUILT_IN_NAME : `${BUILT_IN_NAME} ${list}`);
}

async function readWithinLimit(path: string): Promise<Uint8Array> {
  if ((await stat(path)).size > MAX_WORD_LIST_BYTES) throw tooLarge(path);
  // A pipe or a device has no size and may never end: stop one byte past the limit.
  const chunks: Buffer[] = [];
  for await (const chunk of createReadStream(path, { end: MAX_WORD_LIST_BYTES })) chunks.push(chunk);
  return Buffer.concat(chunks);
}

function unreadable(path: string, cause: unknown): WordListError {
  const code = cause instanceof Error && "code" in cause ? String(cause.code) : "unknown error";
  const problem = PROBLEMS[code] ?? `cannot be read (${code}). Check its path, or choose another file.`;
  return new WordListError(path, problem, { cause });
}
