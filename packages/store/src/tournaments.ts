import type { TournamentStore, TournamentUsage } from "@gridplay/host";
import { type Database, decode, type IdRow, idsOf } from "./database.ts";
import { ADD_MEMBER } from "./migrations.ts";

const COLUMNS = "version, running, document, expires, player, unfinished, games, computer_games";
const INSERT = `insert into tournaments (${COLUMNS}, code) values (?, ?, ?, ?, ?, ?, ?, ?, ?) on conflict do nothing`;
const UPDATE = `update tournaments set (${COLUMNS}) = (?, ?, ?, ?, ?, ?, ?, ?) where code = ? and version = ?`;

/** PostgreSQL would give counts and sums as texts, and the sum of nothing is null. */
const SELECT_OTHERS_USAGE = `
  select cast(count(*) as integer) as tournaments, cast(coalesce(sum(unfinished), 0) as integer) as unfinished,
    cast(coalesce(sum(games), 0) as integer) as games, cast(coalesce(sum(computer_games), 0) as integer) as "computerGames"
  from tournaments where player = ? and code <> ?`;
const SELECT_OF_MEMBER = `
  select code, version from members join tournaments using (code)
  where members.player = ? order by running desc, since desc, code limit ?`;

/** The part of the store that keeps tournaments. */
export function tournamentStore({ all, write }: Pick<Database, "all" | "write">): TournamentStore {
  return {
    async read(code, known = 0) {
      const sql =
        "select version, case when version <> ? then document end as json from tournaments where code = ?";
      const [row] = await all<{ version: number; json: string | null }>(sql, known, code);
      return row && { version: row.version, document: decode(row.json ?? "") };
    },

    save(code, { version, isRunning, document, expires = null, charge, members }, check) {
      const { player = null, unfinished = 0, games = 0, computerGames = 0 } = charge ?? {};
      const { added = [], removed = [] } = members ?? {};
      const json = JSON.stringify(document);
      const row = [version, Number(isRunning), json, expires, player, unfinished, games, computerGames, code];
      return write(async ({ all, run, lock, announce }) => {
        if (check && player !== null) {
          await lock(`tournaments of ${player}`);
          for (const others of await all<TournamentUsage>(SELECT_OTHERS_USAGE, player, code)) check(others);
        }
        if ((await (version === 1 ? run(INSERT, ...row) : run(UPDATE, ...row, version - 1))) === 0)
          return false;
        for (const member of added) await run(ADD_MEMBER, member, code, Date.now());
        for (const member of removed)
          await run("delete from members where player = ? and code = ?", member, code);
        await announce([code, ...added, ...removed]);
        return true;
      });
    },

    drop: (code, version) =>
      write(async ({ run, announce }) => {
        if (await run("delete from tournaments where code = ? and version = ?", code, version))
          await announce([code]);
      }),

    ofMember: (player, limit) => all(SELECT_OF_MEMBER, player, limit),
    expired: (before) =>
      all<IdRow>("select code as id from tournaments where expires < ?", before).then(idsOf),
    running: () => all<IdRow>("select code as id from tournaments where running = 1").then(idsOf),
  };
}
