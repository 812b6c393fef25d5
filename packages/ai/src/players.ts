import type { GameName, TypeOf } from "@gridplay/core";
import { lightMove } from "./battleship/light-levels.ts";
import { lessonOf } from "./battleship/nemesis/memory.ts";
import { reviewBattle } from "./battleship/review.ts";
import type { Computer, GamePlayer } from "./computer.ts";
import { reviewWordGame } from "./myscrabble/review.ts";

const PLAYERS: { readonly [Game in GameName]: GamePlayer<TypeOf<"view", Game>> } = {
  battleship: { lightMove, lesson: lessonOf, review: reviewBattle },
  myscrabble: { review: reviewWordGame },
};

/** A game's {@link GamePlayer}. Give it only that game's views. */
export function playerOf(game: GameName): GamePlayer {
  return PLAYERS[game];
}

/** A computer's `move` that asks `think` only for the levels which are worth a queue, a thread or a download. */
export function unlessLight(think: Computer["move"]): Computer["move"] {
  return async (view, level, seed, memory) =>
    playerOf(view.game).lightMove?.(view, level, seed) ?? think(view, level, seed, memory);
}
