import { describeEnd, describeGame } from "@gridplay/commands";
import { type Move, mustAct } from "@gridplay/core";
import { formatInviteLink, type Game, type Host, hasCode } from "@gridplay/protocol";
import { UsageError } from "../usage.ts";
import type { Bot } from "./bot.ts";
import { BotFault, formatFault } from "./fault.ts";
import { say, warn } from "./output.ts";
import type { Retry } from "./retry.ts";

/** How long one request waits for news. */
export const WAIT_SECONDS = 25;
const TRIES_FOR_A_MOVE = 3;

/** A bot, and its way to a server. */
export interface OnlineBot {
  readonly bot: Bot;
  readonly name: string;
  readonly server: string;
  readonly host: Host;
  readonly retry: Retry;
}

/** A bot has failed again and again at one move. Its game is left as it stands. */
export class BotStuck extends UsageError {}

/** Makes a move exactly once. If the game has moved on, by a lost answer or otherwise, it gives the game as it is now. */
export async function sendMove({ host, retry }: OnlineBot, { id, version }: Game, move: Move): Promise<Game> {
  try {
    return await retry(() => host.move(id, move, version));
  } catch (error) {
    if (hasCode(error, "stale-version")) return error.game ?? retry(() => host.open(id));
    throw error;
  }
}

/** The game after its next event, or as it stands after so many seconds. */
export function waitForNews(
  { host, retry }: OnlineBot,
  { id, version }: Game,
  wait = WAIT_SECONDS,
): Promise<Game> {
  return retry(() => host.events(id, { after: version, wait }));
}

/** A server has no need to end a game at the first fault, as the arena has, so the bot is asked again. */
async function takeTurn(online: OnlineBot, game: Game): Promise<Game> {
  const { bot, name } = online;
  for (let tries = 1; ; tries++) {
    try {
      return await bot.act(game.view, (move) => sendMove(online, game, move));
    } catch (fault) {
      if (!(fault instanceof BotFault)) throw fault;
      if (tries < TRIES_FOR_A_MOVE && !(fault.isLasting && !bot.hasMoved)) {
        warn(`${name} failed to move, and is asked again. ${fault.message}`);
        continue;
      }
      process.stderr.write(`${formatFault(game.view, fault)}\n`);
      throw new BotStuck(`${name} cannot move. Mend it and run this again: it goes on with the same game.`);
    }
  }
}

/** Plays a game from where it stands to its end. */
export async function playGame(online: OnlineBot, opening: Game): Promise<Game> {
  let game = opening;
  if (game.invite !== undefined)
    say(
      `Send this link to the opponent: ${formatInviteLink(online.host.linkAddress ?? online.server, game.invite)}`,
    );
  while (game.view.phase === "waiting") game = await waitForNews(online, game);
  say(describeGame(game.view).title);
  while (game.view.phase !== "ended")
    game = await (mustAct(game.view) ? takeTurn : waitForNews)(online, game);
  say(describeEnd(game.view).headline);
  return game;
}
