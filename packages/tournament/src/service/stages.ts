import type { Random } from "@gridplay/core";
import { type Decision, HostError, MIN_PLAYERS, newWatchCode, TOO_FEW_PLAYERS } from "@gridplay/protocol";
import { FORMAT_RULES } from "../rules/formats.ts";
import type { Outcome } from "../rules/rounds.ts";
import { type RoundGame, type TournamentState, withLastRound } from "./state.ts";

/* How a tournament goes from its start to its end. Each change gives the new state, or the same one, or throws. */

/** How many rounds there are to be. */
export function lengthOf({ length, format, entrants }: TournamentState): number {
  return length ?? FORMAT_RULES[format].length(entrants.length);
}

/** Closes the list of players, and draws their order. */
export function start(state: TournamentState, random: Random): TournamentState {
  if (state.phase !== "waiting")
    throw new HostError(
      "wrong-phase",
      `This tournament ${state.phase === "ended" ? "is over" : "has begun already"}.`,
    );
  if (state.entrants.length < MIN_PLAYERS) throw new HostError("wrong-phase", TOO_FEW_PLAYERS);
  const lots = state.entrants.map((entrant) => ({ entrant, lot: random.next() }));
  return {
    ...state,
    phase: "playing",
    entrants: lots.sort((a, b) => a.lot - b.lot).map(({ entrant }) => entrant),
  };
}

/** Marks running games to be ended from outside. An earlier ruling stands. */
export function withRulings(
  state: TournamentState,
  rulingOn: (game: RoundGame) => Outcome | null,
): TournamentState {
  return withLastRound(state, ({ games }) => ({
    games: games.map((game) =>
      game.outcome === null ? { ...game, ruling: game.ruling ?? rulingOn(game) } : game,
    ),
  }));
}

/** Decides a game that is still being played. */
export function decide(state: TournamentState, { round, board, winner }: Decision): TournamentState {
  const game = state.rounds[round - 1]?.games[board - 1];
  if (game === undefined)
    throw new HostError(
      "no-such-game",
      `Round ${round} has no board ${board}. Look at the tournament's games.`,
    );
  if ((game.outcome ?? game.ruling) !== null)
    throw new HostError("wrong-phase", "That game has ended already, and its result stands.");
  return withRulings(state, ({ id }) => (id === game.id ? (winner ?? "draw") : null));
}

/** Stops the tournament. Running games count for nobody, and nor does a bye in a round in which no game has ended. */
export function endEarly(state: TournamentState): TournamentState {
  if (state.phase === "ended") return state;
  if (state.phase === "waiting") return { ...state, phase: "ended", endedEarly: true };
  return withRulings(
    withLastRound({ ...state, endedEarly: true }, ({ games, byes }) => ({
      byes: games.some(({ outcome }) => outcome !== null) ? byes : [],
    })),
    () => "void",
  );
}

/** Once a round is over, pairs the next or ends the tournament. */
export function nextStage(state: TournamentState, newGameId: () => string): TournamentState {
  const { phase, format, entrants, rounds, endedEarly } = state;
  const last = rounds.at(-1);
  const isBusy = last !== undefined && (!last.isOpen || last.games.some(({ outcome }) => outcome === null));
  if (phase !== "playing" || isBusy) return state;
  const length = lengthOf(state);
  const active = entrants.flatMap(({ status }, number) => (status === "in" ? [number] : []));
  if (endedEarly || rounds.length >= length || active.length < MIN_PLAYERS)
    return { ...state, phase: "ended", endedEarly: endedEarly || rounds.length < length };
  const { games, byes } = FORMAT_RULES[format].pair({ size: entrants.length, active, length, rounds });
  const withIds = games.map((game) => {
    const id = newGameId();
    return { ...game, id, watch: newWatchCode(id), ruling: null };
  });
  return { ...state, rounds: [...rounds, { isOpen: false, games: withIds, byes }] };
}
