import { deriveSeed } from "@gridplay/core";
import { newSecret } from "./secrets.ts";

/** `join` seats a friend; `handover` moves a player's own seat. */
export type InviteKind = "join" | "handover";

const CODE = /^(join|handover)-([0-9a-z]{20})-[0-9a-f]{32}$/;

/** It follows from the game's secret seed, so it can be shown again for as long as the game waits. */
export function invitationCode(id: string, seed: string): string {
  return `join-${id}-${deriveSeed(seed, "invitation")}`;
}

/** It is shown once: the store keeps only its hash. */
export function newHandoverCode(id: string): string {
  return `handover-${id}-${newSecret()}`;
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

/** The server and the code of a link; undefined if the text is no such link. */
export function parseInviteLink(
  link: string,
): { readonly server: string; readonly code: string; readonly kind: InviteKind } | undefined {
  const [, server, code = ""] = /^(https?:\/\/[^\s#?]+?)\/?(?:\?[^\s#]*)?#(\S+)$/.exec(link.trim()) ?? [];
  const kind = readInviteCode(code)?.kind;
  return server !== undefined && kind !== undefined ? { server, code, kind } : undefined;
}
