import { GAMES, SEATS } from "@gridplay/core";
import {
  BACKUP_FORMAT,
  type Backup,
  type BackupGame,
  backupSchema,
  GAME_FORMAT,
  KEEP_PRIVATE,
  validItems,
} from "@gridplay/protocol";
import { Patterns } from "../player/patterns.ts";
import { allResults } from "../player/progress.ts";
import { GameSize } from "../referee/limits.ts";
import type { Caller, Referee } from "../referee/referee.ts";
import { isEndHeldBack, recordOf } from "../referee/views.ts";
import { latestLessons, validScores } from "../storage/collections.ts";

/** A player's backup. A server keeps its running games' secrets, so only a device puts those games in. */
export async function makeBackup(referee: Referee, caller: Caller): Promise<Backup> {
  const { store } = referee;
  const { id: player, isOnDevice } = caller;
  // The collections are read first, so that no item is of a game that is in the backup as it was before its end.
  const results = await allResults(referee, player);
  const scores = await store.items(player, "highScores");
  const lessons = (await latestLessons(store, player)).map(({ key, value }) => ({ key, lesson: value }));
  const ids = (await referee.games.allIds(player)).reverse();
  const games: BackupGame[] = [];
  for (const id of ids) {
    const game = await referee.games.loadIfReadable(id);
    const seat = SEATS.find((each) => game?.seating[each] === player);
    if (game === undefined || seat === undefined) continue;
    const isOver = game.state.phase === "ended" && !isEndHeldBack(game);
    if (!isOver && !isOnDevice) continue;
    const { entries } = isOver ? recordOf(game, seat) : game;
    // One game from before there were limits must not have the whole backup refused.
    const size = new GameSize();
    if (entries.every((entry) => size.add(entry) === undefined))
      games.push({ id, format: GAME_FORMAT, seat, entries });
  }
  return {
    kind: "gridplay-backup",
    format: BACKUP_FORMAT,
    notice: KEEP_PRIVATE,
    servers: {},
    leftOut: ids.length - games.length,
    games,
    patterns: await new Patterns(store, caller).list(),
    highScores: GAMES.flatMap((game) => validScores(game, scores)),
    results,
    lessons: validItems(backupSchema.shape.lessons.def.element, lessons.reverse()),
  };
}
