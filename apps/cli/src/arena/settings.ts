import { type GameName, optionsOf, type Setting } from "@gridplay/core";

/** Who plays, what they see, their time and the seed are the arena's own business. */
export const SET_BY_ARENA = ["opponent", "names", "seed", "open", "clock", "daily"];

/** The settings of a game that the arena takes as flags. */
export function arenaSettings(game: GameName): Record<string, Setting> {
  return Object.fromEntries(Object.entries(optionsOf(game)).filter(([key]) => !SET_BY_ARENA.includes(key)));
}
