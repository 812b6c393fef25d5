import { HostError } from "../errors.ts";
import type { GameRecord } from "../host.ts";
import { damaged, readHistory } from "./history.ts";
import { GAME_FORMAT, recordSchema } from "./saved.ts";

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

/** Reads an exported game. Every error names the file. */
export function parseRecord(text: string, fileName: string): GameRecord {
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch {
    if (text.includes("gridplay-game")) throw damaged(fileName, "it is cut short, or is no longer JSON");
  }
  const parsed = recordSchema.safeParse(json);
  if (!parsed.success) {
    const message = `${fileName} is not an exported Gridplay game. Choose a file that export has written.`;
    throw new HostError("damaged-game", message);
  }
  const { entries, state } = readHistory(fileName, parsed.data);
  if (state.phase !== "ended") throw damaged(fileName, "it stops before the end of the game");
  return { ...parsed.data, format: GAME_FORMAT, entries };
}
