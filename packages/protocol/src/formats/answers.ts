import type { Hint } from "@gridplay/core";
import { GAMES, type GameName, type ScoreTable, type SeenEvent, type Stats } from "@gridplay/core";
import { PARTS_OF_SPEECH } from "@gridplay/dictionary/meanings";
import * as z from "zod/mini";
import { BATTLESHIP_ANSWERS } from "../battleship/answers.ts";
import { highScoreSchema } from "../battleship/formats.ts";
import type {
  Game,
  GamePage,
  GameRecord,
  GameReview,
  Invitation,
  ProgressReport,
  Update,
  WatchedGame,
  WatchedUpdate,
  WordVerdict,
} from "../host.ts";
import { MYSCRABBLE_ANSWERS } from "../myscrabble/answers.ts";
import { notices } from "./answer-parts.ts";
import { ofEveryGame, seat } from "./parts.ts";
import { resultSchema } from "./results.ts";
import { entrySchema, eventSchemas, recordSchema } from "./saved.ts";

/* What a host answers, as schemas: the source of the OpenAPI document's answers. */

/** Apart from the games' other formats, since only a server needs them and the page should not load them. */
const ANSWERS = {
  battleship: BATTLESHIP_ANSWERS,
  myscrabble: MYSCRABBLE_ANSWERS,
} satisfies Record<GameName, Record<"view" | "spectatorView" | "stats" | "hint" | "review", z.ZodMiniType>>;

export const gameSchema = z.object({
  id: z.string(),
  version: z.int(),
  view: z.discriminatedUnion(
    "game",
    ofEveryGame((name) => ANSWERS[name].view),
  ),
  serverTime: z.optional(z.string()),
  invite: z.optional(z.string()),
  notices,
}) satisfies z.ZodMiniType<Game>;

export const eventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("created"), game: z.enum(GAMES) }),
  z.object({ type: z.literal("preparing"), seat }),
  ...eventSchemas,
]) satisfies z.ZodMiniType<SeenEvent>;

export const updateSchema = z.object({
  ...gameSchema.shape,
  events: z.array(eventSchema),
}) satisfies z.ZodMiniType<Update>;

export const watchedGameSchema = z.object({
  version: z.int(),
  view: z.discriminatedUnion(
    "game",
    ofEveryGame((name) => ANSWERS[name].spectatorView),
  ),
  serverTime: gameSchema.shape.serverTime,
}) satisfies z.ZodMiniType<WatchedGame>;

export const watchedUpdateSchema = z.object({
  ...watchedGameSchema.shape,
  events: z.array(eventSchema),
}) satisfies z.ZodMiniType<WatchedUpdate>;

export const listedGameSchema = z.object({ ...gameSchema.shape, updatedAt: z.string() });

export const gamePageSchema = z.object({
  games: z.array(listedGameSchema),
  unreadable: z.array(z.object({ id: z.string(), problem: z.string() })),
  next: z.nullable(z.string()),
}) satisfies z.ZodMiniType<GamePage>;

export const statsSchema = z.discriminatedUnion(
  "game",
  ofEveryGame((name) => ANSWERS[name].stats),
) satisfies z.ZodMiniType<Stats>;

export const hintSchema = z.discriminatedUnion(
  "game",
  ofEveryGame((name) => ANSWERS[name].hint),
) satisfies z.ZodMiniType<Hint>;

export const reviewSchema = z.discriminatedUnion(
  "game",
  ofEveryGame((name) => ANSWERS[name].review),
) satisfies z.ZodMiniType<GameReview>;

export const gameRecordSchema = z.object({
  ...recordSchema.shape,
  entries: z.array(entrySchema),
}) satisfies z.ZodMiniType<GameRecord>;

export const scoreTableSchema = z.object({
  settings: highScoreSchema.shape.settings,
  scores: z.array(highScoreSchema),
}) satisfies z.ZodMiniType<ScoreTable>;

export const wordVerdictSchema = z.object({
  word: z.string(),
  valid: z.boolean(),
  score: z.int(),
  definition: z.nullable(
    z.object({ meaning: z.string(), partOfSpeech: z.enum(PARTS_OF_SPEECH), base: z.optional(z.string()) }),
  ),
}) satisfies z.ZodMiniType<WordVerdict>;

export const progressSchema = z.object({
  today: z.string(),
  games: z.int(),
  streak: z.object({ days: z.int(), longest: z.int() }),
  puzzles: z.array(z.object({ game: z.enum(GAMES), result: z.nullable(resultSchema) })),
  records: z.array(
    z.object({ game: z.enum(GAMES), opponent: z.string(), won: z.int(), lost: z.int(), drawn: z.int() }),
  ),
  trends: z.array(
    z.object({
      game: z.enum(GAMES),
      puzzles: z.boolean(),
      points: z.array(z.object({ date: z.string(), games: z.int(), value: z.number() })),
    }),
  ),
  bestWords: z.array(
    z.object({
      word: z.string(),
      score: z.int(),
      date: z.string(),
      definition: wordVerdictSchema.shape.definition,
    }),
  ),
}) satisfies z.ZodMiniType<ProgressReport>;

export const invitationSchema = z.object({
  game: z.enum(GAMES),
  settings: z.union(ofEveryGame((name) => ANSWERS[name].view.shape.settings)),
  from: z.string(),
}) satisfies z.ZodMiniType<Invitation>;
