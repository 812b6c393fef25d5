import { HostError } from "@gridplay/protocol";
import type { Compilable, CreateTableBuilder } from "kysely";
import type { Dialect, Query, Reader, Statements } from "./database.ts";
import { StoreError } from "./errors.ts";

type Migration = (dialect: Dialect) => Compilable[];

const firstTables: Migration = ({ db: { schema }, keyType, tableOptions }) => {
  const table = (name: string): CreateTableBuilder<string> =>
    schema.createTable(name).modifyEnd(tableOptions);
  const tableOfGames = (name: string): CreateTableBuilder<string, "game_id"> =>
    table(name).addColumn("game_id", keyType, (column) => column.references("games.id").onDelete("cascade"));
  return [
    table("players")
      .addColumn("token_hash", keyType, (column) => column.primaryKey())
      .addColumn("id", keyType, (column) => column.notNull())
      .addColumn("name", "text"),
    table("games")
      .addColumn("id", keyType, (column) => column.primaryKey())
      .addColumn("format", "integer", (column) => column.notNull())
      .addColumn("version", "integer", (column) => column.notNull())
      .addColumn("unplayed_since", "bigint"),
    tableOfGames("seats")
      .addColumn("seat", "integer")
      .addColumn("player", keyType, (column) => column.notNull())
      .addColumn("offer_hash", "text")
      .addColumn("ended", "integer", (column) => column.notNull())
      .addPrimaryKeyConstraint("seats_key", ["game_id", "seat"]),
    tableOfGames("commits")
      .addColumn("version", "integer")
      .addColumn("entries", "text", (column) => column.notNull())
      .addPrimaryKeyConstraint("commits_key", ["game_id", "version"]),
    table("patterns")
      .addColumn("player", keyType)
      .addColumn("key", keyType)
      .addColumn("pattern", "text", (column) => column.notNull())
      .addPrimaryKeyConstraint("patterns_key", ["player", "key"]),
    table("high_scores")
      .addColumn("player", keyType)
      .addColumn("game_id", keyType)
      .addColumn("score", "text", (column) => column.notNull())
      .addPrimaryKeyConstraint("high_scores_key", ["player", "game_id"]),
    schema
      .createIndex("unplayed_games")
      .on("games")
      .column("unplayed_since")
      .where("unplayed_since", "is not", null),
    schema.createIndex("seats_of_players").on("seats").columns(["player", "game_id"]),
    schema
      .createIndex("unfinished_seats_of_players")
      .on("seats")
      .columns(["player", "ended", "game_id"])
      .where("ended", "=", 0),
  ];
};

const lessonsTable: Migration = ({ db: { schema }, keyType, tableOptions }) => [
  schema
    .createTable("lessons")
    .modifyEnd(tableOptions)
    .addColumn("player", keyType)
    .addColumn("key", keyType)
    .addColumn("lesson", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("lessons_key", ["player", "key"]),
];

const clocksTournamentsAndResults: Migration = ({ db: { schema }, keyType, tableOptions }) => [
  schema.alterTable("games").addColumn("deadline", "double precision"),
  schema.createIndex("games_with_deadlines").on("games").column("deadline").where("deadline", "is not", null),
  schema
    .createTable("uptimes")
    .modifyEnd(tableOptions)
    .addColumn("id", keyType, (column) => column.primaryKey())
    .addColumn("since", "double precision", (column) => column.notNull())
    .addColumn("until", "double precision", (column) => column.notNull()),
  schema
    .createTable("tournaments")
    .addColumn("code", keyType, (column) => column.primaryKey())
    .addColumn("version", "integer", (column) => column.notNull())
    .addColumn("running", "integer", (column) => column.notNull())
    .addColumn("document", "text", (column) => column.notNull()),
  schema
    .createIndex("running_tournaments")
    .on("tournaments")
    .columns(["running", "code", "version"])
    .where("running", "=", 1),
  schema
    .createTable("results")
    .modifyEnd(tableOptions)
    .addColumn("player", keyType)
    .addColumn("key", keyType)
    .addColumn("result", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("results_key", ["player", "key"]),
];

const tournamentQuotas: Migration = ({ db, db: { schema }, keyType }) => [
  schema.alterTable("tournaments").addColumn("expires", "double precision"),
  // Nobody knows when these last changed. When their 90 days are up, a server keeps those that are not abandoned.
  db.updateTable("tournaments").set({ expires: Date.now() + 90 * 86_400_000 }),
  schema.alterTable("tournaments").addColumn("player", keyType),
  ...["unfinished", "games", "computer_games"].map((name) =>
    schema.alterTable("tournaments").addColumn(name, "integer", (column) => column.notNull().defaultTo(0)),
  ),
  schema
    .createIndex("expiring_tournaments")
    .on("tournaments")
    .column("expires")
    .where("expires", "is not", null),
  schema
    .createIndex("tournaments_of_players")
    .on("tournaments")
    .columns(["player", "unfinished", "games", "computer_games"]),
];

/** Only ever append to this list: a database's version is the number of these that it has had. */
const MIGRATIONS: readonly Migration[] = [
  firstTables,
  lessonsTable,
  clocksTournamentsAndResults,
  tournamentQuotas,
];

/** The version of the schema that this Gridplay writes. */
export const SCHEMA_VERSION = MIGRATIONS.length;

/** The query for a database's version. */
export const VERSION_QUERY: Query<{ version: number }> = {
  sql: "select version from gridplay_schema",
  parameters: [],
};

/** Refuses a database that a later Gridplay has migrated. */
export function refuseNewerSchema(name: string, version: number): void {
  if (version <= SCHEMA_VERSION) return;
  throw new StoreError(
    `${name} was written by a newer Gridplay (its format is ${version}, this one reads up to ${SCHEMA_VERSION}). ` +
      "Update Gridplay to open it; it has been left as it is.",
  );
}

/** Stops a running store whose database a later Gridplay has migrated. Players see the message. */
export function refuseMigrated(version: number | undefined): void {
  if (typeof version !== "number") throw new Error("the database has lost its version");
  if (version <= SCHEMA_VERSION) return;
  throw new HostError(
    "unavailable",
    `A newer Gridplay has upgraded the database (its format is ${version}, this one reads up to ${SCHEMA_VERSION}). ` +
      "Update this Gridplay, and start it again.",
  );
}

/** Reads the database's version, and rejects as {@link refuseMigrated} does. */
export async function checkSchema(reader: Reader): Promise<void> {
  refuseMigrated((await reader.all(VERSION_QUERY))[0]?.version);
}

/**
 * Brings a database up to date. The transaction must shut out any other process that does the same.
 * `prepare` is called with the database's version, if there is something to change.
 */
export async function migrate(
  name: string,
  dialect: Dialect,
  transaction: Statements,
  prepare?: (version: number) => Promise<unknown>,
): Promise<void> {
  const { db } = dialect;
  const versionTable = db.schema.createTable("gridplay_schema").ifNotExists().addColumn("version", "integer");
  await transaction.run(versionTable.compile());
  const version = (await transaction.all(VERSION_QUERY))[0]?.version ?? 0;
  refuseNewerSchema(name, version);
  if (version === SCHEMA_VERSION) return;
  await prepare?.(version);
  const steps = [
    ...MIGRATIONS.slice(version).flatMap((migration) => migration(dialect)),
    db.deleteFrom("gridplay_schema"),
    db.insertInto("gridplay_schema").values({ version: SCHEMA_VERSION }),
  ];
  for (const step of steps) await transaction.run(step.compile());
}
