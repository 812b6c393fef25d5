import {
  type AnyLevel,
  didYouMean,
  levelsOf,
  listOf,
  other,
  parseName,
  quote,
  rulesOf,
  SEATS,
  visibleName,
} from "@gridplay/core";
import {
  HostError,
  MAX_COMPUTERS,
  MAX_PLAYERS,
  type PlayerChange,
  REMOVED,
  unwrapOrRefuse,
  whyTooLate,
} from "@gridplay/protocol";
import { lengthOf, stageOf, withEdit, withRulings } from "./changes.ts";
import { type Entrant, entrantAt, membersOf, type TournamentState } from "./state.ts";

/* The changes to who is in a tournament. Each gives the new state, or an equal one if there is nothing to do, or throws. */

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

/** Whether the organiser has taken a player out, and not let them back. */
export function isRemoved(state: TournamentState, player: string): boolean {
  const status = state.entrants[numberOf(state, player)]?.status;
  return status === "removed" || state.banned.some((each) => each.player === player);
}

/** The number of the entrant whom the organiser names. */
function findNamed(state: TournamentState, name: string): number {
  const number = numberNamed(state, name);
  if (number >= 0) return number;
  const names = state.entrants.map((entrant) => entrant.name);
  const advice = didYouMean(name, names) || " Give a name from the standings.";
  throw new HostError("no-such-player", `Nobody has joined as ${quote(name)}.${advice}`);
}

/** A typed name, tidied, if nobody has it but the entrant with this number. */
function freeName(state: TournamentState, typed: string, number: number): string {
  const name = unwrapOrRefuse(parseName(typed));
  if (visibleName(name) === "") throw new HostError("bad-name", "That name cannot be seen. Give another.");
  if ([-1, number].includes(numberNamed(state, name))) return name;
  throw new HostError("name-taken", `Someone has joined as ${quote(name)} already. Choose another name.`);
}

/** The tournament with a change to one entrant. */
export function withEntrantAt(
  state: TournamentState,
  number: number,
  change: Partial<Entrant>,
): TournamentState {
  return { ...state, entrants: state.entrants.with(number, { ...entrantAt(state, number), ...change }) };
}

function withEntrant(state: TournamentState, entrant: Entrant): TournamentState {
  if (state.entrants.length < MAX_PLAYERS) return { ...state, entrants: [...state.entrants, entrant] };
  throw new HostError(
    "limit-reached",
    `This tournament is full, with ${MAX_PLAYERS} players. You can still watch.`,
  );
}

/** Adds a player, or takes one back. Until the start, one who has joined already can change their name. */
export function join(state: TournamentState, player: string, typed: string | undefined): TournamentState {
  const number = numberOf(state, player);
  const own = state.entrants[number];
  if (isRemoved(state, player)) throw new HostError("removed", REMOVED);
  if (own && state.phase === "playing") return withEntrantAt(state, number, { status: "in" });
  if (own && (state.phase === "ended" ? own.status === "in" : own.isRenamed || typed === undefined))
    return state;
  const refusal = whyTooLate(stageOf(state));
  if (refusal !== undefined) throw new HostError("wrong-phase", refusal);
  if (typed === undefined) throw new HostError("bad-name", 'Give a name to join under: {"name": "Ada"}.');
  const name = freeName(state, typed, number);
  if (own) return withEntrantAt(state, number, { name });
  // The players have been told how many rounds there are.
  const length = state.phase === "playing" ? lengthOf(state) : state.length;
  return withEntrant({ ...state, length }, { name, player, level: null, status: "in" });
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

/** Before the start an entrant leaves the list. After it they keep their points, and lose their present game. */
function withdraw(state: TournamentState, number: number, status: "left" | "removed"): TournamentState {
  const entrant = state.entrants[number];
  if (entrant === undefined || entrant.status === "removed") return state;
  const without = { ...state, offers: offersWithout(state, entrant.player) };
  if (state.phase === "waiting") return { ...without, entrants: state.entrants.toSpliced(number, 1) };
  return withRulings(withEntrantAt(without, number, { status }), status, (game) => {
    const seat = SEATS.find((each) => game.players[each] === number);
    return seat === undefined ? null : other(seat);
  });
}

/** Takes a player out. Once it has ended, its standings stay, and it only goes off the player's list. */
export function leave(state: TournamentState, player: string): TournamentState {
  if (state.phase !== "ended") return withdraw(state, numberOf(state, player), "left");
  return membersOf(state).includes(player) ? { ...state, unlisted: [...state.unlisted, player] } : state;
}

function refuseIfOver({ phase }: TournamentState): void {
  if (phase === "ended")
    throw new HostError("wrong-phase", "The tournament is over, and its standings stay.");
}

/** Takes out the entrant of this name, and keeps them out. */
export function remove(state: TournamentState, typed: string): TournamentState {
  refuseIfOver(state);
  const number = findNamed(state, typed);
  const { player, name } = entrantAt(state, number);
  const banned =
    state.phase === "waiting" && player !== null ? [...state.banned, { player, name }] : state.banned;
  return withdraw({ ...state, banned: banned.slice(-MAX_PLAYERS) }, number, "removed");
}

/** Lets a removed player join again, until when they are away. A computer is in at once. */
function allowBack(state: TournamentState, name: string): TournamentState {
  refuseIfOver(state);
  const banned = state.banned.filter((each) => visibleName(each.name) !== visibleName(name));
  if (banned.length < state.banned.length && numberNamed(state, name) < 0) return { ...state, banned };
  const number = findNamed(state, name);
  const { status, player } = entrantAt(state, number);
  const allowed = status === "removed" ? (player === null ? "in" : "away") : status;
  return withEntrantAt({ ...state, banned }, number, { status: allowed });
}

/** Does what the organiser asks for a player: lets them back, renames them, or both. */
export function changePlayer(state: TournamentState, name: string, change: PlayerChange): TournamentState {
  if (change.name === undefined && change.removed === undefined)
    throw new HostError("malformed", 'Say what is to change: {"name": "Ada"}, or {"removed": false}.');
  const allowed = change.removed === false ? allowBack(state, name) : state;
  if (change.name === undefined) return allowed;
  const number = findNamed(state, name);
  return withEdit(
    withEntrantAt(allowed, number, { name: freeName(state, change.name, number), isRenamed: true }),
  );
}

/** Lets whoever shows the key with this hash take a member's place, instead of any earlier key of theirs. */
export function offerPlace(state: TournamentState, player: string, hash: string): TournamentState {
  if (isRemoved(state, player) && player !== state.organiser) throw new HostError("removed", REMOVED);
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
