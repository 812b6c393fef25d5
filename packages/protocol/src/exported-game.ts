import { gameIdSchema } from "@gridplay/core";
import * as z from "zod/mini";
import { HostError } from "./errors.ts";
import { type GameRecord, gameRecordSchema } from "./host.ts";
import { damaged, GAME_FORMAT, readHistory, refuseNewer, shapeFault } from "./saves.ts";

/** No game comes near this many bytes, so a larger file is refused unread. */
export const MAX_RECORD_BYTES = 10_000_000;

const KIND = "gridplay-game";

/** What an exported game of any format begins with. */
const headSchema = z.object({ kind: z.literal(KIND), format: z.optional(z.unknown()) });

/** Its entries are checked one by one, once its format is known. The arena numbers the games that it saves. */
const fileSchema = z.object({
  ...gameRecordSchema.shape,
  id: z.union([gameIdSchema, z.string().check(z.regex(/^game-\d{1,9}$/))]),
  entries: z.array(z.unknown()),
});

function notAnExport(fileName: string, orElse = ""): HostError {
  const advice = `Choose a file that was saved as one${orElse && ", or if you have edited it, save it as UTF-8"}.`;
  return new HostError("damaged-game", `${fileName} is not an exported Gridplay game${orElse}. ${advice}`);
}

function readJson(contents: string | Uint8Array, fileName: string): unknown {
  let text: string | undefined;
  try {
    text =
      typeof contents === "string" ? contents : new TextDecoder("utf-8", { fatal: true }).decode(contents);
    return JSON.parse(text.trim());
  } catch {
    if (text?.includes(KIND)) throw damaged(fileName, "it is cut short, or is no longer JSON");
    throw notAnExport(fileName, text === undefined ? ", or not in UTF-8" : "");
  }
}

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
  const json = readJson(contents, fileName);
  const head = headSchema.safeParse(json).data;
  if (head === undefined) throw notAnExport(fileName);
  if (typeof head.format === "number") refuseNewer(fileName, head.format);
  const record = fileSchema.safeParse(json);
  if (!record.success) throw damaged(fileName, `it ${shapeFault(record.error)}`);
  const { entries, state } = readHistory(fileName, record.data.entries);
  if (state.phase !== "ended") throw damaged(fileName, "it stops before the end of the game");
  return { ...record.data, format: GAME_FORMAT, entries };
}
