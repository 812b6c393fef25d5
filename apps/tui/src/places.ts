import {
  type GamePlace,
  OverviewSession,
  type RemoteHost,
  type RemoteTournaments,
  type ServerPlace,
} from "@gridplay/client";
import { type NewGame, printable } from "@gridplay/core";
import { type Game, type Host, HostError, type Spectator } from "@gridplay/protocol";
import { type PreferenceStore, Preferences } from "./preferences.ts";

/** A game to play, with a line to run in it first. */
export interface ToGame extends GamePlace {
  readonly kind: "game";
  readonly game: Game;
  readonly line?: string;
}

/** The servers on which the user has a player, and the way to any server. */
export interface Servers {
  known(): string[];
  /** The address to which a server redirects its visitors, or else the same one. */
  find(server: string): Promise<string>;
  connect(server: string): RemoteHost;
  /** It does not make the user one of the server's players. */
  spectate(server: string): Spectator;
  /** As the same player as `connect`. */
  tournaments(server: string): RemoteTournaments;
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
  /** It knows nothing until `follow` is called. */
  readonly overview = new OverviewSession(() => this.inView());
  /** Gives the id of the game, or the code of the tournament, that the user is looking at. */
  inView = (): string | undefined => undefined;
  readonly #local: GamePlace;
  readonly #connected = new Map<string, ServerPlace>();
  /** The first answer of each server that is followed; undefined until `follow`. */
  #answers: Promise<void>[] | undefined;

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
    return server === undefined ? this.#local : this.serverAt(server);
  }

  serverAt(server: string): ServerPlace {
    const known = this.#connected.get(server);
    if (known) return known;
    const place = {
      server,
      host: this.servers.connect(server),
      tournaments: this.servers.tournaments(server),
    };
    this.#connected.set(server, place);
    this.#answers?.push(this.overview.add(place));
    return place;
  }

  /** Has the overview follow every server, later ones too. It resolves when each has answered, or failed to. */
  async follow(): Promise<void> {
    this.all();
    this.#answers ??= [...this.#connected.values()].map((place) => this.overview.add(place));
    await Promise.all(this.#answers);
  }

  /** A new game, on the server that is named or else where new games go. */
  async create(request: NewGame, { server }: Pick<GamePlace, "server"> = this.home): Promise<ToGame> {
    if (request.opponent === "friend" && server === undefined) throw needsServer("A game with a friend");
    const place =
      server === this.home.server ? this.home : this.at(server && (await this.servers.find(server)));
    return { kind: "game", ...place, game: await place.host.create(request) };
  }
}
