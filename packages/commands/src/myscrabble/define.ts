import { BOARD_SIZE, counted, quote, SHORTEST_WORD } from "@gridplay/core";
import { badCommand } from "../arguments.ts";
import type { Command } from "../command.ts";
import { describeMeaning, explanationOf, wordsOfGame } from "../meanings.ts";
import { say } from "../reply.ts";

export const define: Command = {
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
