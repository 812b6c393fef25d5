import { perSeat } from "@gridplay/core";
import type { Tournament, TournamentGame } from "@gridplay/protocol";
import type { Outcome } from "../rules/rounds.ts";
import { rankPlayers } from "../rules/standings.ts";
import { isMember, numberOf } from "./entrants.ts";
import type { LoadedTournament } from "./repository.ts";
import { lengthOf } from "./stages.ts";
import { entrantAt, gamesInPlay } from "./state.ts";

/** Each change is looked at by every player and spectator. */
const views = new WeakMap<LoadedTournament, Tournament>();

function resultOf(outcome: Outcome | null): Pick<TournamentGame, "status" | "winner"> {
  if (outcome === 0 || outcome === 1) return { status: "won", winner: outcome };
  return { status: outcome === "draw" ? "drawn" : (outcome ?? "playing"), winner: null };
}

function buildView({ code, version, state }: LoadedTournament): Tournament {
  const { name, format, settings, phase, endedEarly, entrants } = state;
  const rounds = state.rounds.filter(({ isOpen }) => isOpen);
  const nameOf = (number: number): string => entrantAt(state, number).name;
  const free = rounds.flatMap(({ byes }, round) =>
    byes.map(({ player, ...rest }) => ({ round: round + 1, name: nameOf(player), ...rest })),
  );
  return {
    code,
    version,
    name,
    format,
    settings,
    phase: phase === "playing" && rounds.length === 0 ? "waiting" : phase,
    round: rounds.length,
    rounds: lengthOf(state),
    endedEarly,
    standings: rankPlayers(format, entrants, rounds, state.plainBuchholz).map(
      ({ rank, player, ...figures }) => ({
        rank,
        name: player.name,
        ...figures,
        level: player.level,
        status: player.status,
      }),
    ),
    games: rounds.flatMap(({ games }, round) =>
      games.map(({ players, outcome, watch }, board) => ({
        round: round + 1,
        board: board + 1,
        names: perSeat((seat) => nameOf(players[seat])),
        ...resultOf(outcome),
        watch,
      })),
    ),
    byes: free.filter(({ opponent }) => opponent === undefined),
    walkovers: free.flatMap(({ round, name, opponent }) =>
      opponent === undefined ? [] : { round, name, opponent: nameOf(opponent) },
    ),
  };
}

function partOf({ state }: LoadedTournament, player: string): Pick<Tournament, "game" | "you"> {
  const number = numberOf(state, player);
  const hasMoved = !isMember(state, player) && state.moved.includes(player);
  return {
    game: gamesInPlay(state).find(({ players }) => players.includes(number))?.id ?? null,
    you: {
      name: state.entrants[number]?.name ?? null,
      organiser: state.organiser === player,
      ...(hasMoved && { moved: true }),
    },
  };
}

/** A tournament as a player sees it, or without one as anybody does. */
export function tournamentFor(
  loaded: LoadedTournament,
  player: string | undefined,
  fromRound = 0,
): Tournament {
  const view = views.get(loaded) ?? buildView(loaded);
  views.set(loaded, view);
  return {
    ...view,
    games: view.games.filter(({ round }) => round >= fromRound),
    byes: view.byes.filter(({ round }) => round >= fromRound),
    walkovers: view.walkovers.filter(({ round }) => round >= fromRound),
    ...(player !== undefined && partOf(loaded, player)),
  };
}
