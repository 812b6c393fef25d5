import type { Hint } from "@gridplay/ai";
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
  WordVerdict,
} from "../host.ts";
import { MYSCRABBLE_ANSWERS } from "../myscrabble/answers.ts";
import type { WatchedGame, WatchedUpdate } from "../spectator.ts";
import { notices } from "./answer-parts.ts";
import { ofEveryGame, seat } from "./parts.ts";
import { resultSchema } from "./results.ts";
import { entrySchema, eventSchemas, recordSchema } from "./saved.ts";

/* What a host answers, as schemas: the source of the OpenAPI document's answers. */

export * from "../battleship/answers.ts";
export * from "../myscrabble/answers.ts";
export { notice } from "./answer-parts.ts";
export { resultSchema as result } from "./results.ts";

/** Apart from the games' other formats, since only a server needs them and the page should not load them. */
const ANSWERS = {
  battleship: BATTLESHIP_ANSWERS,
  myscrabble: MYSCRABBLE_ANSWERS,
} satisfies Record<GameName, Record<"view" | "spectatorView" | "stats" | "hint" | "review", z.ZodMiniType>>;

export const game = z.object({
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

export const event = z.discriminatedUnion("type", [
  z.object({ type: z.literal("created"), game: z.enum(GAMES) }),
  z.object({ type: z.literal("preparing"), seat }),
  ...eventSchemas,
]) satisfies z.ZodMiniType<SeenEvent>;

export const update = z.object({ ...game.shape, events: z.array(event) }) satisfies z.ZodMiniType<Update>;

export const watchedGame = z.object({
  version: z.int(),
  view: z.discriminatedUnion(
    "game",
    ofEveryGame((name) => ANSWERS[name].spectatorView),
  ),
  serverTime: game.shape.serverTime,
}) satisfies z.ZodMiniType<WatchedGame>;

export const watchedUpdate = z.object({
  ...watchedGame.shape,
  events: z.array(event),
}) satisfies z.ZodMiniType<WatchedUpdate>;

export const listedGame = z.object({ ...game.shape, updatedAt: z.string() });

export const gamePage = z.object({
  games: z.array(listedGame),
  unreadable: z.array(z.object({ id: z.string(), problem: z.string() })),
  next: z.nullable(z.string()),
}) satisfies z.ZodMiniType<GamePage>;

export const stats = z.discriminatedUnion(
  "game",
  ofEveryGame((name) => ANSWERS[name].stats),
) satisfies z.ZodMiniType<Stats>;

export const hint = z.discriminatedUnion(
  "game",
  ofEveryGame((name) => ANSWERS[name].hint),
) satisfies z.ZodMiniType<Hint>;

export const review = z.discriminatedUnion(
  "game",
  ofEveryGame((name) => ANSWERS[name].review),
) satisfies z.ZodMiniType<GameReview>;

export const record = z.object({
  ...recordSchema.shape,
  entries: z.array(entrySchema),
}) satisfies z.ZodMiniType<GameRecord>;

export const scoreTable = z.object({
  settings: highScoreSchema.shape.settings,
  scores: z.array(highScoreSchema),
}) satisfies z.ZodMiniType<ScoreTable>;

export const wordVerdict = z.object({
  word: z.string(),
  valid: z.boolean(),
  score: z.int(),
  definition: z.nullable(
    z.object({ meaning: z.string(), partOfSpeech: z.enum(PARTS_OF_SPEECH), base: z.optional(z.string()) }),
  ),
}) satisfies z.ZodMiniType<WordVerdict>;

export const progress = z.object({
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
      definition: wordVerdict.shape.definition,
    }),
  ),
}) satisfies z.ZodMiniType<ProgressReport>;

export const invitation = z.object({
  game: z.enum(GAMES),
  settings: z.union(ofEveryGame((name) => ANSWERS[name].view.shape.settings)),
  from: z.string(),
}) satisfies z.ZodMiniType<Invitation>;
