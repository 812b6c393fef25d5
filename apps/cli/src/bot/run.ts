import { existsSync } from "node:fs";
import { findServer, RemoteHost, RemoteTournaments } from "@gridplay/client";
import { type GameName, type NewGame, newSecret, parseName, rulesOf } from "@gridplay/core";
import { type Game, unwrapOrRefuse } from "@gridplay/protocol";
import { UsageError } from "../usage.ts";
import { Bot, nameOfCommand } from "./bot.ts";
import { claimToken, wordFileFor } from "./files.ts";
import { BotStuck, createRetry, type OnlineBot, playSeries, playTournament } from "./online.ts";
import type { BotCommand } from "./process-group.ts";
import { BotFault } from "./program.ts";

/** The flags of `gridplay bot`. The rest are a game's settings. */
export interface BotFlags {
  readonly game?: GameName;
  readonly name?: string;
  readonly games?: number;
  readonly moveTime: number;
  readonly seed?: string;
  readonly [setting: string]: unknown;
}

/** Where a bot is to play. */
export type Target = { readonly server: string } & (
  | { readonly kind: "invitation" | "tournament"; readonly code: string }
  | { readonly kind: "new-game"; readonly request: NewGame }
);

/** A command in one pair of quotes, as the arena takes it, is for the shell. */
function commandOf(words: readonly string[]): BotCommand {
  const [first = ""] = words;
  if (first.trim() === "") throw new UsageError("Give the program after --, such as -- python3 bot.py.");
  return words.length === 1 && /\s/.test(first) && !existsSync(first) ? first.replace(/^exec:/, "") : words;
}

/** An invitation has one seat, whichever program comes for it. Elsewhere each name is a player of its own. */
function purposeOf(target: Target, name: string): unknown[] {
  if (target.kind === "new-game") return [target.server, target.request, name];
  return [target.server, target.code, target.kind === "tournament" && name];
}

/** The token is for one target alone, so its newest game is the one to go on with, or to wait for a rematch in. */
async function newestGame({ host }: OnlineBot, unfinished?: true): Promise<Game | undefined> {
  return (await host.list({ limit: 1, unfinished })).games[0];
}

/** Which game is played at a link. Asking does not use it up. */
async function gameAt(
  { kind, code }: Extract<Target, { code: string }>,
  online: OnlineBot,
): Promise<GameName> {
  if (kind === "tournament") return (await online.tournaments.read(code)).settings.game;
  return ((await newestGame(online))?.view ?? (await online.host.invitation(code))).game;
}

/** Takes the seat, unless the bot has it from an earlier run, or from a try whose answer was lost. */
async function seatAt(target: Target, online: OnlineBot): Promise<Game> {
  if (target.kind === "new-game")
    return (await newestGame(online, true)) ?? online.host.create(target.request);
  return (await newestGame(online)) ?? online.host.join(target.code);
}

/** Lets a program play at a target. Whatever can be checked is checked before a link is used up. */
export async function runBot(target: Target, words: readonly string[], flags: BotFlags): Promise<void> {
  const command = commandOf(words);
  const name = unwrapOrRefuse(parseName(flags.name ?? nameOfCommand(command)));
  const server = await findServer(target.server);
  const options = { server, name, ...claimToken(purposeOf(target, name)) };
  const [host, tournaments, retry] = [new RemoteHost(options), new RemoteTournaments(options), createRetry()];
  const bot = new Bot({ command, moveTime: flags.moveTime, seed: flags.seed ?? newSecret() });
  const wordFiles = new Map<string | undefined, string | undefined>();
  const wordFileOf = async (list?: string): Promise<string | undefined> => {
    if (!wordFiles.has(list))
      wordFiles.set(list, await wordFileFor(game, () => retry(() => host.wordList(list))));
    return wordFiles.get(list);
  };
  const online = { bot, name, server, host, tournaments, retry, wordFileOf };

  const game: GameName =
    target.kind === "new-game" ? target.request.game : await retry(() => gameAt(target, online));
  const { title } = rulesOf(game);
  if (flags.game !== undefined && game !== flags.game) {
    const mismatch = `That ${target.kind} is for ${title}, and this bot plays ${rulesOf(flags.game).title}.`;
    throw new UsageError(`${mismatch} The link has not been used.`);
  }
  // A bot that is given the other game's views fails in ways that do not point to the cause.
  const hint = flags.game ? "" : ` The game was ${title}: if it plays another, say so with --game.`;
  await bot.useWords(await wordFileOf());
  try {
    await bot.start();
    if (target.kind === "tournament") await playTournament(online, target.code, flags.name === undefined);
    else await playSeries(online, await retry(() => seatAt(target, online)), flags.games);
  } catch (error) {
    if (error instanceof BotFault) throw new UsageError(`${name}: ${error.message}${hint}`);
    throw error instanceof BotStuck && !bot.hasMoved ? new UsageError(error.message + hint) : error;
  } finally {
    await bot.stop();
  }
}
