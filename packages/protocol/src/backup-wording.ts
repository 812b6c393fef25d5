import { counted, listOf, printable } from "@gridplay/core";
import { type Backup, KEEP_PRIVATE, type MOST_ITEMS, type Restored } from "./backup.ts";

function itemsOf(countOf: (list: keyof typeof MOST_ITEMS) => number, tokens: number): string[] {
  const items: [number, string][] = [
    [countOf("games"), counted(countOf("games"), "game")],
    [countOf("patterns"), counted(countOf("patterns"), "pattern")],
    [countOf("highScores"), counted(countOf("highScores"), "high score")],
    [countOf("results"), "your progress"],
    [countOf("lessons"), "what nemesis has learned"],
    [tokens, `your ${tokens === 1 ? "token" : "tokens"} for ${counted(tokens, "server")}`],
  ];
  return items.flatMap(([count, words]) => (count > 0 ? words : []));
}

/** What a backup holds, in sentences. */
export function describeBackup(backup: Backup, isOfServer = false): string[] {
  const { servers, leftOut } = backup;
  const items = itemsOf((list) => backup[list].length, Object.keys(servers).length);
  const lacks = isOfServer ? "the server keeps until the end, or cannot read" : "could not be read";
  return [
    items.length === 0 && leftOut === 0
      ? "The backup is empty, since you have not played here yet."
      : `The backup holds ${listOf(items) || "nothing"}.`,
    ...(leftOut > 0 ? [`It lacks ${counted(leftOut, "game")} that ${lacks}.`] : []),
    KEEP_PRIVATE,
  ];
}

/** What restoring a backup does to a device's tokens. */
interface TokenMerge {
  /** The tokens to keep, by server. */
  readonly added: Readonly<Record<string, string>>;
  /** The servers for which the device has a token of its own already, which it keeps. */
  readonly conflicts: readonly string[];
}

/** Which of a backup's tokens to take. `own` gives the device's token for a server, which is never replaced. */
export function mergeTokens({ servers }: Backup, own: (server: string) => string | undefined): TokenMerge {
  const all = Object.entries(servers);
  return {
    added: Object.fromEntries(all.filter(([server]) => own(server) === undefined)),
    conflicts: all.filter(([server, token]) => (own(server) ?? token) !== token).map(([server]) => server),
  };
}

/** What restoring has done, in sentences. */
export function describeRestored(
  restored: Restored,
  tokens: TokenMerge = { added: {}, conflicts: [] },
): string[] {
  const { continued, parted, unranked, skipped } = restored;
  const newer = continued > 0 ? [`the newer moves of ${counted(continued, "game")}`] : [];
  const items = [...newer, ...itemsOf((list) => restored[list], Object.keys(tokens.added).length)];
  const nothing =
    skipped + tokens.conflicts.length === 0 ? "All of this backup is here already." : "Nothing was added.";
  return [
    items.length === 0 ? nothing : `Added ${listOf(items)}.`,
    ...(parted > 0
      ? [`${counted(parted, "game")} had been played on in another way here, so you now have both versions.`]
      : []),
    ...(unranked > 0 ? [`${counted(unranked, "game")} in mid-play can go on, but unranked.`] : []),
    ...(skipped > 0
      ? [
          `There was no room for ${counted(skipped, "more item")}. Restore it again when you have deleted some, or on a busy server tomorrow.`,
        ]
      : []),
    ...tokens.conflicts.map(
      (server) =>
        `You are another player on ${printable(server)} here, and stay so. To bring a game from there, use its handover link.`,
    ),
  ];
}
