import {
  type BattleshipLevel,
  deriveSeed,
  mustAct,
  type Pair,
  playsBy,
  SEATS,
  type Seat,
  viewOf,
} from "@gridplay/core";
import { type LoadedGame, LocalHost, type Referee } from "@gridplay/host";
import { hasCode } from "@gridplay/protocol";
import { COMPUTER_PLAYERS } from "./round-games.ts";

/** A change wakes the follower, so this only bounds the harm of one that went unheard. */
const RECHECK_MS = 30_000;

/** A game of a tournament that a server looks after. */
export interface FollowedGame {
  readonly id: string;
  /** The computer's level at each seat that it holds. */
  readonly levels: Pair<BattleshipLevel | null>;
  /** Whose turn at the shared computer its thinking takes. */
  readonly organiser: string;
  /** The game has ended, or a seat has changed hands. */
  onNews(): Promise<unknown>;
}

/** The seat and the level of a computer that is to move, if one is. */
export function computerToMove(
  { state }: LoadedGame,
  levels: FollowedGame["levels"],
): [Seat, BattleshipLevel] | undefined {
  for (const seat of SEATS) {
    const level = levels[seat];
    if (level !== null && mustAct(viewOf(state, seat))) return [seat, level];
  }
  return undefined;
}

/** The computer moves as any player does, from its seat's view. If several servers think, the first move counts. */
async function moveComputer(referee: Referee, loaded: LoadedGame, game: FollowedGame): Promise<void> {
  const [seat, level] = computerToMove(loaded, game.levels) ?? [];
  if (seat === undefined || level === undefined) return;
  const { id, state, entries } = loaded;
  const seed = deriveSeed(state.seed, "computer", seat, state.phase, playsBy(state, seat));
  const move = await referee.computerFor(game.organiser).move(viewOf(state, seat), level, seed);
  try {
    await new LocalHost(referee, { id: COMPUTER_PLAYERS[seat] }).move(id, move, entries.length);
  } catch (error) {
    if (!hasCode(error, "stale-version")) throw error;
  }
}

/** Follows a game to its end, or until the signal aborts, and makes the computer's moves in it. */
export async function followRoundGame(
  referee: Referee,
  game: FollowedGame,
  signal: AbortSignal,
): Promise<void> {
  let seating = "";
  const hasNews = (loaded: LoadedGame): boolean =>
    loaded.state.phase === "ended" || loaded.seating.join() !== seating;
  while (!signal.aborted) {
    const loaded = await referee.waiters.until(
      { id: game.id, milliseconds: RECHECK_MS, signal },
      () => referee.games.load(game.id),
      (seen) => hasNews(seen) || computerToMove(seen, game.levels) !== undefined,
    );
    if (signal.aborted) return;
    if (hasNews(loaded)) await game.onNews();
    if (loaded.state.phase === "ended") return;
    seating = loaded.seating.join();
    await moveComputer(referee, loaded, game);
  }
}
