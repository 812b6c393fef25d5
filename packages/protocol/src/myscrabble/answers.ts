import type { LetterStep, View } from "@gridplay/core";
import * as z from "zod/mini";
import { reviewFields, stepFields, viewFields } from "../formats/answer-parts.ts";
import { pair, puzzleTry, texts } from "../formats/parts.ts";
import { myScrabbleSettingsSchema, playSchema, wordScoreSchema } from "./formats.ts";

const { letter, x, y, words } = playSchema.shape;

export const myScrabbleView = z.object({
  game: z.literal("myscrabble"),
  settings: myScrabbleSettingsSchema,
  ...viewFields,
  wordList: z.object({ id: z.string(), name: z.string() }),
  board: texts,
  scores: pair(z.int()),
  racks: z.optional(pair(z.string())),
  moves: z.array(playSchema),
  undone: z.boolean(),
  puzzle: z.optional(z.object({ ...puzzleTry.shape, line: z.optional(z.array(playSchema)) })),
}) satisfies z.ZodMiniType<View>;

export const myScrabbleSpectatorView = z.object({ ...myScrabbleView.shape, seat: z.null() });

export const wordplay = z.object({
  name: z.string(),
  score: z.int(),
  moves: z.int(),
  words: z.int(),
  best: z.nullable(words.def.element),
  time: z.number(),
});

export const letterStep = z.object({
  ...stepFields,
  play: playSchema,
  board: texts,
  racks: z.optional(pair(z.string())),
  best: playSchema,
  gaveAway: z.nullable(playSchema),
}) satisfies z.ZodMiniType<LetterStep>;

export const wordScoreTableSchema = z.object({
  settings: wordScoreSchema.shape.settings,
  scores: z.array(wordScoreSchema),
});

export const MYSCRABBLE_ANSWERS = {
  view: myScrabbleView,
  spectatorView: myScrabbleSpectatorView,
  stats: z.object({
    game: z.literal("myscrabble"),
    sides: pair(wordplay),
    time: z.number(),
    unranked: texts,
    solo: z.optional(z.literal(true)),
  }),
  hint: z.object({
    game: z.literal("myscrabble"),
    move: z.object({ type: z.literal("place"), letter, x, y }),
    score: z.int(),
    words,
  }),
  review: z.object({
    game: z.literal("myscrabble"),
    settings: myScrabbleSettingsSchema,
    names: pair(z.string()),
    steps: z.array(letterStep),
    ...reviewFields,
  }),
};
