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
interface PairedGame {
  /** From `newGameId`. */
  readonly id: string;
  /** From `newWatchCode`. */
  readonly watch: string;
  /** Its `opponent` and `names` do not count. */
  readonly settings: NewGame;
  /** The id of its word list, if not that for new games. */
  readonly list?: string | undefined;
  /** The ids of two different players. The first moves first. */
  readonly players: Pair<string>;
  readonly names: Pair<string>;
}

/** Starts a game. If it exists already, as when two servers both start it, this changes nothing. */
export async function startPairedGame(referee: Referee, paired: PairedGame): Promise<void> {
  const { id, watch, settings, list, players, names } = paired;
  const request = check(newGameSchema, { ...settings, opponent: "friend", names });
  const waiting = await referee.draft(request, players, { id, list });
  const joined = { type: "joined", seat: 1, name: names[1], inTournament: true } as const;
  await referee.games.save(referee.extend(waiting, [joined, ...markWatched(waiting.state, watch)]));
  referee.waiters.wake(id);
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
