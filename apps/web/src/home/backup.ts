import { today } from "@gridplay/commands";
import { engine, tellEngineNews } from "../hosts.ts";
import { recall, remember } from "../preferences.ts";
import { SERVER, tokenKey } from "../server-address.ts";
import { downloadText } from "../ui/download.ts";

const TOKEN_KEY = /^gridplay:token:(.+)$/;
const TOKENS_UNSAVED = "This browser cannot save your tokens, so they last only until the page is closed.";

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** The player's tokens, by server. Those for other servers have come with a backup, and go on with the next. */
function ownTokens(): Record<string, string> {
  const servers = [SERVER, ...storedKeys().flatMap((key) => TOKEN_KEY.exec(key)?.[1] ?? [])];
  return Object.fromEntries(
    servers.flatMap((server) => {
      const token = recall(tokenKey(server));
      return token === undefined ? [] : [[server.replace(/\/$/, ""), token]];
    }),
  );
}

/** Downloads all that the player has in this browser, and says what that is. */
export async function backUp(): Promise<readonly string[]> {
  const { text, report } = await (await engine).backupFile(ownTokens());
  downloadText(`gridplay-backup-${today()}.json`, "application/json", text);
  return report;
}

/** Adds what this browser lacks of a backup, and says what that was. */
export async function restore(file: File): Promise<readonly string[]> {
  const { tokens, report } = await (await engine).restoreFile(file, ownTokens());
  const kept = Object.entries(tokens).map(([server, token]) => remember(tokenKey(`${server}/`), token));
  tellEngineNews("restored");
  return kept.includes(false) ? [...report, TOKENS_UNSAVED] : report;
}
