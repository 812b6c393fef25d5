import type { RankingRule } from "../score-tables.ts";
import { type MarkedKey, pickSettings, settingsMarked } from "../setting.ts";
import { MYSCRABBLE_SETTINGS, type MyScrabbleSettings } from "./settings.ts";
import type { MyScrabbleState } from "./state.ts";
import type { MyScrabbleStats } from "./stats.ts";
import type { ScoredWord } from "./words.ts";

/** The best game, the widest win, and the best single move. */
export type WordRanking = "score" | "margin" | "move";

/** The settings for which MyScrabble's high scores are kept apart. */
export const WORD_CATEGORY_SETTINGS = settingsMarked(MYSCRABBLE_SETTINGS, "splitsScores");

/** Their values, and the name of the word list, since another list gives other scores. */
export type WordCategory = Pick<MyScrabbleSettings, MarkedKey<typeof MYSCRABBLE_SETTINGS, "splitsScores">> & {
  readonly wordList: string;
};

/** A ranked word game that was played to the last square. */
export interface WordScore {
  readonly gameId: string;
  readonly settings: WordCategory;
  readonly score: number;
  /** The computer's score. */
  readonly against: number;
  /** The player's highest-scoring letter; no words and 0 points if none scored. */
  readonly bestMove: { readonly score: number; readonly words: readonly ScoredWord[] };
  /** When it ended, in ISO 8601. */
  readonly date: string;
}

function marginOf({ score, against }: WordScore): number {
  return score - against;
}

const rankings: Record<WordRanking, RankingRule<WordScore>> = {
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

function category({ settings, wordList }: Pick<MyScrabbleState, "settings" | "wordList">): WordCategory {
  return { ...pickSettings(WORD_CATEGORY_SETTINGS, settings), wordList: wordList.name };
}

function entry(
  state: MyScrabbleState,
  { unranked }: MyScrabbleStats,
  stamp: Pick<WordScore, "gameId" | "date">,
): WordScore | undefined {
  if (state.ending !== "finished" || unranked.length > 0) return undefined;
  const [best] = state.moves.filter(({ seat }) => seat === 0).sort((a, b) => b.score - a.score);
  const bestMove = { score: best?.score ?? 0, words: best?.words ?? [] };
  return { ...stamp, settings: category(state), score: state.scores[0], against: state.scores[1], bestMove };
}

export const WORD_SCORES = { rankings, category, entry };
