import type { LetterStep, MyScrabbleView, Play, Random } from "@gridplay/core";
import type { Computer } from "../computer.ts";
import type { GamePlayer } from "../game-player.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Judges a letter on its player's view from just before it. */
export async function judgeLetter(
  view: MyScrabbleView,
  play: Play,
  random: Random,
  vocabulary: () => Promise<Vocabulary>,
): Promise<LetterStep> {
  if (view.puzzle)
    return (await import("./puzzle/coach.ts")).judgePuzzleLetter(view, play, await vocabulary());
  return (await import("./coach.ts")).judgeLetter(view, play, await vocabulary(), random);
}

/** Its review judges both seats' letters, but none that was taken back. */
export const myScrabblePlayer: GamePlayer<MyScrabbleView> = {
  lightLevels: [],
  move: async (view, level, random, vocabulary) =>
    (await import("./moves.ts")).chooseLetter(view, level, await vocabulary(), random),
  async hint(view, random, vocabulary) {
    if (view.puzzle) return (await import("./puzzle/coach.ts")).hintPuzzleLetter(view, await vocabulary());
    return (await import("./coach.ts")).hintLetter(view, await vocabulary(), random);
  },
  puzzle: async (day, vocabulary) =>
    (await import("./puzzle/make.ts")).makeWordPuzzle(day, await vocabulary()),
  async review(end, past, run) {
    const judgements: ((computer: Computer) => Promise<LetterStep>)[] = [];
    for (const { event, viewBefore, seed } of past) {
      if (event.type === "undone") judgements.splice(-event.letters.length);
      if (event.type !== "placed") continue;
      const { type: _type, drawn: _drawn, ...play } = event;
      judgements.push((computer) => computer.judgeLetter(viewBefore(play.seat), play, seed));
    }
    const { reviewOfLetters } = await import("./review.ts");
    return run(judgements, (steps) => reviewOfLetters(end, steps));
  },
};
