import type { GameSession } from "@gridplay/client";
import { describeLetters, describePlays, parseTurn, splitTurn } from "@gridplay/commands";
import {
  type LaidLetter,
  layLetter,
  type MyScrabbleView,
  mustAct,
  ONLY_ONE_LETTER,
  type Play,
  parseSquare,
  type Square,
  scoreTurn,
} from "@gridplay/core";
import type { BoardDataOf } from "../game-ui.ts";

type Data = BoardDataOf<"myscrabble">;

/** What Enter would do: in words, and on the board unless it would be refused. */
interface Preview {
  readonly text: string;
  readonly plays?: readonly Play[];
  /** The one of them that is being chosen. */
  readonly next?: LaidLetter;
}

/** The letter of a line such as `b 47`; undefined if the line is anything else. */
function readLetter(line: string, view: MyScrabbleView): LaidLetter | undefined {
  // The rack is checked later, so that a command is not refused for its first letter.
  const turn = parseTurn(line, { ...view, racks: undefined }, []);
  const square = turn.ok ? parseSquare(turn.value.square ?? "") : turn;
  return turn.ok && square.ok ? { letter: turn.value.letter, ...square.value } : undefined;
}

/** What some letters would score. It has them all at once, and their words once the word list has come. */
function previewLetters(view: MyScrabbleView, letters: readonly LaidLetter[], words: Data["words"]): Preview {
  // Letters with no others in line need no list.
  let isPending = false;
  const has = (word: string): boolean => {
    const list = words.get();
    isPending = list === undefined;
    return list?.has(word) ?? false;
  };
  const plays = scoreTurn(view, letters, { has });
  if (!plays.ok) return { text: plays.message };
  const text = isPending ? `${describeLetters(letters)}?` : `${describePlays(plays.value)}.`;
  return { text, plays: plays.value };
}

/** The laid letters, with those in the box, or with the chosen one on the square that is typed or under the cursor. */
export function previewTurn(
  { view, laid, letter, typed, words }: Data,
  cursor?: Square,
): Preview | undefined {
  if (!mustAct(view)) return undefined;
  const halves = splitTurn(typed, view.tiles);
  const [first, second] = halves.map((half) => readLetter(half, view));
  const held =
    letter === undefined
      ? undefined
      : (readLetter(`${letter} ${typed}`, view) ?? (cursor && { letter, ...cursor }));
  const next = second ?? first ?? held;
  if (next === undefined) return laid.length > 0 ? previewLetters(view, laid, words) : undefined;
  if (first && second)
    return view.lettersLeft === 2
      ? previewLetters(view, [first, second], words)
      : { text: ONLY_ONE_LETTER.message };
  const letters = layLetter(view, halves.length > 1 ? [] : laid, next);
  return letters.ok ? { ...previewLetters(view, letters.value, words), next } : { text: letters.message };
}

/** For printing: what the laid letters would score, or without an answer in some milliseconds only where they lie. */
export async function describeLaid(
  { view, laid, words }: GameSession,
  milliseconds: number,
): Promise<string> {
  if (view.game !== "myscrabble" || laid.length === 0) return "Picked up: your turn starts afresh.";
  await words.waitAtMost(milliseconds);
  return `You have laid ${previewLetters(view, laid, words).text}`;
}
