import {
  checkSquare,
  didYouMean,
  type MyScrabbleView,
  type PlaceMove,
  parseLetter,
  parseSquare,
  type Result,
} from "@gridplay/core";
import { overlong } from "../limit.ts";
import { commandsOf, findCommand, wordsOf } from "../table.ts";

/** What a front end is to ask. */
export interface Question {
  readonly prompt: string;
  /** Why the last answer would not do. */
  readonly refusal?: string;
  /** The letter that has been chosen, while its square is asked for. */
  readonly letter?: string;
}

/** Asks a person for a line. It gives undefined if there will be no answer. */
export type Ask = (question: Question) => Promise<string | undefined>;

/** A valid move, or a line that is meant as some other command. */
export type PlayerMove =
  PlaceMove | { readonly type: "quit" } | { readonly type: "command"; readonly line: string };

/** Splits `b`, `b 47` or `47 b` into a letter that may be played and the text of its square. */
export function parseTurn(line: string, view: MyScrabbleView): Result<{ letter: string; square?: string }> {
  const letterFirst = line.trim().replace(/^(\d[\s,]?\d)[\s,]*(\p{L})$/u, "$2 $1");
  const [, first = "", square = ""] = /^(\p{L}[\p{L}\p{M}]*)[\s,]*(.*)$/su.exec(letterFirst) ?? [];
  const letter = parseLetter(first || line.trim(), view.racks?.[view.seat]);
  if (letter.ok) return { ok: true, value: { letter: letter.value, square: square || undefined } };
  if (letter.code !== "bad-letter") return letter;
  const guess = first.length > 2 ? didYouMean(first, wordsOf(commandsOf("myscrabble"))) : "";
  const fault = line.trim() === "" ? "Give one letter, A to Z." : letter.message;
  return { ...letter, message: `${fault}${guess || " Its square can follow: b 47."}` };
}

/** Asks for the letter or `quit`, then for the square as `xy`, until it has a valid move. */
export async function getPlayerMove(view: MyScrabbleView, ask: Ask): Promise<PlayerMove | undefined> {
  let letter: string | undefined;
  let refusal: string | undefined;
  for (;;) {
    const prompt = letter === undefined ? "Letter, or quit" : `Square for ${letter}, as xy`;
    const line = await ask({ prompt, refusal, letter });
    if (line === undefined) return undefined;
    if (line.trim().toLowerCase() === "quit") return { type: "quit" };
    if (overlong(line) || findCommand(line) !== undefined) return { type: "command", line };

    // While the square is asked for, another letter is a change of mind.
    const isSquare = letter !== undefined && !/^[\s\d,]*[a-z]($|[\s\d])/i.test(line);
    const turn = parseTurn(isSquare ? `${letter} ${line}` : line, view);
    refusal = turn.ok ? undefined : turn.message;
    if (!turn.ok) continue;
    letter = turn.value.letter;
    if (turn.value.square === undefined && !isSquare) continue;

    const typed = parseSquare(turn.value.square ?? "");
    const square = typed.ok ? checkSquare(view.board, typed.value) : typed;
    if (square.ok) return { type: "place", letter, ...square.value };
    refusal = square.message;
  }
}
