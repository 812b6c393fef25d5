import { tellApart } from "./names.ts";
import type { DailyOrigin, PuzzleBase, PuzzleTry } from "./puzzle.ts";
import { accept, type Refusal, type Result, refuse } from "./result.ts";
import { other, type Pair, type Seat, withSeat } from "./seat.ts";
import { CLOCK_SETTING } from "./setting.ts";
import { parseName } from "./text.ts";

/** The computer's levels, weakest first. */
export const LEVELS = ["easy", "normal", "hard", "expert"] as const;
/** One of {@link LEVELS}. */
export type Level = (typeof LEVELS)[number];

/** Battleship has one level more, which learns each player. */
export const BATTLESHIP_LEVELS = [...LEVELS, "nemesis"] as const;
/** One of {@link BATTLESHIP_LEVELS}. */
export type BattleshipLevel = (typeof BATTLESHIP_LEVELS)[number];

/** Whether an `opponent` setting names the computer. */
export function isLevel<Opponent extends string>(opponent: Opponent): opponent is Opponent & BattleshipLevel {
  return BATTLESHIP_LEVELS.some((level) => level === opponent);
}

/** The stages of a game. `waiting` is for a friend to join; only Battleship has a `setup`. */
export const PHASES = ["waiting", "setup", "playing", "ended"] as const;
/** One of {@link PHASES}. */
export type Phase = (typeof PHASES)[number];

/** How a game can end: played out, given up, called off before it began, lost on time, or decided by an organiser. */
export const ENDINGS = ["finished", "resigned", "cancelled", "timeout", "ruling"] as const;
/** One of {@link ENDINGS}. */
export type Ending = (typeof ENDINGS)[number];

/** What both players know of any game. */
export interface Progress {
  readonly phase: Phase;
  /** Null while nobody, or everybody, may move. */
  readonly turn: Seat | null;
  /** Null until the end, and after a draw. */
  readonly winner: Seat | null;
  readonly ending: Ending | null;
  /** Who gave the game up, quit it or called it off. */
  readonly resignedBy: Seat | null;
  /** The friend who has deleted the game, so that there can be no rematch. */
  readonly leftBy: Seat | null;
  readonly names: Pair<string>;
  readonly hinted: boolean;
  /** Whether there is a link for spectators. */
  readonly watched: boolean;
  /** Whether it has come out of a backup in mid-play, so that its secrets have been in a file. */
  readonly restored: boolean;
  /** Only in a daily puzzle. */
  readonly puzzle?: PuzzleTry;
  /** Who has asked for a rematch, and the new game once it has begun. */
  readonly rematch: { readonly offeredBy: Seat | null; readonly id: string | null };
}

/** What every view has. */
export interface CommonView extends Progress {
  /** When the move or the set-up must be made by, in ISO 8601. A state knows no time, so the host fills it in. */
  readonly deadline: string | null;
}

/** The part of a game's state that both games share. */
export interface CommonState extends Progress {
  readonly seed: string;
  readonly settings: { readonly opponent: string; readonly seeded: boolean; readonly clock?: number | null };
}

/** What a game is begun with, besides its settings. */
export interface Origin<Puzzle extends PuzzleBase = never> {
  /** The secret that all chance in the game flows from. */
  readonly seed: string;
  /** Whether the player chose the seed, and so may know what is to come. */
  readonly seeded: boolean;
  /** For a game with the setting `daily`. */
  readonly daily?: DailyOrigin<Puzzle>;
}

/** The events that both games have. None holds a secret. */
export type CommonEvent =
  | { readonly type: "joined"; readonly seat: Seat; readonly name: string }
  | { readonly type: "hinted"; readonly seat: Seat }
  /** A `forfeit` is a loss, whatever the game would otherwise make of giving up. */
  | { readonly type: "resigned"; readonly seat: Seat; readonly forfeit?: true }
  | { readonly type: "left"; readonly seat: Seat }
  | { readonly type: "shared"; readonly code: string }
  /** Time that is given back after a server's outage. */
  | { readonly type: "extended"; readonly milliseconds: number }
  | { readonly type: "restored" }
  | { readonly type: "timedOut" }
  | { readonly type: "ruled"; readonly winner: Seat | null }
  | { readonly type: "ended"; readonly winner: Seat | null }
  | { readonly type: "rematchOffered"; readonly seat: Seat }
  | { readonly type: "rematchStarted"; readonly id: string };

/** What every game starts with, whatever its opening. */
export const FRESH_PROGRESS = {
  winner: null,
  ending: null,
  resignedBy: null,
  leftBy: null,
  hinted: false,
  watched: false,
  restored: false,
  rematch: { offeredBy: null, id: null },
} as const;

/** The public part of a state, without its seed. */
export function progressOf(state: CommonState): CommonView {
  const {
    phase,
    turn,
    winner,
    ending,
    resignedBy,
    leftBy,
    names,
    hinted,
    watched,
    restored,
    rematch,
    puzzle,
  } = state;
  return {
    phase,
    turn,
    deadline: null,
    winner,
    ending,
    resignedBy,
    leftBy,
    names,
    hinted,
    watched,
    restored,
    rematch,
    // A game's own puzzle may hold its answer.
    ...(puzzle && { puzzle: { par: puzzle.par, firstTry: puzzle.firstTry } }),
  };
}

/** Whether an event is nobody's move, and leaves the position as it was. */
export function isAside({ type }: { readonly type: string }): boolean {
  return type === "hinted" || type === "shared" || type === "extended" || type === "restored";
}

/** Folds a shared event into a state. `opening` is where the game starts once both seats are taken. */
export function applyCommonEvent<State extends CommonState>(
  state: State,
  event: CommonEvent,
  opening: Pick<Progress, "phase" | "turn">,
): State {
  switch (event.type) {
    case "joined":
      return { ...state, ...opening, names: tellApart(withSeat(state.names, event.seat, event.name)) };
    case "hinted":
      return { ...state, hinted: true };
    case "resigned":
      return {
        ...state,
        ending: state.phase === "playing" ? "resigned" : "cancelled",
        resignedBy: event.seat,
      };
    case "left":
      return { ...state, leftBy: event.seat };
    case "shared":
      return { ...state, watched: true };
    case "restored":
      return { ...state, restored: true };
    case "extended":
      return state;
    case "timedOut":
      return { ...state, ending: "timeout" };
    case "ruled":
      return { ...state, ending: "ruling" };
    case "ended":
      return {
        ...state,
        phase: "ended",
        turn: null,
        winner: event.winner,
        ending: state.ending ?? "finished",
      };
    case "rematchOffered":
      return { ...state, rematch: { offeredBy: state.rematch.offeredBy ?? event.seat, id: null } };
    case "rematchStarted":
      return { ...state, rematch: { ...state.rematch, id: event.id } };
  }
}

/** The seats' names: those given, or else ones that suit the opponent. */
export function settleNames(given: readonly string[], opponent: string): Result<Pair<string>> {
  if (given.length > 2)
    return refuse("bad-settings", `A game has two players; ${given.length} names were given.`);
  const second = isLevel(opponent) ? "Computer" : opponent === "none" ? "Target" : "Player 2";
  const first = parseName(given[0] ?? "Player 1");
  if (!first.ok) return first;
  const last = parseName(given[1] ?? second);
  return last.ok ? accept([first.value, last.value]) : last;
}

/** The refusal of a setting that would be unfair to a friend. */
export function refuseAgainstFriend(setting: string): Refusal {
  return refuse(
    "bad-settings",
    `${setting} would give secrets away to one side: leave it out against a friend.`,
  );
}

/** The refusal of a clock that the game cannot have, if it is one. */
export function refuseClock({
  opponent,
  clock = null,
}: Omit<CommonState["settings"], "seeded">): Refusal | undefined {
  if (clock === null) return undefined;
  if (opponent !== "friend")
    return refuse("bad-settings", "A clock is only for a game against a friend: leave it out, or play one.");
  const { least, most } = CLOCK_SETTING;
  if (Number.isInteger(clock) && clock >= least && clock <= most) return undefined;
  return refuse("bad-settings", `A clock has ${least} to ${most} whole seconds for each move, not ${clock}.`);
}

/** The refusal of a move before the friend has joined. */
export const STILL_WAITING = refuse(
  "wrong-phase",
  "Your friend has not joined yet. Send them the invitation.",
);
/** The refusal of a move after the end. */
export const GAME_OVER = refuse(
  "wrong-phase",
  "The game is over. You can ask for a rematch, or see the stats.",
);

/** The refusal of a move by the seat that is not on turn. */
export function refuseOutOfTurn(state: CommonState, seat: Seat): Refusal {
  return refuse("not-your-turn", `It is ${state.names[other(seat)]}'s turn. Wait for their move.`);
}

/** Seats the invited friend. */
export function join(state: CommonState, name: string = state.names[1]): Result<CommonEvent[]> {
  if (state.phase !== "waiting") return refuse("wrong-phase", "This game is not waiting for anyone.");
  const parsed = parseName(name);
  return parsed.ok ? accept([{ type: "joined", seat: 1, name: parsed.value }]) : parsed;
}

/** Allows a hint, and notes the first one, since it makes the game unranked. */
export function allowHint(state: CommonState, seat: Seat): Result<CommonEvent[]> {
  if (state.settings.opponent === "friend") return refuse("no-hints", "There are no hints against a friend.");
  if (state.phase === "ended") return refuse("wrong-phase", "The game is over. Try review instead.");
  if (state.phase !== "playing")
    return refuse("wrong-phase", "Hints are for the battle. Place your ships and begin.");
  if (state.turn !== seat) return refuseOutOfTurn(state, seat);
  return accept(state.hinted ? [] : [{ type: "hinted", seat }]);
}

/** Gives a game up as a loss. Before play has begun that only calls it off. */
export function forfeit({ phase }: Progress, seat: Seat): Result<CommonEvent[]> {
  if (phase === "ended") return GAME_OVER;
  return accept([
    { type: "resigned", seat, forfeit: true },
    { type: "ended", winner: phase === "playing" ? other(seat) : null },
  ]);
}

/** Ends a game as someone with the last word, such as a tournament's organiser, has decided. Null is a draw. */
export function rule({ phase }: Progress, winner: Seat | null): Result<CommonEvent[]> {
  if (phase === "ended") return GAME_OVER;
  return accept([
    { type: "ruled", winner },
    { type: "ended", winner },
  ]);
}

/** Notes the code of the link for spectators. A game has only one. */
export function share({ watched }: Progress, code: string): CommonEvent[] {
  return watched ? [] : [{ type: "shared", code }];
}

/** Notes that a game has come out of a backup, which makes it unranked unless it had ended. */
export function markRestored({ phase, restored }: Progress): CommonEvent[] {
  return phase === "ended" || restored ? [] : [{ type: "restored" }];
}

/** What a friend is to see when a seat deletes their game: a running one is lost, and there will be no rematch. */
export function leaveGame(state: CommonState, seat: Seat): CommonEvent[] {
  if (state.settings.opponent !== "friend" || state.leftBy !== null) return [];
  const ending = forfeit(state, seat);
  return [...(ending.ok ? ending.value : []), { type: "left", seat }];
}

/** Why a game that has ended can have no rematch; undefined if it can. */
export function whyNoRematch({
  settings,
  ending,
  leftBy,
  names,
  rematch,
  puzzle,
}: Progress & Pick<CommonState, "settings">): string | undefined {
  if (puzzle)
    return "A daily puzzle has no rematch. There is a new one every day, and earlier days can be played too.";
  if (settings.opponent !== "friend" || rematch.id !== null) return undefined;
  if (leftBy !== null) return `${names[leftBy]} has left this game. Start a new one, and invite them again.`;
  return ending === "cancelled" ? "This game was called off. Start a new one." : undefined;
}

/** A rematch begins at once, or against a friend when both have asked. */
export function offerRematch(state: CommonState, seat: Seat, newId: () => string): Result<CommonEvent[]> {
  const { offeredBy, id } = state.rematch;
  if (state.phase !== "ended" && !state.puzzle)
    return refuse("wrong-phase", "A rematch comes after the end. Finish this game first.");
  if (id !== null) return refuse("rematch-started", `The rematch has already begun: it is game ${id}.`);
  const obstacle = whyNoRematch(state);
  if (obstacle !== undefined) return refuse("wrong-phase", obstacle);
  if (offeredBy === seat) {
    return refuse(
      "rematch-pending",
      `You have asked already. Wait for ${state.names[other(seat)]} to agree.`,
    );
  }
  const offer: CommonEvent = { type: "rematchOffered", seat };
  if (state.settings.opponent !== "friend") return accept([offer, { type: "rematchStarted", id: newId() }]);

  return accept(offeredBy === null ? [offer] : [offer, { type: "rematchStarted", id: newId() }]);
}
