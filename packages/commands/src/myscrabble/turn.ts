import {
  checkSquare,
  didYouMean,
  foldWidth,
  layoutAdvice,
  type MyScrabbleView,
  type PlaceMove,
  parseLetter,
  parseSquare,
  type Result,
} from "@gridplay/core";
import { unwrapOrRefuse } from "@gridplay/protocol";
import { badCommand } from "../language/arguments.ts";
import type { BareMove, Question } from "../language/command.ts";
import { LETTER_PROMPT } from "./wording.ts";

/** Splits `b`, `b 47` or `47 b` into a letter that may be played and the text of its square. */
export function parseTurn(
  line: string,
  view: MyScrabbleView,
  commandWords: readonly string[],
): Result<{ letter: string; square?: string }> {
  const letterFirst = foldWidth(line)
    .trim()
    .replace(/^(\d[\s,]?\d)[\s,]*(\p{L})$/u, "$2 $1");
  const [, first = "", square = ""] = /^(\p{L}[\p{L}\p{M}]*)[\s,]*(.*)$/su.exec(letterFirst) ?? [];
  const letter = parseLetter(first || line.trim(), view.racks?.[view.seat]);
  if (letter.ok) return { ok: true, value: { letter: letter.value, square: square || undefined } };
  if (letter.code !== "bad-letter") return letter;
  const guess = first.length > 2 ? didYouMean(first, commandWords) : layoutAdvice(first);
  const fault = line.trim() === "" ? "Give one letter, A to Z." : letter.message;
  return { ...letter, message: `${fault}${guess || " Its square can follow: b 47."}` };
}

/** The question for a letter's square, or without a letter for one. */
export function questionAfter(letter?: string, refusal?: string): Question {
  return { prompt: letter === undefined ? LETTER_PROMPT : `Square for ${letter}, as xy`, refusal, letter };
}

/** Takes the answer to a question of a turn. It gives the move once that is whole and valid, and until then what to ask next. */
export function answerTurn(
  line: string,
  view: MyScrabbleView,
  commandWords: readonly string[],
  open?: Question,
): PlaceMove | Question {
  const chosen = open?.letter;
  // While the square is asked for, another letter is a change of mind.
  const isSquare = chosen !== undefined && !/^[\s\d,]*\p{L}($|[\s\d])/u.test(foldWidth(line));
  const turn = parseTurn(isSquare ? `${chosen} ${line}` : line, view, commandWords);
  // An undo can take the chosen letter off the rack.
  if (!turn.ok) return questionAfter(isSquare ? undefined : chosen, turn.message);
  const { letter } = turn.value;
  if (turn.value.square === undefined && !isSquare) return questionAfter(letter);
  const typed = parseSquare(turn.value.square ?? "");
  const square = typed.ok ? checkSquare(view.board, typed.value) : typed;
  return square.ok ? { type: "place", letter, ...square.value } : questionAfter(letter, square.message);
}

export const BARE_LETTER: BareMove<MyScrabbleView> = {
  name: "placing a letter",
  offer: "a letter",
  matches: (line) => /^[\s\d,]*\p{L}[\s\d,]*$/u.test(line),
  parse(line, view, commandWords) {
    const { letter, square } = unwrapOrRefuse(parseTurn(line, view, commandWords));
    if (square === undefined) throw badCommand(`Give the square after the letter, such as ${letter} 47.`);
    return { type: "place", letter, ...unwrapOrRefuse(parseSquare(square)) };
  },
  answer: answerTurn,
};
