import { flagSchema, newGameSchema, other, type Pair, perSeat, rulingSchema, SEATS } from "@gridplay/core";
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
  /** The organiser has given them their name, so they cannot change it. */
  isRenamed: flagSchema,
});

const game = z.object({
  id: z.string(),
  watch: z.string(),
  /** Indexes into `entrants`. */
  players: z.readonly(z.tuple([z.int(), z.int()])),
  /** How it is to be ended, unless it ends by itself first. */
  ruling: outcome,
  /** Why. It goes if the game does end by itself. */
  cause: z.optional(rulingSchema),
  outcome,
  forfeit: flagSchema,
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
  /** That list's name, unless it is the built-in one. */
  listName: z.optional(z.string()),
  /** The number of rounds, if the organiser has chosen one or a latecomer has joined. */
  length: z.nullable(z.int()),
  organiser: z.string(),
  /** The first organiser. It stays in their quota, or handing it over would be a way round that. */
  maker: z.string(),
  /** When it last changed, or was last found to have had a move in its games. */
  activeAt: z.number(),
  /** Such a tournament keeps its standings, in which unplayed rounds count for nothing and a removed player has their place. */
  endedInFormat1: flagSchema,
  phase: z.enum(TOURNAMENT_PHASES),
  endedEarly: z.boolean(),
  isPaused: flagSchema,
  /** It is gone for everyone, and is dropped once its games have been told. */
  isDeleted: flagSchema,
  /** Its games may lack their round, a new name or a correction. */
  isAheadOfGames: flagSchema,
  /** How many names and results the organiser has changed. */
  edits: z._default(z.int(), 0),
  /** From the start on, each keeps their number. */
  entrants: list(entrant),
  rounds: list(round),
  /** Each player's latest handover key, as a hash. */
  offers: list(z.object({ player: z.string(), hash: z.string() })),
  /** The latest players who have handed their place to another device. */
  moved: list(z.string()),
  /** The latest players who were removed before the start, and so are no entrants. */
  banned: z._default(list(z.object({ player: z.string(), name: z.string() })), []),
  /** Those who have taken it off their lists after its end. */
  unlisted: z._default(list(z.string()), []),
});

/** All that is true of a tournament. It stays on the server, since it holds the players' ids. */
export type TournamentState = Readonly<z.infer<typeof stateSchema>>;
/** Someone who has joined, or a computer. */
export type Entrant = Readonly<z.infer<typeof entrant>>;
/** A game of a round. */
export type RoundGame = Readonly<z.infer<typeof game>>;
/** A round, with its games' ids. */
type StoredRound = Readonly<z.infer<typeof round>>;

/** Format 1 did not say from whom a round robin's free point came, or why it had ruled on a game. */
function fromFormat1(state: TournamentState): TournamentState {
  const { format, phase, entrants } = state;
  const causeOf = ({ ruling, outcome, players }: RoundGame): RoundGame["cause"] => {
    if (ruling === null || (outcome ?? ruling) !== ruling) return undefined;
    if (typeof ruling !== "number") return ruling === "void" ? "stopped" : "decided";
    const { status } = entrantAt(state, players[other(ruling)]);
    return status === "left" || status === "removed" ? status : "decided";
  };
  const hasWalkovers = format === "round-robin" && phase !== "ended";
  const rounds = state.rounds.map(({ isOpen, games, byes }, index) => ({
    isOpen,
    games: games.map((each) => ({ ...each, cause: causeOf(each) })),
    byes: hasWalkovers ? byes.map(({ player }) => byeOf(entrants.length, index, player)) : byes,
  }));
  return { ...state, rounds, isAheadOfGames: true, ...(phase === "ended" && { endedInFormat1: true }) };
}

/** A stored document of any format, in today's. */
export function parseState(document: unknown): TournamentState {
  const saved: Record<string, unknown> = Object(document);
  if (saved.documentFormat === 1)
    return fromFormat1(parseState({ ...saved, documentFormat: 2, maker: saved.organiser, activeAt: 0 }));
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

/** Whether there is anything left for a server to do. */
export function isRunning({ phase, isAheadOfGames, isDeleted }: TournamentState): boolean {
  return phase === "playing" || Boolean(isAheadOfGames || isDeleted);
}

/** The players who have it on their lists. */
export function membersOf({ organiser, entrants, unlisted, isDeleted }: TournamentState): string[] {
  const all = new Set([organiser, ...entrants.flatMap(({ player }) => player ?? [])]);
  return isDeleted ? [] : [...all].filter((player) => !unlisted.includes(player));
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
