import * as z from "zod/mini";
import { KEPT_WORDS, type RankingRule, type ResultFigures, STATS_FIELDS } from "../common/reports.ts";
import { isLevel, shownNames } from "../common/settings.ts";
import { MARK_NAMES, marksOf } from "../daily.ts";
import { type Pair, perSeat, type Seat } from "../players.ts";
import { doc, gameIdSchema, type Infer, momentSchema, namedObject, pairOf, scoreSchema } from "../schema.ts";
import { pickSettings, savedFields, settingsMarked } from "../settings.ts";
import { type ScoredWord, scoredWordSchema } from "./board.ts";
import { type Play, playSchema } from "./events.ts";
import { MYSCRABBLE_SETTINGS } from "./settings.ts";
import type { MyScrabbleState } from "./state.ts";
import { wordListMarkSchema } from "./word-list.ts";

const wordStatsSchema = namedObject("Wordplay", "How one player has played.", {
  name: z.string(),
  score: z.int(),
  moves: z.int(),
  words: z.int(),
  best: z.nullable(scoredWordSchema),
  time: doc(z.number(), "Milliseconds on turn."),
});

/** A MyScrabble game in figures. */
export const myScrabbleStatsSchema = z.object({
  game: z.literal("myscrabble"),
  sides: doc(pairOf(wordStatsSchema), "By seat."),
  ...STATS_FIELDS,
});
export interface MyScrabbleStats extends Infer<typeof myScrabbleStatsSchema> {}

/** The settings for which high scores are kept apart. */
const CATEGORY_SETTINGS = settingsMarked(MYSCRABBLE_SETTINGS, "splitsScores");

export const wordScoreSchema = namedObject(
  "WordScore",
  "A ranked word game that was played to the last square.",
  {
    gameId: gameIdSchema,
    settings: z.object({
      ...savedFields(CATEGORY_SETTINGS),
      wordList: doc(wordListMarkSchema.shape.name, "Its name, since another list gives other scores."),
    }),
    score: scoreSchema,
    against: doc(scoreSchema, "The computer's score."),
    bestMove: doc(
      z.object({ score: scoreSchema, words: playSchema.shape.words }),
      "The player's highest-scoring letter; no words and 0 points if none scored.",
    ),
    date: doc(momentSchema, "When it ended."),
  },
).check(z.refine(({ settings, score, bestMove }) => isLevel(settings.opponent) && bestMove.score <= score));
interface WordScore extends Infer<typeof wordScoreSchema> {}

export const wordScoreTableSchema = namedObject(
  "WordScoreTable",
  "The best word games at one choice of settings.",
  {
    settings: wordScoreSchema.shape.settings,
    scores: doc(z.array(wordScoreSchema), "The best first."),
  },
);

/** What MyScrabble's high scores can be ranked by: the best game, the widest win, and the best single move. */
export const MYSCRABBLE_RANKINGS: Record<"score" | "margin" | "move", RankingRule<WordScore>> = {
  score: { compare: (a, b) => b.score - a.score || marginOf(b) - marginOf(a) },
  margin: {
    counts: (game) => marginOf(game) > 0,
    compare: (a, b) => marginOf(b) - marginOf(a) || b.score - a.score,
  },
  move: {
    counts: ({ bestMove }) => bestMove.score > 0,
    compare: (a, b) => b.bestMove.score - a.bestMove.score,
  },
};

/** The words that a seat has scored, in order. */
export function wordsOfSeat(moves: readonly Play[], seat: Seat): ScoredWord[] {
  return moves.flatMap((move) => (move.seat === seat ? move.words : []));
}

/** What makes a word game unranked, each to follow "it had". */
export function unrankedWordReasons(
  game: Pick<MyScrabbleState, "settings" | "hinted" | "undone" | "restored" | "listChanged" | "inTournament">,
): string[] {
  const { settings } = game;
  const person = game.inTournament ? "an opponent in a tournament" : "a person as the opponent";
  const rival = settings.opponent === "none" ? "no opponent" : person;
  return [
    ...(isLevel(settings.opponent) ? [] : [rival]),
    ...(settings.seeded ? ["a seed"] : []),
    ...(settings.board ? ["a given board"] : []),
    ...(game.listChanged ? ["a change of word list"] : []),
    ...marksOf(game).map((mark) => MARK_NAMES[mark]),
  ];
}

/** The figures of a game, given each seat's milliseconds on turn. */
export function myScrabbleStats(state: MyScrabbleState, times: Pair<number>): MyScrabbleStats {
  const { scores, moves } = state;
  const names = shownNames({ ...state, seat: 0 });
  const sides = perSeat((seat) => {
    const words = wordsOfSeat(moves, seat);
    return {
      name: names[seat],
      score: scores[seat],
      moves: moves.filter((move) => move.seat === seat).length,
      words: words.length,
      best: words.toSorted((a, b) => b.score - a.score)[0] ?? null,
      time: times[seat],
    };
  });
  return {
    game: "myscrabble",
    sides,
    time: times[0] + times[1],
    unranked: unrankedWordReasons(state),
    ...(state.puzzle && { solo: true }),
  };
}

/** A seat's points, which are charted if the game was played out, and its best words. */
export function myScrabbleFigures(
  { scores, moves, ending, wordList }: MyScrabbleState,
  seat: Seat,
): ResultFigures {
  const scored = new Map(wordsOfSeat(moves, seat).map(({ word, score }) => [word, { word, score }]));
  const words = [...scored.values()].sort((a, b) => b.score - a.score).slice(0, KEPT_WORDS);
  return {
    score: scores[seat],
    ...(ending === "finished" && { figure: scores[seat] }),
    words,
    ...(wordList.language && { list: wordList.id }),
  };
}

function marginOf({ score, against }: WordScore): number {
  return score - against;
}

/** What tells a game's table of high scores from the others. */
export function wordCategory({
  settings,
  wordList,
}: Pick<MyScrabbleState, "settings" | "wordList">): WordScore["settings"] {
  return { ...pickSettings(CATEGORY_SETTINGS, settings), wordList: wordList.name };
}

/** The player's entry for the high scores, if the game earns one. */
export function myScrabbleHighScore(
  state: MyScrabbleState,
  { unranked }: MyScrabbleStats,
  stamp: Pick<WordScore, "gameId" | "date">,
): WordScore | undefined {
  if (state.ending !== "finished" || unranked.length > 0) return undefined;
  const [best] = state.moves.filter(({ seat }) => seat === 0).sort((a, b) => b.score - a.score);
  const bestMove = { score: best?.score ?? 0, words: best?.words ?? [] };
  const [score, against] = state.scores;
  return { ...stamp, settings: wordCategory(state), score, against, bestMove };
}
