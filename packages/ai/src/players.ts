import type { GameName, TypeOf } from "@gridplay/core";
import { battleshipPlayer } from "./battleship/review.ts";
import type { GamePlayer } from "./computer.ts";
import { myScrabblePlayer } from "./myscrabble/review.ts";

const PLAYERS: { readonly [Game in GameName]: GamePlayer<TypeOf<"view", Game>> } = {
  battleship: battleshipPlayer,
  myscrabble: myScrabblePlayer,
};

/** A game's {@link GamePlayer}. Give it only that game's views. */
export function playerOf(game: GameName): GamePlayer {
  return PLAYERS[game];
}
