import { setImmediate } from "node:timers/promises";
import { daysUnderWay, gameOfRanking, rankingsOf } from "@gridplay/core";
import { readBackup } from "@gridplay/host";
import { check } from "@gridplay/protocol";
import * as z from "zod/mini";
import { publicText, type Sender } from "../send.ts";
import type { Handlers } from "./call.ts";

/** A list can have millions of words, and other requests must get in between them. */
const WORDS_AT_A_TIME = 5000;

/** The text of each word list, which is written out once. */
const wordListTexts = new WeakMap<object, Promise<Sender>>();

/** What a player keeps besides games, and the word list. */
export const PLAYER_DATA_HANDLERS = {
  listPatterns: async ({ host }) => ({ patterns: await host.patterns() }),
  savePattern: ({ host, name, body }) => host.savePattern(name, body),
  getPattern: ({ host, name }) => host.pattern(name),
  deletePattern: ({ host, name }) => host.deletePattern(name),
  async getHighScores({ host, query }) {
    const rankings = rankingsOf(query.game ?? gameOfRanking(query.by ?? "time"));
    const by = check(z.enum(rankings), query.by ?? rankings[0], "by");
    return { by, tables: await host.highScores(by) };
  },
  async getWordList({ server, query }) {
    const { trie } = await server.referee.lists.get(query.list);
    const text = wordListTexts.get(trie) ?? wordListText(trie.words());
    wordListTexts.set(trie, text);
    return text;
  },
  checkWord: ({ host, word, query }) => host.word(word.trim(), query.list),

  async getProgress({ host, query: { today }, server: { referee } }) {
    const found = await host.progress(today ?? new Date(referee.now()).toISOString().slice(0, 10));
    if (today !== undefined || found.streak.days > 0) return found;
    // West of Greenwich, the day on which the streak must be kept may not be over.
    return { ...found, streak: (await host.progress(daysUnderWay(referee.now()).first)).streak };
  },
  getBackup: ({ host }) => host.backup(),
  restoreBackup: async ({ host, request }) =>
    host.restore(await readBackup(request.body ?? new Uint8Array(), "The backup")),

  getMemory: ({ host, query }) => host.learned(query.letters),
  forget: ({ host }) => host.forget(),
} satisfies Partial<Handlers>;

async function wordListText(words: Iterable<string>): Promise<Sender> {
  const parts: string[] = [];
  let lines: string[] = [];
  for (const word of words) {
    if (lines.push(`${word}\n`) < WORDS_AT_A_TIME) continue;
    parts.push(lines.join(""));
    lines = [];
    await setImmediate();
  }
  return publicText("text", parts.join("") + lines.join(""));
}
