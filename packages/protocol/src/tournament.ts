import {
  ALL_LEVELS,
  between,
  doc,
  flagSchema,
  type Infer,
  named,
  namedObject,
  newGameSchema,
  pairOf,
  SEATS,
  seatSchema,
} from "@gridplay/core";
import * as z from "zod/mini";
import { watchedGameSchema } from "./host.ts";

/* What a server takes and tells of a tournament. */

/** How players are paired: each with every other, or in each round with someone who is doing as well. */
export const PAIRING_FORMATS = ["round-robin", "swiss"] as const;
/** One of {@link PAIRING_FORMATS}. */
export type Format = (typeof PAIRING_FORMATS)[number];

/** The stages of a tournament. */
export const TOURNAMENT_PHASES = ["waiting", "playing", "ended"] as const;

/** Only a player who is `in` is paired. One is `away` after losing on time without a move. */
export const PLAYER_STATUSES = ["in", "away", "left", "removed"] as const;

/** The fewest players with whom a tournament starts. */
export const MIN_PLAYERS = 2;
/** Why one with fewer cannot. */
export const TOO_FEW_PLAYERS = `It takes ${MIN_PLAYERS} players to start. Share the link, or add a computer.`;
/** The most players, computers included. */
export const MAX_PLAYERS = 64;
/** The most computers among them. */
export const MAX_COMPUTERS = 16;
/** The most rounds of a Swiss tournament. */
export const MAX_SWISS_ROUNDS = 20;
/** The most characters in a tournament's name. */
export const MAX_TITLE_LENGTH = 60;

/** A level of the computer, in either game. */
export const levelSchema = z.enum(ALL_LEVELS);

export const newTournamentSchema = named(
  "NewTournament",
  "A tournament to host.",
  z.strictObject({
    name: z.string(),
    format: z.enum(PAIRING_FORMATS),
    rounds: doc(
      z.optional(between(1, MAX_SWISS_ROUNDS)),
      "For `swiss` alone. If left out, enough for one player to come out on top.",
    ),
    settings: doc(
      newGameSchema,
      "Those of a game against a friend, without `opponent` and `names`. Give a `clock`, so that nobody can hold a round up.",
    ),
  }),
);
export interface NewTournament extends Infer<typeof newTournamentSchema> {}

/** The organiser's decision on a game. */
export const decisionSchema = z.strictObject({
  round: z.int(),
  board: z.int(),
  // Not `nullable`, whose refusal would not name null among the choices.
  winner: doc(z.literal([...SEATS, null]), "Null is a draw."),
});
export interface Decision extends Infer<typeof decisionSchema> {}

/** What the organiser changes about a player. */
export const playerChangeSchema = z.strictObject({
  name: doc(z.optional(z.string()), "Their new name."),
  removed: doc(z.optional(z.literal(false)), "Lets a player whom you have removed join again."),
});
export interface PlayerChange extends Infer<typeof playerChangeSchema> {}

export const standingSchema = namedObject("Standing", "One line of the standings.", {
  rank: doc(z.int(), "From 1. Players who are tied share one, and those who were removed come last."),
  name: z.string(),
  points: doc(z.number(), "1 for a win, and a half for a draw."),
  tieBreak: doc(
    z.number(),
    "Ranks players with equal points: Buchholz in `swiss`, with the player's own points for each unplayed round, and Sonneborn-Berger in a `round-robin`. Then the games between those still level decide.",
  ),
  wins: z.int(),
  draws: z.int(),
  losses: z.int(),
  byes: z.int(),
  level: doc(z.nullable(levelSchema), "Null for anyone but the computer."),
  status: doc(
    z.enum(PLAYER_STATUSES),
    "Only those who are `in` are paired. One is `away` after losing on time without a move, until they join again.",
  ),
});
export interface Standing extends Infer<typeof standingSchema> {}

const tournamentGameSchema = namedObject("TournamentGame", "A game of a tournament.", {
  round: z.int(),
  board: doc(z.int(), "Its number in its round, from 1."),
  names: doc(pairOf(z.string()), "By seat: the first moves first."),
  status: doc(
    z.enum(["playing", "won", "drawn", "void"]),
    "One that is `void` gives nobody a point: neither player turned up, or the tournament ended first.",
  ),
  winner: doc(z.nullable(seatSchema), "An index into `names`; null unless the game is `won`."),
  decided: doc(flagSchema, "Present if the organiser gave it its result, which they can correct."),
  watch: doc(z.string(), "The code with which anyone can watch it."),
});
export interface TournamentGame extends Infer<typeof tournamentGameSchema> {}

export const tournamentSchema = namedObject("Tournament", "A tournament as it stands.", {
  code: z.string(),
  version: doc(z.int(), "It rises with every change."),
  name: z.string(),
  format: z.enum(PAIRING_FORMATS),
  settings: newGameSchema,
  wordList: doc(z.optional(z.string()), "The name of its games' word list, unless that is the built-in one."),
  phase: doc(z.enum(TOURNAMENT_PHASES), "It is `waiting` until the organiser starts it."),
  paused: doc(flagSchema, "Present while the organiser holds the next round back."),
  round: doc(z.int(), "The one under way or played last; 0 before the first."),
  rounds: doc(z.int(), "How many there are to be. While players join, it is for as many as have."),
  endedEarly: doc(z.boolean(), "Whether it stopped before its last round was played out."),
  edits: doc(
    z.optional(z.int()),
    "How many names and results the organiser has changed, if any. When it rises, earlier rounds have changed too.",
  ),
  standings: doc(z.array(standingSchema), "The best first. Before the start, in the order of joining."),
  games: z.array(tournamentGameSchema),
  byes: doc(
    z.array(z.object({ round: z.int(), name: z.string(), points: z.number() })),
    "The rounds in which a player had no opponent.",
  ),
  walkovers: doc(
    z.array(z.object({ round: z.int(), name: z.string(), opponent: z.string() })),
    "The rounds of a `round-robin` that `name` won without a game, since `opponent` was not `in`.",
  ),
  game: doc(z.optional(z.nullable(z.string())), "With a token: the id of your running game, or else null."),
  you: doc(
    z.optional(
      z.object({
        name: z.nullable(z.string()),
        organiser: z.boolean(),
        moved: flagSchema,
        removed: flagSchema,
      }),
    ),
    "With a token: your `name` if you have joined, whether you are the `organiser`, and whether you have `moved` to another device or been `removed`.",
  ),
  removed: doc(z.optional(z.array(z.string())), "For the organiser: those who may not join again."),
  address: doc(z.optional(z.string()), "The address for links, if there is a better one than you have used."),
});
export interface Tournament extends Infer<typeof tournamentSchema> {}

type Stage = Pick<Tournament, "phase" | "round" | "rounds">;

/** Whether a round is still to begin. Until then a Swiss tournament takes latecomers, and any takes a player back. */
export function hasRoundsToCome({ phase, round, rounds }: Stage): boolean {
  return phase === "waiting" || (phase === "playing" && round < rounds);
}

/** Why someone new cannot join; undefined if they can. */
export function whyTooLate(tournament: Stage & Pick<Tournament, "format">): string | undefined {
  const { format, phase } = tournament;
  if (phase === "waiting" || (format === "swiss" && hasRoundsToCome(tournament))) return undefined;
  const begun = format === "swiss" ? "has begun its last round" : "has begun";
  return `This tournament ${phase === "ended" ? "is over" : begun}, so it is too late to join. You can still watch.`;
}

/** What a removed player is told. */
export const REMOVED = "The organiser has removed you. You can still watch, and join again if they allow it.";

const { board, watch } = tournamentGameSchema.shape;

export const boardsSchema = namedObject("Boards", "The present round's games.", {
  round: z.int(),
  boards: doc(
    z.array(z.object({ board, watch, ...watchedGameSchema.shape })),
    "Those that you have not seen as they are now.",
  ),
});
export interface Boards extends Infer<typeof boardsSchema> {}

/** A game of the present round, as a spectator sees it. */
export type LiveBoard = Boards["boards"][number];

/** How long to wait for a change, and which games to tell. */
export interface TournamentQuery {
  /** The version that the caller has. */
  readonly after?: number | undefined;
  /** Seconds to wait while it is still at that version. */
  readonly wait?: number | undefined;
  /** Leaves out the games, byes and walkovers of the rounds before this one. */
  readonly fromRound?: number | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** Which boards the caller has, and how long to wait for one to change. */
export interface BoardsQuery extends Pick<TournamentQuery, "wait" | "signal"> {
  readonly round?: number | undefined;
  /** The version of each board of that round, from board 1 on. */
  readonly seen?: readonly number[] | undefined;
}
