import type { GameRules } from "../game-rules.ts";
import { pickSettings } from "../setting.ts";
import { WORD_SCORES, type WordRanking, type WordScore } from "./highscores.ts";
import { decideMyScrabble, type MyScrabbleMove } from "./moves.ts";
import { MYSCRABBLE_SETTINGS, type MyScrabbleOptions } from "./settings.ts";
import {
  applyMyScrabbleEvent,
  applyPlaced,
  couldCreateMyScrabble,
  createMyScrabble,
  type MyScrabbleCreated,
  type MyScrabbleState,
  type PlacedEvent,
  startMyScrabble,
  type UndoneEvent,
  undrawnTiles,
  type WordPuzzle,
} from "./state.ts";
import { type MyScrabbleStats, myScrabbleFigures, myScrabbleStats } from "./stats.ts";
import { type MyScrabbleSpectatorView, type MyScrabbleView, viewMyScrabble } from "./view.ts";

export interface MyScrabbleTypes {
  readonly options: MyScrabbleOptions;
  readonly state: MyScrabbleState;
  readonly view: MyScrabbleView;
  readonly spectatorView: MyScrabbleSpectatorView;
  readonly move: MyScrabbleMove;
  readonly created: MyScrabbleCreated;
  readonly event: PlacedEvent | UndoneEvent;
  readonly stats: MyScrabbleStats;
  readonly puzzle: WordPuzzle;
  readonly highScore: WordScore;
  readonly ranking: WordRanking;
}

export const MYSCRABBLE_RULES: GameRules<MyScrabbleTypes> = {
  title: "MyScrabble",
  settings: MYSCRABBLE_SETTINGS,
  moveTypes: ["place", "undo", "quit"],
  wordMoveTypes: ["place"],
  moveAdvice: "place a letter or quit",
  giveUp: { type: "quit" },
  events: {
    placed: {
      kind: "play",
      move: (event) => ({ ...event, type: "place" }),
      // Which tile was drawn is for chance to say.
      outcome: ({ score, words, drawn }) => [score, words, drawn === undefined],
      isPossible: ({ drawn }, before) => drawn === undefined || undrawnTiles(before).includes(drawn),
      words: ({ words }) => words.map(({ word }) => word),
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
  advance: applyPlaced,
  playsBy: ({ moves }, seat) => moves.filter((move) => move.seat === seat).length,
  stats: myScrabbleStats,
  figures: myScrabbleFigures,
  beatsPar: "above",
  highScores: WORD_SCORES,
  rematchOptions: ({ settings }) => pickSettings(MYSCRABBLE_SETTINGS, settings),
};
