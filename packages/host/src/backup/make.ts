import { GAMES, MEMORY_LENGTH, SEATS } from "@gridplay/core";
import {
  BACKUP_FORMAT,
  type Backup,
  type BackupGame,
  backupSchema,
  GAME_FORMAT,
  KEEP_PRIVATE,
  validItems,
  withStoreErrors,
} from "@gridplay/protocol";
import { allResults } from "../local/progress.ts";
import { recordOf } from "../local/record.ts";
import type { Referee } from "../local/referee.ts";
import { isEndHeldBack } from "../local/seats.ts";
import { GameSize } from "../local/size-limit.ts";
import { validScores } from "../storage/high-scores.ts";
import { PatternRepository } from "../storage/pattern-repository.ts";

/** A player's backup. A server keeps its running games' secrets, so only a device puts those games in. */
export async function makeBackup(referee: Referee, player: string, isOnDevice: boolean): Promise<Backup> {
  const { store } = referee;
  // The records come first, so that none is of a game that is in the backup as it was before its end.
  const results = await allResults(referee, player);
  const scores = await withStoreErrors(() => store.highScores(player));
  const lessons = await withStoreErrors(() => store.lessons(player, MEMORY_LENGTH));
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
    patterns: await new PatternRepository(store, player).list(),
    highScores: GAMES.flatMap((game) => validScores(game, scores)),
    results,
    lessons: validItems(backupSchema.shape.lessons.def.element, lessons),
  };
}
