import { MEMORY_LENGTH } from "@gridplay/ai";
import { GAMES, SEATS } from "@gridplay/core";
import { lessonSchema } from "../battleship/formats.ts";
import { withStoreErrors } from "../errors.ts";
import { GAME_FORMAT } from "../formats/saved.ts";
import { allResults } from "../local/progress.ts";
import { recordOf } from "../local/record.ts";
import type { Referee } from "../local/referee.ts";
import { isEndHeldBack } from "../local/seats.ts";
import { validScores } from "../storage/high-scores.ts";
import { PatternRepository } from "../storage/pattern-repository.ts";
import type { Backup } from "./backup.ts";
import { BACKUP_FORMAT } from "./format.ts";
import { KEEP_PRIVATE } from "./wording.ts";

/** A player's backup. A server keeps its running games' secrets, so only a device puts those games in. */
export async function makeBackup(referee: Referee, player: string, isOnDevice: boolean): Promise<Backup> {
  const { store } = referee;
  const results = await allResults(referee, player);
  const ids = (await referee.games.allIds(player)).reverse();
  const games: Backup["games"][number][] = [];
  for (const id of ids) {
    const game = await referee.games.loadIfReadable(id);
    const seat = SEATS.find((each) => game?.seating[each] === player);
    if (game === undefined || seat === undefined) continue;
    const isOver = game.state.phase === "ended" && !isEndHeldBack(game);
    if (isOver || isOnDevice)
      games.push({ id, format: GAME_FORMAT, seat, entries: (isOver ? recordOf(game, seat) : game).entries });
  }
  const scores = await withStoreErrors(() => store.highScores(player));
  const lessons = (await withStoreErrors(async () => store.keyedLessons?.(player, MEMORY_LENGTH))) ?? [];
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
    lessons: lessons.flatMap(({ key, lesson }) => {
      const { data } = lessonSchema.safeParse(lesson);
      return data === undefined ? [] : { key, lesson: data };
    }),
  };
}
