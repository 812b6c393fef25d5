import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { findServer, RemoteHost } from "@gridplay/client";
import { quote } from "@gridplay/core";
import { fileProblem } from "@gridplay/files";
import { LocalHost, readBackup } from "@gridplay/host";
import {
  type Backup,
  describeBackup,
  describeRestored,
  formatBackup,
  HostError,
  MAX_BACKUP_BYTES,
  mergeTokens,
  parseServer,
} from "@gridplay/protocol";
import { openSqliteStore } from "@gridplay/store";
import { writeNewFile } from "@gridplay/tui";
import type { Command } from "commander";
import { databasePath, OWNER_ONLY, replaceFile } from "./data-folder.ts";
import { serverFlag } from "./flags.ts";
import { knownTokens, readToken, writeToken } from "./servers.ts";
import { startReferee } from "./thinking.ts";
import { readUserFile, say, UsageError } from "./usage.ts";

const USAGE = "gridplay backup FILE";

interface BackupFlags {
  readonly server?: string;
  readonly replace?: boolean;
}

/** Unlike a game, this cannot go on without the database. */
async function withHost<T>(server: string | undefined, work: (host: LocalHost | RemoteHost) => Promise<T>) {
  if (server !== undefined) {
    const onToken = (token: string): void => keepToken(server, token);
    return work(new RemoteHost({ server, token: readToken(server), onToken }));
  }
  const { referee, close } = startReferee(await openSqliteStore(databasePath()));
  return work(new LocalHost(referee)).finally(close);
}

function keepToken(server: string, token: string): void {
  try {
    writeToken(server, token);
  } catch (error) {
    const problem = `The token for ${server} ${fileProblem(error, "write")}.`;
    throw new HostError("unavailable", `${problem} Put that right, and try again.`);
  }
}

async function readBackupFile(path: string): Promise<Backup> {
  return readBackup(await readUserFile("backup", path, MAX_BACKUP_BYTES), `The file "${path}"`);
}

/** The earlier backup stays whole until the new one is. */
async function replaceBackup(path: string, text: string): Promise<string> {
  await readBackupFile(path).catch((error: Error) => {
    throw new UsageError(`--replace only replaces an earlier backup. ${error.message}`);
  });
  try {
    replaceFile(path, text);
  } catch (error) {
    throw new UsageError(`The backup "${path}" ${fileProblem(error, "write")}.`);
  }
  return resolve(path);
}

async function backUp(path: string, { replace = false, ...flags }: BackupFlags): Promise<void> {
  const server = flags.server && (await findServer(flags.server));
  if (server !== undefined && readToken(server) === undefined)
    throw new UsageError(
      `You have not played on ${server} from here. Leave --server out to back up this device.`,
    );
  const servers = server === undefined ? knownTokens() : {};
  const backup = { ...(await withHost(server, (host) => host.backup())), servers };
  const text = formatBackup(backup);
  const isThere = existsSync(path);
  const usage = isThere ? `${USAGE}. To write over an earlier backup, add --replace.` : USAGE;
  const saved = await (replace && isThere
    ? replaceBackup(path, text)
    : writeNewFile(path, text, usage, OWNER_ONLY));
  say(`Saved ${saved}`, ...describeBackup(backup, server !== undefined));
}

/** A backup with its servers' addresses as they are remembered here. */
function withKnownAddresses(backup: Backup, path: string): Backup {
  const tokens = Object.entries(backup.servers).map(([address, token]) => {
    const server = parseServer(address);
    if (server !== undefined) return [server, token];
    throw new UsageError(`The file "${path}" is damaged: its token for ${quote(address)} cannot be used.`);
  });
  return { ...backup, servers: Object.fromEntries(tokens) };
}

async function restore(path: string, flags: BackupFlags): Promise<void> {
  const backup = withKnownAddresses(await readBackupFile(path), path);
  const server = flags.server && (await findServer(flags.server));
  const merge = mergeTokens(backup, readToken);
  // The tokens come first, since one of them may say who the player is on that server.
  for (const [known, token] of Object.entries(merge.added)) keepToken(known, token);
  say(...describeRestored(await withHost(server, (host) => host.restore(backup)), merge));
}

/** `gridplay backup` and `gridplay restore`. */
export function addBackupCommands(program: Command): void {
  program
    .command("backup")
    .summary("save all that is yours in one file")
    .description(
      "Save your games, patterns, high scores, progress and tokens for servers in one file. Keep it private.",
    )
    .argument("<file>", "a new file, which only you will be able to read")
    .option("--replace", "write over the file if it is an earlier backup")
    .addOption(serverFlag("save what you have on this server instead"))
    .action(backUp);
  program
    .command("restore")
    .summary("add what a backup holds")
    .description(
      "Add what a backup holds, from the terminal, the page or a server. Nothing that is here is lost.",
    )
    .argument("<file>", "the backup")
    .addOption(serverFlag("add it to what you have on this server instead"))
    .action(restore);
}
