import {
  type AnyLevel,
  didYouMean,
  levelsOf,
  listOf,
  other,
  parseName,
  quote,
  type Random,
  rulesOf,
  SEATS,
  visibleName,
} from "@gridplay/core";
import {
  type Decision,
  HostError,
  MAX_COMPUTERS,
  MAX_PLAYERS,
  MIN_PLAYERS,
  newWatchCode,
  TOO_FEW_PLAYERS,
  unwrapOrRefuse,
} from "@gridplay/protocol";
import type { Outcome } from "../rules/rounds.ts";
import { PAIRING_SYSTEMS } from "../rules/standings.ts";
import { type Entrant, type RoundGame, type TournamentState, withLastRound } from "./state.ts";

/*
 * The changes to a tournament: first its stages, from the start to the end, and then who is in it.
 * Each gives the new state, or the same one if there is nothing to do, or throws.
 */

/** How many rounds there are to be. */
export function lengthOf({ length, format, entrants }: TournamentState): number {
  return length ?? PAIRING_SYSTEMS[format].length(entrants.length);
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
function withRulings(state: TournamentState, rulingOn: (game: RoundGame) => Outcome | null): TournamentState {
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
  const { games, byes } = PAIRING_SYSTEMS[format].pair({ size: entrants.length, active, length, rounds });
  const withIds = games.map((game) => {
    const id = newGameId();
    return { ...game, id, watch: newWatchCode(id), ruling: null };
  });
  return { ...state, rounds: [...rounds, { isOpen: false, games: withIds, byes }] };
}

/** The number of a player's entrant; -1 if they have not joined. */
export function numberOf({ entrants }: TournamentState, player: string): number {
  return entrants.findIndex((entrant) => entrant.player === player);
}

/** Whether a player has joined, or is the organiser. */
export function isMember(state: TournamentState, player: string): boolean {
  return state.organiser === player || numberOf(state, player) >= 0;
}

function numberNamed({ entrants }: TournamentState, name: string): number {
  return entrants.findIndex((entrant) => visibleName(entrant.name) === visibleName(name));
}

function checkWaiting({ phase }: TournamentState): void {
  if (phase === "waiting") return;
  const reason = phase === "playing" ? "has begun" : "is over";
  throw new HostError(
    "wrong-phase",
    `This tournament ${reason}, so it is too late to join. You can still watch.`,
  );
}

function withEntrant(state: TournamentState, entrant: Entrant): TournamentState {
  if (state.entrants.length < MAX_PLAYERS) return { ...state, entrants: [...state.entrants, entrant] };
  throw new HostError(
    "limit-reached",
    `This tournament is full, with ${MAX_PLAYERS} players. You can still watch.`,
  );
}

/** Adds a player. One who has joined already can change their name, until the start. */
export function join(state: TournamentState, player: string, typed: string): TournamentState {
  const number = numberOf(state, player);
  const own = state.entrants[number];
  if (own?.status === "in" && state.phase !== "waiting") return state;
  checkWaiting(state);
  const name = unwrapOrRefuse(parseName(typed));
  if (visibleName(name) === "") throw new HostError("bad-name", "That name cannot be seen. Give another.");
  if (![-1, number].includes(numberNamed(state, name)))
    throw new HostError("name-taken", `Someone has joined as ${quote(name)} already. Choose another name.`);
  if (own === undefined) return withEntrant(state, { name, player, level: null, status: "in" });
  return own.name === name ? state : { ...state, entrants: state.entrants.with(number, { ...own, name }) };
}

/** Adds the computer at a level, under a name that is still free. */
export function addComputer(state: TournamentState, level: AnyLevel): TournamentState {
  if (state.phase !== "waiting")
    throw new HostError("wrong-phase", "Computers can be added only before the start.");
  const { game } = state.settings;
  if (!levelsOf(game).includes(level))
    throw new HostError(
      "bad-settings",
      `In ${rulesOf(game).title} the levels are ${listOf(levelsOf(game))}.`,
    );
  if (state.entrants.filter((entrant) => entrant.level !== null).length >= MAX_COMPUTERS)
    throw new HostError(
      "limit-reached",
      `A tournament can have ${MAX_COMPUTERS} computers. Remove one first.`,
    );
  let name = `Computer (${level})`;
  for (let count = 2; numberNamed(state, name) >= 0; count++) name = `Computer ${count} (${level})`;
  return withEntrant(state, { name, player: null, level, status: "in" });
}

/** A player who is no longer an entrant has nothing to hand over, unless they are the organiser. */
function offersWithout(
  { offers, organiser }: TournamentState,
  gone: string | null,
): TournamentState["offers"] {
  return offers.filter(({ player }) => player !== gone || player === organiser);
}

/** Before the start an entrant goes without a trace. After it they keep their points, and lose their present game. */
function withdraw(state: TournamentState, number: number, status: Entrant["status"]): TournamentState {
  const entrant = state.entrants[number];
  if (entrant?.status !== "in" || state.phase === "ended") return state;
  if (state.phase === "waiting")
    return {
      ...state,
      offers: offersWithout(state, entrant.player),
      entrants: state.entrants.toSpliced(number, 1),
    };
  return withRulings({ ...state, entrants: state.entrants.with(number, { ...entrant, status }) }, (game) => {
    const seat = SEATS.find((each) => game.players[each] === number);
    return seat === undefined ? null : other(seat);
  });
}

/** Takes a player out, if they are in. */
export function leave(state: TournamentState, player: string): TournamentState {
  return withdraw(state, numberOf(state, player), "left");
}

/** Takes out the entrant of this name. */
export function remove(state: TournamentState, name: string): TournamentState {
  if (state.phase === "ended")
    throw new HostError("wrong-phase", "The tournament is over, and its standings stay.");
  const number = numberNamed(state, name);
  if (number >= 0) return withdraw(state, number, "removed");
  const names = state.entrants.map((entrant) => entrant.name);
  const advice = didYouMean(name, names) || " Give a name from the standings.";
  throw new HostError("no-such-player", `Nobody has joined as ${quote(name)}.${advice}`);
}

/** Lets whoever shows the key with this hash take a member's place, instead of any earlier key of theirs. */
export function offerPlace(state: TournamentState, player: string, hash: string): TournamentState {
  if (!isMember(state, player))
    throw new HostError(
      "no-such-player",
      "You have not joined this tournament, so there is nothing to move.",
    );
  return { ...state, offers: [...state.offers.filter((offer) => offer.player !== player), { player, hash }] };
}

/** Gives one player's entrant, if they have one, to another. */
export function moveEntrant(state: TournamentState, from: string, to: string): TournamentState {
  return {
    ...state,
    entrants: state.entrants.map((entrant) =>
      entrant.player === from ? { ...entrant, player: to } : entrant,
    ),
    offers: offersWithout(state, from),
    moved: [...state.moved, from].slice(-MAX_PLAYERS),
  };
}
