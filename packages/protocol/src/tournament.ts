import {
  BATTLESHIP_LEVELS,
  type BattleshipLevel,
  type GameName,
  type Pair,
  SEATS,
  type Seat,
  type TypeOf,
} from "@gridplay/core";
import * as z from "zod/mini";
import { watchedGameSchema } from "./formats/answers.ts";
import { newGameSchema } from "./formats/requests.ts";
import type { WatchedGame } from "./host.ts";

/* What a server takes and tells of a tournament. */

/** How players are paired: each with every other, or in each round with someone who is doing as well. */
export const PAIRING_FORMATS = ["round-robin", "swiss"] as const;
/** One of {@link PAIRING_FORMATS}. */
export type Format = (typeof PAIRING_FORMATS)[number];

/** The stages of a tournament. Players join while it is `waiting`. */
export const TOURNAMENT_PHASES = ["waiting", "playing", "ended"] as const;

/** How a game stands. One that is `void` gives nobody a point: neither player turned up, or it was cut short. */
export const GAME_STATUSES = ["playing", "won", "drawn", "void"] as const;

/** Whether a player is still paired. */
export const PLAYER_STATUSES = ["in", "left", "removed"] as const;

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

/** The game that is played, with the settings of a game against a friend. */
export type TournamentSettings = {
  [Game in GameName]: { readonly game: Game } & TypeOf<"options", Game>;
}[GameName];

/** A tournament to host. */
export interface NewTournament {
  readonly name: string;
  readonly format: Format;
  /** For `swiss` alone. If left out, enough for one player to come out on top. */
  readonly rounds?: number | undefined;
  readonly settings: TournamentSettings;
}

/** One line of the standings. */
export interface Standing {
  /** From 1. Players who are tied share one. */
  readonly rank: number;
  readonly name: string;
  readonly points: number;
  /** Ranks players with equal points; `describeTieBreak` says how. */
  readonly tieBreak: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly byes: number;
  /** Null for anyone but the computer. */
  readonly level: BattleshipLevel | null;
  readonly status: (typeof PLAYER_STATUSES)[number];
}

/** A game of a tournament. */
export interface TournamentGame {
  readonly round: number;
  /** Its number in its round, from 1. */
  readonly board: number;
  /** By seat: the first moves first. */
  readonly names: Pair<string>;
  readonly status: (typeof GAME_STATUSES)[number];
  /** An index into `names`; null unless the game is `won`. */
  readonly winner: Seat | null;
  /** The code with which anyone can watch it. */
  readonly watch: string;
}

/** A round in which a player has no opponent. */
export interface Bye {
  readonly round: number;
  readonly name: string;
  readonly points: number;
}

/** A win without a game, against someone who has left a round robin. */
export interface Walkover {
  readonly round: number;
  readonly name: string;
  readonly opponent: string;
}

/** A tournament as anyone sees it, and with a token as one player does. */
export interface Tournament {
  readonly code: string;
  /** It rises with every change. */
  readonly version: number;
  readonly name: string;
  readonly format: Format;
  readonly settings: TournamentSettings;
  readonly phase: (typeof TOURNAMENT_PHASES)[number];
  /** The round under way or played last; 0 before the first. */
  readonly round: number;
  /** How many there are to be. While players join, it is for as many as have. */
  readonly rounds: number;
  /** Whether it stopped before its last round was played out. */
  readonly endedEarly: boolean;
  /** The best first. Before the start, in the order of joining. */
  readonly standings: readonly Standing[];
  readonly games: readonly TournamentGame[];
  readonly byes: readonly Bye[];
  readonly walkovers: readonly Walkover[];
  /** With a token: the id of that player's game, while it is being played. */
  readonly game?: string | null;
  /** With a token: that player's name if they have joined, whether they organise, and whether they have moved to another device. */
  readonly you?: { readonly name: string | null; readonly organiser: boolean; readonly moved?: true };
  /** The address for links, if the server knows a better one than the caller has used. */
  readonly address?: string;
}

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

/** The organiser's decision on a game that is still being played. */
export interface Decision {
  readonly round: number;
  readonly board: number;
  /** Null is a draw. */
  readonly winner: Seat | null;
}

/** A game of the present round, as a spectator sees it. */
export interface LiveBoard extends WatchedGame, Pick<TournamentGame, "board" | "watch"> {}

/** The boards of the present round that the caller has not seen as they are now. */
export interface Boards {
  readonly round: number;
  readonly boards: readonly LiveBoard[];
}

/** Which boards the caller has, and how long to wait for one to change. */
export interface BoardsQuery extends Pick<TournamentQuery, "wait" | "signal"> {
  readonly round?: number | undefined;
  /** The version of each board of that round, from board 1 on. */
  readonly seen?: readonly number[] | undefined;
}

/* What a server takes and tells of a tournament, as schemas: they check requests, and make the OpenAPI document. */

/** A level of the computer, in either game. */
export const levelSchema = z.enum(BATTLESHIP_LEVELS);

/** A {@link NewTournament}. */
export const newTournamentSchema = z.strictObject({
  name: z.string(),
  format: z.enum(PAIRING_FORMATS),
  rounds: z.optional(z.int().check(z.gte(1), z.lte(MAX_SWISS_ROUNDS))),
  settings: newGameSchema,
}) satisfies z.ZodMiniType<NewTournament>;

/** A {@link Decision}. */
export const decisionSchema = z.strictObject({
  round: z.int(),
  board: z.int(),
  // Not `nullable`, whose refusal would not name null among the choices.
  winner: z.literal([...SEATS, null]),
}) satisfies z.ZodMiniType<Decision>;

/** One line of the standings. */
export const standingSchema = z.object({
  rank: z.int(),
  name: z.string(),
  points: z.number(),
  tieBreak: z.number(),
  wins: z.int(),
  draws: z.int(),
  losses: z.int(),
  byes: z.int(),
  level: z.nullable(levelSchema),
  status: z.enum(PLAYER_STATUSES),
});

/** A game of a tournament. */
export const tournamentGameSchema = z.object({
  round: z.int(),
  board: z.int(),
  names: z.tuple([z.string(), z.string()]),
  status: z.enum(GAME_STATUSES),
  winner: z.nullable(z.literal(SEATS)),
  watch: z.string(),
});

/** A {@link Tournament}. */
export const tournamentSchema = z.object({
  code: z.string(),
  version: z.int(),
  name: z.string(),
  format: z.enum(PAIRING_FORMATS),
  settings: newGameSchema,
  phase: z.enum(TOURNAMENT_PHASES),
  round: z.int(),
  rounds: z.int(),
  endedEarly: z.boolean(),
  standings: z.array(standingSchema),
  games: z.array(tournamentGameSchema),
  byes: z.array(z.object({ round: z.int(), name: z.string(), points: z.number() })),
  walkovers: z.array(z.object({ round: z.int(), name: z.string(), opponent: z.string() })),
  game: z.optional(z.nullable(z.string())),
  you: z.optional(
    z.object({ name: z.nullable(z.string()), organiser: z.boolean(), moved: z.optional(z.literal(true)) }),
  ),
  address: z.optional(z.string()),
}) satisfies z.ZodMiniType<Tournament>;

/** The {@link Boards} of a round. */
export const boardsSchema = z.object({
  round: z.int(),
  boards: z.array(z.object({ board: z.int(), watch: z.string(), ...watchedGameSchema.shape })),
}) satisfies z.ZodMiniType<Boards>;
