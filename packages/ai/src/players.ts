import { createRandom, type GameName, type TypeOf, type View } from "@gridplay/core";
import { battleshipPlayer } from "./battleship/player.ts";
import type { Computer } from "./computer.ts";
import type { GamePlayer } from "./game-player.ts";
import { judgeLetter, myScrabblePlayer } from "./myscrabble/player.ts";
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

/**
 * A computer that thinks on the calling thread. It asks for its words only in a game that has some. Daily puzzles
 * are in the `builtIn` words, which need giving only where the player can load another list.
 */
export function createComputer(
  vocabulary: () => Promise<Vocabulary>,
  builtIn = vocabulary,
): Required<Computer> {
  const wordsOf = ({ puzzle }: View): typeof vocabulary => (puzzle ? builtIn : vocabulary);
  return {
    move: (view, level, seed, memory) =>
      playerOf(view.game).move(view, level, createRandom(seed), vocabulary, memory),
    hint: (view, seed) => playerOf(view.game).hint(view, createRandom(seed), wordsOf(view)),
    judgeShot: async (view, shot, seed) =>
      (await import("./battleship/coach.ts")).judgeShot(view, shot, seed),
    judgeLetter: (view, play, seed) => judgeLetter(view, play, createRandom(seed), wordsOf(view)),
    puzzle: (game, day) => playerOf(game).puzzle(day, builtIn),
  };
}
