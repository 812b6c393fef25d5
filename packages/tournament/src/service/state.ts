import { SEATS } from "@gridplay/core";
import { newGameSchema } from "@gridplay/host";
import * as z from "zod/mini";
import { level } from "../schemas.ts";
import { FORMATS, PLAYER_STATUSES, TOURNAMENT_PHASES } from "../tournament.ts";

/** The version of the stored document. */
export const TOURNAMENT_FORMAT = 1;

const list = <Item extends z.ZodMiniType>(item: Item) => z.readonly(z.array(item));
const outcome = z.nullable(z.literal([...SEATS, "draw", "void"]));

const entrant = z.object({
  name: z.string(),
  /** The id of the server's player; null for the computer. */
  player: z.nullable(z.string()),
  level: z.nullable(level),
  status: z.enum(PLAYER_STATUSES),
});

const game = z.object({
  id: z.string(),
  watch: z.string(),
  /** Indexes into `entrants`. */
  players: z.readonly(z.tuple([z.int(), z.int()])),
  /** How it is to be ended, unless it ends by itself first. Once set, it stays. */
  ruling: outcome,
  outcome,
});

const round = z.object({
  /** Whether its games exist. Until then nobody is told of it, and any server may make them. */
  isOpen: z.boolean(),
  games: list(game),
  byes: list(z.object({ player: z.int(), points: z.number() })),
});

/** A tournament as it is stored. */
export const stateSchema = z.object({
  documentFormat: z.literal(TOURNAMENT_FORMAT),
  name: z.string(),
  format: z.enum(FORMATS),
  settings: newGameSchema,
  /** The number of rounds, if the organiser has chosen one. */
  length: z.nullable(z.int()),
  organiser: z.string(),
  phase: z.enum(TOURNAMENT_PHASES),
  endedEarly: z.boolean(),
  /** From the start on, their number and order stay. */
  entrants: list(entrant),
  rounds: list(round),
  /** Each player's latest handover key, as a hash. */
  offers: list(z.object({ player: z.string(), hash: z.string() })),
  /** The latest players who have handed their place to another device. */
  moved: list(z.string()),
});

/** All that is true of a tournament. It stays on the server, since it holds the players' ids. */
export type TournamentState = Readonly<z.infer<typeof stateSchema>>;
/** Someone who has joined, or a computer. */
export type Entrant = Readonly<z.infer<typeof entrant>>;
/** A game of a round. */
export type RoundGame = Readonly<z.infer<typeof game>>;
/** A round, with its games' ids. */
export type StoredRound = Readonly<z.infer<typeof round>>;

/** The entrant with a number that a game or a bye names. */
export function entrantAt({ entrants }: TournamentState, number: number): Entrant {
  const found = entrants[number];
  if (found === undefined) throw new RangeError(`The tournament has no entrant ${number}.`);
  return found;
}

/** The games whose results are still to come. */
export function gamesInPlay({ rounds }: TournamentState): RoundGame[] {
  const last = rounds.at(-1);
  return last?.isOpen ? last.games.filter((each) => each.outcome === null) : [];
}

/** The tournament with a change to its latest round. */
export function withLastRound(
  state: TournamentState,
  change: (last: StoredRound) => Partial<StoredRound>,
): TournamentState {
  const last = state.rounds.at(-1);
  return last ? { ...state, rounds: state.rounds.with(-1, { ...last, ...change(last) }) } : state;
}
