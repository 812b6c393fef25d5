import { perGame, rulesOf } from "@gridplay/core";

export {
  layoutSchema,
  learnedSchema,
  lessonSchema,
  moveSchema,
  type NewGame,
  newGameSchema,
  patternSchema,
  type Restart,
  restartSchema,
  resultSchema,
  scoreTableSchema,
  shipRequestSchema,
  wordScoreTableSchema,
} from "@gridplay/core";
export * from "./host.ts";

/** Each game's schemas. */
export const FORMATS = perGame((game) => rulesOf(game).schemas);
