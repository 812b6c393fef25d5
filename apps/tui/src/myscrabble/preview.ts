import { describeWords, type Highlight, parseTurn } from "@gridplay/commands";
import { checkSquare, formatSquare, parseSquare, type Square, wordsFrom } from "@gridplay/core";
import type { BoardDataOf } from "../widgets/board.ts";

type Data = BoardDataOf<"myscrabble">;

/** What Enter would do: in words, and on the board unless it would be refused. */
export interface Preview {
  readonly text: string;
  readonly highlight?: Highlight;
}

/** What a line such as `b 47` would do; undefined if it is no whole move. */
function previewLine({ view, isWord }: Data, line: string): Preview | undefined {
  // The rack is checked last, so that a command is not refused for its first letter.
  const turn = parseTurn(line, { ...view, racks: undefined }, []);
  const typed = turn.ok ? parseSquare(turn.value.square ?? "") : turn;
  if (!turn.ok || !typed.ok) return undefined;
  const refusal = [parseTurn(line, view, []), checkSquare(view.board, typed.value)].find(({ ok }) => !ok);
  if (refusal?.ok === false) return { text: refusal.message };

  const { letter } = turn.value;
  const verdicts: (boolean | undefined)[] = [];
  const has = (word: string): boolean => {
    verdicts.push(isWord(word));
    return verdicts.at(-1) === true;
  };
  const words = wordsFrom(view.board, typed.value, letter, { has });
  const move = `${letter} on ${formatSquare(typed.value)}`;
  if (verdicts.includes(undefined))
    return { text: `${move}?`, highlight: { letter, ...typed.value, words: [] } };
  return { text: `${move}: ${describeWords(words)}.`, highlight: { letter, ...typed.value, words } };
}

/** The move in the box, or else the chosen letter on the square that is typed or under the cursor. */
export function previewMove(data: Data, cursor: Square | undefined): Preview | undefined {
  const { view, letter, typed } = data;
  if (view.phase !== "playing" || view.turn !== view.seat) return undefined;
  const withLetter = (square: string): Preview | undefined =>
    letter === undefined ? undefined : previewLine(data, `${letter} ${square}`);
  return previewLine(data, typed) ?? withLetter(typed) ?? (cursor && withLetter(formatSquare(cursor)));
}
