import { SEATS } from "@gridplay/core";
import { HostError, hashOf, tooManyConflicts, withStoreErrors } from "@gridplay/protocol";
import type { LoadedGame } from "../storage/loaded-game.ts";
import { MOST_TRIES, type Referee } from "./referee.ts";

function seatedAlready(where: string): HostError {
  return new HostError(
    "own-invite",
    `You have a seat in ${where} already. Open the link on the other device.`,
  );
}

/** A game, its rematch, the rematch of that, and so on, as far as they still exist and can be read. */
async function withRematches(referee: Referee, first: LoadedGame): Promise<LoadedGame[]> {
  const games = [first];
  // A restored game can name any rematch, even itself.
  for (let next = first.state.rematch.id; next !== null && games.every(({ id }) => id !== next); ) {
    const rematch = await referee.games.loadIfReadable(next);
    if (rematch === undefined) break;
    games.push(rematch);
    next = rematch.state.rematch.id;
  }
  return games;
}

/**
 * Gives a player the seat that was offered under a code, in its game and in that game's rematches.
 * False if there is no such offer. A player who has the seat already, and lost the answer, may ask again.
 */
export async function takeOverSeat(
  referee: Referee,
  id: string,
  code: string,
  player: string,
): Promise<boolean> {
  const codeHash = hashOf(code);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const game = await referee.games.load(id);
    const seat = SEATS.find((each) => game.offers?.[each] === codeHash);
    if (game.seating.includes(player)) {
      if (seat === undefined) return true;
      throw seatedAlready("that game");
    }
    const games = seat === undefined ? [game] : await withRematches(referee, game);
    const holder = seat === undefined ? undefined : game.seating[seat];
    if (games.some(({ seating }) => seating.includes(player) && seating.some((other) => other === holder)))
      throw seatedAlready("that game's rematch");
    const revisions = games.map((each) => ({ id: each.id, ...each.saved }));
    // The store has the last word on the code, since one that does not report its offers may still have it.
    if (await withStoreErrors(() => referee.store.takeSeat(id, player, codeHash, revisions))) {
      for (const moved of games) referee.waiters.wake(moved.id);
      return true;
    }
    if (seat === undefined) return false;
  }
  throw tooManyConflicts();
}
