import {
  alphabetOf,
  checkSquare,
  describeAlphabet,
  type LettersMove,
  layLetter,
  type MyScrabbleView,
  moveOfLetters,
  type PlaceMove,
  parseLetter,
  parseSquare,
  type Result,
  type Tiles,
} from "@gridplay/core";
import { unwrapOrRefuse } from "@gridplay/protocol";
import { badCommand } from "../language/arguments.ts";
import type { BareMove, Question } from "../language/command.ts";
import { exampleTurn, explainNonLetter, guessAtWord, withLetters } from "./keyboard.ts";
import { turnPrompt } from "./wording.ts";

/** Splits `b`, `b 47` or `47 b` into a letter that may be played and the text of its square. */
export function parseTurn(
  line: string,
  view: MyScrabbleView,
  commandWords: readonly string[],
): Result<{ letter: string; square?: string }> {
  const { tiles } = view;
  const letterFirst = withLetters(line, tiles)
    .trim()
    .replace(/^(\d[\s,]?\d)[\s,]*(\p{L})$/u, "$2 $1");
  const [, first = "", square = ""] = /^(\p{L}[\p{L}\p{M}]*)[\s,]*(.*)$/su.exec(letterFirst) ?? [];
  const letter = parseLetter(first || line.trim(), tiles, view.racks?.[view.seat]);
  if (letter.ok) return { ok: true, value: { letter: letter.value, square: square || undefined } };
  if (letter.code !== "bad-letter") return letter;
  const fault =
    line.trim() === "" ? `Give one letter, ${describeAlphabet(alphabetOf(tiles))}.` : letter.message;
  const advice = guessAtWord(first, tiles, commandWords) || ` Its square can follow: ${exampleTurn(tiles)}.`;
  return { ...letter, message: explainNonLetter(first || letterFirst, tiles) ?? fault + advice };
}

/** The two halves of a line that has two letters, such as `o 37 b 47`; any other line stays whole. */
export function splitTurn(line: string, tiles: Tiles): string[] {
  const halves = /^\s*(\p{L}[\s,]*\d[\s,]?\d|\d[\s,]?\d[\s,]*\p{L}(?!\p{L}))[\s,;]*([^\s,;].*)$/u.exec(
    withLetters(line, tiles),
  );
  return halves && /\p{L}/u.test(halves[2] ?? "") ? halves.slice(1) : [line];
}

/** The move of a line that has each letter with its square. */
function parseWholeTurn(line: string, view: MyScrabbleView, commandWords: readonly string[]): LettersMove {
  const letters = splitTurn(line, view.tiles).map((half) => {
    const { letter, square } = unwrapOrRefuse(parseTurn(half, view, commandWords));
    if (square === undefined) throw badCommand(`Give the square after the letter, such as ${letter} 47.`);
    return { letter, ...unwrapOrRefuse(parseSquare(square)) };
  });
  return moveOfLetters(letters);
}

/** Takes the answer to a question of a turn. It gives the move once that is whole and valid, and until then what to ask next. */
export function answerTurn(
  line: string,
  view: MyScrabbleView,
  commandWords: readonly string[],
  open?: Question,
): PlaceMove | Question {
  const chosen = open?.letter;
  const ask = (letter?: string, refusal?: string): Question => {
    return {
      prompt: letter ? `Square for ${letter}, as xy` : turnPrompt(view, open?.laid ?? []),
      letter,
      refusal,
    };
  };
  // While the square is asked for, another letter is a change of mind.
  const isSquare = chosen !== undefined && !/^[\s\d,]*\p{L}($|[\s\d])/u.test(withLetters(line, view.tiles));
  const turn = parseTurn(isSquare ? `${chosen} ${line}` : line, view, commandWords);
  // An undo can take the chosen letter off the rack.
  if (!turn.ok) return ask(isSquare ? undefined : chosen, turn.message);
  const { letter } = turn.value;
  if (turn.value.square === undefined && !isSquare) return ask(letter);
  const typed = parseSquare(turn.value.square ?? "");
  const square = typed.ok ? checkSquare(view.board, typed.value) : typed;
  return square.ok ? { type: "place", letter, ...square.value } : ask(letter, square.message);
}

/** Takes a line of a person's turn. Of two letters neither is played until both are laid, and an empty line confirms them. */
function layTurn(
  line: string,
  view: MyScrabbleView,
  commandWords: readonly string[],
  open?: Question,
): LettersMove | Question {
  const laid = open?.laid ?? [];
  if (splitTurn(line, view.tiles).length > 1) return parseWholeTurn(line, view, commandWords);
  if (line.trim() === "" && laid.length > 0 && open?.letter === undefined)
    return laid.length === view.lettersLeft
      ? moveOfLetters(laid)
      : { prompt: turnPrompt(view, laid), refusal: "This turn has two letters. Lay one more, anywhere." };
  const next = answerTurn(line, view, commandWords, open);
  if ("prompt" in next) return next;
  // Out of turn it is a move too, for the rules to refuse.
  if (view.lettersLeft === 1 || view.turn !== view.seat) return next;
  const more = unwrapOrRefuse(layLetter(view, laid, next));
  return { prompt: turnPrompt(view, more), laid: more };
}

export const BARE_LETTER: BareMove<MyScrabbleView> = {
  name: "placing a letter",
  offer: "a letter",
  matches: (line) => /^[\s\d,]*[\p{L}#]([\s\d,]*\d[\s,]*[\p{L}#])?[\s\d,]*$/u.test(line),
  parse: parseWholeTurn,
  answer: layTurn,
};
