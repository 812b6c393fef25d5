import * as z from "zod/mini";
import { SEED_SETTING } from "../common/settings.ts";
import type { GameRules, TypesFrom } from "../game-rules.ts";
import { doc } from "../schema.ts";
import { pickSettings, requestFields } from "../settings.ts";
import { hintedLetters, letterHintSchema, myScrabbleReviewSchema } from "./advice.ts";
import { MYSCRABBLE_EVENTS, myScrabbleCreatedSchema, wordsIn } from "./events.ts";
import { decideMyScrabble, MYSCRABBLE_MOVES } from "./moves.ts";
import { MYSCRABBLE_SETTINGS, type MyScrabbleOptions } from "./settings.ts";
import {
  applyMyScrabbleEvent,
  couldCreateMyScrabble,
  couldDraw,
  createMyScrabble,
  type MyScrabbleState,
  startMyScrabble,
  type WordPuzzle,
} from "./state.ts";
import { MYSCRABBLE_SCORING, myScrabbleStatsSchema, wordScoreSchema } from "./stats.ts";
import { isMidTurn } from "./turns.ts";
import {
  advanceMyScrabble,
  myScrabbleSpectatorViewSchema,
  myScrabbleViewSchema,
  viewMyScrabble,
} from "./view.ts";

const SCHEMAS = {
  newGame: z.strictObject({
    game: z.literal("myscrabble"),
    ...requestFields({ ...MYSCRABBLE_SETTINGS, seed: SEED_SETTING }),
    puzzle: doc(z.optional(z.string()), "The `code` of a puzzle from one's own words, to play that."),
  }),
  moves: MYSCRABBLE_MOVES,
  created: myScrabbleCreatedSchema,
  events: MYSCRABBLE_EVENTS,
  view: myScrabbleViewSchema,
  spectatorView: myScrabbleSpectatorViewSchema,
  stats: myScrabbleStatsSchema,
  hint: letterHintSchema,
  review: myScrabbleReviewSchema,
  highScore: wordScoreSchema,
};

/** MyScrabble's types, under the names by which shared code asks for them. */
export interface MyScrabbleTypes extends TypesFrom<typeof SCHEMAS> {
  readonly options: MyScrabbleOptions;
  readonly state: MyScrabbleState;
  readonly puzzle: WordPuzzle;
  readonly ranking: keyof typeof MYSCRABBLE_SCORING.highScores.rankings;
}

/** MyScrabble, as the rest of Gridplay knows it. */
export const MYSCRABBLE_RULES: GameRules<MyScrabbleTypes> = {
  title: "MyScrabble",
  settings: MYSCRABBLE_SETTINGS,
  schemas: SCHEMAS,
  wordMoveTypes: ["place", "placeTwo"],
  moveAdvice: "place a letter or quit",
  giveUp: { type: "quit" },
  events: {
    placed: {
      kind: "play",
      move: (event) => ({ ...event, type: "place" }),
      // Which tile was drawn is for chance to say.
      outcome: ({ score, words, drawn }) => [score, words, drawn?.length],
      isPossible: couldDraw,
      lexicon: (event) => wordsIn([event]),
    },
    undone: { kind: "undo", move: () => ({ type: "undo" }), outcome: ({ letters }) => letters },
  },
  create: createMyScrabble,
  couldCreate: couldCreateMyScrabble,
  start: startMyScrabble,
  apply: applyMyScrabbleEvent,
  decide: decideMyScrabble,
  view: viewMyScrabble,
  spectatorView: (state) => ({ ...viewMyScrabble(state, 0), seat: null }),
  advance: advanceMyScrabble,
  isMidTurn,
  hintedLetters,
  hasCoach: true,
  ...MYSCRABBLE_SCORING,
  rematchOptions: ({ settings }) => pickSettings(MYSCRABBLE_SETTINGS, settings),
};
