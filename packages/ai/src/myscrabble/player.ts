import type { MyScrabbleView } from "@gridplay/core";
import type { Computer } from "../computer.ts";
import type { GamePlayer } from "../game-player.ts";
import { hintLetter } from "./coach.ts";
import { chooseLetter } from "./moves.ts";
import { reviewOfLetters } from "./review.ts";

/** Its review judges both seats' letters. */
export const myScrabblePlayer: GamePlayer<MyScrabbleView> = {
  lightLevels: [],
  move: async (view, level, random, vocabulary) => chooseLetter(view, level, await vocabulary(), random),
  hint: async (view, random, vocabulary) => hintLetter(view, await vocabulary(), random),
  async review(end, past, run) {
    const judgements = past.flatMap(({ event, viewBefore, seed }) => {
      if (event.type !== "placed") return [];
      const { type: _type, drawn: _drawn, ...play } = event;
      return (computer: Computer) => computer.judgeLetter(viewBefore(play.seat), play, seed);
    });
    return reviewOfLetters(end, await run(judgements));
  },
};
