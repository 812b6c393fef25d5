import { existsSync, renameSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { printable, quote } from "@gridplay/core";
import { fileProblem } from "@gridplay/files";
import { HostError, LocalHost, Referee } from "@gridplay/host";
import {
  type Backup,
  describeBackup,
  describeRestored,
  formatBackup,
  MAX_BACKUP_BYTES,
  mergeTokens,
  parseBackup,
} from "@gridplay/host/backup";
import { openSqliteStore } from "@gridplay/store";
import { parseServer, writeNewFile } from "@gridplay/tui";
import { knownServers, readToken, writeToken } from "./tokens.ts";
import { readUserFile, UsageError } from "./usage.ts";
import { databasePath, startThinking } from "./wiring.ts";

const OWNER_ONLY = 0o600;
const USAGE = "gridplay backup FILE";

/** Unlike a game, this cannot go on without the database. */
async function withHost<T>(work: (host: LocalHost) => Promise<T>): Promise<T> {
  const store = await openSqliteStore(databasePath());
  const { computer, dictionary, close } = await startThinking({});
  try {
    return await work(new LocalHost(new Referee({ store, computer, dictionary })));
  } finally {
    await Promise.all([close(), store.close()]);
  }
}

function say(lines: readonly string[]): void {
  process.stdout.write(`${lines.map(printable).join("\n")}\n`);
}

async function readBackup(path: string): Promise<Backup> {
  return parseBackup(await readUserFile("backup", path, MAX_BACKUP_BYTES), `The file "${path}"`);
}

/** The earlier backup stays whole until the new one is. */
async function replaceBackup(path: string, text: string): Promise<string> {
  await readBackup(path).catch((error: Error) => {
    throw new UsageError(`--replace only replaces an earlier backup. ${error.message}`);
  });
  const draft = await writeNewFile(`${path}.${process.pid}.new`, text, USAGE, OWNER_ONLY);
  try {
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft);
    throw new UsageError(`The backup "${path}" ${fileProblem(error, "write")}.`);
  }
  return resolve(path);
}

/** `gridplay backup`. */
export async function backUp(path: string, { replace = false }): Promise<void> {
  const tokens = knownServers().flatMap((server) => {
    const token = readToken(server);
    return token === undefined ? [] : [[server, token] as const];
  });
  const backup = { ...(await withHost((host) => host.backup())), servers: Object.fromEntries(tokens) };
  const text = formatBackup(backup);
  const isThere = existsSync(path);
  const saved = await (replace && isThere
    ? replaceBackup(path, text)
    : writeNewFile(
        path,
        text,
        isThere ? `${USAGE}. To write over an earlier backup, add --replace.` : USAGE,
        OWNER_ONLY,
      ));
  say([`Saved ${saved}`, ...describeBackup(backup)]);
}

/** A backup with its servers' addresses as they are remembered here. */
function withKnownAddresses(backup: Backup, path: string): Backup {
  const tokens = Object.entries(backup.servers).map(([address, token]) => {
    const server = parseServer(address);
    if (server !== undefined && /^[!-~]+$/.test(token)) return [server, token];
    throw new UsageError(`The file "${path}" is damaged: its token for ${quote(address)} cannot be used.`);
  });
  return { ...backup, servers: Object.fromEntries(tokens) };
}

/** `gridplay restore`. */
export async function restore(path: string): Promise<void> {
  const backup = withKnownAddresses(await readBackup(path), path);
  const restored = await withHost((host) => host.restore(backup));
  const merge = mergeTokens(backup, readToken);
  for (const [server, token] of Object.entries(merge.added)) {
    try {
      writeToken(server, token);
    } catch (error) {
      const problem = `The games are restored, but the token for ${server} ${fileProblem(error, "write")}.`;
      throw new HostError("unavailable", `${problem} Put that right, and restore the file again.`);
    }
  }
  say(describeRestored(restored, merge));
}
