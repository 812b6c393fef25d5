/* Where a link, a form or a typed line leads. The screen and the line mode each show what is found here. */

import {
  describeStage,
  describeTournament,
  type GamePlace,
  type RemoteTournaments,
  type Target,
} from "@gridplay/client";
import { describeInvitation, describeWatched, openOwnPuzzle, openPuzzle, readDay } from "@gridplay/commands";
import { didYouMean, foldKeyword, GAMES, listOf, quote, type Seat } from "@gridplay/core";
import {
  type GameReview,
  type Host,
  HostError,
  hasRoundsToCome,
  type Link,
  type NewTournament,
  NO_LINK,
  type ReviewProgress,
  readLink,
  readPuzzleCode,
  type Spectator,
  type Tournament,
  type WatchedUpdate,
  whyTooLate,
} from "@gridplay/protocol";
import { GAME_UIS } from "./games.ts";
import { splitCommand } from "./messages.ts";
import { needsServer, type Places, type ToGame } from "./places.ts";

const LINK_COMMANDS = ["join", "watch", "tournament"] as const;
const DAY_WORDS = ["today", "yesterday"];

/** A game to watch, with all that had happened in it when it was found. */
export interface ToWatch {
  readonly kind: "watch";
  readonly spectator: Spectator;
  /** Its server, which knows what the words of its list mean. */
  readonly host: Host;
  readonly code: string;
  readonly opening: WatchedUpdate;
}

/** A tournament as it stood when it was found. */
export interface ToTournament {
  readonly kind: "tournament";
  readonly client: RemoteTournaments;
  readonly tournament: Tournament;
  /** Whether the user has come to join, and has still to give a name. */
  readonly asksName: boolean;
}

/** The choice between a day's puzzles. */
interface ToPuzzles {
  readonly kind: "daily";
  readonly day: string;
}

/** A review that has still to be made. */
export interface ToReview {
  readonly kind: "review";
  /** It knows what the game's words mean. */
  readonly host: Host;
  review(onProgress: ReviewProgress): Promise<GameReview>;
}

export type Destination = ToGame | ToWatch | ToTournament | ToPuzzles | ToReview;

/** What to show first. `entry` is the word of one of the menu's entries, which is chosen at once. */
export type Opening = Destination | { readonly kind: "menu"; readonly entry?: string };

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

/** A game as it stands now, with its events so far for the log. */
export async function openGame({ host, server }: GamePlace, id: string): Promise<ToGame> {
  return { kind: "game", host, server, game: await host.events(id, { after: 0 }) };
}

export async function openWatch(
  { spectator, host }: Pick<ToWatch, "spectator" | "host">,
  code: string,
): Promise<ToWatch> {
  return { kind: "watch", spectator, host, code, opening: await spectator.events(code, { after: 0 }) };
}

export function watchOn({ servers }: Places, server: string, code: string): Promise<ToWatch> {
  return openWatch({ spectator: servers.spectate(server), host: servers.connect(server) }, code);
}

export function reviewAsSpectator({ spectator, host, code }: ToWatch, seat: Seat): ToReview {
  return { kind: "review", host, review: (onProgress) => spectator.review(code, seat, onProgress) };
}

/** A game or a tournament on a server, as it stands now. */
export function openTarget(places: Places, { kind, server, id }: Target): Promise<ToGame | ToTournament> {
  if (kind === "game") return openGame(places.at(server), id);
  return openTournament(places.serverAt(server).tournaments, { code: id, key: undefined }, { command: kind });
}

/** Where `daily [GAME] [DAY]` leads, with its words in any order: to one puzzle, or to the choice of both. */
export async function openDaily(
  { home }: Places,
  words: readonly string[],
  usualDay = "today",
): Promise<ToGame | ToPuzzles> {
  const typed = words.filter((word) => word !== "").map(foldKeyword);
  const game = GAMES.find((name) => typed.includes(name));
  const [when, extra] = typed.filter((word) => word !== game);
  const stray = [when, extra].find((word) => word && !/^\d/.test(word) && !DAY_WORDS.includes(word)) ?? extra;
  if (stray !== undefined) {
    const advice = `Give one game, ${listOf(GAMES, "or")}, and one day, such as yesterday or 2026-12-25, or leave either out.`;
    throw new HostError(
      "bad-command",
      `daily does not take ${quote(stray)}.${didYouMean(stray, [...GAMES, ...DAY_WORDS])} ${advice}`,
    );
  }
  const day = readDay(when ?? usualDay);
  if (game === undefined) return { kind: "daily", day };
  return openGame(home, (await openPuzzle(home.host, game, day)).id);
}

/** Makes a tournament, with the user as its organiser. */
export async function hostTournament(
  places: Places,
  request: NewTournament,
  server = places.home.server,
): Promise<ToTournament> {
  if (server === undefined) throw needsServer("A tournament");
  const client = places.serverAt(await places.servers.find(server)).tournaments;
  return { kind: "tournament", client, tournament: await client.create(request), asksName: false };
}

/** Whoever has joined before is known by their token, and comes back by `join`. One who is too late watches. */
async function openTournament(
  client: RemoteTournaments,
  { code, key }: Pick<Link, "code" | "key">,
  { command, name }: LinkUse,
): Promise<ToTournament> {
  if (key !== undefined)
    return { kind: "tournament", client, tournament: await client.takeOver(code, key), asksName: false };
  const found = await client.read(code);
  const isMember = Boolean(found.you?.name);
  const isWelcome = isMember ? hasRoundsToCome(found) : whyTooLate(found) === undefined;
  const canJoin = command === "join" && isWelcome && !found.you?.removed;
  const tournament =
    canJoin && (name || isMember) ? await client.join(code, name || found.you?.name || undefined) : found;
  return { kind: "tournament", client, tournament, asksName: canJoin && !tournament.you?.name };
}

/** A puzzle is played on this machine, and its link's address is never called. */
async function openPuzzleLink(places: Places, { server, code }: Link): Promise<ToGame> {
  // The host would call a damaged code a malformed setting.
  readPuzzleCode(code);
  places.preferences.page = server;
  const local = places.at(undefined);
  return openGame(local, (await openOwnPuzzle(local.host, code)).id);
}

function whyNotUse({ kind, key }: Link, { command }: LinkUse): string | undefined {
  if (command === "join") return undefined;
  if (kind === "join")
    return "That link is an invitation to play, and is still unused. To accept it, type: gridplay join LINK. To be watched, a player types watch in their game.";
  if (kind === "handover" || (key !== undefined && command === "watch"))
    return "That link moves a player's own place to another device, and is still unused. To take that place, type: gridplay join LINK";
  return undefined;
}

/** Goes where any of Gridplay's links leads, unless that would use it up against the user's wish. */
export async function openLink(places: Places, text: string, use: LinkUse): Promise<Destination> {
  const link = readLink(text);
  if (link === undefined) throw new HostError("no-such-invite", NO_LINK);
  const refusal = whyNotUse(link, use);
  if (refusal !== undefined) throw new HostError("bad-command", refusal);
  if (link.kind === "puzzle") return openPuzzleLink(places, link);
  const server = await places.servers.find(link.server);
  if (link.kind === "watch") return watchOn(places, server, link.code);
  const place = places.serverAt(server);
  if (link.kind === "tournament") return openTournament(place.tournaments, link, use);
  return { kind: "game", ...place, game: await place.host.join(link.code, use.name) };
}

/** What a link leads to, without using it up; undefined for any other text, a handover link too. */
export async function previewLink(places: Places, text: string): Promise<LinkPreview | undefined> {
  const link = readLink(text);
  if (link === undefined || link.kind === "handover") return undefined;
  if (link.kind === "puzzle") {
    const { own, par } = readPuzzleCode(link.code);
    return {
      text: `A puzzle from the list ${quote(own?.wordList.name ?? "")}. Par is ${par}.`,
      takesName: false,
    };
  }
  const [{ servers }, server] = [places, await places.servers.find(link.server)];
  if (link.kind === "watch") {
    const { view } = await servers.spectate(server).watch(link.code);
    return { text: `This link is for watching. ${describeWatched(view).title}.`, takesName: false };
  }
  if (link.kind === "tournament") {
    const found = await servers.tournaments(server).read(link.code);
    const about = `${found.name}: ${describeTournament(found)}. ${describeStage(found)}.`;
    return { text: about, takesName: whyTooLate(found) === undefined };
  }
  const invitation = await servers.connect(server).invitation(link.code);
  return {
    text: `${invitation.from} invites you to a game. ${describeInvitation(invitation)}.`,
    takesName: true,
  };
}

/**
 * Where a line that is typed in a menu leads: a link, with its command or by itself, `daily`, or a command that starts
 * a game, such as `init 6`. Undefined for any other line.
 */
export function openTyped(places: Places, line: string): Promise<Destination> | undefined {
  const { word, argument } = splitCommand(line);
  const command = LINK_COMMANDS.find((each) => each === word);
  if (command !== undefined && argument !== "") return openLink(places, argument, { command });
  if (word.includes("#")) return openLink(places, line, { command: "join" });
  if (word === "daily") return openDaily(places, argument.split(/\s+/));
  const game = GAMES.find((name) => GAME_UIS[name].startCommands.includes(word));
  return game && places.create({ game }).then((to) => ({ ...to, line }));
}
