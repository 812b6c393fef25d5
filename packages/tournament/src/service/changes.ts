import type { Random, Ruling } from "@gridplay/core";
import {
  type Decision,
  HostError,
  hasRoundsToCome,
  MIN_PLAYERS,
  newWatchCode,
  TOO_FEW_PLAYERS,
  type Tournament,
} from "@gridplay/protocol";
import type { Outcome } from "../rules/rounds.ts";
import { PAIRING_SYSTEMS } from "../rules/standings.ts";
import { type RoundGame, type TournamentState, withLastRound } from "./state.ts";

/* A tournament's stages, from the start to the end. Each change gives the new state, or an equal one, or throws. */

/** Each adds an event to some games. */
const MOST_EDITS = 500;

/** How many rounds there are to be. */
export function lengthOf({ length, format, entrants }: TournamentState): number {
  return length ?? PAIRING_SYSTEMS[format].length(entrants.length);
}

/** How far it has come. A round that is about to open has begun. */
export function stageOf(state: TournamentState): Pick<Tournament, "format" | "phase" | "round" | "rounds"> {
  return { format: state.format, phase: state.phase, round: state.rounds.length, rounds: lengthOf(state) };
}

/** Draws the players' order. */
export function start(state: TournamentState, random: Random): TournamentState {
  if (state.phase === "ended") throw new HostError("wrong-phase", "This tournament is over.");
  if (state.phase === "playing") throw new HostError("wrong-phase", "This tournament has begun already.");
  if (state.entrants.length < MIN_PLAYERS) throw new HostError("wrong-phase", TOO_FEW_PLAYERS);
  const lots = state.entrants.map((entrant) => ({ entrant, lot: random.next() }));
  const entrants = lots.sort((a, b) => a.lot - b.lot).map(({ entrant }) => entrant);
  return { ...state, phase: "playing", entrants };
}

/** Marks running games to be ended from outside. An earlier ruling stands. */
export function withRulings(
  state: TournamentState,
  cause: Ruling,
  rulingOn: (game: RoundGame) => Outcome | null,
): TournamentState {
  return withLastRound(state, ({ games }) => ({
    games: games.map((game) => {
      const ruling = (game.outcome ?? game.ruling) === null ? rulingOn(game) : null;
      return ruling === null ? game : { ...game, ruling, cause };
    }),
  }));
}

/** A tournament in which the organiser has changed a name or a result, which its games have yet to hear of. */
export function withEdit(state: TournamentState): TournamentState {
  if (state.rounds.length === 0) return state;
  if (state.edits < MOST_EDITS) return { ...state, edits: state.edits + 1, isAheadOfGames: true };
  throw new HostError(
    "limit-reached",
    `A tournament takes ${MOST_EDITS} changes of names and results at most.`,
  );
}

/** Decides a game that is still being played, or corrects such a decision. The rounds paired since stay as they are. */
export function decide(state: TournamentState, { round, board, winner }: Decision): TournamentState {
  const ruling = winner ?? "draw";
  const game = state.rounds[round - 1]?.games[board - 1];
  if (game === undefined)
    throw new HostError(
      "no-such-game",
      `Round ${round} has no board ${board}. Look at the tournament's games.`,
    );
  if ((game.outcome ?? game.ruling) === null)
    return withRulings(state, "decided", ({ id }) => (id === game.id ? ruling : null));
  if (game.cause !== "decided")
    throw new HostError(
      "wrong-phase",
      "That game has ended already, and its result stands. Only a result that you gave can be corrected.",
    );
  if (game.ruling === ruling) return state;
  const corrected: RoundGame = { ...game, ruling, outcome: game.outcome === null ? null : ruling };
  const rounds = state.rounds.map((each, index) =>
    index === round - 1 ? { ...each, games: each.games.with(board - 1, corrected) } : each,
  );
  return withEdit({ ...state, rounds });
}

/** Holds the next round back, or lets it begin. */
export function setPaused(state: TournamentState, isPaused: boolean): TournamentState {
  if (isPaused && !(state.phase === "playing" && hasRoundsToCome(stageOf(state))))
    throw new HostError(
      "wrong-phase",
      "A pause comes between two rounds: after the start, and before the last round has begun.",
    );
  return { ...state, isPaused: isPaused || undefined };
}

/** Stops the tournament. Running games count for nobody, and nor does a bye in a round in which no game has ended. */
export function endEarly(state: TournamentState): TournamentState {
  if (state.phase === "ended") return state;
  if (state.phase === "waiting") return { ...state, phase: "ended", endedEarly: true };
  const stopped = withRulings({ ...state, endedEarly: true, isPaused: undefined }, "stopped", () => "void");
  const hasResults = state.rounds.at(-1)?.games.some(({ outcome }) => outcome !== null);
  return hasResults ? stopped : withLastRound(stopped, () => ({ byes: [] }));
}

/** Stops the tournament, and has it deleted. */
export function markDeleted(state: TournamentState): TournamentState {
  return { ...endEarly(state), isDeleted: true };
}

/** Once a round is over, pairs the next or ends the tournament. */
export function nextStage(state: TournamentState, newGameId: () => string): TournamentState {
  const { phase, format, entrants, rounds, endedEarly } = state;
  const last = rounds.at(-1);
  const isBusy = last !== undefined && (!last.isOpen || last.games.some(({ outcome }) => outcome === null));
  if (phase !== "playing" || isBusy) return state;
  const length = lengthOf(state);
  const active = entrants.flatMap(({ status }, number) => (status === "in" ? [number] : []));
  const isOver = endedEarly || rounds.length >= length;
  const isShort = active.length < MIN_PLAYERS;
  // A network that fails in the whole room makes everyone away, and must not end the evening.
  const mayFill = entrants.filter(({ status }) => status === "in" || status === "away").length >= MIN_PLAYERS;
  if (!isOver && (state.isPaused || (isShort && mayFill))) return state;
  if (isOver || isShort)
    return { ...state, phase: "ended", endedEarly: endedEarly || rounds.length < length };
  const { games, byes } = PAIRING_SYSTEMS[format].pair({ size: entrants.length, active, length, rounds });
  const withIds = games.map((game) => {
    const id = newGameId();
    return { ...game, id, watch: newWatchCode(id), ruling: null };
  });
  return { ...state, rounds: [...rounds, { isOpen: false, games: withIds, byes }] };
}
