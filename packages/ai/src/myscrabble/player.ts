import type { MyScrabbleView } from "@gridplay/core";
import type { LetterStep } from "../advice.ts";
import type { Computer } from "../computer.ts";
import type { GamePlayer } from "../game-player.ts";

/** Its review judges both seats' letters, but none that was taken back. */
export const myScrabblePlayer: GamePlayer<MyScrabbleView> = {
  lightLevels: [],
  move: async (view, level, random, vocabulary) =>
    (await import("./moves.ts")).chooseLetter(view, level, await vocabulary(), random),
  hint: async (view, random, vocabulary) =>
    (await import("./coach.ts")).hintLetter(view, await vocabulary(), random),
  async review(end, past, run) {
    const judgements: ((computer: Computer) => Promise<LetterStep>)[] = [];
    for (const { event, viewBefore, seed } of past) {
      if (event.type === "undone") judgements.splice(-event.letters.length);
      if (event.type !== "placed") continue;
      const { type: _type, drawn: _drawn, ...play } = event;
      judgements.push((computer) => computer.judgeLetter(viewBefore(play.seat), play, seed));
    }
    return (await import("./review.ts")).reviewOfLetters(end, await run(judgements));
  },
};
