import { existsSync } from "node:fs";
import { type GameName, parseName, rulesOf } from "@gridplay/core";
import { type Game, newSecret, unwrapOrRefuse } from "@gridplay/host";
import { findServer, RemoteHost, type RemoteOptions } from "@gridplay/host/remote";
import { RemoteTournaments } from "@gridplay/tournament/client";
import { UsageError } from "../usage.ts";
import { Bot } from "./bot.ts";
import { BotFault } from "./fault.ts";
import { wordFileFor } from "./folder.ts";
import { nameOfCommand } from "./name.ts";
import type { OnlineBot } from "./online-game.ts";
import type { BotFlags } from "./options.ts";
import { say } from "./output.ts";
import type { CommandLine } from "./process-group.ts";
import { createRetry, type Retry } from "./retry.ts";
import { playSeries } from "./series.ts";
import { readTarget, type Target } from "./target.ts";
import { claimToken, type KeptToken } from "./token.ts";
import { playTournament } from "./tournament.ts";

/** What has been found out of a target without using it up, and how to play there. */
interface Entry {
  readonly game: GameName;
  play(online: OnlineBot): Promise<void>;
}

/** A command in one pair of quotes, as the arena takes it, is for the shell. */
function commandOf(words: readonly string[]): CommandLine {
  const [first = ""] = words;
  if (first.trim() === "") throw new UsageError("Give the program after --, such as -- python3 bot.py.");
  return words.length === 1 && /\s/.test(first) && !existsSync(first) ? first.replace(/^exec:/, "") : words;
}

/** An invitation has one seat, whichever program comes for it. Elsewhere each name is a player of its own. */
function purposeOf(target: Target, name: string): unknown[] {
  if (target.kind === "new-game") return [target.server, target.request, name];
  return [target.server, target.code, target.kind === "tournament" && name];
}

async function lookAt(
  target: Target,
  options: RemoteOptions & KeptToken,
  retry: Retry,
  flags: BotFlags,
): Promise<Entry> {
  const host = new RemoteHost(options);
  if (target.kind === "tournament") {
    const client = new RemoteTournaments(options);
    const tournament = await retry(() => client.read(target.code));
    return {
      game: tournament.settings.game,
      play: (online) => playTournament(online, client, tournament, flags.name === undefined),
    };
  }
  // The token is for this target alone, so any game that it has is the one to go on with.
  const unfinished = target.kind === "new-game" || undefined;
  const latest = async (): Promise<Game | undefined> => (await host.list({ limit: 1, unfinished })).games[0];
  // Without a token nothing would be sent, and that must not pass for an answer of the server's.
  const earlier = options.token() === undefined ? undefined : await retry(latest);
  const begin = async (): Promise<Game> =>
    target.kind === "new-game" ? ((await latest()) ?? host.create(target.request)) : host.join(target.code);
  const { game } =
    earlier?.view ??
    (target.kind === "new-game" ? target.request : await retry(() => host.invitation(target.code)));
  return {
    game,
    async play(online) {
      if (earlier !== undefined && earlier.view.phase !== "ended") say("Going on with the game from before.");
      await playSeries(online, earlier ?? (await retry(begin)), flags.games);
    },
  };
}

/** `gridplay bot`. Whatever can be checked is checked before a link is used up. */
export async function runBot(link: string, words: readonly string[], flags: BotFlags): Promise<void> {
  const target = await readTarget(link, flags);
  const command = commandOf(words);
  const name = unwrapOrRefuse(parseName(flags.name ?? nameOfCommand(command)));
  const server = await findServer(target.server);
  const options = { server, name, ...claimToken(purposeOf(target, name)) };
  const [host, retry] = [new RemoteHost(options), createRetry()];

  const { game, play } = await lookAt(target, options, retry, flags);
  if (flags.game !== undefined && game !== flags.game) {
    const [found, wanted] = [rulesOf(game).title, rulesOf(flags.game).title];
    throw new UsageError(
      `That ${target.kind} is for ${found}, and this bot plays ${wanted}. The link has not been used.`,
    );
  }
  const wordFile = await wordFileFor(game, () => retry(() => host.wordList()));
  const bot = new Bot({ command, moveTime: flags.moveTime, seed: flags.seed ?? newSecret(), wordFile });
  try {
    await bot.start();
    await play({ bot, name, server, host, retry });
  } catch (error) {
    throw error instanceof BotFault ? new UsageError(`${name}: ${error.message}`) : error;
  } finally {
    await bot.stop();
  }
}
