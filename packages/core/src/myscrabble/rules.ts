import type { GameRules } from "../game-rules.ts";
import { pickSettings } from "../setting.ts";
import { decideMyScrabble, type MyScrabbleMove } from "./moves.ts";
import { MYSCRABBLE_SETTINGS, type MyScrabbleOptions } from "./settings.ts";
import {
  applyMyScrabbleEvent,
  applyPlaced,
  createMyScrabble,
  type MyScrabbleCreated,
  type MyScrabbleState,
  type PlacedEvent,
  startMyScrabble,
} from "./state.ts";
import { type MyScrabbleStats, myScrabbleStats } from "./stats.ts";
import { type MyScrabbleView, viewMyScrabble } from "./view.ts";

export interface MyScrabbleTypes {
  readonly options: MyScrabbleOptions;
  readonly state: MyScrabbleState;
  readonly view: MyScrabbleView;
  readonly move: MyScrabbleMove;
  readonly created: MyScrabbleCreated;
  readonly event: PlacedEvent;
  readonly stats: MyScrabbleStats;
  readonly highScore: never;
}

export const MYSCRABBLE_RULES: GameRules<MyScrabbleTypes> = {
  title: "MyScrabble",
  settings: MYSCRABBLE_SETTINGS,
  moveTypes: ["place", "quit"],
  wordMoveTypes: ["place"],
  moveAdvice: "place a letter or quit",
  giveUp: { type: "quit" },
  events: {
    placed: {
      kind: "play",
      move: (event) => ({ ...event, type: "place" }),
      // Which tile was drawn is for chance to say.
      outcome: ({ score, words, drawn }) => [score, words, drawn === undefined],
      words: ({ words }) => words.map(({ word }) => word),
    },
  },
  create: createMyScrabble,
  start: startMyScrabble,
  apply: applyMyScrabbleEvent,
  decide: decideMyScrabble,
  view: viewMyScrabble,
  advance: applyPlaced,
  playsBy: ({ moves }, seat) => moves.filter((move) => move.seat === seat).length,
  stats: myScrabbleStats,
  rematchOptions: ({ settings }) => pickSettings(MYSCRABBLE_SETTINGS, settings),
};
