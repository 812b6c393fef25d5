import * as z from "zod/mini";
import { commonViewOf, commonViewSchema, ownSeatSchema } from "../common/state.ts";
import type { Seat } from "../players.ts";
import { doc, type Infer, namedObject, pairOf } from "../schema.ts";
import { boardSchema } from "./board.ts";
import { type PlacedEvent, playSchema, wordPuzzleTrySchema, wordsIn } from "./events.ts";
import { myScrabbleSettingsSchema } from "./settings.ts";
import { type MyScrabbleState, positionAfter } from "./state.ts";
import { tilesSchema } from "./tiles.ts";
import { lettersLeft } from "./turns.ts";
import { wordListMarkSchema } from "./word-list.ts";

const puzzleViewSchema = z.object({
  ...wordPuzzleTrySchema.shape,
  hidden: doc(z.optional(z.int()), "In a puzzle from one's own words: how many of them par's line finds."),
  line: doc(z.optional(z.array(playSchema)), "At the end: the letters that make par."),
});

export const myScrabbleViewSchema = namedObject("MyScrabbleView", "A word game, but for the tiles to come.", {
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
  lettersLeft: doc(z.literal([1, 2]), "How many letters this turn still has. Only `double` rules have 2."),
  undone: doc(z.boolean(), "Whether a letter has ever been taken back."),
  puzzle: doc(z.optional(puzzleViewSchema), "Only in a puzzle."),
});
export interface MyScrabbleView extends Infer<typeof myScrabbleViewSchema> {}

export const myScrabbleSpectatorViewSchema = namedObject("MyScrabbleSpectatorView", "What both sides know.", {
  ...myScrabbleViewSchema.shape,
  seat: doc(z.null(), "Always null."),
});
export interface MyScrabbleSpectatorView extends Infer<typeof myScrabbleSpectatorViewSchema> {}

function puzzleView({ puzzle, phase }: MyScrabbleState): MyScrabbleView["puzzle"] {
  if (puzzle === undefined) return undefined;
  const { par, firstTry, code, line } = puzzle;
  return {
    par,
    firstTry,
    ...(code && { code, hidden: wordsIn(line).size }),
    ...(phase === "ended" && { line }),
  };
}

/** Built field by field, so that the seed cannot slip in. */
export function viewMyScrabble(state: MyScrabbleState, seat: Seat): MyScrabbleView {
  return {
    game: state.game,
    settings: { ...state.settings, names: state.names },
    seat,
    ...commonViewOf(state),
    wordList: state.wordList,
    listChanged: state.listChanged,
    tiles: state.tiles,
    board: state.board,
    scores: state.scores,
    ...(state.racks && { racks: state.racks }),
    moves: state.moves,
    lettersLeft: lettersLeft(state),
    undone: state.undone,
    ...(state.puzzle && { puzzle: puzzleView(state) }),
  };
}

/** The view after one more letter. */
export function advanceMyScrabble(view: MyScrabbleView, event: PlacedEvent): MyScrabbleView {
  const next = { ...view, ...positionAfter(view, event) };
  return { ...next, lettersLeft: lettersLeft(next) };
}
