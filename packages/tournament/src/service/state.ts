import { newGameSchema, type Pair, perSeat, SEATS } from "@gridplay/core";
import {
  HostError,
  levelSchema,
  PAIRING_FORMATS,
  PLAYER_STATUSES,
  TOURNAMENT_PHASES,
} from "@gridplay/protocol";
import * as z from "zod/mini";
import { byeOf } from "../rules/round-robin.ts";

/** The version of the stored document. */
export const TOURNAMENT_FORMAT = 2;

const list = <Item extends z.ZodMiniType>(item: Item) => z.readonly(z.array(item));
const outcome = z.nullable(z.literal([...SEATS, "draw", "void"]));

const entrant = z.object({
  name: z.string(),
  /** The id of the server's player; null for the computer. */
  player: z.nullable(z.string()),
  level: z.nullable(levelSchema),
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
  forfeit: z.optional(z.literal(true)),
});

const round = z.object({
  /** Whether its games exist. Until then nobody is told of it, and any server may make them. */
  isOpen: z.boolean(),
  games: list(game),
  byes: list(z.object({ player: z.int(), points: z.number(), opponent: z.optional(z.int()) })),
});

/** A tournament as it is stored. */
const stateSchema = z.object({
  documentFormat: z.literal(TOURNAMENT_FORMAT),
  name: z.string(),
  format: z.enum(PAIRING_FORMATS),
  settings: newGameSchema,
  /** The id of the word list that its games have, whichever the server is given later. */
  list: z.optional(z.string()),
  /** The number of rounds, if the organiser has chosen one. */
  length: z.nullable(z.int()),
  organiser: z.string(),
  /** The first organiser. It stays in their quota, or handing it over would be a way round that. */
  maker: z.string(),
  /** When it last changed, or was last found to have had a move in its games. */
  activeAt: z.number(),
  /** A Swiss tournament that ended in format 1 keeps its standings, in which unplayed rounds count for nothing. */
  plainBuchholz: z.boolean(),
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
type StoredRound = Readonly<z.infer<typeof round>>;

/** Format 1 did not say from whom a round robin's free point came. One that has ended stays as it was shown. */
function withWalkovers(state: TournamentState): TournamentState {
  if (state.format !== "round-robin" || state.phase === "ended") return state;
  const rounds = state.rounds.map((each, index) => ({
    ...each,
    byes: each.byes.map(({ player }) => byeOf(state.entrants.length, index, player)),
  }));
  return { ...state, rounds };
}

/** A stored document of any format, in today's. */
export function parseState(document: unknown): TournamentState {
  const saved: Record<string, unknown> = Object(document);
  if (saved.documentFormat === 1) {
    const plainBuchholz = saved.format === "swiss" && saved.phase === "ended";
    return withWalkovers(
      parseState({ ...saved, documentFormat: 2, maker: saved.organiser, activeAt: 0, plainBuchholz }),
    );
  }
  const parsed = stateSchema.safeParse(saved);
  if (parsed.success) return parsed.data;
  throw Number(saved.documentFormat) > TOURNAMENT_FORMAT
    ? new HostError("newer-format", "A newer Gridplay saved this tournament. Upgrade this server to open it.")
    : new HostError("damaged-game", "This tournament is damaged, and cannot be read. Host a new one.");
}

/** The entrant with a number that a game or a bye names. */
export function entrantAt({ entrants }: TournamentState, number: number): Entrant {
  const found = entrants[number];
  if (found === undefined) throw new RangeError(`The tournament has no entrant ${number}.`);
  return found;
}

/** The computer's level at each seat of a game that it holds. */
export function levelsAt(state: TournamentState, { players }: RoundGame): Pair<Entrant["level"]> {
  return perSeat((seat) => entrantAt(state, players[seat]).level);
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
