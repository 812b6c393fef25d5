import type { GameRecord } from "../host.ts";
import { damaged, readHistory, refuseNewer, shapeFault } from "./history.ts";
import { formatOf, readJson } from "./json-file.ts";
import { GAME_FORMAT, recordSchema } from "./saved.ts";

/** No game comes near this many bytes, so a larger file is refused unread. */
export const MAX_RECORD_BYTES = 10_000_000;

const RECORD_FILE = { kind: "gridplay-game", name: "an exported Gridplay game", writer: "export" };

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

/** Reads an exported game from its text, or from its bytes in UTF-8. Errors name the file. */
export function parseRecord(contents: string | Uint8Array, fileName: string): GameRecord {
  const json = readJson(contents, fileName, RECORD_FILE);
  const format = formatOf(json, fileName, RECORD_FILE);
  if (typeof format === "number") refuseNewer(fileName, format);
  const record = recordSchema.safeParse(json);
  if (!record.success) throw damaged(fileName, `it ${shapeFault(record.error)}`);
  const { entries, state } = readHistory(fileName, record.data.entries);
  if (state.phase !== "ended") throw damaged(fileName, "it stops before the end of the game");
  return { ...record.data, format: GAME_FORMAT, entries };
}
