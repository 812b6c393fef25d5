import type { Commit } from "@gridplay/host";
import type pg from "pg";
import { codeOf, type Database, endedColumn, ITEM_TABLES } from "../database.ts";
import { checkSchema, refuseNewerSchema, SCHEMA_VERSION } from "../migrations.ts";
import { CHANNEL } from "./notifications.ts";
import { statementsOf, withClient } from "./statements.ts";

/** PostgreSQL's classes of error for a bad value and a broken constraint. The statement has changed nothing. */
const FAULT_OF_ONE_COMMIT = /^2[23]/;
/** Its class for a statement that does not fit the tables. */
const UNEXPECTED_TABLES = /^42/;

/**
 * A batch of this size leaves before the turn's end, and travels while the server works on other requests.
 * If all left together, all would come back together, and the server would idle for every round trip.
 */
const LEAVES_EARLY_AT = 5;

/** A commit as the statement takes it: its row, and that of any rematch that it begins. */
type Rows = readonly object[];

/** What the statement did. A game that is in neither list was missing, or locked by someone else. */
interface CommitOutcome {
  readonly schemaVersion: number;
  readonly changed: readonly string[];
  readonly checked: readonly string[];
}

/** Whether the commit to each game was made. One that is left out must be sent again, alone. */
type Answers = ReadonlyMap<string, boolean>;

interface Batch {
  /** By game. */
  readonly commits: Map<string, Rows>;
  readonly answers: Promise<Answers>;
  leave(): void;
}

const ITEM_INSERTS = Object.entries(ITEM_TABLES).map(
  ([collection, { table, key, value }]) => `
    new_${table} as (
      insert into ${table} (player, ${key}, ${value})
      select player, key, value from items where collection = '${collection}'
      on conflict do nothing
    )`,
);

/**
 * The one statement that checks, makes and announces commits to different games.
 * A statement sees the tables as they were when it began, except for the rows that it locks. So the seats are
 * locked too: otherwise a handover that ended while the statement waited for the game would go unnoticed.
 */
function statement(lock: string): string {
  return `
    with schema as (select version from gridplay_schema),
    wanted as (
      select * from json_to_recordset(?) as commit (
        id text, rematch_of text, format integer, version integer, reached integer, time bigint, entries text,
        checks_seating boolean, first text, second text, seated json, ended integer, items json,
        deadline double precision, players text)
      where (select version from schema) <= ${SCHEMA_VERSION}
    ),
    checked as materialized (
      select id, format, reached, deadline, game.version = wanted.version and (not checks_seating or (
        (select player from seats where game_id = wanted.id and seat = 0 for update) is not distinct from first and
        (select player from seats where game_id = wanted.id and seat = 1 for update) is not distinct from second
      )) as is_current
      from wanted, lateral (select version from games where games.id = wanted.id ${lock}) as game
      where wanted.version > 0
    ),
    advanced as (
      update games set format = checked.format, version = reached, deadline = checked.deadline, unplayed_since = null
      from checked where games.id = checked.id and is_current
      returning games.id
    ),
    created as (
      insert into games (id, format, version, deadline, unplayed_since)
      select id, format, reached, deadline, time from wanted where version = 0 and rematch_of is null
      on conflict do nothing
      returning id
    ),
    rematches as (
      insert into games (id, format, version, deadline, unplayed_since)
      select id, format, reached, deadline, time from wanted where rematch_of in (table advanced union all table created)
      returning id
    ),
    changed as (
      select * from wanted where id in (table advanced union all table created union all table rematches)
    ),
    new_commits as (insert into commits (game_id, version, entries) select id, reached, entries from changed),
    new_seats as (
      insert into seats (game_id, seat, player, ended)
      select id, seat, player, ended from changed, json_to_recordset(seated) as taken (seat integer, player text)
    ),
    ended_seats as (
      update seats set ended = changed.ended from changed where game_id = changed.id and changed.ended > 0
    ),
    items as (
      select item.* from changed, json_to_recordset(items) as item (player text, collection text, key text, value text)
    ),
    ${ITEM_INSERTS.join()}
    select
      (select version from schema) as "schemaVersion",
      to_json(array(select id from changed)) as changed,
      to_json(array(select id from checked)) as checked,
      (select count(pg_notify('${CHANNEL}', ? || id || players)) from changed) as notified`;
}

/** A commit that is alone waits for its game's lock. Among several, a locked game is passed over, so that it holds up no other. */
const WAITING = statement("for no key update");
const NOT_WAITING = statement("for no key update skip locked");

function rowOf(commit: Commit, rematchOf?: string): object {
  const { id, format, version, seating, entries, seated, deadline, items } = commit;
  const players = [...(seating ?? []), ...seated.map(({ player }) => player)].filter(Boolean);
  return {
    id,
    players: players.length > 1 ? ` ${players.join(" ")}` : "",
    rematch_of: rematchOf,
    format,
    version,
    reached: version + entries.length,
    time: commit.played ? null : entries[0]?.time,
    entries: JSON.stringify(entries),
    checks_seating: seating !== undefined,
    first: seating?.[0],
    second: seating?.[1],
    seated,
    ended: endedColumn(commit),
    deadline,
    items: items?.map((item) => ({ ...item, value: JSON.stringify(item.value) })),
  };
}

/**
 * Sends the commits of one turn of the event loop as one statement, so that they share one round trip and one wait
 * for the disk. A batch does not wait for those before it: each takes its own connection from the pool.
 */
export function commitInBatches(pool: pg.Pool, payloadPrefix: string): Database["commit"] {
  /** The batch that still takes commits. */
  let open: Batch | undefined;

  /** The commits are taken only once there is a connection, so a batch goes on filling while it waits for one. */
  async function send(take: () => Rows[]): Promise<Answers> {
    const [outcome] = await withClient(pool, (client) => {
      const commits = take();
      const sql = commits.length === 1 ? WAITING : NOT_WAITING;
      return statementsOf(client).all<CommitOutcome>(sql, JSON.stringify(commits.flat()), payloadPrefix);
    }).catch(async (error: unknown) => {
      if (UNEXPECTED_TABLES.test(codeOf(error))) await checkSchema(statementsOf(pool));
      throw error;
    });
    refuseNewerSchema(outcome?.schemaVersion);
    const { checked = [], changed = [] } = outcome ?? {};
    return new Map([...checked, ...changed].map((id) => [id, changed.includes(id)]));
  }

  function newBatch(): Batch {
    const commits = new Map<string, Rows>();
    const close = (): Rows[] => {
      if (open?.commits === commits) open = undefined;
      return [...commits.values()];
    };
    let leave = (): void => {};
    const answers = new Promise<void>((resolve) => (leave = resolve))
      .then(() => send(close))
      .catch((error: unknown): Answers => {
        // After any other failure the statement may have been applied, so it is never sent again.
        if (close().length > 1 && FAULT_OF_ONE_COMMIT.test(codeOf(error))) return new Map();
        throw error;
      });
    setImmediate(leave);
    return { commits, answers, leave };
  }

  return async (commit, rematch) => {
    const { id } = commit;
    const rows = rematch ? [rowOf(commit), rowOf(rematch, id)] : [rowOf(commit)];
    open ??= newBatch();
    const { commits, answers, leave } = open;
    // A second commit to one game waits for the batch, and then goes alone.
    const isInBatch = !commits.has(id);
    if (isInBatch) commits.set(id, rows);
    if (commits.size === LEAVES_EARLY_AT) leave();
    const isMade = (await answers).get(id);
    if (isInBatch && isMade !== undefined) return isMade;
    return (await send(() => [rows])).get(id) ?? false;
  };
}
