import {
  describeStage,
  type GamePlace,
  type RemoteTournaments,
  type TournamentSession,
} from "@gridplay/client";
import { type NewGame, printable } from "@gridplay/core";
import { formatLink, type Game, type Host, HostError, type Spectator } from "@gridplay/protocol";
import { type PreferenceStore, Preferences } from "./preferences.ts";

/** A game, and where it is run. */
export interface OpenGame extends GamePlace {
  readonly game: Game;
}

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
  /** The address to which a server redirects its visitors, or else the same one. */
  find(server: string): Promise<string>;
  connect(server: string): Host;
  /** It does not make the user one of the server's players. */
  spectate(server: string): Spectator;
  /** As the same player as `connect`. */
  tournaments(server: string): RemoteTournaments;
  readonly bookmarks: Bookmarks;
}

interface PlacesOptions {
  readonly local: Host;
  readonly servers: Servers;
  readonly preferences?: PreferenceStore;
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

/** Everywhere that the user plays: this machine, and any servers. */
export class Places {
  readonly notices: readonly string[];
  readonly unsaved: string | undefined;
  /** Where new games go. */
  readonly home: GamePlace;
  readonly servers: Servers;
  readonly preferences: Preferences;
  readonly #local: GamePlace;
  readonly #connected = new Map<string, GamePlace>();

  constructor({ local, servers, preferences, server, notices = [], unsaved }: PlacesOptions) {
    this.notices = notices;
    this.unsaved = unsaved && `Nothing can be saved: ${printable(unsaved)}`;
    this.#local = { host: local };
    this.servers = servers;
    this.preferences = new Preferences(preferences);
    this.home = this.at(server);
  }

  /** This machine, and then every server that the player may have games on. */
  all(): GamePlace[] {
    const servers = new Set([...this.#connected.keys(), ...this.servers.known()]);
    return [this.#local, ...[...servers].map((server) => this.at(server))];
  }

  /** The server to offer for a game with a friend. */
  usualServer(): string | undefined {
    return this.home.server ?? this.preferences.server ?? this.all()[1]?.server;
  }

  /** A server as a place to play, or without one this machine. */
  at(server: string | undefined): GamePlace {
    if (server === undefined) return this.#local;
    const place = this.#connected.get(server) ?? { host: this.servers.connect(server), server };
    this.#connected.set(server, place);
    return place;
  }

  async create(request: NewGame, { server }: Pick<GamePlace, "server"> = this.home): Promise<OpenGame> {
    if (request.opponent === "friend" && server === undefined) throw needsServer("A game with a friend");
    const place =
      server === this.home.server ? this.home : this.at(server && (await this.servers.find(server)));
    return { ...place, game: await place.host.create(request) };
  }

  /** Keeps a tournament in the menu for as long as the user plays in it or runs it. */
  bookmark(session: TournamentSession): void {
    const { bookmarks } = this.servers;
    const link = formatLink(session.client.server, session.tournament.code);
    let kept: string | undefined;
    const onChange = (): void => {
      const { name, phase, you } = session.tournament;
      const role = you?.organiser ? "you are the organiser" : you?.name ? `you play as ${you.name}` : "";
      const status = role && phase === "ended" ? describeStage(session.tournament) : role;
      if (status === kept) return;
      kept = status;
      if (status === "") bookmarks.remove(link);
      else bookmarks.save({ link, name, status, isOver: phase === "ended" });
    };
    session.subscribe({ onChange });
    onChange();
  }
}
