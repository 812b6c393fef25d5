import {
  type AnyLevel,
  deriveSeed,
  type GameState,
  mustAct,
  other,
  type Pair,
  perSeat,
  playsBy,
  SEATS,
  type Seat,
  viewOf,
} from "@gridplay/core";
import {
  type LoadedGame,
  LocalHost,
  pairedWinner,
  type Referee,
  ruleOnGame,
  startPairedGame,
  UNREADABLE,
} from "@gridplay/host";
import { hasCode, hashOf, newGameId, newSecret, withStoreErrors } from "@gridplay/protocol";
import type { Outcome } from "../rules/rounds.ts";
import { moveEntrant, nextStage, numberOf } from "./changes.ts";
import {
  entrantAt,
  gamesInPlay,
  levelsAt,
  type RoundGame,
  type TournamentState,
  withLastRound,
} from "./state.ts";

/*
 * Keeps a tournament and its games in step. What is to happen to a game is saved in the tournament first, and each
 * step here can be repeated, so a server may stop at any point and any other finishes the job.
 */

/** The players under whom the computer holds each seat. No token leads to them. */
export const COMPUTER_PLAYERS: Pair<string> = ["computer-0", "computer-1"];

/** A change wakes whoever waits for it, so this only bounds the harm of one that went unheard. */
export const RECHECK_MS = 30_000;

/** How a game of the present round stands. */
interface GameReport {
  /** With its outcome, if it has one by now. */
  readonly game: RoundGame;
  readonly seating?: LoadedGame["seating"];
}

function holdersOf(state: TournamentState, { players }: RoundGame): Pair<string> {
  return perSeat((seat) => entrantAt(state, players[seat]).player ?? COMPUTER_PLAYERS[seat]);
}

function outcomeOf(state: GameState, ruling: Outcome | null): Outcome | null {
  if (state.phase !== "ended") return null;
  const winner = pairedWinner(state);
  if (winner !== null) return winner;
  if (state.ending === "ruling") return ruling ?? "draw";
  return state.ending === "timeout" ? "void" : "draw";
}

function isForfeit(state: GameState): boolean {
  return state.ending === "timeout" && state.winner !== null && playsBy(state, other(state.winner)) === 0;
}

async function openRound(referee: Referee, state: TournamentState): Promise<TournamentState> {
  const starting = state.rounds.at(-1)?.games.map((game) =>
    startPairedGame(referee, {
      id: game.id,
      watch: game.watch,
      settings: state.settings,
      list: state.list,
      players: holdersOf(state, game),
      names: perSeat((seat) => entrantAt(state, game.players[seat]).name),
    }),
  );
  await Promise.all(starting ?? []);
  return withLastRound(state, () => ({ isOpen: true }));
}

/** Carries out any ruling, and says how the game stands. One that is damaged waits for the organiser's decision. */
async function reportOn(referee: Referee, game: RoundGame): Promise<GameReport> {
  const { id, ruling } = game;
  try {
    const { state, seating } = await (ruling === null
      ? referee.games.load(id)
      : ruleOnGame(referee, id, typeof ruling === "number" ? ruling : null));
    return {
      game: { ...game, outcome: outcomeOf(state, ruling), ...(isForfeit(state) && { forfeit: true }) },
      seating,
    };
  } catch (error) {
    if (!hasCode(error, ...UNREADABLE)) throw error;
    return { game: { ...game, outcome: ruling ?? (error.code === "no-such-game" ? "void" : null) } };
  }
}

/** A player who has moved their seat to another device plays the later rounds there too. */
function withNewHolders(state: TournamentState, { game, seating }: GameReport): TournamentState {
  return SEATS.reduce((current, seat) => {
    const [was, is] = [holdersOf(current, game)[seat], seating?.[seat]];
    return is && is !== was && numberOf(current, is) < 0 ? moveEntrant(current, was, is) : current;
  }, state);
}

/** One step towards where the tournament should be: the round's games are made, or its results taken and the next paired. */
export async function advance(referee: Referee, state: TournamentState): Promise<TournamentState> {
  if (state.rounds.at(-1)?.isOpen === false) return openRound(referee, state);
  const reports = await Promise.all(gamesInPlay(state).map((game) => reportOn(referee, game)));
  const reported = new Map(reports.map(({ game }) => [game.id, game]));
  const settled = withLastRound(reports.reduce(withNewHolders, state), ({ games }) => ({
    games: games.map((game) => reported.get(game.id) ?? game),
  }));
  return nextStage(settled, () => newGameId(referee.now()));
}

/** Gives a player's seat in their present game, if they have one, to another. */
export async function moveSeat(
  referee: Referee,
  state: TournamentState,
  from: string,
  to: string,
): Promise<void> {
  const last = state.rounds.at(-1);
  const game = last?.games.find((each) => each.outcome === null && holdersOf(state, each).includes(from));
  if (game === undefined) return;
  // Otherwise another server could still make the game with the old holder.
  if (last?.isOpen === false) await openRound(referee, state);
  const hash = hashOf(newSecret());
  await withStoreErrors(async () => {
    await referee.store.offerSeat(game.id, from, hash);
    await referee.store.takeSeat(game.id, to, hash);
  });
  referee.waiters.wake(game.id);
}

/** The seat and the level of a computer that is to move, if one is. */
export function computerToMove(
  { state }: LoadedGame,
  levels: Pair<AnyLevel | null>,
): [Seat, AnyLevel] | undefined {
  for (const seat of SEATS) {
    const level = levels[seat];
    if (level !== null && mustAct(viewOf(state, seat))) return [seat, level];
  }
  return undefined;
}

/** The computer moves as any player does, in the organiser's turn at it. If several servers think, the first move counts. */
async function moveComputer(
  referee: Referee,
  { id, state, entries }: LoadedGame,
  [seat, level]: [Seat, AnyLevel],
  organiser: string,
): Promise<void> {
  const seed = deriveSeed(state.seed, "computer", seat, state.phase, playsBy(state, seat));
  const move = await referee.computerFor(organiser).move(viewOf(state, seat), level, seed);
  try {
    await new LocalHost(referee, { id: COMPUTER_PLAYERS[seat] }).move(id, move, entries.length);
  } catch (error) {
    if (!hasCode(error, "stale-version")) throw error;
  }
}

/**
 * Follows a game to its end, or until the signal aborts, and makes the computer's moves in it.
 * `onNews` is called when the game has ended, or a seat has changed hands.
 */
export async function followRoundGame(
  referee: Referee,
  tournament: TournamentState,
  game: RoundGame,
  onNews: () => Promise<unknown>,
  signal: AbortSignal,
): Promise<void> {
  const levels = levelsAt(tournament, game);
  let seating = "";
  const hasNews = (loaded: LoadedGame): boolean =>
    loaded.state.phase === "ended" || loaded.seating.join() !== seating;
  while (!signal.aborted) {
    const loaded = await referee.waiters.until(
      { id: game.id, milliseconds: RECHECK_MS, signal },
      () => referee.games.load(game.id),
      (seen) => hasNews(seen) || computerToMove(seen, levels) !== undefined,
    );
    if (signal.aborted) return;
    if (hasNews(loaded)) await onNews();
    if (loaded.state.phase === "ended") return;
    seating = loaded.seating.join();
    const computer = computerToMove(loaded, levels);
    if (computer) await moveComputer(referee, loaded, computer, tournament.organiser);
  }
}
