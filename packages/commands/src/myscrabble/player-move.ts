import { foldKeyword, type MyScrabbleView, type PlaceMove } from "@gridplay/core";
import { overlong } from "../language/arguments.ts";
import type { Question } from "../language/command.ts";
import { commandsOf, findCommand, wordsOf } from "../language/table.ts";
import { answerTurn } from "./turn.ts";
import { turnPrompt } from "./wording.ts";

/** Asks a person for a line. It gives undefined if there will be no answer. */
type Ask = (question: Question) => Promise<string | undefined>;

/** A valid move, or a line that is meant as some other command. */
type PlayerMove = PlaceMove | { readonly type: "quit" } | { readonly type: "command"; readonly line: string };

/** Asks for the letter or `quit`, then for the square as `xy`, until it has a valid move. */
export async function getPlayerMove(view: MyScrabbleView, ask: Ask): Promise<PlayerMove | undefined> {
  for (let question: Question = { prompt: turnPrompt(view, []) }; ; ) {
    const line = await ask(question);
    if (line === undefined) return undefined;
    if (foldKeyword(line) === "quit") return { type: "quit" };
    if (overlong(line) || findCommand(line) !== undefined) return { type: "command", line };
    const next = answerTurn(line, view, wordsOf(commandsOf(view.game)), question);
    if ("type" in next) return next;
    question = next;
  }
}
