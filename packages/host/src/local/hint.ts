import type { Computer } from "@gridplay/ai";
import type { Hint } from "@gridplay/core";
import { allowHint, deriveSeed, type GameEvent, playsBy, replay, viewOf } from "@gridplay/core";
import { unwrapOrRefuse } from "@gridplay/protocol";
import type { LoadedGame } from "../storage/loaded-game.ts";
import { seatOf } from "./seats.ts";

/** The events that mark a game as hinted. It throws where a player may have no hint. */
export function hintEvents(game: LoadedGame, player: string): GameEvent[] {
  return unwrapOrRefuse(allowHint(game.state, seatOf(game, player)));
}

/** The best move in a player's view. It has a seed of its own, so asking again gives the same hint. */
export function hintFor(game: LoadedGame, player: string, computer: Computer): Promise<Hint> {
  const state = replay(hintEvents(game, player), game.state);
  const seat = seatOf(game, player);
  return computer.hint(viewOf(state, seat), deriveSeed(state.seed, "hint", seat, playsBy(state, seat)));
}
