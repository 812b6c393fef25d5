import { other, whyNoRematch } from "@gridplay/core";
import { type Game, hasCode } from "@gridplay/protocol";
import { type OnlineBot, playGame, sendMove, WAIT_SECONDS, waitForNews } from "./online-game.ts";
import { say } from "./output.ts";

const REMATCH_MINUTES = 5;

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

/** A rematch is refused if the opponent has left at that very moment. */
function noRematch(error: unknown): undefined {
  if (hasCode(error, "wrong-phase")) return undefined;
  throw error;
}

/** Plays a game and its rematches: `games` in all, or without that as many as a friend asks for. */
export async function playSeries(online: OnlineBot, first: Game, games: number | undefined): Promise<void> {
  const most = games ?? (first.view.settings.opponent === "friend" ? Infinity : 1);
  let game: Game | undefined = first;
  for (let played = 1; game !== undefined; played++) {
    const ended: Game = await playGame(online, game);
    game = played < most ? await rematchOf(online, ended, games !== undefined).catch(noRematch) : undefined;
  }
}
