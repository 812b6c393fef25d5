import type { RemoteTournaments } from "@gridplay/client";
import { printable } from "@gridplay/core";
import {
  type Game,
  gamesOf,
  type Host,
  HostError,
  type Invitation,
  type ListedGame,
  messageOf,
  type NewGame,
  NO_LINK,
  readLink,
  type Spectator,
} from "@gridplay/protocol";

/** Where games are run: on this machine, or on a server. */
export interface GameLocation {
  readonly host: Host;
  readonly server?: string;
}

/** A game, and where it is run. */
export interface OpenGame extends GameLocation {
  readonly game: Game;
}

/** A row in the list of games. One that cannot be opened has a `problem`, and can still be deleted. */
export type Listing = GameLocation & { readonly id: string } & (
    | { readonly game: ListedGame; readonly problem?: undefined }
    | { readonly game?: undefined; readonly problem: string }
  );

/** A tournament that the user plays in or runs, as it was last seen. */
export interface Bookmark {
  readonly link: string;
  readonly name: string;
  readonly status: string;
  readonly isOver: boolean;
}

/** Where such tournaments are noted, since a server lists none. */
export interface Bookmarks {
  /** The latest first. */
  list(): Bookmark[];
  save(bookmark: Bookmark): void;
  remove(link: string): void;
}

/** The servers on which the user has a player, and the way to any server. */
export interface Servers {
  known(): string[];
  connect(server: string): Host;
  /** The address to which a server redirects its visitors, or else the same one. */
  find?(server: string): Promise<string>;
  spectate?(server: string): Spectator;
  /** As the same player as `connect`. */
  tournaments?(server: string): Promise<RemoteTournaments>;
  readonly bookmarks?: Bookmarks;
}

/** What a {@link Lobby} is made of. */
export interface LobbyOptions {
  readonly local: Host;
  readonly servers: Servers;
  /** Where new games go, if not to this machine. */
  readonly server?: string | undefined;
  /** What to tell the player at the start. */
  readonly notices?: readonly string[];
  /** Why nothing can be saved, if that is so. */
  readonly unsaved?: string | undefined;
}

/** The refusal of something that cannot be done on this machine alone. */
export function needsServer(what: string): HostError {
  const advice = "Start one with gridplay serve --host 0.0.0.0, and give its address with --server URL.";
  return new HostError("bad-settings", `${what} needs a server. ${advice}`);
}

/** The player's way to all their games, here and on servers. */
export class Lobby {
  readonly notices: readonly string[];
  readonly unsaved: string | undefined;
  /** Where new games go. */
  readonly home: GameLocation;
  readonly servers: Servers;
  readonly #local: GameLocation;
  readonly #connected = new Map<string, GameLocation>();

  constructor({ local, servers, server, notices = [], unsaved }: LobbyOptions) {
    this.notices = notices;
    this.unsaved = unsaved && `Nothing can be saved: ${printable(unsaved)}`;
    this.#local = { host: local };
    this.servers = servers;
    this.home = this.#at(server);
  }

  /** This machine, and then every server that the player may have games on. */
  places(): GameLocation[] {
    const servers = new Set([...this.#connected.keys(), ...this.servers.known()]);
    return [this.#local, ...[...servers].map((server) => this.#at(server))];
  }

  /** The server to offer for a game with a friend. */
  usualServer(): string | undefined {
    return this.places()[1]?.server;
  }

  async create(request: NewGame, { server }: Pick<GameLocation, "server"> = this.home): Promise<OpenGame> {
    if (request.opponent === "friend" && server === undefined) throw needsServer("A game with a friend");
    const place = server === this.home.server ? this.home : await this.find(server);
    return { ...place, game: await place.host.create(request) };
  }

  async join(link: string, name?: string): Promise<OpenGame> {
    const invite = readLink(link);
    if (invite?.kind !== "join" && invite?.kind !== "handover")
      throw new HostError("no-such-invite", NO_LINK);
    const place = await this.find(invite.server);
    return { ...place, game: await place.host.join(invite.code, name) };
  }

  /** What a link invites to, without using it up; undefined for any other text, a handover link too. */
  async invitation(link: string): Promise<Invitation | undefined> {
    const invite = readLink(link);
    if (invite?.kind !== "join") return undefined;
    return this.servers.connect(await this.#addressOf(invite.server)).invitation(invite.code);
  }

  /** A way to watch a server's games, which does not make the user one of its players. */
  async spectator(server: string): Promise<Spectator> {
    const spectator = this.servers.spectate?.(await this.#addressOf(server));
    if (spectator === undefined) throw new HostError("unavailable", "Games cannot be watched from here.");
    return spectator;
  }

  /** A server as a place to play, or without one this machine. */
  async find(server: string | undefined): Promise<GameLocation> {
    return this.#at(server && (await this.#addressOf(server)));
  }

  async #addressOf(server: string): Promise<string> {
    return (await this.servers.find?.(server)) ?? server;
  }

  #at(server: string | undefined): GameLocation {
    if (server === undefined) return this.#local;
    const place = this.#connected.get(server) ?? { host: this.servers.connect(server), server };
    this.#connected.set(server, place);
    return place;
  }
}

/** The games at one place that have not ended, or that have. A place that does not answer has only a `trouble`. */
export async function listGames(
  place: GameLocation,
  ended = false,
): Promise<{ listings: Listing[]; trouble?: string }> {
  try {
    const { games, unreadable } = await gamesOf(place.host, { unfinished: !ended });
    const wanted = games.filter(({ view }) => (view.phase === "ended") === ended);
    const listings = [...wanted.map((game) => ({ id: game.id, game })), ...(ended ? [] : unreadable)];
    return { listings: listings.map((listing) => ({ ...place, ...listing })) };
  } catch (error) {
    return { listings: [], trouble: messageOf(error) };
  }
}

/** The listings, with the game that was played last first. */
export function lastPlayedFirst(listings: readonly Listing[]): Listing[] {
  const timeOf = ({ game }: Listing): string => game?.updatedAt ?? "";
  return listings.toSorted((a, b) => timeOf(b).localeCompare(timeOf(a)));
}

/** A listed game as it stands now. */
export async function reopen({ host, server, id }: Listing): Promise<OpenGame> {
  return { host, server, game: await host.open(id) };
}
