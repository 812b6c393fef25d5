import { type Compilable, type CompiledQuery, type SelectQueryBuilder, sql } from "kysely";
import type { Dialect, Query } from "./database.ts";
import type { Schema } from "./schema.ts";

/** Small enough that dropping old games never holds up a move for long. */
const DROPPED_AT_ONCE = 200;

/**
 * Compiles a statement at its first use, with each parameter's position standing in for its value.
 * So `build` must pass its parameters on untouched, and write any constant as a literal.
 */
function prepared<Values extends (string | number | null)[], Row>(
  build: (...values: Values) => Compilable<Row>,
): (...values: Values) => Query<Row> {
  let compiled: CompiledQuery<Row> | undefined;
  return (...values) => {
    compiled ??= build(...(values.map((_, position) => position) as Values)).compile();
    return { sql: compiled.sql, parameters: compiled.parameters.map((position) => values[Number(position)]) };
  };
}

/** Every statement of the store. */
export type Queries = ReturnType<typeof queriesFor>;

/** The store's statements in one dialect. Their types are inferred from the schema. */
export function queriesFor({ db, text }: Dialect) {
  const holderOf = (id: string, seat: number): SelectQueryBuilder<Schema, "seats", { player: string }> =>
    db
      .selectFrom("seats")
      .select(text("player").as("player"))
      .where("game_id", "=", id)
      .where("seat", "=", sql.lit(seat));
  const gamesOf = (
    player: string,
    before: string,
    limit: number,
  ): SelectQueryBuilder<Schema, "seats", { id: string }> =>
    db
      .selectFrom("seats")
      .select(text("game_id").as("id"))
      .where("player", "=", player)
      .where("game_id", "<", before)
      .orderBy("game_id", "desc")
      .limit(limit);

  return {
    addPlayer: prepared((token_hash: string, id: string, name: string | null) =>
      db.insertInto("players").values({ token_hash, id, name }),
    ),
    player: prepared((tokenHash: string) =>
      db
        .selectFrom("players")
        .select([text("id").as("id"), sql<string | null>`${text("name")}`.as("name")])
        .where("token_hash", "=", tokenHash),
    ),

    addGame: prepared((id: string, format: number, version: number, unplayed_since: number | null) =>
      db
        .insertInto("games")
        .values({ id, format, version, unplayed_since })
        .onConflict((conflict) => conflict.doNothing()),
    ),
    advanceGame: prepared((id: string, format: number, from: number, to: number) =>
      db
        .updateTable("games")
        .set({ format, version: to, unplayed_since: sql.lit(null) })
        .where("id", "=", id)
        .where("version", "=", from),
    ),
    lockGame: prepared((id: string) =>
      db
        .updateTable("games")
        .set({ version: sql.ref("version") })
        .where("id", "=", id),
    ),
    game: prepared((id: string) =>
      db
        .selectFrom("games")
        .select(["format", "version", holderOf(id, 0).as("first"), holderOf(id, 1).as("second")])
        .where("id", "=", id),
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
        .select(text("id").as("id"))
        .where("unplayed_since", "<", before)
        .limit(sql.lit(DROPPED_AT_ONCE)),
    ),
    dropIfUnplayed: prepared((id: string) =>
      db.deleteFrom("games").where("id", "=", id).where("unplayed_since", "is not", null),
    ),

    addCommit: prepared((game_id: string, version: number, entries: string) =>
      db.insertInto("commits").values({ game_id, version, entries }),
    ),
    commits: prepared((id: string, after: number, upTo: number) =>
      db
        .selectFrom("commits")
        .select(["version", text("entries").as("entries")])
        .where("game_id", "=", id)
        .where("version", ">", after)
        .where("version", "<=", upTo)
        .orderBy("version"),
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
    freeSeat: prepared((id: string, player: string) =>
      db.deleteFrom("seats").where("game_id", "=", id).where("player", "=", player),
    ),
    offerSeat: prepared((id: string, player: string, offer_hash: string) =>
      db.updateTable("seats").set({ offer_hash }).where("game_id", "=", id).where("player", "=", player),
    ),
    takeSeat: prepared((id: string, player: string, offerHash: string) =>
      db
        .updateTable("seats")
        .set({ player, offer_hash: sql.lit(null) })
        .where("game_id", "=", id)
        .where("offer_hash", "=", offerHash),
    ),
    games: prepared(gamesOf),
    unfinishedGames: prepared((player: string, before: string, limit: number) =>
      gamesOf(player, before, limit).where("ended", "=", sql.lit(0)),
    ),

    addPattern: prepared((player: string, key: string, pattern: string) =>
      db
        .insertInto("patterns")
        .values({ player, key, pattern })
        .onConflict((conflict) => conflict.doNothing()),
    ),
    deletePattern: prepared((player: string, key: string) =>
      db.deleteFrom("patterns").where("player", "=", player).where("key", "=", key),
    ),
    patterns: prepared((player: string) =>
      db.selectFrom("patterns").select(text("pattern").as("json")).where("player", "=", player),
    ),

    addHighScore: prepared((player: string, game_id: string, score: string) =>
      db.insertInto("high_scores").values({ player, game_id, score }),
    ),
    highScores: prepared((player: string) =>
      db.selectFrom("high_scores").select(text("score").as("json")).where("player", "=", player),
    ),
  };
}
