import * as z from "zod/mini";
import { parseDay } from "../day.ts";
import { accept, type Result, refuse } from "../result.ts";
import { doc, type Infer, scoreSchema } from "../schema.ts";

/** What every game's puzzle has. */
export interface PuzzleBase {
  readonly game: string;
  /** The shots or the points to match. */
  readonly par: number;
}

/** What a game that is a daily puzzle knows of it. Its day is the setting `daily`. */
export const puzzleTrySchema = z.object({
  par: doc(scoreSchema, "The shots or the points to match."),
  firstTry: doc(
    z.boolean(),
    "Whether this is the first try, begun on the puzzle's own day. Only that one counts.",
  ),
});
export interface PuzzleTry extends Infer<typeof puzzleTrySchema> {}

/** A day's puzzle, as the host gives it to a new game. */
export interface DailyOrigin<Puzzle extends PuzzleBase = PuzzleBase> extends Pick<PuzzleTry, "firstTry"> {
  readonly puzzle: Puzzle;
}

/** The kinds of help that a puzzle's result owns up to. */
export const PUZZLE_MARKS = ["hint", "undo", "restored"] as const;
/** One of {@link PUZZLE_MARKS}. */
export type PuzzleMark = (typeof PUZZLE_MARKS)[number];

/** The help that a game has had. */
export function marksOf(game: {
  readonly hinted: boolean;
  readonly restored: boolean;
  readonly undone?: boolean;
}): PuzzleMark[] {
  const had = { hint: game.hinted, undo: game.undone, restored: game.restored };
  return PUZZLE_MARKS.filter((mark) => had[mark]);
}

/** The refusal of a day's puzzle where nobody has made one. */
export const NO_PUZZLES = refuse("bad-settings", "There are no daily puzzles here. Leave daily out.");

/** Options with the settings that a game's puzzle `imposes`, if they ask for one and contradict none. */
export function withPuzzleSettings<Options extends { readonly daily?: string | null }>(
  options: Options,
  imposes: Partial<Options>,
  seeded: boolean,
): Result<Options> {
  if (options.daily === undefined || options.daily === null) return accept(options);
  const day = parseDay(options.daily);
  if (!day.ok) return day;
  const differs = ([key, value]: [string, unknown]): boolean =>
    (Reflect.get(options, key) ?? value) !== value;
  const odd = seeded ? "seed" : Object.entries(imposes).find(differs)?.[0];
  if (odd !== undefined)
    return refuse(
      "bad-settings",
      `A daily puzzle is the same for everyone: leave ${odd} out, or leave daily out.`,
    );
  return accept({ ...options, ...imposes });
}
