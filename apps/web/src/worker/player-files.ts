/* The files that a player brings or takes away. This is loaded with the first of them. */

import { quote } from "@gridplay/core";
import { type LocalHost, readBackup } from "@gridplay/host";
import {
  describeBackup,
  describeRestored,
  formatBackup,
  type GameRecord,
  HostError,
  MAX_BACKUP_BYTES,
  MAX_RECORD_BYTES,
  mergeTokens,
  parseRecord,
} from "@gridplay/protocol";

/** A token for each server, by its address without a slash at the end. */
export type Tokens = Readonly<Record<string, string>>;

/** A backup to download, and what it holds in sentences. */
interface BackupFile {
  readonly text: string;
  readonly report: readonly string[];
}

/** What restoring has done in sentences, and the tokens that the page is to keep. */
interface RestoredFile {
  readonly tokens: Tokens;
  readonly report: readonly string[];
}

/** Reads an exported game. */
export async function readRecord(file: File): Promise<GameRecord> {
  if (file.size <= MAX_RECORD_BYTES) return parseRecord(await file.text(), quote(file.name));
  const message = `${quote(file.name)} is too large to be an exported game. Choose a file that export has written.`;
  throw new HostError("damaged-game", message);
}

/** Backs up what the host has, with the page's tokens. */
export async function backupFile(host: LocalHost, servers: Tokens): Promise<BackupFile> {
  const backup = { ...(await host.backup()), servers };
  return { text: formatBackup(backup), report: describeBackup(backup) };
}

/** Adds a backup to the host. Tokens that the page already has are never replaced. */
export async function restoreFile(host: LocalHost, file: File, own: Tokens): Promise<RestoredFile> {
  const name = quote(file.name);
  if (file.size > MAX_BACKUP_BYTES)
    throw new HostError(
      "damaged-game",
      `${name} is too large to be a backup. Choose a file that Back up has written.`,
    );
  const backup = await readBackup(new Uint8Array(await file.arrayBuffer()), name);
  const merge = mergeTokens(backup, (server) => own[server]);
  return { tokens: merge.added, report: describeRestored(await host.restore(backup), merge) };
}
