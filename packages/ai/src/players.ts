import { createRandom, type GameName, type TypeOf } from "@gridplay/core";
import { battleshipPlayer } from "./battleship/player.ts";
import type { Computer } from "./computer.ts";
import type { GamePlayer } from "./game-player.ts";
import { myScrabblePlayer } from "./myscrabble/player.ts";
import type { Vocabulary } from "./myscrabble/vocabulary.ts";

// A player imports its moves and its coach when first asked, so that the page loads only the game being played.
const PLAYERS: { readonly [Game in GameName]: GamePlayer<TypeOf<"view", Game>> } = {
  battleship: battleshipPlayer,
  myscrabble: myScrabblePlayer,
};

/** How the computer plays a game. Give it only that game's views. */
export function playerOf(game: GameName): GamePlayer {
  return PLAYERS[game];
}

/** A computer that thinks on the calling thread. It asks for its words only in a game that has some. */
export function createComputer(vocabulary: () => Promise<Vocabulary>): Computer {
  return {
    move: (view, level, seed, memory) =>
      playerOf(view.game).move(view, level, createRandom(seed), vocabulary, memory),
    hint: (view, seed) => playerOf(view.game).hint(view, createRandom(seed), vocabulary),
    judgeShot: async (view, shot, seed) =>
      (await import("./battleship/coach.ts")).judgeShot(view, shot, createRandom(seed)),
    judgeLetter: async (view, play, seed) =>
      (await import("./myscrabble/coach.ts")).judgeLetter(view, play, await vocabulary(), createRandom(seed)),
  };
}
