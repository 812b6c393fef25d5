import { formatInviteLink, splitLink } from "@gridplay/host";
import type { Tournament } from "./tournament.ts";

const CODE = /^(tournament-[0-9a-z]{10})(?:-([0-9a-f]{32}))?$/;
const THIS_MACHINE = /^https?:\/\/(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])([:/]|$)/i;

/** What a tournament's link says. */
export interface TournamentCode {
  readonly code: string;
  /** Only in a link that moves a player to another device. */
  readonly key: string | undefined;
}

/** Reads what follows the `#` of a link; undefined if that is not a tournament's. */
export function readTournamentCode(text: string): TournamentCode | undefined {
  const [, code, key] = CODE.exec(text) ?? [];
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
