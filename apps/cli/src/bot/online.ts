import { describePlace, drawStandings, ownStanding, type RemoteTournaments } from "@gridplay/client";
import { describeEnd, describeGame, plainText } from "@gridplay/commands";
import { type Move, mustAct, other, RULE_CODES, whyNoRematch } from "@gridplay/core";
import {
  type ErrorCode,
  formatLink,
  type Game,
  type Host,
  type HostError,
  hasCode,
  isTemporary,
  MAX_PLAYERS,
  retry as retryWhileAway,
  type Tournament,
} from "@gridplay/protocol";
import { say, UsageError, warn } from "../usage.ts";
import type { Bot } from "./bot.ts";
import { BotFault, formatFault } from "./program.ts";

/** How long one request waits for news. */
const WAIT_SECONDS = 25;
/** An address that has never answered is more likely wrong than restarting. */
const RETRIES_AT_FIRST = 3;
const TRIES_FOR_A_MOVE = 3;
const REMATCH_MINUTES = 5;

/** Makes a call to a server, again and again until it gets through. The call must be safe to repeat. */
type Retry = <Answer>(call: () => Promise<Answer>) => Promise<Answer>;

/** A bot, with its way to a server as one player. */
export interface OnlineBot {
  readonly bot: Bot;
  readonly name: string;
  readonly server: string;
  readonly host: Host;
  readonly tournaments: RemoteTournaments;
  readonly retry: Retry;
  /** The path of a file with the words of one of the server's lists, by its id. */
  wordFileOf(list: string): Promise<string | undefined>;
}

/** A bot has failed again and again at one move. Its game is left as it stands. */
export class BotStuck extends UsageError {}

/** A server that says when to come back is surely there. */
function isLimit(error: unknown): boolean {
  return isTemporary(error) && error.retryAfter !== undefined;
}

/** A {@link Retry} for one server, which rides out its restarts and limits once it has shown that it is there. */
export function createRetry(): Retry {
  let hasAnswered = false;
  const onConnection = (trouble: HostError | undefined): void => {
    if (trouble === undefined) warn("The server answers again.");
    else if (hasAnswered || isLimit(trouble)) warn(`${trouble.message} Waiting to try again.`);
  };
  return async (call) => {
    const retries = hasAnswered ? Infinity : RETRIES_AT_FIRST;
    const answer = await retryWhileAway(call, { retries, onConnection }).catch((error) => {
      if (!isLimit(error)) throw error;
      return retryWhileAway(call, { onConnection });
    });
    hasAnswered = true;
    return answer;
  };
}

/** For `catch`: it lets one kind of refusal pass as undefined. */
function ignoring(code: ErrorCode): (error: unknown) => undefined {
  return (error) => {
    if (!hasCode(error, code)) throw error;
  };
}

/** Makes a move exactly once. If the game has moved on, by a lost answer or otherwise, it gives the game as it is now. */
async function sendMove({ host, retry }: OnlineBot, { id, version }: Game, move: Move): Promise<Game> {
  const moved = await retry(() => host.move(id, move, version)).catch(ignoring("stale-version"));
  return moved ?? retry(() => host.open(id));
}

/** The game after its next event, or as it stands after so many seconds. */
function waitForNews({ host, retry }: OnlineBot, { id, version }: Game, wait = WAIT_SECONDS): Promise<Game> {
  return retry(() => host.events(id, { after: version, wait }));
}

/** A server has no need to end a game at the first fault, as the arena has, so the bot is asked again. */
async function takeTurn(online: OnlineBot, game: Game): Promise<Game> {
  const { bot, name } = online;
  // A game keeps its list, which need not be the one that the server has for new games.
  if ("wordList" in game.view) await bot.useWords(await online.wordFileOf(game.view.wordList.id));
  for (let tries = 1; ; tries++) {
    try {
      return await sendMove(online, game, await bot.move(game.view));
    } catch (error) {
      const fault = hasCode(error, ...RULE_CODES) ? bot.refuse(error.message) : error;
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
async function playGame(online: OnlineBot, opening: Game): Promise<Game> {
  let game = opening;
  const address = online.host.linkAddress ?? online.server;
  if (game.invite !== undefined) say(`Send this link to the opponent: ${formatLink(address, game.invite)}`);
  while (game.view.phase === "waiting") game = await waitForNews(online, game);
  say(describeGame(game.view).title);
  while (game.view.phase !== "ended")
    game = await (mustAct(game.view) ? takeTurn : waitForNews)(online, game);
  say(describeEnd(game.view).headline);
  return game;
}

/** The game after one that has ended, unless the opponent wants none. `asks` makes the bot the first to offer it. */
async function rematchOf(online: OnlineBot, ended: Game, asks: boolean): Promise<Game | undefined> {
  const deadline = Date.now() + REMATCH_MINUTES * 60_000;
  let [game, hasSaidSo] = [ended, false];
  while (whyNoRematch(game.view) === undefined) {
    const { rematch, seat } = game.view;
    const { id, offeredBy } = rematch;
    const seconds = Math.min(WAIT_SECONDS, Math.ceil((deadline - Date.now()) / 1000));
    if (id !== null) return online.retry(() => online.host.open(id));
    if (offeredBy === other(seat) || (asks && offeredBy === null)) {
      game = await sendMove(online, game, { type: "rematch" });
      continue;
    }
    if (seconds <= 0) return undefined;
    if (!hasSaidSo) say(`Waiting ${REMATCH_MINUTES} minutes for a rematch. Ctrl-C stops.`);
    hasSaidSo = true;
    game = await waitForNews(online, game, seconds);
  }
  return undefined;
}

/** Plays a game and its rematches: `games` in all, or without that as many as a friend asks for. */
export async function playSeries(online: OnlineBot, first: Game, games: number | undefined): Promise<void> {
  const most = games ?? (first.view.settings.opponent === "friend" ? Infinity : 1);
  let game: Game | undefined = first;
  for (let played = 1; game !== undefined; played++) {
    const ended: Game = await playGame(online, game);
    if (played >= most) return;
    // A rematch is refused if the opponent has left at that very moment.
    game = await rematchOf(online, ended, games !== undefined).catch(ignoring("wrong-phase"));
  }
}

/** A whole class may call its script `bot.py`, so a name that nobody chose gets a number if it is taken. */
async function join(online: OnlineBot, code: string, mayRename: boolean): Promise<Tournament> {
  const { name, tournaments, retry } = online;
  for (let copy = 1; ; copy++) {
    try {
      return await retry(() => tournaments.join(code, copy === 1 ? name : `${name} ${copy}`));
    } catch (error) {
      if (!hasCode(error, "name-taken") || !mayRename || copy > MAX_PLAYERS) throw error;
    }
  }
}

/** The round waits for every game, so a bot that usually works gives up one that it is stuck in, and plays on. */
async function playRound(online: OnlineBot, id: string): Promise<void> {
  const { bot, name, host, retry } = online;
  try {
    await playGame(online, await retry(() => host.open(id)));
  } catch (error) {
    if (!(error instanceof BotStuck && bot.hasMoved)) throw error;
    warn(`${name} cannot move, so it forfeits this game.`);
    // Giving up by a move would let whoever leads a word game win it.
    await retry(() => host.remove(id)).catch(ignoring("no-such-game"));
  }
}

/** Joins a tournament unless the bot has already, and plays each of its rounds. */
export async function playTournament(online: OnlineBot, code: string, mayRename: boolean): Promise<void> {
  const { tournaments, retry } = online;
  let tournament = await retry(() => tournaments.read(code));
  if (!ownStanding(tournament)) tournament = await join(online, code, mayRename);
  let played: string | undefined;
  if (tournament.phase === "waiting") say(`${tournament.name}: ${describePlace(tournament)}`);
  while (tournament.phase !== "ended" && ["in", "away"].includes(ownStanding(tournament)?.status ?? "")) {
    // It has missed a game while it was not running, or could not reach the server.
    if (ownStanding(tournament)?.status === "away") tournament = await retry(() => tournaments.join(code));
    const { game, version, round } = tournament;
    if (game && game !== played) {
      await playRound(online, game);
      played = game;
    }
    const query = { after: version, wait: WAIT_SECONDS, fromRound: round };
    tournament = await retry(() => tournaments.read(code, query));
  }
  say(describePlace(tournament), ...drawStandings(tournament).map((line) => plainText([line])));
}
