import {
  BATTLESHIP_SETTINGS,
  doc,
  GAMES,
  layoutSchema,
  learnedSchema,
  patternSchema,
  rankingsOf,
  scoreTableSchema,
  textUpTo,
  wordScoreTableSchema,
} from "@gridplay/core";
import * as z from "zod/mini";
import { backupSchema, restoredSchema } from "../backup.ts";
import { progressSchema, wordVerdictSchema } from "../host.ts";
import { LONG_CALL_SECONDS, route } from "./route.ts";

const listQuery = z.strictObject({
  list: doc(
    z.optional(textUpTo(100)),
    "The `id` of a game's `wordList`, or `built-in`. By default it is the list that new games get.",
  ),
});

const ranking = z.enum(GAMES.flatMap(rankingsOf));

/** Saved layouts, high scores and the word list. */
export const PATTERN_AND_SCORE_ROUTES = {
  listPatterns: route("get", "/patterns", "List your patterns", {
    description: "A pattern is a layout of ships, kept under a name.",
    answer: z.object({ patterns: z.array(patternSchema) }),
  }),
  savePattern: route("put", "/patterns/:name", "Keep a pattern", {
    description: "It never overwrites. Its cells are named as with `letters: rows`.",
    body: layoutSchema,
    example: { rules: "standard", size: 6, ships: [{ ship: "cruiser", at: "a1", orientation: "vertical" }] },
    status: 201,
    answer: patternSchema,
    refusals: [
      "pattern-exists",
      "limit-reached",
      "bad-name",
      "bad-settings",
      "fleet-incomplete",
      "unknown-ship",
      "no-ship-left",
      "bad-cell",
      "bad-tag",
      "off-map",
      "overlap",
      "touching",
    ],
  }),
  getPattern: route("get", "/patterns/:name", "Get a pattern", {
    description: "To load it into a game, send the command `pattern i/load p/NAME`.",
    answer: patternSchema,
    refusals: ["no-such-pattern"],
  }),
  deletePattern: route("delete", "/patterns/:name", "Delete a pattern", {
    description: "Its name is free again.",
    refusals: ["no-such-pattern"],
  }),
  getHighScores: route("get", "/highscores", "Get your high scores", {
    description:
      "A table for each choice of settings, with the best game first. Battleship ranks `by` `time`, `accuracy` or `shots`, and MyScrabble by `score`, `margin` or `move`.",
    query: z.strictObject({
      game: doc(z.optional(z.enum(GAMES)), "Whose high scores; `battleship`, unless `by` is MyScrabble's."),
      by: doc(z.optional(ranking), "`time` by default, or in MyScrabble `score`."),
    }),
    answer: z.object({ by: ranking, tables: z.array(z.union([scoreTableSchema, wordScoreTableSchema])) }),
  }),
  getWordList: route("get", "/words", "Get the word list", {
    description:
      "Every word that scores in a new game on this server, or in the `list` of a game. Send `Accept-Encoding: gzip` to get it compressed, and its `ETag` as `If-None-Match` to get 304 while it is the same.",
    access: "anyone",
    query: listQuery,
    refusals: ["missing-word-list"],
    formats: { "text/plain": "One word to a line, in capitals and in alphabetical order." },
    timeoutSeconds: LONG_CALL_SECONDS,
  }),
  checkWord: route("get", "/words/:word", "Look up a word", {
    description:
      "Whether it is in the server's word list, what it would score, and what it means. `definition` is null for a word that is not in the list, and for one whose meaning is not known: English meanings are given only for an English list, and a list's own have no `partOfSpeech`. Its `base` is the word that this one is a form of, such as GOOSE for GEESE.",
    access: "anyone",
    query: listQuery,
    refusals: ["missing-word-list"],
    answer: wordVerdictSchema,
  }),
};

/** A player's progress, and their data as one file. */
export const PROGRESS_ROUTES = {
  getProgress: route("get", "/progress", "See your progress", {
    description:
      "Your daily streak, how today's puzzles stand, your wins and losses, your figures over time, and your best words. Games that you have removed still count.",
    query: z.strictObject({
      today: doc(z.optional(z.string()), "Your own day, such as `2026-12-25`; by default the day in UTC."),
    }),
    answer: progressSchema,
    refusals: ["bad-settings"],
    timeoutSeconds: LONG_CALL_SECONDS,
  }),
  getBackup: route("get", "/backup", "Back up all that you have", {
    description:
      "Your ended games, patterns, high scores, progress and what `nemesis` has learned. Saved as a file, it is what `gridplay restore FILE` reads. Running games are left out, since they have secrets.",
    answer: backupSchema,
    givesFile: true,
    timeoutSeconds: LONG_CALL_SECONDS,
  }),
  restoreBackup: route("post", "/restore", "Restore a backup", {
    description:
      "Send the file as it is, up to 50 MB: `--data-binary @FILE`. It adds the games, moves and results that you lack and takes nothing away, so neither the order of restores nor their number matters. A game with a friend, or one whose id is in use, gets a new id. Its `servers` are not kept; empty them first, since they are your tokens for other servers.",
    body: backupSchema,
    takesFile: true,
    answer: restoredSchema,
    refusals: ["damaged-game", "newer-format"],
    timeoutSeconds: LONG_CALL_SECONDS,
  }),
};

/** What `nemesis` has learned of a player. */
export const MEMORY_ROUTES = {
  getMemory: route("get", "/memory", "See what nemesis has learned of you", {
    description: "It learns from each of your battles that ends, unless it had a seed.",
    query: z.strictObject({
      letters: doc(
        z.optional(z.enum(BATTLESHIP_SETTINGS.letters.values)),
        "How the sentences name cells; `rows` by default.",
      ),
    }),
    answer: learnedSchema,
  }),
  forget: route("delete", "/memory", "Make nemesis forget you", {
    description: "Your games and high scores stay, and it learns only from games that end after this.",
  }),
};
