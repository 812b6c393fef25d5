import {
  checkSquare,
  foldKeyword,
  foldWidth,
  formatSquare,
  type MyScrabbleView,
  type PlaceMove,
  parseSquare,
  type View,
} from "@gridplay/core";
import { promptOf } from "../describe/game.ts";
import { overlong } from "../language/arguments.ts";
import { commandsOf, findCommand, wordsOf } from "../language/table.ts";
import { parseTurn } from "./commands.ts";
import { LETTER_PROMPT } from "./wording.ts";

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

/** Asks for the letter or `quit`, then for the square as `xy`, until it has a valid move. */
export async function getPlayerMove(view: MyScrabbleView, ask: Ask): Promise<PlayerMove | undefined> {
  let letter: string | undefined;
  let refusal: string | undefined;
  for (;;) {
    const prompt = letter === undefined ? LETTER_PROMPT : `Square for ${letter}, as xy`;
    const line = await ask({ prompt, refusal, letter });
    if (line === undefined) return undefined;
    if (foldKeyword(line) === "quit") return { type: "quit" };
    if (overlong(line) || findCommand(line) !== undefined) return { type: "command", line };

    // While the square is asked for, another letter is a change of mind.
    const isSquare = letter !== undefined && !/^[\s\d,]*\p{L}($|[\s\d])/u.test(foldWidth(line));
    const turn = parseTurn(isSquare ? `${letter} ${line}` : line, view, wordsOf(commandsOf(view.game)));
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

/** Gets one whole line for `runCommand` from a person. A MyScrabble turn may take several questions. */
export async function readLine(view: View, ask: Ask): Promise<string | undefined> {
  if (view.game !== "myscrabble" || view.phase !== "playing") return ask({ prompt: promptOf(view) });
  const move = await getPlayerMove(view, ask);
  if (move?.type === "place") return `${move.letter} ${formatSquare(move)}`;
  return move?.type === "command" ? move.line : move?.type;
}
