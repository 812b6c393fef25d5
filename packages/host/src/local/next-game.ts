import { deriveSeed, type GameEvent, type GameState, keptSettings } from "@gridplay/core";
import { HostError, hasCode } from "../errors.ts";
import type { NewGame, Restart } from "../host.ts";
import type { LoadedGame } from "../storage/game-repository.ts";
import type { Referee } from "./referee.ts";

/** A seeded game's sequel is seeded too, so that a whole script repeats; but it has new fleets and tiles. */
function nextSeed({ settings, seed }: GameState): string | undefined {
  return settings.seeded ? deriveSeed(seed, "next game") : undefined;
}

/** The game that a rematch starts. */
function rematchOf(state: GameState): NewGame {
  const common = { names: state.names, seed: nextSeed(state) };
  if (state.game === "battleship") {
    const { seeded: _seeded, ...settings } = state.settings;
    return { game: "battleship", ...settings, ...common };
  }
  const { opponent, rack, board } = state.settings;
  return { game: "myscrabble", opponent, rack, board, ...common };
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
  if (state.game !== "battleship")
    throw new HostError("wrong-game", "init is for Battleship. Try quit, then rematch.");
  if (state.settings.opponent === "friend") {
    throw new HostError(
      "wrong-phase",
      "init does not work against a friend. Leave this game, and start a new one.",
    );
  }
  const given = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
  const request = {
    game: "battleship",
    ...keptSettings(state.settings),
    ...given,
    names: [state.names[0]],
  } as const;
  return request.opponent === "friend" ? request : { ...request, seed: nextSeed(state) };
}
