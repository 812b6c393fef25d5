import { describeSettings, describeWatched } from "@gridplay/commands";
import {
  type GameReview,
  HostError,
  type Link,
  NO_LINK,
  type ReviewProgress,
  readLink,
} from "@gridplay/protocol";
import type { Lobby, OpenGame } from "./lobby.ts";
import { splitCommand } from "./messages.ts";
import type { OpenTournament } from "./tournament/open.ts";
import { type OpenWatch, openWatch } from "./watching.ts";

/** Where a link, a form or a command can lead. */
export type Destination =
  | ({ readonly kind: "game" } & OpenGame)
  | { readonly kind: "daily"; readonly day: string }
  | ({ readonly kind: "watch" } & OpenWatch)
  | ({ readonly kind: "tournament" } & OpenTournament);

/** What to show first. */
export type Opening =
  | Destination
  /** `entry` is the word of one of the menu's entries, which is chosen at once. */
  | { readonly kind: "menu"; readonly entry?: string }
  | { readonly kind: "progress" }
  | { readonly kind: "review"; review(onProgress: ReviewProgress): Promise<GameReview> };

/** The commands that take a link. */
const LINK_COMMANDS = ["join", "watch", "tournament"] as const;

/** What someone means to do with a link. Only `join` uses up an invitation, and `watch` uses up nothing. */
export interface LinkUse {
  readonly command: (typeof LINK_COMMANDS)[number];
  readonly name?: string | undefined;
}

/** What a link leads to, in words. */
export interface LinkPreview {
  readonly text: string;
  /** Whether whoever opens it gives a name. */
  readonly takesName: boolean;
}

/** The tournaments' code is loaded only for someone who has to do with one. */
const tournaments = (): Promise<typeof import("./tournament/open.ts")> => import("./tournament/open.ts");

/** The link in a line such as `watch LINK`, and its use. A link by itself is one to join. */
export function linkIn(line: string): (LinkUse & { readonly link: string }) | undefined {
  const { word, argument } = splitCommand(line);
  const command = LINK_COMMANDS.find((each) => each === word);
  if (command !== undefined) return argument === "" ? undefined : { command, link: argument };
  return word.includes("#") ? { command: "join", link: line } : undefined;
}

function whyNot({ kind, key }: Link, { command }: LinkUse): string | undefined {
  if (command === "join") return undefined;
  if (kind === "join")
    return "That link is an invitation to play, and is still unused. To accept it, type: gridplay join LINK. To be watched, a player types watch in their game.";
  if (kind === "handover" || (key !== undefined && command === "watch"))
    return "That link moves a player's own place to another device, and is still unused. To take that place, type: gridplay join LINK";
  return undefined;
}

/** Goes where any of Gridplay's links leads, unless that would use it up against the user's wish. */
export async function openLink(lobby: Lobby, text: string, use: LinkUse): Promise<Destination> {
  const link = readLink(text);
  if (link === undefined) throw new HostError("no-such-invite", NO_LINK);
  const refusal = whyNot(link, use);
  if (refusal !== undefined) throw new HostError("bad-command", refusal);
  if (link.kind === "watch")
    return { kind: "watch", ...(await openWatch(await lobby.spectator(link.server), link.code)) };
  if (link.kind !== "tournament") return { kind: "game", ...(await lobby.join(text, use.name)) };
  return (await tournaments()).openTournament(lobby, link, use.command === "join", use.name);
}

/** What a link leads to, without using it up; undefined for any other text, a handover link too. */
export async function previewLink(lobby: Lobby, text: string): Promise<LinkPreview | undefined> {
  const link = readLink(text);
  if (link?.kind === "tournament") return (await tournaments()).previewTournament(lobby, link);
  if (link?.kind === "watch") {
    const { view } = await (await lobby.spectator(link.server)).watch(link.code);
    return { text: `This link is for watching. ${describeWatched(view).title}.`, takesName: false };
  }
  const to = await lobby.invitation(text);
  if (to === undefined) return undefined;
  const game = describeSettings(to.game, to.settings, to.from);
  return { text: `${to.from} invites you to a game. ${game}.`, takesName: true };
}
