import { gameOfRanking, rankingsOf } from "@gridplay/core";
import { check, layoutSchema, patternSchema, wordVerdictSchema } from "@gridplay/protocol";
import * as z from "zod/mini";
import { type RouteGroup, route } from "../route.ts";
import { highScores, highScoresQuery, patternList, wordQuery } from "../schemas.ts";
import { wordListText } from "../word-list.ts";

/** Saved layouts, high scores and the word list. */
export const patternsAndScores: RouteGroup = {
  title: "Patterns, scores and words",
  routes: [
    route({
      name: "listPatterns",
      method: "get",
      path: "/patterns",
      summary: "List your patterns",
      description: "A pattern is a layout of ships, kept under a name.",
      access: "player",
      status: 200,
      answer: patternList,
      refusals: [],
      handle: async ({ host }) => ({ patterns: await host.patterns() }),
    }),
    route({
      name: "savePattern",
      method: "put",
      path: "/patterns/:name",
      summary: "Keep a pattern",
      description: "It never overwrites. Its cells are named as with `letters: rows`.",
      access: "player",
      body: layoutSchema,
      example: {
        rules: "standard",
        size: 6,
        ships: [{ ship: "cruiser", at: "a1", orientation: "vertical" }],
      },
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
      handle: ({ host, name, body }) => host.savePattern(name, body),
    }),
    route({
      name: "getPattern",
      method: "get",
      path: "/patterns/:name",
      summary: "Get a pattern",
      description: "To load it into a game, send the command `pattern i/load p/NAME`.",
      access: "player",
      status: 200,
      answer: patternSchema,
      refusals: ["no-such-pattern"],
      handle: ({ host, name }) => host.pattern(name),
    }),
    route({
      name: "deletePattern",
      method: "delete",
      path: "/patterns/:name",
      summary: "Delete a pattern",
      description: "Its name is free again.",
      access: "player",
      status: 204,
      refusals: ["no-such-pattern"],
      handle: ({ host, name }) => host.deletePattern(name),
    }),
    route({
      name: "getHighScores",
      method: "get",
      path: "/highscores",
      summary: "Get your high scores",
      description:
        "A table for each choice of settings, with the best game first. Battleship ranks `by` `time`, `accuracy` or `shots`, and MyScrabble by `score`, `margin` or `move`.",
      access: "player",
      query: highScoresQuery,
      status: 200,
      answer: highScores,
      refusals: [],
      async handle({ host, query }) {
        const rankings = rankingsOf(query.game ?? gameOfRanking(query.by ?? "time"));
        const by = check(z.enum(rankings), query.by ?? rankings[0], "by");
        return { by, tables: await host.highScores(by) };
      },
    }),
    route({
      name: "getWordList",
      method: "get",
      path: "/words",
      summary: "Get the word list",
      description:
        "Every word that scores on this server. Send `Accept-Encoding: gzip` to get it compressed, and its `ETag` as `If-None-Match` to get 304 while it is the same.",
      access: "anyone",
      status: 200,
      formats: { "text/plain": "One word to a line, in capitals and in alphabetical order." },
      refusals: [],
      handle: async ({ dictionary }) => wordListText((await dictionary()).trie),
    }),
    route({
      name: "checkWord",
      method: "get",
      path: "/words/:word",
      summary: "Look up a word",
      description:
        "Whether it is in the server's word list, what it would score, and what it means. `definition` is null for a word that is not in the list, and for a rare one. Its `base` is the word that this one is a form of, such as GOOSE for GEESE.",
      access: "anyone",
      query: wordQuery,
      status: 200,
      answer: wordVerdictSchema,
      refusals: [],
      handle: ({ host, word, query }) => host.word(word.trim(), query.list),
    }),
  ],
};
