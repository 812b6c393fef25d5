import { deriveSeed, type GameEvent, type GameState, rulesOf } from "@gridplay/core";
import { HostError, hasCode } from "../errors.ts";
import type { NewGame, Restart } from "../host.ts";
import type { LoadedGame } from "../storage/game-repository.ts";
import type { Referee } from "./referee.ts";

/** The game after a seeded one is seeded too, so that a whole script repeats; but it has new fleets and tiles. */
function nextSeed({ settings, seed }: GameState): string | undefined {
  return settings.seeded ? deriveSeed(seed, "next game") : undefined;
}

/** The game that a rematch starts. */
function rematchOf(state: GameState): NewGame {
  const { game, names } = state;
  return { game, ...rulesOf(game).rematchOptions(state), names, seed: nextSeed(state) } as NewGame;
}

/** A friend is seated at a rematch from the start. */
function rematchOpening({ settings, names }: GameState): GameEvent[] {
  return settings.opponent === "friend" ? [{ type: "joined", seat: 1, name: names[1] }] : [];
}

/** The new game of one `rematch` move. It is saved before the old game points to it, so that the players can follow at once. */
export class Rematch {
  readonly #referee: Referee;
  #prepared: LoadedGame | undefined;

  constructor(referee: Referee) {
    this.#referee = referee;
  }

  /** Saves the new game, if these events begin it. */
  async prepare({ state, seating }: LoadedGame, events: readonly GameEvent[]): Promise<void> {
    if (state.settings.opponent === "friend" && seating.includes(null)) {
      throw new HostError(
        "wrong-phase",
        "Your friend has left this game. Start a new one, and invite them again.",
      );
    }
    const started = events.find((event) => event.type === "rematchStarted");
    if (started === undefined) return;
    const opening = { events: rematchOpening(state), seating };
    this.#prepared = await this.#referee.create(rematchOf(state), opening, started.id);
  }

  /** Takes the new game back. A save that seemed to fail may have gone through, so the old game is asked first. */
  async dropUnlessBegun(oldId: string): Promise<void> {
    const prepared = this.#prepared;
    if (prepared === undefined) return;
    this.#prepared = undefined;
    const { games } = this.#referee;
    try {
      if ((await games.load(oldId)).state.rematch.id === prepared.id) return;
      for (const player of prepared.seating) if (player !== null) await games.leave(prepared.id, player);
    } catch (error) {
      // At worst the players have one more game in their lists, in which nothing was played.
      if (!hasCode(error, "unavailable", "no-such-game")) throw error;
    }
  }
}

/** The game that `init` starts. */
export function restartOf(state: GameState, changes: Restart): NewGame {
  const { restartOptions, title, giveUp } = rulesOf(state.game);
  if (restartOptions === undefined)
    throw new HostError("wrong-game", `${title} has no init. Try ${giveUp.type}, then rematch.`);
  if (state.settings.opponent === "friend") {
    throw new HostError(
      "wrong-phase",
      "init does not work against a friend. Leave this game, and start a new one.",
    );
  }
  const given = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
  const request = {
    game: state.game,
    ...restartOptions(state),
    ...given,
    names: [state.names[0]],
  } as NewGame;
  return request.opponent === "friend" ? request : { ...request, seed: nextSeed(state) };
}
