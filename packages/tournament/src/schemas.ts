import { BATTLESHIP_LEVELS, SEATS } from "@gridplay/core";
import { newGameSchema } from "@gridplay/host";
import { watchedGame } from "@gridplay/host/answers";
import * as z from "zod/mini";
import {
  type Boards,
  type Decision,
  FORMATS,
  GAME_STATUSES,
  MAX_SWISS_ROUNDS,
  type NewTournament,
  PLAYER_STATUSES,
  TOURNAMENT_PHASES,
  type Tournament,
} from "./tournament.ts";

/* What a server takes and tells of a tournament, as schemas: they check requests, and make the OpenAPI document. */

/** A level of the computer, in either game. */
export const level = z.enum(BATTLESHIP_LEVELS);

/** A {@link NewTournament}. */
export const newTournament = z.strictObject({
  name: z.string(),
  format: z.enum(FORMATS),
  rounds: z.optional(z.int().check(z.gte(1), z.lte(MAX_SWISS_ROUNDS))),
  settings: newGameSchema,
}) satisfies z.ZodMiniType<NewTournament>;

/** A {@link Decision}. */
export const decision = z.strictObject({
  round: z.int(),
  board: z.int(),
  // Not `nullable`, whose refusal would not name null among the choices.
  winner: z.literal([...SEATS, null]),
}) satisfies z.ZodMiniType<Decision>;

/** One line of the standings. */
export const standing = z.object({
  rank: z.int(),
  name: z.string(),
  points: z.number(),
  tieBreak: z.number(),
  wins: z.int(),
  draws: z.int(),
  losses: z.int(),
  byes: z.int(),
  level: z.nullable(level),
  status: z.enum(PLAYER_STATUSES),
});

/** A game of a tournament. */
export const tournamentGame = z.object({
  round: z.int(),
  board: z.int(),
  names: z.tuple([z.string(), z.string()]),
  status: z.enum(GAME_STATUSES),
  winner: z.nullable(z.literal(SEATS)),
  watch: z.string(),
});

/** A {@link Tournament}. */
export const tournament = z.object({
  code: z.string(),
  version: z.int(),
  name: z.string(),
  format: z.enum(FORMATS),
  settings: newGameSchema,
  phase: z.enum(TOURNAMENT_PHASES),
  round: z.int(),
  rounds: z.int(),
  endedEarly: z.boolean(),
  standings: z.array(standing),
  games: z.array(tournamentGame),
  byes: z.array(z.object({ round: z.int(), name: z.string(), points: z.number() })),
  walkovers: z.array(z.object({ round: z.int(), name: z.string(), opponent: z.string() })),
  game: z.optional(z.nullable(z.string())),
  you: z.optional(
    z.object({ name: z.nullable(z.string()), organiser: z.boolean(), moved: z.optional(z.literal(true)) }),
  ),
  address: z.optional(z.string()),
}) satisfies z.ZodMiniType<Tournament>;

/** The {@link Boards} of a round. */
export const boards = z.object({
  round: z.int(),
  boards: z.array(z.object({ board: z.int(), watch: z.string(), ...watchedGame.shape })),
}) satisfies z.ZodMiniType<Boards>;
