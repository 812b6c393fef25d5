/* A puzzle from the player's own words. This is loaded only for someone who makes one. */

import type { Computer } from "@gridplay/ai";
import { describeDictionary, readDictionaryFile } from "@gridplay/dictionary/base";
import { makeOwnPuzzle, readPuzzleCode } from "@gridplay/host/own-puzzle";
import { hasCode } from "@gridplay/protocol";

const CONTROLS = { language: `the form's "Language"` };
const FILE_CHANGED = "That file has been changed or moved since you chose it. Choose it again.";

/** The language of a puzzle's words if it is not to be guessed, and what it is called if not after their heading or their file. */
export interface PuzzleOptions {
  readonly language?: string | undefined;
  readonly title?: string | undefined;
}

/** A puzzle that is ready to be passed on. */
export interface MadePuzzle {
  readonly code: string;
  readonly name: string;
  /** What was taken from the list, and what was skipped. */
  readonly account: string;
}

/** Throws what is wrong with the list. What it lacks is told with its account, which may name the missing words. */
export async function makePuzzle(
  file: File,
  { language, title }: PuzzleOptions,
  computer: Computer,
  seed: string,
): Promise<MadePuzzle> {
  const options = { language, keepCapitals: true };
  const list = await readDictionaryFile(file, file.name, options).catch((error: unknown) => {
    // A browser reads a file only as it was when it was chosen, and a list that lacks words is likely to be edited.
    throw error instanceof DOMException ? new Error(FILE_CHANGED) : error;
  });
  const account = describeDictionary(list, CONTROLS);
  const named = { ...list, title: title?.trim() || list.title };
  try {
    const code = await makeOwnPuzzle(named, computer, seed);
    return { code, account, name: readPuzzleCode(code).own?.wordList.name ?? "" };
  } catch (error) {
    throw hasCode(error, "bad-settings") ? new Error(`${error.message}\n${account}`) : error;
  }
}
