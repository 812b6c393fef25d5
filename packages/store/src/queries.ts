import { type Compilable, type CompiledQuery, type SelectQueryBuilder, sql } from "kysely";
import type { Dialect, Query } from "./database.ts";
import type { Schema } from "./schema.ts";

/** Small enough that dropping old games never holds up a move for long. */
const DROPPED_AT_ONCE = 100;

/** The same for a player's records, which are read a page at a time. */
export const READ_AT_ONCE = 1000;

/**
 * Compiles a statement at its first use, with each parameter's position standing in for its value.
 * So `build` must pass its parameters on untouched, and write any constant as a literal.
 */
export function prepared<Values extends (string | number | null)[], Row>(
  build: (...values: Values) => Compilable<Row>,
): (...values: Values) => Query<Row> {
  let compiled: CompiledQuery<Row> | undefined;
  return (...values) => {
    compiled ??= build(...(values.map((_, position) => position) as Values)).compile();
    return { sql: compiled.sql, parameters: compiled.parameters.map((position) => values[Number(position)]) };
  };
}

/** What to do with a row whose key is in use. */
export function keepFirst<Kept>(conflict: { doNothing(): Kept }): Kept {
  return conflict.doNothing();
}

/** Every statement of the store. */
export type Queries = ReturnType<typeof queriesFor>;

/** The store's statements in one dialect. Their types are inferred from the schema. */
export function queriesFor({ db }: Dialect) {
  const games = db
    .selectFrom("games")
    .leftJoin("seats as first", (join) =>
      join.onRef("first.game_id", "=", "id").on("first.seat", "=", sql.lit(0)),
    )
    .leftJoin("seats as second", (join) =>
      join.onRef("second.game_id", "=", "id").on("second.seat", "=", sql.lit(1)),
    )
    .select(["format", "games.version", "first.player as first", "second.player as second"])
    .select(["first.offer_hash as firstOffer", "second.offer_hash as secondOffer"]);
  const patterns = db.selectFrom("patterns").select("pattern as json");
  const gamesOf = (
    player: string,
    before: string,
    limit: number,
  ): SelectQueryBuilder<Schema, "seats", { id: string }> =>
    db
      .selectFrom("seats")
      .select("game_id as id")
      .where("player", "=", player)
      .where("game_id", "<", before)
      .orderBy("game_id", "desc")
      .limit(limit);

  return {
    addPlayer: prepared((token_hash: string, id: string, name: string | null) =>
      db.insertInto("players").values({ token_hash, id, name }),
    ),
    player: prepared((tokenHash: string) =>
      db.selectFrom("players").select(["id", "name"]).where("token_hash", "=", tokenHash),
    ),

    lockGame: prepared((id: string) =>
      db
        .updateTable("games")
        .set({ version: sql.ref("version") })
        .where("id", "=", id)
        .returning("version"),
    ),
    game: prepared((id: string) => games.where("id", "=", id)),
    gameWithCommits: prepared((id: string, after: number) =>
      games
        .leftJoin("commits", (join) =>
          join.onRef("commits.game_id", "=", "id").on("commits.version", ">", after),
        )
        .select(["commits.version as reached", "entries"])
        .where("id", "=", id)
        .orderBy("commits.version"),
    ),
    dropIfEmpty: prepared((id: string) =>
      db
        .deleteFrom("games")
        .where("id", "=", id)
        .where(({ not, exists }) =>
          not(exists(db.selectFrom("seats").select("seat").where("game_id", "=", id))),
        ),
    ),
    unplayedGames: prepared((before: number) =>
      db
        .selectFrom("games")
        .select("id")
        .where("unplayed_since", "<", before)
        .where("deadline", "is", null)
        .limit(sql.lit(DROPPED_AT_ONCE)),
    ),
    dropIfUnplayed: prepared((id: string) =>
      db.deleteFrom("games").where("id", "=", id).where("unplayed_since", "is not", null),
    ),

    freeSeat: prepared((id: string, player: string) =>
      db.deleteFrom("seats").where("game_id", "=", id).where("player", "=", player),
    ),
    offerSeat: prepared((id: string, player: string, offer_hash: string) =>
      db.updateTable("seats").set({ offer_hash }).where("game_id", "=", id).where("player", "=", player),
    ),
    offeringPlayer: prepared((id: string, offerHash: string) =>
      db.selectFrom("seats").select("player").where("game_id", "=", id).where("offer_hash", "=", offerHash),
    ),
    moveSeat: prepared((id: string, from: string, to: string) =>
      db
        .updateTable("seats")
        .set({ player: to, offer_hash: sql.lit(null) })
        .where("game_id", "=", id)
        .where("player", "=", from),
    ),
    games: prepared(gamesOf),
    unfinishedGames: prepared((player: string, before: string, limit: number) =>
      gamesOf(player, before, limit).where("ended", "=", sql.lit(0)),
    ),

    gameSizes: prepared((player: string, before: string, limit: number) =>
      gamesOf(player, before, limit).select(({ selectFrom }) => [
        "ended",
        selectFrom("commits")
          .select(sql<number>`sum(length(entries))`.as("sum"))
          .whereRef("commits.game_id", "=", "seats.game_id")
          .as("characters"),
      ]),
    ),

    recordSizes: prepared((player: string) => {
      const sizeOf = (table: "patterns" | "high_scores" | "lessons" | "results", column: string) =>
        db
          .selectFrom(table)
          .select(sql<number | null>`sum(length(${sql.ref(column)}))`.as("characters"))
          .where("player", "=", player);
      return sizeOf("patterns", "pattern")
        .unionAll(sizeOf("high_scores", "score"))
        .unionAll(sizeOf("lessons", "lesson"))
        .unionAll(sizeOf("results", "result"));
    }),

    addPattern: prepared((player: string, key: string, pattern: string) =>
      db.insertInto("patterns").values({ player, key, pattern }).onConflict(keepFirst),
    ),
    deletePattern: prepared((player: string, key: string) =>
      db.deleteFrom("patterns").where("player", "=", player).where("key", "=", key),
    ),
    patterns: prepared((player: string) => patterns.where("player", "=", player)),
    pattern: prepared((player: string, key: string) =>
      patterns.where("player", "=", player).where("key", "=", key),
    ),
    countPatterns: prepared((player: string) =>
      db.selectFrom("patterns").select(db.fn.countAll().as("count")).where("player", "=", player),
    ),

    highScores: prepared((player: string, after: string) =>
      db
        .selectFrom("high_scores")
        .select(["game_id as key", "score as json"])
        .where("player", "=", player)
        .where("game_id", ">", after)
        .orderBy("game_id")
        .limit(sql.lit(READ_AT_ONCE)),
    ),
    addHighScore: prepared((player: string, game_id: string, score: string) =>
      db.insertInto("high_scores").values({ player, game_id, score }).onConflict(keepFirst),
    ),

    addLesson: prepared((player: string, key: string, lesson: string) =>
      db.insertInto("lessons").values({ player, key, lesson }).onConflict(keepFirst),
    ),
    lessons: prepared((player: string, limit: number) =>
      db
        .selectFrom("lessons")
        .select(["key", "lesson as json"])
        .where("player", "=", player)
        .orderBy("key", "desc")
        .limit(limit),
    ),
    deleteLessons: prepared((player: string) => db.deleteFrom("lessons").where("player", "=", player)),

    addResult: prepared((player: string, key: string, result: string) =>
      db.insertInto("results").values({ player, key, result }).onConflict(keepFirst),
    ),
    results: prepared((player: string, after: string) =>
      db
        .selectFrom("results")
        .select(["key", "result as json"])
        .where("player", "=", player)
        .where("key", ">", after)
        .orderBy("key")
        .limit(sql.lit(READ_AT_ONCE)),
    ),
  };
}
