/* The player's own word list: how it is read, and how it is kept. This is loaded only for a player who has one. */

import {
  type Controls,
  describeDictionary,
  KEEP_CAPITALS_LABEL,
  type PlayableList,
  packDictionary,
  type ReadOptions,
  readDictionaryFile,
  unpackDictionary,
  WordListError,
} from "@gridplay/dictionary/base";
import type { OpenDatabase } from "./database.ts";

/** The list for new games, and how it was read. */
export interface Choice {
  /** Undefined for the built-in one. */
  readonly list?: PlayableList;
  readonly options: ReadOptions;
  readonly description: string;
  /** Its file, if the database does not have that. */
  readonly file?: File | null | undefined;
}

const CONTROLS: Controls = { keepCapitals: `"${KEEP_CAPITALS_LABEL}" below`, language: '"Language" below' };

/** Reads a word list that the player has chosen. */
export async function readChoice(file: File, options: ReadOptions): Promise<Choice> {
  const list = await readDictionaryFile(file, file.name, options);
  return { list, options, description: describeDictionary(list, CONTROLS) };
}

/** Keeps a choice, with its file if that is new. False if the browser would not. */
export async function keepChoice(
  database: OpenDatabase,
  choice: Choice,
  file?: File | null,
): Promise<boolean> {
  const { list, options, description } = choice;
  try {
    // Safari's private windows store bytes, but no files.
    const source = file && { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
    const read = list && { list: packDictionary(list), options, description };
    const { store, done } = database.transaction("files", "readwrite");
    await Promise.all([
      read ? store.put(read, "word-list-read") : store.clear(),
      source && store.put(source, "word-list"),
      done,
    ]);
    return true;
  } catch {
    return false;
  }
}

/** The file of the list that was kept. */
export async function keptFile(database: OpenDatabase): Promise<File | undefined> {
  const source = await database.get("files", "word-list");
  return source && "bytes" in source ? new File([source.bytes], source.name) : undefined;
}

/** The choice that was kept, without reading its file again. */
export async function keptChoice(database: OpenDatabase): Promise<Choice | undefined> {
  const read = await database.get("files", "word-list-read");
  if (read && "list" in read) return { ...read, list: unpackDictionary(read.list) };
  // Before version 4 the database had only the file.
  const source = await database.get("files", "word-list");
  if (!source || !("bytes" in source)) return undefined;
  try {
    const choice = await readChoice(new File([source.bytes], source.name), {
      keepCapitals: source.keepCapitals,
    });
    await keepChoice(database, choice);
    return choice;
  } catch (error) {
    if (!(error instanceof WordListError)) throw error;
    return { options: {}, description: `${error.message} The built-in list is in use.` };
  }
}
