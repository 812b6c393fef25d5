import type { CellNaming } from "./battleship/cell.ts";
import { describeCategory, presentCategoryFirst } from "./battleship/highscores.ts";
import { BATTLESHIP_SETTINGS, type ScoreCategory } from "./battleship/settings.ts";
import { type OwnMap, placeShips } from "./battleship/ship.ts";
import type { ShotStats } from "./battleship/stats.ts";
import { ownMap } from "./battleship/view-queries.ts";
import type { CommonEvent } from "./common/events.ts";
import type { GameStatus } from "./common/state.ts";
import type { RuleContext } from "./game.ts";
import type { WordStats } from "./myscrabble/stats.ts";
import { unwrap } from "./result.ts";

/** @deprecated Use {@link CellNaming}. */
export type Chart = CellNaming;
/** @deprecated Use {@link ScoreCategory}. */
export type League = ScoreCategory;
/** @deprecated Use {@link describeCategory}. */
export const describeLeague = describeCategory;
/** @deprecated Use {@link presentCategoryFirst}. */
export const presentLeagueFirst = presentCategoryFirst;
/** @deprecated Use {@link OwnMap}. */
export type Harbour = OwnMap;
/** @deprecated Use {@link placeShips}. */
export const berthAll = placeShips;
/** @deprecated Use {@link ShotStats}. */
export type Gunnery = ShotStats;
/** @deprecated Use {@link ownMap}. */
export const ownHarbour = ownMap;
/** @deprecated Use {@link CommonEvent}. */
export type MatchEvent = CommonEvent;
/** @deprecated Use {@link GameStatus}. */
export type Progress = GameStatus;
/** @deprecated Use {@link RuleContext}. */
export type Surroundings = RuleContext;
/** @deprecated Use {@link WordStats}. */
export type Wordplay = WordStats;
/** @deprecated Use {@link unwrap}. */
export const trusted = unwrap;

const { rules, size, map, opponent, letters, open } = BATTLESHIP_SETTINGS;

/** @deprecated Use the `values` in {@link BATTLESHIP_SETTINGS}. */
export const BATTLESHIP_CHOICES = {
  rules: rules.values,
  size: size.values,
  map: map.values,
  opponent: opponent.values,
  letters: letters.values,
} as const;

/** @deprecated Use the `default` in {@link BATTLESHIP_SETTINGS}. */
export const BATTLESHIP_DEFAULTS = {
  rules: rules.default,
  size: size.default,
  map: map.default,
  opponent: opponent.default,
  letters: letters.default,
  open: open.default,
} as const;
