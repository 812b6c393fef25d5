import {
  type AnyLevel,
  deriveSeed,
  type GameState,
  mustAct,
  newSecret,
  type Pair,
  perSeat,
  playsBy,
  SEATS,
  type Seat,
  viewOf,
} from "@gridplay/core";
import {
  COMPUTER_PLAYERS,
  type LoadedGame,
  LocalHost,
  type PairedGame,
  pairedWinner,
  type Referee,
  ruleOnGame,
  startPairedGame,
  UNREADABLE,
  unpairGame,
  updatePairedGame,
} from "@gridplay/host";
import { hasCode, hashOf, newGameId } from "@gridplay/protocol";
import type { Outcome } from "../rules/rounds.ts";
import { lengthOf, nextStage } from "./changes.ts";
import { moveEntrant, numberOf, withEntrantAt } from "./entrants.ts";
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

/** A change wakes whoever waits for it, so this only bounds the harm of one that went unheard. */
export const RECHECK_MS = 30_000;

/** How a game of the present round stands. */
interface GameReport {
  /** With its outcome, if it has one by now. */
  readonly game: RoundGame;
  readonly seating?: LoadedGame["seating"];
  /** The seats that have run out of time without having made a move. */
  readonly absent?: readonly Seat[];
}

function holdersOf(state: TournamentState, { players }: RoundGame): Pair<string> {
  return perSeat((seat) => entrantAt(state, players[seat]).player ?? COMPUTER_PLAYERS[seat]);
}

function winnerOf(outcome: Outcome | null): Seat | null {
  return typeof outcome === "number" ? outcome : null;
}

function outcomeOf(state: GameState, ruling: Outcome | null): Outcome | null {
  if (state.phase !== "ended") return null;
  if (state.ending === "ruling" && ruling !== null) return ruling;
  return pairedWinner(state) ?? (state.ending === "timeout" ? "void" : "draw");
}

function absentFrom(state: GameState): Seat[] {
  return SEATS.filter(
    (seat) => state.ending === "timeout" && state.winner !== seat && playsBy(state, seat) === 0,
  );
}

function pairedGame(code: string, state: TournamentState, game: RoundGame, round: number): PairedGame {
  const names = perSeat((seat) => entrantAt(state, game.players[seat]).name);
  return { id: game.id, watch: game.watch, pairing: { code, round, rounds: lengthOf(state) }, names };
}

async function openRound(referee: Referee, code: string, state: TournamentState): Promise<TournamentState> {
  const { settings, list, rounds } = state;
  const starting = rounds.at(-1)?.games.map((game) =>
    startPairedGame(referee, {
      ...pairedGame(code, state, game, rounds.length),
      settings,
      list,
      players: holdersOf(state, game),
    }),
  );
  await Promise.all(starting ?? []);
  return withLastRound(state, () => ({ isOpen: true }));
}

/** Gives the games of all rounds their present names and results. */
async function updateGames(referee: Referee, code: string, state: TournamentState): Promise<TournamentState> {
  for (const [index, { games }] of state.rounds.entries()) {
    const updating = games.map((game) => {
      const decided = game.cause === "decided" ? winnerOf(game.ruling) : undefined;
      return updatePairedGame(referee, pairedGame(code, state, game, index + 1), decided);
    });
    await Promise.all(updating);
  }
  return { ...state, isAheadOfGames: undefined };
}

/** Leaves the games of a deleted tournament to the people who played them. */
export async function releaseGames(referee: Referee, state: TournamentState): Promise<void> {
  const release = async (game: RoundGame): Promise<void> => {
    await unpairGame(referee, game);
    for (const player of holdersOf(state, game))
      if (COMPUTER_PLAYERS.includes(player)) await referee.games.leave(game.id, player);
  };
  for (const { games } of state.rounds) await Promise.all(games.map(release));
}

/** Carries out any ruling, and says how the game stands. One that is damaged waits for the organiser's decision. */
async function reportOn(referee: Referee, game: RoundGame): Promise<GameReport> {
  const { id, ruling, cause } = game;
  try {
    const { state, seating } = await (ruling === null
      ? referee.games.load(id)
      : ruleOnGame(referee, id, winnerOf(ruling), cause));
    const absent = absentFrom(state);
    const result = {
      outcome: outcomeOf(state, ruling),
      cause: state.ending === "ruling" ? cause : undefined,
      forfeit: (absent.length > 0 && state.winner !== null) || undefined,
    };
    return { game: { ...game, ...result }, seating, absent };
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

/** Someone who did not turn up is not paired until they are back. A computer could never say that it is. */
function withAbsences(state: TournamentState, { game, absent = [] }: GameReport): TournamentState {
  return absent.reduce((current, seat) => {
    const { status, level } = entrantAt(current, game.players[seat]);
    return status === "in" && level === null
      ? withEntrantAt(current, game.players[seat], { status: "away" })
      : current;
  }, state);
}

/** One step towards where the tournament should be: the round's games are made, or its results taken and the next paired. */
export async function advance(
  referee: Referee,
  code: string,
  state: TournamentState,
): Promise<TournamentState> {
  if (state.rounds.at(-1)?.isOpen === false) return openRound(referee, code, state);
  if (state.isAheadOfGames) return updateGames(referee, code, state);
  const reports = await Promise.all(gamesInPlay(state).map((game) => reportOn(referee, game)));
  const reported = new Map(reports.map(({ game }) => [game.id, game]));
  const settled = withLastRound(
    reports.reduce(withAbsences, reports.reduce(withNewHolders, state)),
    ({ games }) => ({
      games: games.map((game) => reported.get(game.id) ?? game),
    }),
  );
  return nextStage(settled, () => newGameId(referee.now()));
}

/** Gives a player's seat in their present game, if they have one, to another. */
export async function moveSeat(
  referee: Referee,
  code: string,
  state: TournamentState,
  from: string,
  to: string,
): Promise<void> {
  const last = state.rounds.at(-1);
  const game = last?.games.find((each) => each.outcome === null && holdersOf(state, each).includes(from));
  if (game === undefined) return;
  // Otherwise another server could still make the game with the old holder.
  if (last?.isOpen === false) await openRound(referee, code, state);
  const hash = hashOf(newSecret());
  await referee.store.offerSeat(game.id, from, hash);
  await referee.store.takeSeat(game.id, to, hash);
  for (const id of [game.id, from, to]) referee.waiters.wake(id);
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
