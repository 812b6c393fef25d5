import { deriveSeed, newSecret } from "@gridplay/core";

const CODE_KINDS = ["join", "handover", "watch", "tournament", "puzzle"] as const;
const GAME_CODE = /^((?:join|handover|watch)-([0-9a-z]{20})-[0-9a-f]{32})$/;
const TOURNAMENT_CODE = /^(tournament-([0-9a-z]{10}))(?:-([0-9a-f]{32}))?$/;
/** Whether it is whole is for `readPuzzleCode` to say. */
const PUZZLE_CODE = /^(puzzle-().*)$/;
const THIS_MACHINE = /^https?:\/\/(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])([:/]|$)/i;

/** What to say of a text that {@link readLink} cannot read. */
export const NO_LINK =
  "That is not a whole Gridplay link. It looks like http://SERVER/#join-..., #watch-..., #tournament-... or #puzzle-...";

/** `join` seats a friend, `handover` moves a player's own seat, `watch` shows a game, `tournament` opens one, and `puzzle` carries one whole. */
type CodeKind = (typeof CODE_KINDS)[number];

/** What follows the `#` of a link. */
interface Code {
  readonly kind: CodeKind;
  /** As a server takes it: a tournament's is without its key. */
  readonly code: string;
  /** The id of its game or tournament. A puzzle has none. */
  readonly id: string;
  /** Only in a code that moves a tournament's player to another device. */
  readonly key: string | undefined;
}

/** What one of Gridplay's links says. */
export interface Link extends Code {
  readonly server: string;
}

/** It follows from the game's secret seed, so it can be shown again for as long as the game waits. */
export function invitationCode(id: string, seed: string): string {
  return `join-${id}-${deriveSeed(seed, "invitation")}`;
}

/** It is shown once: the store keeps only its hash. */
export function newHandoverCode(id: string): string {
  return `handover-${id}-${newSecret()}`;
}

/** A new code for watching a game. */
export function newWatchCode(id: string, secret = newSecret()): string {
  return `watch-${id}-${secret}`;
}

/** The kind of code that a text begins as, even if the rest has been cut off. */
export function kindOfCode(text: string): CodeKind | undefined {
  return CODE_KINDS.find((kind) => text.startsWith(`${kind}-`));
}

/** Reads a code; undefined if the text is none or, where `kinds` are given, of another kind. */
export function readCode(text: string, ...kinds: CodeKind[]): Code | undefined {
  const kind = kindOfCode(text);
  const [, code, id, key] =
    GAME_CODE.exec(text) ?? TOURNAMENT_CODE.exec(text) ?? PUZZLE_CODE.exec(text) ?? [];
  if (kind === undefined || code === undefined || id === undefined) return undefined;
  return kinds.length === 0 || kinds.includes(kind) ? { kind, code, id, key } : undefined;
}

/** A server's address in the one form in which it is remembered; undefined if the text is none. */
export function parseServer(text: string): string | undefined {
  const address = text.includes("://") ? text.trim() : `http://${text.trim()}`;
  if (!/^https?:/i.test(address) || !URL.canParse(address)) return undefined;
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/(\/api\/v1)?\/*$/, "");
}

/** Reads any of Gridplay's links; undefined if the text is none. */
export function readLink(text: string): Link | undefined {
  // A link that was copied from a narrow window may have come in pieces.
  const [, address = "", fragment = ""] = /^([^#]+)#(.+)$/.exec(text.replace(/\s/g, "")) ?? [];
  const [server, code] = [parseServer(address), readCode(fragment)];
  return server === undefined || code === undefined ? undefined : { ...code, server };
}

/** A link to the page of a server. The code is in the fragment, which browsers and link previews never send. */
export function formatLink(server: string, code: string): string {
  return `${server.replace(/\/*$/, "/")}#${code}`;
}

/** Whether an address or a link works only on the machine that it names. */
export function isThisMachineOnly(link: string): boolean {
  return THIS_MACHINE.test(link);
}
