import { deriveSeed } from "@gridplay/core";
import { newSecret } from "./secrets.ts";
import type { Tournament } from "./tournament.ts";

/** `join` seats a friend; `handover` moves a player's own seat. */
export type InviteKind = "join" | "handover";

const CODE = /^(join|handover)-([0-9a-z]{20})-[0-9a-f]{32}$/;

const WATCH_CODE = /^watch-([0-9a-z]{20})-[0-9a-f]{32}$/;

/** It follows from the game's secret seed, so it can be shown again for as long as the game waits. */
export function invitationCode(id: string, seed: string): string {
  return `join-${id}-${deriveSeed(seed, "invitation")}`;
}

/** It is shown once: the store keeps only its hash. */
export function newHandoverCode(id: string): string {
  return `handover-${id}-${newSecret()}`;
}

/** A new code for watching a game. */
export function newWatchCode(id: string): string {
  return `watch-${id}-${newSecret()}`;
}

/** The id of the game that a watch code is for; undefined if the text is no such code. */
export function readWatchCode(code: string): string | undefined {
  return WATCH_CODE.exec(code)?.[1];
}

/** What a code is for, and which game; undefined if the text is no code. */
export function readInviteCode(code: string): { readonly kind: InviteKind; readonly id: string } | undefined {
  const [, kind, id] = CODE.exec(code) ?? [];
  return (kind === "join" || kind === "handover") && id !== undefined ? { kind, id } : undefined;
}

/** A link to the page of a server. The code is in the fragment, which browsers and link previews never send. */
export function formatInviteLink(server: string, code: string): string {
  return `${server.replace(/\/*$/, "/")}#${code}`;
}

/** The server of a link, and whatever code it ends in; undefined if the text is no such link. */
export function splitLink(link: string): { readonly server: string; readonly code: string } | undefined {
  const [, server, code] = /^(https?:\/\/[^\s#?]+?)\/?(?:\?[^\s#]*)?#(\S+)$/.exec(link.trim()) ?? [];
  return server === undefined || code === undefined ? undefined : { server, code };
}

/** The server and the code of an invitation or a handover link; undefined if the text is neither. */
export function parseInviteLink(
  link: string,
): { readonly server: string; readonly code: string; readonly kind: InviteKind } | undefined {
  const parts = splitLink(link);
  const kind = parts && readInviteCode(parts.code)?.kind;
  return parts && kind && { ...parts, kind };
}

const TOURNAMENT_CODE = /^(tournament-[0-9a-z]{10})(?:-([0-9a-f]{32}))?$/;
const THIS_MACHINE = /^https?:\/\/(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])([:/]|$)/i;

/** What a tournament's link says. */
export interface TournamentCode {
  readonly code: string;
  /** Only in a link that moves a player to another device. */
  readonly key: string | undefined;
}

/** Reads what follows the `#` of a link; undefined if that is not a tournament's. */
export function readTournamentCode(text: string): TournamentCode | undefined {
  const [, code, key] = TOURNAMENT_CODE.exec(text) ?? [];
  return code === undefined ? undefined : { code, key };
}

/** The server and the code of a link; undefined if the text is no link to a tournament. */
export function parseTournamentLink(
  link: string,
): (TournamentCode & { readonly server: string }) | undefined {
  const parts = splitLink(link);
  const read = parts && readTournamentCode(parts.code);
  return read && { server: parts.server, ...read };
}

/** Whether an address or a link works only on the machine that it names. */
export function isThisMachineOnly(link: string): boolean {
  return THIS_MACHINE.test(link);
}

/**
 * The link to show to a room, or with another `code` the link to a game or a handover. It says `localhost` only if
 * the server knows no better address.
 */
export function tournamentLink(
  server: string,
  tournament: Pick<Tournament, "code" | "address">,
  code = tournament.code,
): string {
  return formatInviteLink(tournament.address ?? server, code);
}

/** What one of Gridplay's links says. */
export interface GameLink {
  readonly kind: InviteKind | "watch" | "tournament";
  readonly server: string;
  readonly code: string;
  /** Only in a link that moves a tournament's player to another device. */
  readonly key?: string | undefined;
}

/** What to say of a text that {@link readLink} cannot read. */
export const NO_LINK =
  "That is not a whole Gridplay link. It looks like http://SERVER/#join-..., #watch-... or #tournament-...";

/** A server's address in the one form in which it is remembered; undefined if the text is none. */
export function parseServer(text: string): string | undefined {
  const address = text.includes("://") ? text.trim() : `http://${text.trim()}`;
  if (!/^https?:/i.test(address) || !URL.canParse(address)) return undefined;
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/(\/api\/v1)?\/*$/, "");
}

/** Reads any of Gridplay's links; undefined if the text is none. */
export function readLink(text: string): GameLink | undefined {
  // A link that was copied from a narrow window may have come in pieces, and one read off a wall lacks its scheme.
  const whole = text.replace(/\s/g, "");
  const parts = splitLink(whole.includes("://") ? whole : `http://${whole}`);
  const server = parts && parseServer(parts.server);
  if (parts === undefined || server === undefined) return undefined;
  const { code } = parts;
  const tournament = readTournamentCode(code);
  if (tournament !== undefined) return { kind: "tournament", server, ...tournament };
  const kind = readWatchCode(code) === undefined ? readInviteCode(code)?.kind : "watch";
  return kind && { kind, server, code };
}
