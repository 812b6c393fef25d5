import { deriveSeed, type GameEvent, type GameState, rulesOf } from "@gridplay/core";
import { HostError, type NewGame, type Restart } from "@gridplay/protocol";
import type { LoadedGame } from "../storage/loaded-game.ts";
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

/** The new game, not yet saved, if the events of a `rematch` move begin one. */
export async function draftRematch(
  referee: Referee,
  { state, seating }: LoadedGame,
  events: readonly GameEvent[],
): Promise<LoadedGame | undefined> {
  if (state.settings.opponent === "friend" && seating.includes(null)) {
    throw new HostError(
      "wrong-phase",
      "Your friend has left this game. Start a new one, and invite them again.",
    );
  }
  const started = events.find((event) => event.type === "rematchStarted");
  return started && referee.draft(rematchOf(state), { events: rematchOpening(state), seating }, started.id);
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
  const keepsBoth = state.settings.opponent === "hotseat" && (changes.opponent ?? "hotseat") === "hotseat";
  const names = keepsBoth ? state.names : [state.names[0]];
  const given = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
  const request = {
    game: state.game,
    ...restartOptions(state),
    ...given,
    names,
  } as NewGame;
  return request.opponent === "friend" ? request : { ...request, seed: nextSeed(state) };
}
