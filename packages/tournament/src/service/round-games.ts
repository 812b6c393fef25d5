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
import { entrantAt, gamesInPlay, type RoundGame, type TournamentState, withLastRound } from "./state.ts";

/*
 * Keeps a tournament and its games in step. What is to happen to a game is saved in the tournament first, and each
 * step here can be repeated, so a server may stop at any point and any other finishes the job.
 */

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
  const starting = (rounds.at(-1)?.games ?? []).map((game) => {
    const paired = pairedGame(code, state, game, rounds.length);
    return startPairedGame(referee, { ...paired, settings, list, players: holdersOf(state, game) });
  });
  await Promise.all(starting);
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

/** The tournament with what a game says of itself and its players. */
function withReport(before: TournamentState, { game, seating, absent = [] }: GameReport): TournamentState {
  let state = before;
  for (const seat of SEATS) {
    // A player who has moved their seat to another device plays the later rounds there too.
    const [was, is] = [holdersOf(state, game)[seat], seating?.[seat]];
    if (is && is !== was && numberOf(state, is) < 0) state = moveEntrant(state, was, is);
    // Someone who did not turn up is not paired until they are back. A computer could never say that it is.
    const { status, level } = entrantAt(state, game.players[seat]);
    if (absent.includes(seat) && status === "in" && level === null)
      state = withEntrantAt(state, game.players[seat], { status: "away" });
  }
  return withLastRound(state, ({ games }) => ({
    games: games.map((each) => (each.id === game.id ? game : each)),
  }));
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
  return nextStage(reports.reduce(withReport, state), () => newGameId(referee.now()));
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

/** If a computer is to move, it does so as any player does, in the organiser's turn at it. If several servers think, the first move counts. */
export async function moveComputer(
  referee: Referee,
  { id, state, entries }: LoadedGame,
  levels: Pair<AnyLevel | null>,
  organiser: string,
): Promise<void> {
  const seat = SEATS.find((each) => levels[each] !== null && mustAct(viewOf(state, each)));
  if (seat === undefined || levels[seat] === null) return;
  const seed = deriveSeed(state.seed, "computer", seat, state.phase, playsBy(state, seat));
  const move = await referee.computerFor(organiser).move(viewOf(state, seat), levels[seat], seed);
  try {
    await new LocalHost(referee, { id: COMPUTER_PLAYERS[seat] }).move(id, move, entries.length);
  } catch (error) {
    if (!hasCode(error, "stale-version")) throw error;
  }
}
