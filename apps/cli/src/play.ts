import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findServer } from "@gridplay/client";
import { replay, rulesOf } from "@gridplay/core";
import { describeDictionary } from "@gridplay/dictionary/base";
import {
  LocalHost,
  MemoryStore,
  Referee,
  type Reviewer,
  reviewRecord,
  type Store,
  type UnsavedMarks,
} from "@gridplay/host";
import { MAX_RECORD_BYTES, messageOf, type NewGame, parseRecord, readLink } from "@gridplay/protocol";
import { openSqliteStore } from "@gridplay/store";
import {
  type Console,
  canDrawScreen,
  type LinkUse,
  Lobby,
  type Opening,
  openLink,
  playLines,
} from "@gridplay/tui";
import { attempt } from "./attempt.ts";
import { hasWords } from "./bot/games.ts";
import { rememberedServers } from "./servers.ts";
import { readUserFile, UsageError } from "./usage.ts";
import { databasePath, dataFolder, shippedMeanings, startThinking } from "./wiring.ts";
import type { WordFlags } from "./words.ts";

const SERVERS_WORDS = "A game on a server uses the server's word list.";

/** The flags that every way of playing has. */
export interface PlayFlags extends WordFlags {
  readonly plain?: boolean;
  readonly server?: string;
}

const markOf = (id: string): string => join(dataFolder(), `${id}.unsaved`);

/** A full disk still takes an empty file. */
const UNSAVED_MARKS: UnsavedMarks = {
  has: async (id) => existsSync(markOf(id)),
  async set(id, isMarked) {
    attempt(() => (isMarked ? writeFileSync(markOf(id), "") : rmSync(markOf(id), { force: true })));
  },
};

/** Where nothing can be saved, the player is told so and plays on. */
async function openStore(): Promise<Store & { close?(): Promise<void> }> {
  try {
    return await openSqliteStore(databasePath());
  } catch (error) {
    return new MemoryStore(messageOf(error));
  }
}

/** What can fail for a bad flag happens in `open`, before the screen is taken over. */
export async function play(
  flags: PlayFlags,
  open: (lobby: Lobby, reviewer: Reviewer) => Promise<Opening>,
): Promise<void> {
  const console: Console = { input: process.stdin, output: process.stdout, env: process.env };
  const { computer, dictionary, builtIn, close } = await startThinking(flags);
  const store = await openStore();
  const referee = new Referee({
    store,
    computer,
    dictionary,
    builtIn,
    meanings: shippedMeanings(),
    playOnUnsaved: true,
    unsavedMarks: UNSAVED_MARKS,
  });
  try {
    const notices = flags.words === undefined ? [] : [describeDictionary(await dictionary())];
    if (flags.words !== undefined && flags.server !== undefined)
      notices.push("Games on the server use its word list, not this one.");
    const lobby = new Lobby({
      local: new LocalHost(referee),
      servers: rememberedServers(),
      server: flags.server && (await findServer(flags.server)),
      notices,
      unsaved: store.unsaved,
    });
    const opening = await open(lobby, { computer, dictionary });
    if (flags.plain || !canDrawScreen(console)) await playLines(console, lobby, opening);
    else await (await import("@gridplay/tui/screen")).playOnScreen(console, lobby, opening);
  } finally {
    await referee.saveAgain();
    await Promise.all([close(), store.close?.()]);
  }
}

/** `entry` is the word of the entry to choose at once. */
export function openMenu(flags: PlayFlags, entry?: string): Promise<void> {
  return play(flags, async () => ({ kind: "menu", entry }));
}

function refuseFlag(flag: string, value: unknown, reason: string): void {
  if (value !== undefined) throw new UsageError(`${reason} Leave out ${flag}.`);
}

export function startGame(request: NewGame, flags: PlayFlags): Promise<void> {
  if (flags.server !== undefined) refuseFlag("--words", flags.words, SERVERS_WORDS);
  return play(flags, async (lobby) => ({ kind: "game", ...(await lobby.create(request)) }));
}

export function followLink(link: string, use: LinkUse, flags: PlayFlags): Promise<void> {
  refuseFlag("--server", flags.server, "The link names its server.");
  refuseFlag("--words", flags.words, SERVERS_WORDS);
  const read = readLink(link);
  if (read?.kind === "watch" || read?.kind === "handover" || read?.key !== undefined)
    refuseFlag("--name", use.name, "That link gives nobody a new name.");
  return play(flags, (lobby) => openLink(lobby, link, use));
}

export async function reviewFile(path: string, flags: PlayFlags): Promise<void> {
  const record = parseRecord(await readUserFile("game file", path, MAX_RECORD_BYTES), `The file "${path}"`);
  const { game } = replay(record.entries.map(({ event }) => event));
  if (!hasWords(game)) refuseFlag("--words", flags.words, `${rulesOf(game).title} has no words.`);
  return play(flags, async (_, reviewer) => ({
    kind: "review",
    review: (onProgress) => reviewRecord(record, reviewer, onProgress),
  }));
}
