/* The files that a player brings or takes away. This is loaded with the first of them. */

import type { Computer } from "@gridplay/ai";
import { quote } from "@gridplay/core";
import { describeDictionary, readDictionaryFile } from "@gridplay/dictionary/base";
import { type LocalHost, readBackup } from "@gridplay/host";
import { makeOwnPuzzle, readPuzzleCode } from "@gridplay/host/own-puzzle";
import {
  describeBackup,
  describeRestored,
  formatBackup,
  type GameRecord,
  HostError,
  hasCode,
  MAX_BACKUP_BYTES,
  MAX_RECORD_BYTES,
  mergeTokens,
  parseRecord,
} from "@gridplay/protocol";

const CONTROLS = { language: `the form's "Language"` };
const FILE_CHANGED = "That file has been changed or moved since you chose it. Choose it again.";

/** A token for each server, by its address without a slash at the end. */
export type Tokens = Readonly<Record<string, string>>;

/** What a backup holds or has added, in sentences. */
type Report = { readonly report: readonly string[] };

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

function checkSize(file: File, most: number, kind: string): void {
  const message = `${quote(file.name)} is too large to be ${kind}. Choose a file that was saved as one.`;
  if (file.size > most) throw new HostError("damaged-game", message);
}

/** Reads an exported game. */
export async function readRecord(file: File): Promise<GameRecord> {
  checkSize(file, MAX_RECORD_BYTES, "an exported game");
  return parseRecord(await file.text(), quote(file.name));
}

/** Backs up what the host has, with the page's tokens. */
export async function backupFile(host: LocalHost, servers: Tokens): Promise<Report & { text: string }> {
  const backup = { ...(await host.backup()), servers };
  return { text: formatBackup(backup), report: describeBackup(backup) };
}

/** Adds a backup to the host. It gives the tokens that the page lacks, and is to keep. */
export async function restoreFile(
  host: LocalHost,
  file: File,
  own: Tokens,
): Promise<Report & { tokens: Tokens }> {
  checkSize(file, MAX_BACKUP_BYTES, "a backup");
  const backup = await readBackup(new Uint8Array(await file.arrayBuffer()), quote(file.name));
  const merge = mergeTokens(backup, (server) => own[server]);
  return { tokens: merge.added, report: describeRestored(await host.restore(backup), merge) };
}

/** Makes a puzzle from a list. If the list lacks words, the error's second line says which were skipped. */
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
