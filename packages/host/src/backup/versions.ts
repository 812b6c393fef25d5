import { type Entry, isAside } from "@gridplay/core";
import { upgraded } from "@gridplay/protocol";
import { letOthersRun } from "../scheduling.ts";

/* How two versions of one game compare. Their moves count, with their times; marks and what follows the end do not. */

/** Whether two pieces of JSON say the same. An ended game is backed up without the other seat's tags, and with the latest names. */
export function isSameData(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  return [...Object.keys(a), ...Object.keys(b).filter((key) => !(key in a))].every(
    (key) => ["tags", "name", "names"].includes(key) || isSameData(Reflect.get(a, key), Reflect.get(b, key)),
  );
}

function has(entries: readonly Entry[], type: Entry["event"]["type"]): boolean {
  return entries.some(({ event }) => event.type === type);
}

function movesOf(entries: readonly Entry[]): Entry[] {
  const end = entries.findIndex(({ event }) => event.type === "ended");
  return entries.slice(0, end < 0 ? undefined : end + 1).filter(({ event }) => !isAside(event));
}

/** A mark takes the time of what it follows, so that a game is the same whenever it was restored. */
function markAfter(entries: readonly Entry[], type: "restored" | "caughtUp"): Entry[] {
  return [{ time: entries.at(-1)?.time ?? 0, event: { type } }];
}

/** A backup's game as it is to be saved: if it is in mid-play, it is unranked. */
export function asRestored(entries: readonly Entry[]): readonly Entry[] {
  if (has(entries, "ended") || has(entries, "restored")) return entries;
  return [...entries, ...markAfter(entries, "restored")];
}

/**
 * The entries that a saved game lacks of a backup's version of it: none if it has all its moves, and undefined if the
 * two have parted. The saved ones are not checked, since those that matter must equal the backup's, which are.
 */
export async function entriesLacking(
  saved: readonly unknown[],
  theirs: readonly Entry[],
): Promise<Entry[] | undefined> {
  const own = saved.with(0, upgraded(saved[0])) as Entry[];
  if (!own.every((entry) => typeof entry?.event?.type === "string")) return undefined;
  const [ownMoves, theirMoves] = [movesOf(own), movesOf(theirs)];
  const shared = theirMoves.slice(0, ownMoves.length);
  for (const [index, move] of shared.entries()) {
    if (!isSameData(move, ownMoves[index])) return undefined;
    await letOthersRun();
  }
  if (shared.length === theirMoves.length) return [];

  const unwanted = [
    "restored",
    "caughtUp",
    ...(["hinted", "shared"] as const).filter((once) => has(own, once)),
  ];
  const rest = theirs.slice(theirs.lastIndexOf(shared.at(-1) as Entry) + 1);
  const endedRanked = has(theirs, "ended") && has(theirs, "restored") === has(theirs, "caughtUp");
  return [
    ...(has(own, "restored") ? [] : markAfter(own, "restored")),
    ...rest.filter(({ event }) => !unwanted.includes(event.type)),
    ...(endedRanked ? markAfter(theirs, "caughtUp") : []),
  ];
}
