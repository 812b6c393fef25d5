import {
  checkSquare,
  isSameSquare,
  type LaidLetter,
  layLetter,
  type MyScrabbleView,
  parseLetter,
  pickUpLetter,
  type Square,
} from "@gridplay/core";
import { unwrapOrRefuse } from "@gridplay/protocol";

/* How a player puts a turn together from squares and letters, chosen in either order. A bad choice throws. */

type Table = Pick<MyScrabbleView, "tiles" | "board" | "racks" | "seat" | "lettersLeft">;

/** The letters that lie on the board, and what has been chosen for the next. One that was picked up has both. */
export interface Draft {
  readonly laid: readonly LaidLetter[];
  readonly square?: Square | undefined;
  readonly letter?: string | undefined;
}

/** Whether all the letters of the turn are laid. */
export function isComplete({ lettersLeft }: Table, { laid }: Draft): boolean {
  return laid.length === lettersLeft;
}

/** What the next choice goes with. In a complete turn that is the last letter, which it moves or replaces. */
export function chosenIn(table: Table, draft: Draft): Omit<Draft, "laid"> {
  const last = isComplete(table, draft) ? draft.laid.at(-1) : undefined;
  return last ? { square: last, letter: last.letter } : draft;
}

/** Lays a letter on a square at one stroke. */
export function lay(table: Table, { laid }: Draft, letter: string, { x, y }: Square): Draft {
  return { laid: unwrapOrRefuse(layLetter(table, laid, { letter, x, y })) };
}

/** Puts the letter on a square back on the rack, or else the last that was laid. */
export function takeBack({ laid }: Draft, square?: Square): Draft {
  return { laid: pickUpLetter(laid, square) };
}

/** A letter that lies on the square is picked up, or changes places with one that has been. */
export function chooseSquare(table: Table, draft: Draft, square: Square): Draft {
  const lying = draft.laid.find((each) => isSameSquare(each, square));
  if (lying && !draft.letter) return { ...takeBack(draft, square), square, letter: lying.letter };
  const { letter } = chosenIn(table, draft);
  if (!letter) return { laid: draft.laid, square: unwrapOrRefuse(checkSquare(table.board, square)) };
  const next = lay(table, draft, letter, square);
  return lying && draft.square ? lay(table, next, lying.letter, draft.square) : next;
}

/** The letter is laid if it has a square, and is otherwise held. */
export function chooseLetter(table: Table, draft: Draft, letter: string): Draft {
  const { square } = chosenIn(table, draft);
  if (square) return lay(table, draft, letter, square);
  return {
    laid: draft.laid,
    letter: unwrapOrRefuse(parseLetter(letter, table.tiles, table.racks?.[table.seat])),
  };
}

/**
 * For each tile of a rack, the laid letter that it has become, or whether it is held. Of two tiles with the same letter,
 * the one that comes first in `tapped` is the one that was used last.
 */
export function usesOfRack(
  rack: string,
  { laid, letter }: Draft,
  tapped: readonly number[],
): (LaidLetter | "held" | undefined)[] {
  const uses: (LaidLetter | "held" | undefined)[] = [...rack].map(() => undefined);
  const places = [...tapped, ...uses.keys()];
  for (const use of [...(letter ? ["held" as const] : []), ...laid.toReversed()]) {
    const place = places.find((at) => !uses[at] && rack[at] === (use === "held" ? letter : use.letter));
    if (place !== undefined) uses[place] = use;
  }
  return uses;
}
