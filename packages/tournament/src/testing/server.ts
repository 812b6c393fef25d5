import { rulesOf } from "@gridplay/core";
import { LocalHost, type Referee, type RefereeOptions, type ServerStore } from "@gridplay/host";
import { testReferee } from "@gridplay/host/testing";
import type { NewTournament, Tournament } from "@gridplay/protocol";
import { onTestFinished } from "vitest";
import { Tournaments } from "../service/tournaments.ts";

/** The id of the player who hosts. Every other player's id is their name. */
export const ORGANISER = "organiser";

export const SMALL_BATTLE = { game: "battleship", size: 6 } as const;

/** One server's tournaments, with short ways to act in them. */
export class TestServer {
  readonly referee: Referee;
  readonly tournaments: Tournaments;
  /** What has gone wrong with nobody waiting for it. */
  readonly errors: unknown[] = [];

  /** It stops when the test ends. */
  constructor(store: ServerStore, options: Partial<RefereeOptions> = {}) {
    this.referee = testReferee(store, options);
    this.tournaments = new Tournaments(this.referee, store.tournaments, (error) => this.errors.push(error));
    onTestFinished(() => this.tournaments.runner.stop());
  }

  host(player: string): LocalHost {
    return new LocalHost(this.referee, { id: player });
  }

  /** Makes a tournament that these players have joined, and gives its code. */
  async open(names: readonly string[], request: Partial<NewTournament> = {}): Promise<string> {
    const usual = { name: "Club", format: "round-robin", settings: SMALL_BATTLE } as const;
    const { code } = await this.tournaments.create(ORGANISER, { ...usual, ...request });
    for (const name of names) await this.tournaments.join(code, name, name);
    return code;
  }

  /** The same, and starts it. */
  async begin(names: readonly string[], request?: Partial<NewTournament>): Promise<string> {
    const code = await this.open(names, request);
    await this.tournaments.start(code, ORGANISER);
    return code;
  }

  /** Follows a tournament until something holds of it. */
  async until(code: string, holds: (seen: Tournament) => unknown, player?: string): Promise<Tournament> {
    let seen = await this.tournaments.read(code, player);
    while (!holds(seen)) seen = await this.tournaments.read(code, player, { after: seen.version, wait: 20 });
    return seen;
  }

  /** The id of a player's game, as soon as they have one. */
  async gameOf(code: string, player: string): Promise<string> {
    return (await this.until(code, ({ game }) => game, player)).game ?? "";
  }

  async giveUp(code: string, player: string): Promise<void> {
    const { settings } = await this.tournaments.read(code, player);
    await this.host(player).move(await this.gameOf(code, player), rulesOf(settings.game).giveUp);
  }

  /** Has the organiser give each running game to its first player, and gives the tournament as it then stands. */
  async decideRound(code: string): Promise<Tournament> {
    let seen = await this.tournaments.read(code, undefined);
    for (const { round, board } of seen.games.filter(({ status }) => status === "playing"))
      seen = await this.tournaments.decide(code, ORGANISER, { round, board, winner: 0 });
    return seen;
  }

  /** Plays to the end, with each game given up by the person whose name comes later in the alphabet. */
  async playOut(code: string): Promise<Tournament> {
    for (let played = 0; ; ) {
      const seen = await this.until(code, ({ round, phase }) => round > played || phase === "ended");
      if (seen.phase === "ended") return seen;
      played = seen.round;
      const running = seen.games.filter(({ status }) => status === "playing");
      await Promise.all(
        running.map(({ names }) =>
          this.giveUp(
            code,
            names
              .filter((name) => !name.startsWith("Computer"))
              .sort()
              .at(-1) ?? "",
          ),
        ),
      );
    }
  }
}

/** Such as `Ann 2, Bo 1`. */
export function pointsOf({ standings }: Tournament): string {
  return standings.map(({ name, points }) => `${name} ${points}`).join(", ");
}
