import {
  BOARD_SIZE,
  counted,
  isCoached,
  languageOf,
  type MyScrabbleView,
  quote,
  SHORTEST_WORD,
} from "@gridplay/core";
import { lookUpWord } from "@gridplay/protocol";
import { describeMeaning, explainIn, explainWords, wordsOfGame } from "../describe/meanings.ts";
import { badCommand, choose } from "../language/arguments.ts";
import type { CommandTable } from "../language/command.ts";
import { runMove, say } from "../language/reply.ts";
import { report } from "../language/report.ts";
import { withLetters } from "./keyboard.ts";
import { drawPar, parSteps, wordsOfPar } from "./par.ts";
import { describeCoaching } from "./plays.ts";

export const MYSCRABBLE_COMMANDS: CommandTable<MyScrabbleView> = {
  define: {
    usage: "define WORD",
    summary: "Says what a word means, and whether it scores.",
    example: "define geese",
    words: ({ view }) => wordsOfGame(view).map((word) => word.toLocaleLowerCase(languageOf(view.wordList))),
    async run({ host, game, typed }) {
      const asked = withLetters(typed.words, game.view.tiles);
      if (!/^[\p{L}\p{M}]+$/u.test(asked)) {
        const fault = typed.words === "" ? "" : `${quote(typed.words)} is not one word of letters. `;
        throw badCommand(`${fault}Give the word to look up, such as: define geese`);
      }
      const { word, valid, score, definition } = await lookUpWord(host, game.view, asked);
      if (valid) {
        const explained = explainIn(game.view, word, definition);
        const told = explained ? describeMeaning(explained) : `${word} is in the word list.`;
        return say(game, `${told} It scores ${counted(score, "point")}.`);
      }
      if (game.view.wordList.words) return say(game, `${quote(word)} is not one of this puzzle's words.`);
      const isPlayable = word.length >= SHORTEST_WORD && word.length <= BOARD_SIZE;
      const reason = isPlayable ? "" : `, which has only words of ${SHORTEST_WORD} to ${BOARD_SIZE} letters`;
      return say(game, `${quote(word)} is not in the word list${reason}.`);
    },
  },
  coach: {
    offered: isCoached,
    usage: "coach [on|off]",
    summary: "Says how many words are within reach, and which you missed.",
    details:
      "Against the computer the screens say so on every turn, until you turn it off. The game stays ranked.",
    words: () => ["on", "off"],
    async run({ host, game, typed }) {
      if (typed.words === "") return say(game, describeCoaching(await host.coach(game.id), game.view));
      const choice = choose("coach", typed.words, ["on", "off"]);
      const note = `The coach is ${choice}.`;
      return { ...say(game, note, { kind: "coach", isOn: choice === "on" }), note };
    },
  },
  undo: {
    phases: ["playing"],
    offered: ({ settings }) => settings.opponent !== "friend",
    summary: "Takes back your last turn, and the computer's reply.",
    details:
      "At one screen it takes back the last turn. It works again and again, makes the game unranked, marks a daily puzzle, and is refused against a friend. A letter that is only laid is picked up first, in any game and at no cost.",
    run: (call) => runMove(call, { type: "undo" }),
  },
  quit: {
    phases: ["waiting", "playing"],
    summary: "Ends the game. The higher score wins.",
    details:
      "In a tournament, on a friend's turn or halfway through your own against a friend it is a loss, and so is deleting a game that is still running. In a puzzle it is giving up.",
    run: (call) => runMove(call, { type: "quit" }),
  },
  par: {
    phases: ["playing", "ended"],
    offered: ({ puzzle }) => puzzle?.line !== undefined,
    summary: "After a puzzle, shows the line that reaches par, step by step.",
    async run({ host, game }) {
      const { puzzle } = game.view;
      if (puzzle === undefined) throw badCommand("Only a puzzle has a par. Type daily to play today's.");
      const steps = parSteps(game.view);
      if (steps.length === 0)
        return say(game, `Par is ${puzzle.par}. Its line is shown once the puzzle has ended.`);
      const meanings = await explainWords(host, game.view, wordsOfPar(steps));
      return report(game, "Par's line", (...look) => drawPar(steps, meanings, ...look), { kind: "par" });
    },
  },
  link: {
    offered: ({ puzzle }) => puzzle?.code !== undefined,
    summary: "Gives the link of a puzzle from your own words.",
    async run({ game }) {
      const code = game.view.puzzle?.code;
      if (code === undefined) throw badCommand("Only a puzzle from your own words has a link of its own.");
      const text = `After the page's address and a #, this code is the puzzle's link: ${code}`;
      return say(game, text, { kind: "puzzle", code });
    },
  },
};
