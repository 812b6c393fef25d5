import { deriveSeed, type GameState, type NewGame, type Restart, rulesOf } from "@gridplay/core";
import { HostError } from "@gridplay/protocol";

/** The game after a seeded one is seeded too, so that a whole script repeats; but it has new fleets and tiles. */
function nextSeed({ settings, seed }: GameState): string | undefined {
  return settings.seeded ? deriveSeed(seed, "next game") : undefined;
}

/** The game that a rematch starts. */
export function rematchOf(state: GameState): NewGame {
  const { game, names } = state;
  return { game, ...rulesOf(game).rematchOptions(state), names, seed: nextSeed(state) } as NewGame;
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
  const request = { game: state.game, ...restartOptions(state), ...given, names } as NewGame;
  return request.opponent === "friend" ? request : { ...request, seed: nextSeed(state) };
}
