import { deriveSeed, type GameEvent, type GameState, keptSettings } from "@gridplay/core";
import { HostError } from "./errors.ts";
import type { NewGame, Restart } from "./host.ts";

/** A seeded game's sequel is seeded too, so that a whole script repeats; but it has new fleets and tiles. */
function nextSeed({ settings, seed }: GameState): string | undefined {
  return settings.seeded ? deriveSeed(seed, "next game") : undefined;
}

/** The game that a rematch starts. */
export function rematchOf(state: GameState): NewGame {
  const common = { names: state.names, seed: nextSeed(state) };
  if (state.game === "battleship") {
    const { seeded: _seeded, ...settings } = state.settings;
    return { game: "battleship", ...settings, ...common };
  }
  const { opponent, rack, board } = state.settings;
  return { game: "myscrabble", opponent, rack, board, ...common };
}

/** A friend is seated at a rematch from the start. */
export function rematchOpening({ settings, names }: GameState): GameEvent[] {
  return settings.opponent === "friend" ? [{ type: "joined", seat: 1, name: names[1] }] : [];
}

/** The game that `init` starts. */
export function restartOf(state: GameState, changes: Restart): NewGame {
  if (state.game !== "battleship")
    throw new HostError("wrong-game", "init is for Battleship. Try quit, then rematch.");
  if (state.settings.opponent === "friend") {
    throw new HostError("wrong-phase", "init would leave your friend behind. Resign, or start a new game.");
  }
  const given = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
  const request = {
    game: "battleship",
    ...keptSettings(state.settings),
    ...given,
    names: [state.names[0]],
  } as const;
  return request.opponent === "friend" ? { ...request, open: false } : { ...request, seed: nextSeed(state) };
}
