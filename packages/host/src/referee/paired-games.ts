import {
  endByRuling,
  type GameState,
  markWatched,
  type NewGame,
  newGameSchema,
  other,
  type Pair,
  type Seat,
} from "@gridplay/core";
import { check } from "@gridplay/protocol";
import type { LoadedGame } from "../storage/store.ts";
import type { Referee } from "./referee.ts";

/* Games that someone else arranges for two players, as a tournament does. */

/** A game between friends who need no invitation. */
export interface PairedGame {
  /** From `newGameId`. */
  readonly id: string;
  /** From `newWatchCode`. */
  readonly watch: string;
  /** Its `opponent` and `names` do not count. */
  readonly settings: NewGame;
  /** The ids of two different players. The first moves first. */
  readonly players: Pair<string>;
  readonly names: Pair<string>;
}

/** The game as it would begin, with nothing saved. It throws if the settings will not do against a friend. */
export async function draftPairedGame(referee: Referee, paired: PairedGame): Promise<LoadedGame> {
  const { id, watch, settings, players, names } = paired;
  const request = check(newGameSchema, { ...settings, opponent: "friend", names });
  const waiting = await referee.draft(request, { events: [], seating: players }, id);
  const joined = { type: "joined", seat: 1, name: names[1], inTournament: true } as const;
  return referee.extend(waiting, [joined, ...markWatched(waiting.state, watch)]);
}

/** Starts a game. If it exists already, as when two servers both start it, this changes nothing. */
export async function startPairedGame(referee: Referee, paired: PairedGame): Promise<void> {
  await referee.games.save(await draftPairedGame(referee, paired));
  referee.waiters.wake(paired.id);
}

/** Ends a game with this winner, or with null as a draw. A game that is over keeps its result. */
export async function ruleOnGame(referee: Referee, id: string, winner: Seat | null): Promise<LoadedGame> {
  const { after } = await referee.change(id, ({ state }) => {
    const ruling = endByRuling(state, winner);
    return { events: ruling.ok ? ruling.value : [] };
  });
  return after;
}

/** Who takes the point for an ended game. One that was saved without `inTournament` is only called off when it is given up in the set-up. */
export function pairedWinner({ winner, ending, resignedBy }: GameState): Seat | null {
  return ending === "cancelled" && resignedBy !== null ? other(resignedBy) : winner;
}
