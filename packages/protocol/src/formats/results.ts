import {
  BATTLESHIP_SETTINGS,
  ENDINGS,
  GAMES,
  type GameResult,
  OUTCOMES,
  PUZZLE_MARKS,
  parseDay,
  rulesOf,
} from "@gridplay/core";
import * as z from "zod/mini";
import { date, gameId, listUpTo, puzzleTry, score, word } from "./parts.ts";

/** Whether a game could leave a result with these fields together. Its figure is a word game's score, or an accuracy. */
function isCoherent({
  game,
  opponent,
  outcome,
  ending,
  figure = 0,
  score,
  words,
  puzzle,
}: GameResult): boolean {
  return (
    (outcome === "unfinished") === (ending === null) &&
    (puzzle ? opponent === "none" && parseDay(puzzle.day).ok : ending !== null) &&
    (rulesOf(game).wordMoveTypes.length > 0 ? figure === 0 || figure === score : figure <= 1 && !words)
  );
}

/** What a game has left for a player's progress, as it is saved. */
export const resultSchema = z
  .object({
    gameId,
    game: z.enum(GAMES),
    date,
    // Battleship has every opponent that there is.
    opponent: z.enum(BATTLESHIP_SETTINGS.opponent.values),
    outcome: z.enum(OUTCOMES),
    ending: z.nullable(z.enum(ENDINGS)),
    cutShort: z.optional(z.literal(true)),
    score,
    figure: z.optional(z.number().check(z.gte(0))),
    words: z.optional(listUpTo(5, z.object({ word, score }))),
    puzzle: z.optional(
      z.object({
        day: z.iso.date(),
        ...puzzleTry.shape,
        marks: listUpTo(PUZZLE_MARKS.length, z.enum(PUZZLE_MARKS)),
      }),
    ),
  })
  .check(z.refine(isCoherent)) satisfies z.ZodMiniType<GameResult>;
