import {
  formatInviteLink,
  type Game,
  type InviteKind,
  readInviteCode,
  readWatchCode,
  splitLink,
} from "@gridplay/host";
import { isThisMachineOnly, readTournamentCode } from "@gridplay/tournament/links";

/** What one of Gridplay's links says. */
export interface GameLink {
  readonly kind: InviteKind | "watch" | "tournament";
  readonly server: string;
  readonly code: string;
  /** Only in a link that moves a tournament's player to another device. */
  readonly key?: string | undefined;
}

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

/** A link, and what to do with it. */
export interface SharedLink {
  readonly title: string;
  readonly advice: string;
  readonly link: string;
}

const PURPOSES = {
  invitation: {
    title: "Invitation",
    advice: "Send this link to your friend. They open it in a browser, or with: gridplay join LINK",
  },
  handover: {
    title: "Hand over your own seat",
    advice:
      "This is no invitation: whoever opens it plays in your place. Open it on your other device, and keep it to yourself.",
  },
  watch: {
    title: "Let others watch",
    advice:
      "Anyone with this link can watch. Until the end they see only what both players know. They open it in a browser, or with: gridplay watch LINK",
  },
  tournament: {
    title: "The tournament's link",
    advice: "Players and spectators open this link in a browser, or with: gridplay join LINK",
  },
} as const;

const THIS_MACHINE_ONLY =
  "It works on this machine only: to let others in, start the server with --host 0.0.0.0, or behind a proxy with --url.";

/** The link to a code. Only a server gives out codes. */
export function sharedLinkOf(
  purpose: keyof typeof PURPOSES,
  server: string | undefined,
  code: string,
): SharedLink {
  return describeLink(purpose, formatInviteLink(server ?? "", code));
}

export function describeLink(purpose: keyof typeof PURPOSES, link: string): SharedLink {
  const { title, advice } = PURPOSES[purpose];
  return { title, advice: isThisMachineOnly(link) ? `${advice}\n${THIS_MACHINE_ONLY}` : advice, link };
}

export function invitationOf(server: string | undefined, { invite }: Game): SharedLink | undefined {
  return server === undefined || invite === undefined
    ? undefined
    : sharedLinkOf("invitation", server, invite);
}
