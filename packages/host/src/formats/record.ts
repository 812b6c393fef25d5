import { HostError } from "../errors.ts";
import type { GameRecord } from "../host.ts";
import { damaged, readHistory, refuseNewer, shapeFault } from "./history.ts";
import { GAME_FORMAT, recordHeadSchema, recordSchema } from "./saved.ts";

/** No game comes near this many bytes, so a larger file is refused unread. */
export const MAX_RECORD_BYTES = 10_000_000;

/** The text of an exported game: JSON, with a line for each event. */
export function formatRecord({ entries, ...head }: GameRecord): string {
  const lines = entries.map((entry) => JSON.stringify(entry));
  return `${JSON.stringify(head).slice(0, -1)},"entries":[\n${lines.join(",\n")}\n]}\n`;
}

/** A name for the file of an exported game. */
export function recordFileName({ id, entries }: GameRecord): string {
  const first = entries[0]?.event;
  return `${first?.type === "created" ? first.game : "game"}-${id.replace(/\W/g, "")}.gridplay.json`;
}

function utf8Of(bytes: Uint8Array, fileName: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const advice = "Choose a file that export has written, or if you have edited it, save it as UTF-8.";
    throw new HostError(
      "damaged-game",
      `${fileName} is not an exported Gridplay game, or not in UTF-8. ${advice}`,
    );
  }
}

function jsonOf(text: string, fileName: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    if (text.includes("gridplay-game")) throw damaged(fileName, "it is cut short, or is no longer JSON");
    return undefined;
  }
}

/** Reads an exported game from its text, or from its bytes in UTF-8. Errors name the file. */
export function parseRecord(contents: string | Uint8Array, fileName: string): GameRecord {
  const json = jsonOf(typeof contents === "string" ? contents : utf8Of(contents, fileName), fileName);
  const head = recordHeadSchema.safeParse(json);
  if (!head.success) {
    const message = `${fileName} is not an exported Gridplay game. Choose a file that export has written.`;
    throw new HostError("damaged-game", message);
  }
  if (typeof head.data.format === "number") refuseNewer(fileName, head.data.format);
  const record = recordSchema.safeParse(json);
  if (!record.success) throw damaged(fileName, `it ${shapeFault(record.error)}`);
  const { entries, state } = readHistory(fileName, record.data.entries);
  if (state.phase !== "ended") throw damaged(fileName, "it stops before the end of the game");
  return { ...record.data, format: GAME_FORMAT, entries };
}
