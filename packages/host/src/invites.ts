import { deriveSeed } from "@gridplay/core";
import { newSecret } from "./secrets.ts";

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
