import { doc, GAMES, type Infer, namedObject, pairingSchema, WANTS } from "@gridplay/core";
import * as z from "zod/mini";
import { standingSchema, tournamentSchema } from "./tournament.ts";

/* What a server tells a player of all that may need them there. */

/** The most tournaments in an overview. */
export const MOST_LISTED_TOURNAMENTS = 20;

const clock = doc(z.nullable(z.int()), "The seconds for each move.");

const sharedGameSchema = z.object({
  id: z.string(),
  version: z.int(),
  game: z.enum(GAMES),
  opponent: doc(z.string(), "Their name."),
  wants: doc(z.nullable(z.enum(WANTS)), "What it waits for from you. `rematch` is a yes or no to one."),
  deadline: doc(z.nullable(z.string()), "Of the present move or set-up, in ISO 8601."),
  clock,
  tournament: z.optional(pairingSchema),
});
/** A game with another person, in brief. */
export interface SharedGame extends Infer<typeof sharedGameSchema> {}

const { code, name, phase, paused, round, rounds } = tournamentSchema.shape;

const listedTournamentSchema = z.object({
  ...{ code, name, phase, paused, round, rounds, clock },
  organiser: doc(z.boolean(), "Whether you are."),
  standing: doc(z.optional(standingSchema), "Yours, if you have joined."),
});
/** One of a player's tournaments, in brief. */
export interface ListedTournament extends Infer<typeof listedTournamentSchema> {}

export const overviewSchema = namedObject("Overview", "Your games with other people, and your tournaments.", {
  version: doc(z.int(), "It differs after any change, and may be lower."),
  serverTime: doc(z.string(), "In ISO 8601, to count down from."),
  games: doc(z.array(sharedGameSchema), "Those that run, and those in which a rematch waits for an answer."),
  tournaments: doc(
    z.array(listedTournamentSchema),
    `Up to ${MOST_LISTED_TOURNAMENTS} that you organise or have joined: the running ones first, and then the latest.`,
  ),
});
export interface Overview extends Infer<typeof overviewSchema> {}
