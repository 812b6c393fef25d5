/** The computer's levels, weakest first. */
export const LEVELS = ["easy", "normal", "hard", "expert"] as const;
/** One of {@link LEVELS}. */
export type Level = (typeof LEVELS)[number];

/** Battleship has one level more, which learns each player. */
export const BATTLESHIP_LEVELS = [...LEVELS, "nemesis"] as const;
/** One of {@link BATTLESHIP_LEVELS}. */
export type BattleshipLevel = (typeof BATTLESHIP_LEVELS)[number];

/** Whether an `opponent` setting names the computer. */
export function isLevel<Opponent extends string>(opponent: Opponent): opponent is Opponent & BattleshipLevel {
  return BATTLESHIP_LEVELS.some((level) => level === opponent);
}
