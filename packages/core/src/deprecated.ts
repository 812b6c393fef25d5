import type { CellNaming } from "./battleship/cell.ts";
import type { ScoreCategory } from "./battleship/highscores.ts";
import { describeCategory, presentCategoryFirst } from "./battleship/highscores.ts";
import type { OwnMap } from "./battleship/ship.ts";
import { placeShips } from "./battleship/ship.ts";
import type { ShotStats } from "./battleship/stats.ts";
import { ownMap } from "./battleship/view-queries.ts";
import type { CommonEvent } from "./common.ts";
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
/** @deprecated Use {@link RuleContext}. */
export type Surroundings = RuleContext;
/** @deprecated Use {@link WordStats}. */
export type Wordplay = WordStats;
/** @deprecated Use {@link unwrap}. */
export const trusted = unwrap;
