import * as z from "zod/mini";
import { type PuzzleBase, puzzleTrySchema } from "../daily.ts";
import { type Pair, seatSchema, tellApart } from "../players.ts";
import { newSecret } from "../random.ts";
import { between, doc, type Infer, pairOf, textUpTo } from "../schema.ts";

/** The stages of a game. `waiting` is for a friend to join; only Battleship has a `setup`. */
export type Phase = CommonView["phase"];

/** How a game can end: played out, given up, called off before it began, lost on time, or decided by an organiser. */
export const ENDINGS = ["finished", "resigned", "cancelled", "timeout", "ruling"] as const;
/** One of {@link ENDINGS}. */
export type Ending = (typeof ENDINGS)[number];

/** Why a tournament has ended a game: the organiser `decided` it, its loser `left` or was `removed`, or all was `stopped`. */
export const rulingSchema = z.enum(["decided", "left", "removed", "stopped"]);
export type Ruling = Infer<typeof rulingSchema>;

/** Where in its tournament a game is. */
export const pairingSchema = z.object({
  code: doc(z.optional(textUpTo(30)), "The tournament's. Only its players see it."),
  round: between(1, 100),
  rounds: between(1, 100),
});
export interface Pairing extends Infer<typeof pairingSchema> {}

const seatOrNull = z.nullable(seatSchema);

/** What every view has. */
export const commonViewSchema = z.object({
  phase: doc(z.enum(["waiting", "setup", "playing", "ended"]), "`waiting` is for a friend to join."),
  turn: doc(seatOrNull, "Null while nobody, or everybody, may move."),
  // A state knows no time, so the host fills this in.
  deadline: doc(z.nullable(z.string()), "When the time is up, in ISO 8601; null if no clock is running."),
  winner: doc(seatOrNull, "Null until the end, and after a draw."),
  ending: doc(z.nullable(z.enum(ENDINGS)), "`timeout` is by the clock, and `ruling` by its tournament."),
  ruling: doc(
    z.optional(rulingSchema),
    "Why: the organiser `decided` it, its loser `left` or was `removed`, or the tournament was `stopped`.",
  ),
  resignedBy: doc(seatOrNull, "Who gave the game up, quit it or called it off."),
  leftBy: doc(seatOrNull, "The friend who has deleted the game, so that there can be no rematch."),
  names: doc(pairOf(z.string()), "By seat."),
  hinted: doc(z.boolean(), "Whether a hint was asked for."),
  watched: doc(z.boolean(), "Whether the game has a link for spectators."),
  restored: doc(
    z.boolean(),
    "Whether it goes on from a backup, or from before moves that could not be saved. Its secrets may then be known, which makes it unranked.",
  ),
  inTournament: doc(z.boolean(), "Whether it is a game of a tournament. Giving up is then always a loss."),
  tournament: doc(z.optional(pairingSchema), "Its round there, unless the tournament has been deleted."),
  puzzle: doc(z.optional(puzzleTrySchema), "Only in a puzzle."),
  rematch: doc(
    z.object({ offeredBy: seatOrNull, id: z.nullable(z.string()), declinedBy: z.optional(seatSchema) }),
    "Who has asked for one, who has said no, and the new game once it has begun.",
  ),
});
export interface CommonView extends Infer<typeof commonViewSchema> {}

/** The `seat` of a player's view. */
export const ownSeatSchema = doc(seatSchema, "Yours. In a `hotseat` game, the one on turn.");

/** What both players know of any game. */
export interface GameStatus extends Omit<CommonView, "deadline"> {}

/** The part of a game's state that both games share. */
export interface CommonState extends GameStatus {
  readonly seed: string;
  readonly settings: {
    readonly opponent: string;
    readonly seeded: boolean;
    readonly clock: number | null;
    readonly daily: string | null;
  };
}

/** What a game is begun with, besides its settings. */
export interface Origin<Puzzle extends PuzzleBase = never> {
  /** The secret that all chance in the game flows from. */
  readonly seed: string;
  /** Whether the player chose the seed, and so may know what is to come. */
  readonly seeded: boolean;
  /** For a game that is a puzzle: that, and whether this try at it counts. */
  readonly attempt?: { readonly puzzle: Puzzle; readonly firstTry: boolean };
}

/** The origin of a game with the seed that a player has chosen, or else with a secret one. */
export function newOrigin(seed: string | number | undefined): Origin {
  return { seed: String(seed ?? newSecret()), seeded: seed !== undefined };
}

/** Where a game starts once both seats are taken. */
export type Opening = Pick<GameStatus, "phase" | "turn">;

/** What every game starts with. */
export function firstStatus(
  opponent: string,
  names: Pair<string>,
  opening: Opening,
): Omit<GameStatus, "puzzle"> {
  return {
    ...(opponent === "friend" ? { phase: "waiting", turn: null } : opening),
    names: tellApart(names),
    winner: null,
    ending: null,
    resignedBy: null,
    leftBy: null,
    hinted: false,
    watched: false,
    restored: false,
    inTournament: false,
    rematch: { offeredBy: null, id: null },
  };
}

/** The public part of a state, without its seed. */
export function commonViewOf(state: CommonState): CommonView {
  const { puzzle, ruling, tournament } = state;
  return {
    phase: state.phase,
    turn: state.turn,
    deadline: null,
    winner: state.winner,
    ending: state.ending,
    resignedBy: state.resignedBy,
    leftBy: state.leftBy,
    names: state.names,
    hinted: state.hinted,
    watched: state.watched,
    restored: state.restored,
    inTournament: state.inTournament,
    rematch: state.rematch,
    ...(ruling && { ruling }),
    ...(tournament && { tournament }),
    // A game's own puzzle may hold its answer.
    ...(puzzle && { puzzle: { par: puzzle.par, firstTry: puzzle.firstTry } }),
  };
}
