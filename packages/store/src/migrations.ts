import { type Reader, type Statements, StoreError } from "./database.ts";

/** The two places where the tables of SQLite and PostgreSQL differ. */
export interface Dialect {
  /** The type of a text that is sorted by its bytes, whatever the database's language. */
  readonly keyType: string;
  /** What follows the definition of a table that is only ever reached through its keys. */
  readonly tableOptions: string;
}

type Migration = (dialect: Dialect) => (string | ((transaction: Statements) => Promise<void>))[];

const firstTables: Migration = ({ keyType, tableOptions }) => [
  `create table players (token_hash ${keyType} primary key, id ${keyType} not null, name text) ${tableOptions}`,
  // `unplayed_since` is the time of a game's creation until it first changes, and then null.
  `create table games (
    id ${keyType} primary key, format integer not null, version integer not null, unplayed_since bigint
  ) ${tableOptions}`,
  // `ended` is repeated here so that one index can list a player's unfinished games.
  `create table seats (
    game_id ${keyType} references games (id) on delete cascade, seat integer,
    player ${keyType} not null, offer_hash text, ended integer not null,
    constraint seats_key primary key (game_id, seat)
  ) ${tableOptions}`,
  // The entries of one commit as JSON, under the version that they brought the game to.
  `create table commits (
    game_id ${keyType} references games (id) on delete cascade, version integer, entries text not null,
    constraint commits_key primary key (game_id, version)
  ) ${tableOptions}`,
  `create table patterns (
    player ${keyType}, key ${keyType}, pattern text not null,
    constraint patterns_key primary key (player, key)
  ) ${tableOptions}`,
  `create table high_scores (
    player ${keyType}, game_id ${keyType}, score text not null,
    constraint high_scores_key primary key (player, game_id)
  ) ${tableOptions}`,
  "create index unplayed_games on games (unplayed_since) where unplayed_since is not null",
  "create index seats_of_players on seats (player, game_id)",
  "create index unfinished_seats_of_players on seats (player, ended, game_id) where ended = 0",
];

const lessonsTable: Migration = ({ keyType, tableOptions }) => [
  `create table lessons (
    player ${keyType}, key ${keyType}, lesson text not null,
    constraint lessons_key primary key (player, key)
  ) ${tableOptions}`,
];

const clocksTournamentsAndResults: Migration = ({ keyType, tableOptions }) => [
  // Times are floating-point numbers, since `pg` would give a `bigint` as a text.
  "alter table games add column deadline double precision",
  "create index games_with_deadlines on games (deadline) where deadline is not null",
  `create table uptimes (
    id ${keyType} primary key, since double precision not null, until double precision not null
  ) ${tableOptions}`,
  `create table tournaments (
    code ${keyType} primary key, version integer not null, running integer not null, document text not null
  )`,
  "create index running_tournaments on tournaments (running, code, version) where running = 1",
  `create table results (
    player ${keyType}, key ${keyType}, result text not null,
    constraint results_key primary key (player, key)
  ) ${tableOptions}`,
];

const tournamentQuotas: Migration = ({ keyType }) => [
  "alter table tournaments add column expires double precision",
  // Nobody knows when these last changed. When their 90 days are up, a server keeps those that are not abandoned.
  `update tournaments set expires = ${Date.now() + 90 * 86_400_000}`,
  // The player whose quota a tournament counts towards, with the three numbers that follow.
  `alter table tournaments add column player ${keyType}`,
  "alter table tournaments add column unfinished integer default 0 not null",
  "alter table tournaments add column games integer default 0 not null",
  "alter table tournaments add column computer_games integer default 0 not null",
  "create index expiring_tournaments on tournaments (expires) where expires is not null",
  "create index tournaments_of_players on tournaments (player, unfinished, games, computer_games)",
];

// A list can be megabytes long, which suits a table with row ids. Restoring an older dump leaves the table in place.
const wordListsTable: Migration = ({ keyType }) => [
  `create table if not exists word_lists (
    player ${keyType}, key ${keyType}, list text not null,
    constraint word_lists_key primary key (player, key)
  )`,
];

/** The statement that puts a tournament on a player's list. */
export const ADD_MEMBER = "insert into members (player, code, since) values (?, ?, ?) on conflict do nothing";

/** The documents are read as text, since one may be damaged. Inside a name, a quote is escaped. */
async function addMembers({ all, run }: Statements): Promise<void> {
  for (const { code } of await all<{ code: string }>("select code from tournaments")) {
    const [row] = await all<{ document: string }>("select document from tournaments where code = ?", code);
    // Its games' ids begin with their time. One that has none yet counts as new.
    const time = /"id":"(\w{9})/.exec(row?.document ?? "")?.[1];
    for (const [, player] of row?.document.matchAll(/"(?:organiser|player)":"([^"]+)"/g) ?? [])
      await run(ADD_MEMBER, player, code, time ? Number.parseInt(time, 36) : Date.now());
  }
}

// Restoring an older dump leaves this table in place too, and a foreign key would make that fail.
const membersTable: Migration = ({ keyType, tableOptions }) => [
  "drop table if exists members",
  `create table members (
    player ${keyType}, code ${keyType}, since double precision not null,
    constraint members_key primary key (player, code)
  ) ${tableOptions}`,
  addMembers,
  // A server takes these up once, to give their games their rounds. It does so all at once, so older ones have to wait.
  `update tournaments set running = 1 where document like '%"documentFormat":1,%'
    and code in (select code from members group by code order by max(since) desc limit 100)`,
  "create index open_seats_of_players on seats (player, game_id) where ended <> 1",
];

/** Only ever append to this list: a database's version is the number of these that it has had. */
const MIGRATIONS: readonly Migration[] = [
  firstTables,
  lessonsTable,
  clocksTournamentsAndResults,
  tournamentQuotas,
  wordListsTable,
  membersTable,
];

/** The version of the schema that this Gridplay writes. */
export const SCHEMA_VERSION = MIGRATIONS.length;

/** The statement that gives a database's version. */
export const SELECT_VERSION = "select version from gridplay_schema";

/** Refuses a database that a later Gridplay has migrated. Players see the message of a running store, so that has no name. */
export function refuseNewerSchema(version: number | undefined, name = "The database"): void {
  if (typeof version !== "number") throw new Error("the database has lost its version");
  if (version <= SCHEMA_VERSION) return;
  throw new StoreError(
    `${name} was written by a newer Gridplay (its format is ${version}, this one reads up to ${SCHEMA_VERSION}). ` +
      "Update this Gridplay, and start it again; the database has been left as it is.",
  );
}

/** Reads the database's version, and refuses a newer one. */
export async function checkSchema(reader: Reader): Promise<void> {
  refuseNewerSchema((await reader.all<{ version: number }>(SELECT_VERSION))[0]?.version);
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
  await transaction.run("create table if not exists gridplay_schema (version integer)");
  const version = (await transaction.all<{ version: number }>(SELECT_VERSION))[0]?.version ?? 0;
  refuseNewerSchema(version, name);
  if (version === SCHEMA_VERSION) return;
  await prepare?.(version);
  for (const step of MIGRATIONS.slice(version).flatMap((migration) => migration(dialect)))
    await (typeof step === "string" ? transaction.run(step) : step(transaction));
  await transaction.run("delete from gridplay_schema");
  await transaction.run("insert into gridplay_schema (version) values (?)", SCHEMA_VERSION);
}
