import {
  describeStage,
  describeTournament,
  type RemoteTournaments,
  TournamentSession,
} from "@gridplay/client";
import type { Link } from "@gridplay/protocol";
import {
  formatInviteLink,
  HostError,
  type NewTournament,
  type Spectator,
  type Tournament,
} from "@gridplay/protocol";
import { type Bookmarks, type GameLocation, type Lobby, needsServer } from "../lobby.ts";

/** A tournament as it stood when it was found, and the ways to it and to its games. */
export interface OpenTournament {
  readonly client: RemoteTournaments;
  readonly tournament: Tournament;
  readonly place: GameLocation;
  readonly spectator: Spectator;
  readonly bookmarks: Bookmarks | undefined;
  /** Whether the user has come to join, and has still to give a name. */
  readonly asksName: boolean;
}

type Opened = { readonly kind: "tournament" } & OpenTournament;

async function reach(lobby: Lobby, address: string): Promise<Omit<Opened, "tournament" | "asksName">> {
  const place = await lobby.find(address);
  const server = place.server ?? address;
  const client = await lobby.servers.tournaments?.(server);
  if (client === undefined) throw new HostError("unavailable", "Tournaments cannot be reached from here.");
  const spectator = await lobby.spectator(server);
  return { kind: "tournament", client, place, spectator, bookmarks: lobby.servers.bookmarks };
}

/** Makes a tournament, with the user as its organiser. */
export async function hostTournament(
  lobby: Lobby,
  request: NewTournament,
  server: string | undefined,
): Promise<Opened> {
  if (server === undefined) throw needsServer("A tournament");
  const ways = await reach(lobby, server);
  return { ...ways, tournament: await ways.client.create(request), asksName: false };
}

/** Opens a tournament's link. Whoever has joined before is known by their token, and a latecomer watches. */
export async function openTournament(
  lobby: Lobby,
  { server, code, key }: Link,
  wantsToPlay: boolean,
  name: string | undefined,
): Promise<Opened> {
  const ways = await reach(lobby, server);
  const { client } = ways;
  if (key !== undefined) return { ...ways, tournament: await client.takeOver(code, key), asksName: false };
  const found = await client.read(code);
  const canJoin = wantsToPlay && found.phase === "waiting";
  const tournament = canJoin && name ? await client.join(code, name) : found;
  return { ...ways, tournament, asksName: canJoin && !tournament.you?.name };
}

export async function previewTournament(
  lobby: Lobby,
  { server, code }: Link,
): Promise<{ text: string; takesName: boolean }> {
  const tournament = await (await reach(lobby, server)).client.read(code);
  const text = `${tournament.name}: ${describeTournament(tournament)}. ${describeStage(tournament)}.`;
  return { text, takesName: tournament.phase === "waiting" };
}

/** Follows a tournament, and keeps it in the menu for as long as the user plays in it or runs it. */
export function followTournament(
  { client, tournament, bookmarks }: OpenTournament,
  pauseMs: number,
): TournamentSession {
  const session = new TournamentSession(client, tournament, { pauseMs });
  const link = formatInviteLink(client.server, tournament.code);
  let kept: string | undefined;
  const onChange = (): void => {
    const { name, phase, you } = session.tournament;
    const role = you?.organiser ? "you are the organiser" : you?.name ? `you play as ${you.name}` : "";
    const status = role && phase === "ended" ? describeStage(session.tournament) : role;
    if (status === kept) return;
    kept = status;
    if (status === "") bookmarks?.remove(link);
    else bookmarks?.save({ link, name, status, isOver: phase === "ended" });
  };
  session.subscribe({ onChange });
  onChange();
  return session;
}
