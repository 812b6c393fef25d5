import {
  endByRuling,
  type GameEvent,
  type GameState,
  markWatched,
  type NewGame,
  newGameSchema,
  other,
  type Pair,
  type Pairing,
  type Ruling,
  SEATS,
  type Seat,
} from "@gridplay/core";
import { check } from "@gridplay/protocol";
import { resultsOf } from "../storage/collections.ts";
import type { LoadedGame } from "../storage/store.ts";
import type { Referee } from "./referee.ts";
import { watchCodeOf } from "./views.ts";

/* What a tournament does to its games. Each step can be repeated. */

/** What a tournament says of one of its games. */
export interface PairedGame {
  /** From `newGameId`. */
  readonly id: string;
  /** From `newWatchCode`. */
  readonly watch: string;
  readonly pairing: Pairing;
  readonly names: Pair<string>;
}

/** What a game needs besides, to begin. */
interface Opening {
  /** Its `opponent` and `names` do not count. */
  readonly settings: NewGame;
  /** The id of its word list, if not that for new games. */
  readonly list?: string | undefined;
  /** The ids of two different players. The first moves first. */
  readonly players: Pair<string>;
}

/** Starts a game between friends who need no invitation. */
export async function startPairedGame(referee: Referee, paired: PairedGame & Opening): Promise<void> {
  const { id, watch, pairing, settings, list, players, names } = paired;
  const request = check(newGameSchema, { ...settings, opponent: "friend", names });
  const waiting = await referee.draft(request, players, { id, list });
  const joined = { type: "joined", seat: 1, name: names[1], inTournament: true } as const;
  const events = [joined, { type: "paired", ...pairing } as const, ...markWatched(waiting.state, watch)];
  await referee.games.save(referee.extend(waiting, events));
  referee.waiters.wakeFor(waiting);
}

/** Ends a game with this winner, or with none. A game that is over keeps its result. */
export function ruleOnGame(
  referee: Referee,
  id: string,
  winner: Seat | null,
  ruling?: Ruling,
): Promise<LoadedGame> {
  return referee.change(id, ({ state }) => {
    const ending = endByRuling(state, winner, ruling);
    return { events: ending.ok ? ending.value : [] };
  });
}

/** Adds events to a game, if it is still the tournament's: once it is deleted, a restore can bring in another under its id. */
async function amend(
  referee: Referee,
  { id, watch }: Pick<PairedGame, "id" | "watch">,
  eventsFor: (state: GameState) => (GameEvent | false)[],
): Promise<LoadedGame | undefined> {
  if ((await referee.games.loadIfReadable(id)) === undefined) return undefined;
  return referee.change(id, (game) => ({
    events: watchCodeOf(game) === watch ? eventsFor(game.state).filter((event) => event !== false) : [],
  }));
}

/** Gives a game its round and its players' present names, and the winner that the organiser has `decided` on, if they have. */
export async function updatePairedGame(
  referee: Referee,
  paired: PairedGame,
  decided: Seat | null | undefined,
): Promise<void> {
  const { pairing, names } = paired;
  const game = await amend(referee, paired, ({ tournament, names: known, ending, winner }) => [
    tournament === undefined && { type: "paired", ...pairing },
    names.some((name, seat) => name !== known[seat]) && { type: "renamed", names },
    ending === "ruling" &&
      decided !== undefined &&
      decided !== winner && { type: "corrected", winner: decided },
  ]);
  if (!game?.entries.some(({ event }) => event.type === "corrected")) return;
  // The commit has left the right results. Deleting the wrong ones first would let a read of progress put them back.
  for (const winner of [...SEATS, null].filter((each) => each !== game.state.winner))
    for (const { player, collection, key } of resultsOf({ ...game, state: { ...game.state, winner } }))
      await referee.store.deleteItems(player, collection, key);
}

/** Leaves a game to its players alone, as its tournament is deleted. */
export function unpairGame(referee: Referee, paired: Pick<PairedGame, "id" | "watch">): Promise<unknown> {
  return amend(referee, paired, () => [{ type: "unpaired" }]);
}

/** Who takes the point for an ended game. One that was saved without `inTournament` is only called off when it is given up in the set-up. */
export function pairedWinner({ winner, ending, resignedBy }: GameState): Seat | null {
  return ending === "cancelled" && resignedBy !== null ? other(resignedBy) : winner;
}
