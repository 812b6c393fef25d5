import * as z from "zod/mini";
import { commonViewOf, commonViewSchema, ownSeatSchema } from "../common/state.ts";
import type { Seat } from "../players.ts";
import { doc, type Infer, namedObject, pairOf } from "../schema.ts";
import { boardSchema } from "./board.ts";
import { type PlacedEvent, playSchema, wordPuzzleTrySchema } from "./events.ts";
import { myScrabbleSettingsSchema } from "./settings.ts";
import { applyPlaced, type MyScrabbleState } from "./state.ts";
import { tilesSchema } from "./tiles.ts";
import { lettersLeft } from "./turns.ts";
import { wordListMarkSchema } from "./word-list.ts";

export const myScrabbleViewSchema = namedObject(
  "MyScrabbleView",
  "All that you may know of a word game: everything but the tiles to come.",
  {
    game: z.literal("myscrabble"),
    settings: myScrabbleSettingsSchema,
    seat: ownSeatSchema,
    ...commonViewSchema.shape,
    wordList: doc(wordListMarkSchema, "The list whose words score."),
    listChanged: doc(z.boolean(), "Whether it was begun with another list, which makes it unranked."),
    tiles: tilesSchema,
    board: doc(boardSchema, "Eight rows, with `.` for an empty square."),
    scores: doc(pairOf(z.int()), "By seat."),
    racks: doc(z.optional(pairOf(z.string())), "By seat, when racks are in use."),
    moves: doc(z.array(playSchema), "The letters played, in order."),
    lettersLeft: doc(
      z.literal([1, 2]),
      "How many letters the seat on turn has still to play. Only `double` rules have 2.",
    ),
    undone: doc(z.boolean(), "Whether a letter has ever been taken back."),
    puzzle: doc(
      z.optional(
        z.object({
          ...wordPuzzleTrySchema.shape,
          hidden: doc(
            z.optional(z.int()),
            "In a puzzle from one's own words: how many of them par's line finds.",
          ),
          line: z.optional(z.array(playSchema)),
        }),
      ),
      "In a puzzle: its `par`, whether this is the `firstTry`, and at the end par's `line`.",
    ),
  },
);
export interface MyScrabbleView extends Infer<typeof myScrabbleViewSchema> {}

export const myScrabbleSpectatorViewSchema = namedObject(
  "MyScrabbleSpectatorView",
  "What both players know of a word game. Their racks lie face up.",
  { ...myScrabbleViewSchema.shape, seat: doc(z.null(), "Always null.") },
);
export interface MyScrabbleSpectatorView extends Infer<typeof myScrabbleSpectatorViewSchema> {}

function puzzleView(
  { par, firstTry, code, line = [] }: NonNullable<MyScrabbleState["puzzle"]>,
  isOver: boolean,
): MyScrabbleView["puzzle"] {
  const hidden = new Set(line.flatMap(({ words }) => words.map(({ word }) => word))).size;
  return { par, firstTry, ...(code && { code, hidden }), ...(isOver && { line }) };
}

/** Built field by field, so that the seed cannot slip in. */
export function viewMyScrabble(state: MyScrabbleState, seat: Seat): MyScrabbleView {
  const {
    settings,
    names,
    wordList,
    listChanged,
    tiles,
    board,
    scores,
    racks,
    moves,
    undone,
    phase,
    puzzle,
  } = state;
  return {
    game: "myscrabble",
    settings: { ...settings, names },
    seat,
    ...commonViewOf(state),
    wordList,
    listChanged,
    tiles,
    board,
    scores,
    ...(racks && { racks }),
    moves,
    lettersLeft: lettersLeft(state),
    undone,
    ...(puzzle && { puzzle: puzzleView(puzzle, phase === "ended") }),
  };
}

/** The view after one more letter. */
export function advanceMyScrabble(view: MyScrabbleView, event: PlacedEvent): MyScrabbleView {
  const next = applyPlaced(view, event);
  return { ...next, lettersLeft: lettersLeft(next) };
}
