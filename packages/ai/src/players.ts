import type { GameName, TypeOf } from "@gridplay/core";
import { lightMove } from "./battleship/light-levels.ts";
import { lessonOf } from "./battleship/nemesis/memory.ts";
import type { Computer, GamePlayer } from "./computer.ts";

/** The page loads a review only for a player who asks for one. */
const PLAYERS: { readonly [Game in GameName]: GamePlayer<TypeOf<"view", Game>> } = {
  battleship: {
    lightMove,
    lesson: lessonOf,
    review: async (...args) => (await import("./battleship/review.ts")).reviewBattle(...args),
  },
  myscrabble: { review: async (...args) => (await import("./myscrabble/review.ts")).reviewWordGame(...args) },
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
