import {
  describePlace,
  describeStage,
  drawStandings,
  ownStanding,
  type RemoteTournaments,
} from "@gridplay/client";
import { plainText } from "@gridplay/commands";
import { hasCode, MAX_PLAYERS, type Tournament } from "@gridplay/protocol";
import { BotStuck, type OnlineBot, playGame, WAIT_SECONDS } from "./online-game.ts";
import { say, warn } from "./output.ts";

/** A whole class may call its script `bot.py`, so a name that nobody chose gets a number if it is taken. */
async function join(
  { name, retry }: OnlineBot,
  client: RemoteTournaments,
  code: string,
  mayRename: boolean,
): Promise<Tournament> {
  for (let copy = 1; ; copy++) {
    try {
      return await retry(() => client.join(code, copy === 1 ? name : `${name} ${copy}`));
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
    await retry(() => host.remove(id)).catch((refusal) => {
      if (!hasCode(refusal, "no-such-game")) throw refusal;
    });
  }
}

/** Joins a tournament unless the bot has already, and plays each of its rounds. */
export async function playTournament(
  online: OnlineBot,
  client: RemoteTournaments,
  opening: Tournament,
  mayRename: boolean,
): Promise<void> {
  const { code } = opening;
  let tournament = ownStanding(opening) ? opening : await join(online, client, code, mayRename);
  let played: string | undefined;
  if (tournament.phase === "waiting") say(`${tournament.name}: ${describePlace(tournament)}`);
  while (tournament.phase !== "ended" && ownStanding(tournament)?.status === "in") {
    const { game, version, round } = tournament;
    if (game && game !== played) {
      say(describeStage(tournament));
      await playRound(online, game);
      played = game;
    }
    tournament = await online.retry(() =>
      client.read(code, { after: version, wait: WAIT_SECONDS, fromRound: round }),
    );
  }
  say(describePlace(tournament));
  for (const line of drawStandings(tournament)) say(plainText([line]));
}
