import type { Commit } from "@gridplay/host";
import type { Query } from "../database.ts";
import { SCHEMA_VERSION } from "../migrations.ts";
import { CHANNEL } from "./notifications.ts";

/** A commit, with the rematch that it begins, if any. */
export interface GameCommit {
  readonly commit: Commit;
  readonly rematch: Commit | undefined;
}

/** What the statement did. A game that is in neither list was missing, or locked by someone else. */
export interface CommitOutcome {
  readonly schemaVersion: number;
  readonly changed: readonly string[];
  readonly checked: readonly string[];
}

/**
 * A statement sees the tables as they were when it began, except for the rows that it locks. So the seats are
 * locked too: otherwise a handover that ended while the statement waited for the game would go unnoticed.
 */
function statement(lock: string): string {
  return `
    with schema as (select version from gridplay_schema),
    wanted as (
      select * from json_to_recordset($1) as commit (
        id text, rematch_of text, format integer, version integer, reached integer, time bigint, entries text,
        checks_seating boolean, first text, second text, seated json, ended integer, scorer text, score text,
        taught json, results json, deadline double precision)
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
    ended_seats as (update seats set ended = 1 from changed where game_id = changed.id and changed.ended = 1),
    new_scores as (
      insert into high_scores (player, game_id, score) select scorer, id, score from changed where scorer is not null
      on conflict do nothing
    ),
    new_lessons as (
      insert into lessons (player, key, lesson)
      select player, key, lesson from changed, json_to_recordset(taught) as each (player text, key text, lesson text)
      on conflict do nothing
    ),
    new_results as (
      insert into results (player, key, result)
      select player, key, result from changed, json_to_recordset(results) as each (player text, key text, result text)
      on conflict do nothing
    )
    select
      (select version from schema) as "schemaVersion",
      to_json(array(select id from changed)) as changed,
      to_json(array(select id from checked)) as checked,
      (select count(pg_notify('${CHANNEL}', $2 || id)) from changed) as notified`;
}

const WAITING = statement("for no key update");
const NOT_WAITING = statement("for no key update skip locked");

function rowOf(commit: Commit, rematchOf?: string): object {
  const { id, format, version, seating, entries, seated, ended, deadline, highScore, lessons, results } =
    commit;
  return {
    id,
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
    ended: Number(ended),
    deadline,
    scorer: highScore?.player,
    score: JSON.stringify(highScore?.score),
    taught: lessons?.map((taught) => ({ ...taught, lesson: JSON.stringify(taught.lesson) })),
    results: results?.map((left) => ({ ...left, result: JSON.stringify(left.result) })),
  };
}

/**
 * The one statement that checks, makes and announces commits to different games. A commit that is alone waits for
 * its game's lock. Among several, a locked game is passed over, so that it holds up no other.
 */
export function commitStatement(commits: readonly GameCommit[], payloadPrefix: string): Query<CommitOutcome> {
  const rows = commits.flatMap(({ commit, rematch }) =>
    rematch ? [rowOf(commit), rowOf(rematch, commit.id)] : [rowOf(commit)],
  );
  return {
    sql: commits.length === 1 ? WAITING : NOT_WAITING,
    parameters: [JSON.stringify(rows), payloadPrefix],
  };
}
