import {
  BOARD_SIZE,
  counted,
  didYouMean,
  foldWidth,
  layoutAdvice,
  type MyScrabbleView,
  parseLetter,
  parseSquare,
  quote,
  type Result,
  SHORTEST_WORD,
} from "@gridplay/core";
import { unwrapOrRefuse } from "@gridplay/protocol";
import { describeMeaning, explanationOf, wordsOfGame } from "../describe/meanings.ts";
import type { GameText } from "../game-text.ts";
import { badCommand } from "../language/arguments.ts";
import { type Command, commandOf } from "../language/command.ts";
import { play, say } from "../language/reply.ts";
import { ASCII } from "../text/grid.ts";
import { plainText } from "../text/line.ts";
import { drawPar, parSteps, wordsOfPar } from "./par.ts";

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

const define: Command = {
  name: "define",
  game: "myscrabble",
  usage: "define WORD",
  summary: "Says what a word means, and whether it scores.",
  example: "define geese",
  words: ({ view }) => wordsOfGame(view).map((word) => word.toLowerCase()),
  async run({ host, game, typed }) {
    if (!/^[\p{L}\p{M}]+$/u.test(typed.words)) {
      const fault = typed.words === "" ? "" : `${quote(typed.words)} is not one word of letters. `;
      throw badCommand(`${fault}Give the word to look up, such as: define geese`);
    }
    const { word, valid, score, definition } = await host.word(typed.words, game.view.puzzle && "built-in");
    if (valid)
      return say(
        game,
        `${describeMeaning(explanationOf(word, definition))} It scores ${counted(score, "point")}.`,
      );
    const isPlayable = word.length >= SHORTEST_WORD && word.length <= BOARD_SIZE;
    const reason = isPlayable ? "" : `, which has only words of ${SHORTEST_WORD} to ${BOARD_SIZE} letters`;
    return say(game, `${quote(word)} is not in the word list${reason}.`);
  },
};

const par = commandOf("myscrabble", {
  name: "par",
  phases: ["playing", "ended"],
  offered: ({ puzzle }) => puzzle?.line !== undefined,
  usage: "par",
  summary: "After a daily puzzle, shows the line that reaches par, step by step.",
  async run({ host, game }) {
    const { puzzle } = game.view;
    if (puzzle === undefined) throw badCommand("Only a daily puzzle has a par. Type daily to play today's.");
    const steps = parSteps(game.view);
    if (steps.length === 0)
      return say(game, `Par is ${puzzle.par}. Its line is shown once the puzzle has ended.`);
    // The line is worth seeing even if a meaning cannot be had.
    const verdicts = await Promise.allSettled(wordsOfPar(steps).map((word) => host.word(word, "built-in")));
    const meanings = verdicts.flatMap((verdict) =>
      verdict.status === "fulfilled" ? explanationOf(verdict.value.word, verdict.value.definition) : [],
    );
    return say(game, plainText(drawPar(steps, meanings, ASCII)), { kind: "par", steps, meanings });
  },
});

const undo: Command = {
  name: "undo",
  game: "myscrabble",
  phases: ["playing"],
  offered: ({ settings }) => settings.opponent !== "friend",
  usage: "undo",
  summary: "Takes back your last letter, and the computer's reply.",
  details:
    "At one screen it takes back the last letter. It works again and again, makes the game unranked, marks a daily puzzle, and is refused against a friend.",
  run: (call) => play(call, { type: "undo" }),
};

const quit: Command = {
  name: "quit",
  game: "myscrabble",
  phases: ["waiting", "playing"],
  usage: "quit",
  summary: "Ends the game. The higher score wins.",
  details:
    "In a tournament or on a friend's turn it is a loss, and so is deleting a game that is still running. In a daily puzzle it is giving up.",
  run: (call) => play(call, { type: "quit" }),
};

export const MYSCRABBLE_COMMANDS: Pick<GameText<"myscrabble">, "commands" | "bareMove"> = {
  commands: [define, undo, quit, par],
  bareMove: {
    name: "placing a letter",
    offer: "a letter",
    matches: (line) => /^[\s\d,]*\p{L}[\s\d,]*$/u.test(line),
    parse(line, view, commandWords) {
      const { letter, square } = unwrapOrRefuse(parseTurn(line, view, commandWords));
      if (square === undefined) throw badCommand(`Give the square after the letter, such as ${letter} 47.`);
      return { type: "place", letter, ...unwrapOrRefuse(parseSquare(square)) };
    },
  },
};
