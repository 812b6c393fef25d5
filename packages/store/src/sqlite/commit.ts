import { type Commit, isAtRevision } from "@gridplay/host";
import { sql } from "kysely";
import { prepared, queriesFor } from "../queries.ts";
import type { Connection } from "./connection.ts";
import { SQLITE } from "./dialect.ts";

const { db } = SQLITE;
const { game: gameRow, addHighScore, addLesson, addResult } = queriesFor(SQLITE);

/** The statements of a commit. */
export const COMMIT_QUERIES = {
  addGame: prepared(
    (id: string, format: number, version: number, deadline: number | null, unplayed_since: number | null) =>
      db.insertInto("games").values({ id, format, version, deadline, unplayed_since }),
  ),
  advanceGame: prepared((id: string, format: number, version: number, deadline: number | null) =>
    db
      .updateTable("games")
      .set({ format, version, deadline, unplayed_since: sql.lit(null) })
      .where("id", "=", id),
  ),
  addCommit: prepared((game_id: string, version: number, entries: string) =>
    db.insertInto("commits").values({ game_id, version, entries }),
  ),
  addSeat: prepared((game_id: string, seat: number, player: string) =>
    db.insertInto("seats").values({ game_id, seat, player, ended: sql.lit(0) }),
  ),
  endSeats: prepared((id: string) =>
    db
      .updateTable("seats")
      .set({ ended: sql.lit(1) })
      .where("game_id", "=", id),
  ),
};

function apply(
  connection: Connection,
  {
    id,
    format,
    version,
    entries,
    seated,
    ended,
    deadline,
    highScore,
    lessons = [],
    results = [],
    played,
  }: Commit,
): void {
  const { addGame, advanceGame, addCommit, addSeat, endSeats } = COMMIT_QUERIES;
  const reached = version + entries.length;
  const game = [id, format, reached, deadline ?? null] as const;
  connection.run(
    version === 0 ? addGame(...game, played ? null : (entries[0]?.time ?? null)) : advanceGame(...game),
  );
  connection.run(addCommit(id, reached, JSON.stringify(entries)));
  for (const { seat, player } of seated) connection.run(addSeat(id, seat, player));
  if (ended) connection.run(endSeats(id));
  if (highScore) connection.run(addHighScore(highScore.player, id, JSON.stringify(highScore.score)));
  for (const { player, key, lesson } of lessons)
    connection.run(addLesson(player, key, JSON.stringify(lesson)));
  for (const { player, key, result } of results)
    connection.run(addResult(player, key, JSON.stringify(result)));
}

/** Makes a commit inside the open transaction, unless its game has changed. */
export function writeCommit(connection: Connection, commit: Commit, rematch: Commit | undefined): boolean {
  const [game] = connection.all(gameRow(commit.id));
  if (!isAtRevision(commit, game?.version ?? 0, [game?.first ?? null, game?.second ?? null])) return false;
  apply(connection, commit);
  if (rematch) apply(connection, rematch);
  return true;
}
