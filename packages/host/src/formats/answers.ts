import type { Hint, LetterStep, ShotStep } from "@gridplay/ai";
import {
  ENDINGS,
  GAMES,
  PHASES,
  type ScoreTable,
  SEATS,
  type SeenEvent,
  type Stats,
  type View,
} from "@gridplay/core";
import * as z from "zod/mini";
import type { Game, GamePage, GameRecord, GameReview, Update, WordVerdict } from "../host.ts";
import {
  battleshipSettingsSchema,
  entrySchema,
  eventSchemas,
  highScoreSchema,
  myScrabbleSettingsSchema,
  placementSchema,
  playSchema,
  recordSchema,
  shotSchema,
} from "./saved.ts";

/* What a host answers, as schemas: the source of the OpenAPI document's answers. */

const pair = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniTuple<[Item, Item], null> =>
  z.tuple([item, item]);

const seat = z.literal(SEATS);
const texts = z.array(z.string());
const chance = z.number().check(z.gte(0), z.lte(1));
const { letter, x, y, words } = playSchema.shape;

const progress = {
  seat,
  phase: z.enum(PHASES),
  turn: z.nullable(seat),
  winner: z.nullable(seat),
  ending: z.nullable(z.enum(ENDINGS)),
  names: pair(z.string()),
  hinted: z.boolean(),
  rematch: z.object({ offeredBy: z.nullable(seat), id: z.nullable(z.string()) }),
};

const hull = z.object({ ship: placementSchema.shape.ship, length: z.int() });

export const locatedShip = z.object({ ...hull.shape, life: z.int(), ...placementSchema.shape, cells: texts });
export const namedShip = z.object({ ...hull.shape, life: z.int() });

export const ownSea = z.object({
  grid: texts,
  ships: z.array(locatedShip),
  shots: z.array(shotSchema),
  ready: z.boolean(),
});
export const enemySea = z.object({ ...ownSea.shape, ships: z.array(z.union([locatedShip, namedShip])) });

export const battleshipView = z.object({
  game: z.literal("battleship"),
  settings: battleshipSettingsSchema,
  ...progress,
  fleet: z.array(hull),
  own: ownSea,
  enemy: enemySea,
}) satisfies z.ZodMiniType<View>;

export const myScrabbleView = z.object({
  game: z.literal("myscrabble"),
  settings: myScrabbleSettingsSchema,
  ...progress,
  wordList: z.object({ id: z.string(), name: z.string() }),
  board: texts,
  scores: pair(z.int()),
  racks: z.optional(pair(z.string())),
  moves: z.array(playSchema),
}) satisfies z.ZodMiniType<View>;

export const notice = z.object({ code: z.enum(["unsaved", "other-word-list"]), message: z.string() });
const notices = z.optional(z.array(notice));

export const game = z.object({
  id: z.string(),
  version: z.int(),
  view: z.discriminatedUnion("game", [battleshipView, myScrabbleView]),
  invite: z.optional(z.string()),
  notices,
}) satisfies z.ZodMiniType<Game>;

export const event = z.discriminatedUnion("type", [
  z.object({ type: z.literal("created"), game: z.enum(GAMES) }),
  z.object({ type: z.literal("preparing"), seat }),
  ...eventSchemas,
]) satisfies z.ZodMiniType<SeenEvent>;

export const update = z.object({ ...game.shape, events: z.array(event) }) satisfies z.ZodMiniType<Update>;

export const listedGame = z.object({ ...game.shape, updatedAt: z.string() });

export const gamePage = z.object({
  games: z.array(listedGame),
  unreadable: z.array(z.object({ id: z.string(), problem: z.string() })),
  next: z.nullable(z.string()),
}) satisfies z.ZodMiniType<GamePage>;

export const gunnery = z.object({
  name: z.string(),
  shots: z.int(),
  hits: z.int(),
  misses: z.int(),
  destroyed: z.int(),
  accuracy: z.nullable(chance),
  time: z.number(),
});

export const wordplay = z.object({
  name: z.string(),
  score: z.int(),
  moves: z.int(),
  words: z.int(),
  best: z.nullable(words.def.element),
  time: z.number(),
});

export const stats = z.discriminatedUnion("game", [
  z.object({ game: z.literal("battleship"), sides: pair(gunnery), time: z.number(), unranked: texts }),
  z.object({ game: z.literal("myscrabble"), sides: pair(wordplay), time: z.number() }),
]) satisfies z.ZodMiniType<Stats>;

const odds = {
  odds: z.array(z.array(chance)),
  method: z.enum(["exact", "sampled"]),
  approximate: z.boolean(),
};

export const hint = z.discriminatedUnion("game", [
  z.object({
    game: z.literal("battleship"),
    move: z.object({ type: z.literal("shoot"), at: z.string() }),
    chance,
    ...odds,
  }),
  z.object({
    game: z.literal("myscrabble"),
    move: z.object({ type: z.literal("place"), letter, x, y }),
    score: z.int(),
    words,
  }),
]) satisfies z.ZodMiniType<Hint>;

const step = { number: z.int(), cost: z.number(), luck: z.number(), comment: z.string() };

export const shotStep = z.object({
  ...step,
  shot: shotSchema,
  grid: texts,
  chance,
  best: z.object({ at: z.string(), chance }),
  ...odds,
}) satisfies z.ZodMiniType<ShotStep>;

export const letterStep = z.object({
  ...step,
  play: playSchema,
  board: texts,
  best: playSchema,
  gaveAway: z.nullable(playSchema),
}) satisfies z.ZodMiniType<LetterStep>;

const verdict = { costliest: z.array(z.int()), summary: texts, notices };

export const review = z.discriminatedUnion("game", [
  z.object({
    game: z.literal("battleship"),
    settings: battleshipSettingsSchema,
    seat,
    steps: z.array(shotStep),
    ...verdict,
  }),
  z.object({
    game: z.literal("myscrabble"),
    names: pair(z.string()),
    steps: z.array(letterStep),
    ...verdict,
  }),
]) satisfies z.ZodMiniType<GameReview>;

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
}) satisfies z.ZodMiniType<WordVerdict>;
