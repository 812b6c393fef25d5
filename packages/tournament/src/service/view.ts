import { perSeat } from "@gridplay/core";
import { type Referee, watchCodeOf, watchedGame } from "@gridplay/host";
import type { Boards, BoardsQuery, ListedTournament, Tournament, TournamentGame } from "@gridplay/protocol";
import type { Outcome } from "../rules/rounds.ts";
import { rankPlayers } from "../rules/standings.ts";
import { lengthOf } from "./changes.ts";
import { isMember, isRemoved, numberOf } from "./entrants.ts";
import { type LoadedTournament, type TournamentRepository, unlessDeleted } from "./repository.ts";
import { entrantAt, gamesInPlay, type TournamentState } from "./state.ts";

/* What players and spectators are shown of a tournament: its standings and games, and the boards of its present round. */

/** Each change is looked at by every player and spectator. */
const views = new WeakMap<LoadedTournament, Tournament>();

function openRounds({ rounds }: TournamentState): TournamentState["rounds"] {
  return rounds.filter(({ isOpen }) => isOpen);
}

function resultOf(outcome: Outcome | null): Pick<TournamentGame, "status" | "winner"> {
  if (outcome === 0 || outcome === 1) return { status: "won", winner: outcome };
  return { status: outcome === "draw" ? "drawn" : (outcome ?? "playing"), winner: null };
}

function buildView({ code, version, state }: LoadedTournament): Tournament {
  const { name, format, settings, listName, phase, isPaused, endedEarly, endedInFormat1, entrants } = state;
  const rounds = openRounds(state);
  const nameOf = (number: number): string => entrantAt(state, number).name;
  const free = rounds.flatMap(({ byes }, round) =>
    byes.map(({ player, ...rest }) => ({ round: round + 1, name: nameOf(player), ...rest })),
  );
  const ranked = rankPlayers(format, entrants, rounds, {
    plainBuchholz: endedInFormat1 && format === "swiss",
    comesLast: ({ status }) => status === "removed" && !endedInFormat1,
  });
  return {
    code,
    version,
    name,
    format,
    settings,
    wordList: listName,
    paused: isPaused,
    phase: phase === "playing" && rounds.length === 0 ? "waiting" : phase,
    round: rounds.length,
    rounds: lengthOf(state),
    endedEarly,
    edits: state.edits || undefined,
    standings: ranked.map(({ rank, player, ...figures }) => ({
      rank,
      name: player.name,
      ...figures,
      level: player.level,
      status: player.status,
    })),
    games: rounds.flatMap(({ games }, round) =>
      games.map(({ players, outcome, cause, watch }, board) => ({
        round: round + 1,
        board: board + 1,
        names: perSeat((seat) => nameOf(players[seat])),
        ...resultOf(outcome),
        ...(cause === "decided" && outcome !== null && { decided: true as const }),
        watch,
      })),
    ),
    byes: free.filter(({ opponent }) => opponent === undefined),
    walkovers: free.flatMap(({ round, name, opponent }) =>
      opponent === undefined ? [] : { round, name, opponent: nameOf(opponent) },
    ),
  };
}

function viewOf(loaded: LoadedTournament): Tournament {
  const view = views.get(loaded) ?? buildView(loaded);
  views.set(loaded, view);
  return view;
}

function partOf({ state }: LoadedTournament, player: string): Pick<Tournament, "game" | "you" | "removed"> {
  const number = numberOf(state, player);
  const removed = [...state.banned, ...state.entrants.filter(({ status }) => status === "removed")];
  const hasMoved = !isMember(state, player) && state.moved.includes(player);
  return {
    game: gamesInPlay(state).find(({ players }) => players.includes(number))?.id ?? null,
    you: {
      name: state.entrants[number]?.name ?? null,
      organiser: state.organiser === player,
      ...(hasMoved && { moved: true }),
      ...(isRemoved(state, player) && { removed: true }),
    },
    ...(state.organiser === player && { removed: [...new Set(removed.map(({ name }) => name))] }),
  };
}

/** A tournament as a player sees it, or without one as anybody does. */
export function tournamentFor(loaded: LoadedTournament, player?: string, fromRound = 0): Tournament {
  const view = viewOf(loaded);
  return {
    ...view,
    games: view.games.filter(({ round }) => round >= fromRound),
    byes: view.byes.filter(({ round }) => round >= fromRound),
    walkovers: view.walkovers.filter(({ round }) => round >= fromRound),
    ...(player !== undefined && partOf(loaded, player)),
  };
}

/** A tournament in a player's overview. */
export function listedFor(loaded: LoadedTournament, player: string): ListedTournament {
  const { code, name, phase, paused, round, rounds, settings, standings } = viewOf(loaded);
  const { organiser, entrants } = loaded.state;
  const own = entrants[numberOf(loaded.state, player)];
  const standing = standings.find((each) => each.name === own?.name);
  const [clock, isOrganiser] = [settings.clock ?? null, organiser === player];
  return { code, name, phase, paused, round, rounds, clock, organiser: isOrganiser, standing };
}

/** The boards of the present round that the caller has not seen, as soon as there are any or a round begins. */
export async function readBoards(
  referee: Referee,
  repository: TournamentRepository,
  code: string,
  { round: known, seen = [], wait = 0, signal }: BoardsQuery,
): Promise<Boards> {
  const look = async (): Promise<Boards> => {
    const rounds = openRounds(unlessDeleted((await repository.load(code)).state));
    const versions = rounds.length === known ? seen : [];
    const boards = (rounds.at(-1)?.games ?? []).map(async ({ id, watch }, index) => {
      const game = await referee.games.loadIfReadable(id);
      // After a game has been deleted, a restore can bring another one in under its id.
      const isUnseen = game && game.entries.length !== versions[index] && watchCodeOf(game) === watch;
      return isUnseen ? [{ board: index + 1, watch, ...watchedGame(game, referee.now) }] : [];
    });
    return { round: rounds.length, boards: (await Promise.all(boards)).flat() };
  };
  const games = openRounds(unlessDeleted((await repository.load(code)).state)).at(-1)?.games ?? [];
  return referee.waiters.until(
    { id: [code, ...games.map(({ id }) => id)], milliseconds: wait * 1000, signal },
    look,
    ({ round, boards }) => round !== known || boards.length > 0,
  );
}
