import { existsSync } from "node:fs";
import { findServer, RemoteHost, type RemoteOptions, RemoteTournaments } from "@gridplay/client";
import { type GameName, type NewGame, parseName, rulesOf } from "@gridplay/core";
import { type Game, newSecret, unwrapOrRefuse } from "@gridplay/protocol";
import { UsageError } from "../usage.ts";
import { Bot, nameOfCommand } from "./bot.ts";
import { claimToken, wordFileFor } from "./files.ts";
import { BotStuck, createRetry, type OnlineBot, playSeries, playTournament, type Retry } from "./online.ts";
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

/** What it takes to ask a server, as the bot. */
interface BotClient {
  readonly options: RemoteOptions;
  readonly host: RemoteHost;
  readonly retry: Retry;
  readonly flags: BotFlags;
}

/** What has been found out of a target without using it up, and how to play there. */
interface Destination {
  readonly game: GameName;
  play(online: OnlineBot): Promise<void>;
}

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

async function tournamentAt(code: string, { options, retry, flags }: BotClient): Promise<Destination> {
  const client = new RemoteTournaments(options);
  const tournament = await retry(() => client.read(code));
  return {
    game: tournament.settings.game,
    play: (online) => playTournament(online, client, tournament, flags.name === undefined),
  };
}

/** The token is for this invitation alone, so its newest game is the one to go on with, or to wait for a rematch in. */
async function invitationAt(code: string, { host, retry, flags }: BotClient): Promise<Destination> {
  const newest = async (): Promise<Game | undefined> => (await host.list({ limit: 1 })).games[0];
  const { game } = await retry(async () => (await newest())?.view ?? host.invitation(code));
  const seat = async (): Promise<Game> => (await newest()) ?? host.join(code);
  return { game, play: async (online) => playSeries(online, await retry(seat), flags.games) };
}

/** An unfinished game is from an earlier run, or from a try whose answer was lost. */
function newGameAt(request: NewGame, { host, retry, flags }: BotClient): Destination {
  const seat = async (): Promise<Game> =>
    (await host.list({ limit: 1, unfinished: true })).games[0] ?? host.create(request);
  return { game: request.game, play: async (online) => playSeries(online, await retry(seat), flags.games) };
}

function destinationOf(target: Target, client: BotClient): Destination | Promise<Destination> {
  if (target.kind === "new-game") return newGameAt(target.request, client);
  return (target.kind === "tournament" ? tournamentAt : invitationAt)(target.code, client);
}

/** Lets a program play at a target. Whatever can be checked is checked before a link is used up. */
export async function runBot(target: Target, words: readonly string[], flags: BotFlags): Promise<void> {
  const command = commandOf(words);
  const name = unwrapOrRefuse(parseName(flags.name ?? nameOfCommand(command)));
  const server = await findServer(target.server);
  const options = { server, name, ...claimToken(purposeOf(target, name)) };
  const [host, retry] = [new RemoteHost(options), createRetry()];

  const { game, play } = await destinationOf(target, { options, host, retry, flags });
  if (flags.game !== undefined && game !== flags.game) {
    const [found, wanted] = [rulesOf(game).title, rulesOf(flags.game).title];
    throw new UsageError(
      `That ${target.kind} is for ${found}, and this bot plays ${wanted}. The link has not been used.`,
    );
  }
  const wordFile = await wordFileFor(game, () => retry(() => host.wordList()));
  // A bot that is given the other game's views fails in ways that do not point to the cause.
  const hint =
    flags.game === undefined
      ? ` The game was ${rulesOf(game).title}: if it plays another, say so with --game.`
      : "";
  const bot = new Bot({ command, moveTime: flags.moveTime, seed: flags.seed ?? newSecret(), wordFile });
  try {
    await bot.start();
    await play({ bot, name, server, host, retry });
  } catch (error) {
    if (error instanceof BotFault) throw new UsageError(`${name}: ${error.message}${hint}`);
    throw error instanceof BotStuck && !bot.hasMoved ? new UsageError(error.message + hint) : error;
  } finally {
    await bot.stop();
  }
}
