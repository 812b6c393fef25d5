import type { Cell } from "./cell.ts";

/** What one ended game showed of a player. Cells are counted in reading order, from 0. */
export interface Lesson {
  readonly size: number;
  /** Whether the rules let ships touch. */
  readonly mayTouch: boolean;
  /** The cells of each of the player's ships. */
  readonly ships: readonly (readonly Cell[])[];
  /** The player's first shots in order, without those beside an earlier hit. */
  readonly search: readonly Cell[];
}

/** What `nemesis` knows of a player: the lessons of their latest games, the oldest first. */
export type Memory = readonly Lesson[];

/** The most lessons that a memory holds. */
export const MEMORY_LENGTH = 30;

/** What `nemesis` expects of a player, in another game with the map and the fleet of their latest. */
export interface Learned {
  /** How many games it remembers. While that is none, the lists are empty. */
  readonly games: number;
  /** Each cell's chance of holding one of the player's ships, row by row. */
  readonly heat: readonly (readonly number[])[];
  readonly sentences: readonly string[];
}
