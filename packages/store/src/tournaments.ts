import type { TournamentStore, TournamentUsage } from "@gridplay/host";
import { type Database, decode, type Reader } from "./database.ts";
import { ADD_MEMBER } from "./migrations.ts";

const COLUMNS = "version, running, document, expires, player, unfinished, games, computer_games";
const INSERT = `insert into tournaments (${COLUMNS}, code) values (?, ?, ?, ?, ?, ?, ?, ?, ?) on conflict do nothing`;
const UPDATE = `update tournaments set (${COLUMNS}) = (?, ?, ?, ?, ?, ?, ?, ?) where code = ? and version = ?`;

/** What a player's tournaments take of their quota, but for the one with this code. */
async function usageOfOthers(reader: Reader, player: string, code: string): Promise<TournamentUsage> {
  const [sums] = await reader.all<Record<string, unknown>>(
    `select count(*) as tournaments, sum(unfinished) as unfinished, sum(games) as games,
       sum(computer_games) as computer_games
     from tournaments where player = ? and code <> ?`,
    player,
    code,
  );
  // PostgreSQL gives sums as texts, and both databases give null for the sum of nothing.
  return {
    tournaments: Number(sums?.tournaments),
    unfinished: Number(sums?.unfinished),
    games: Number(sums?.games),
    computerGames: Number(sums?.computer_games),
  };
}

/** The part of the store that keeps tournaments. */
export function tournamentStore({ all, write }: Pick<Database, "all" | "write">): TournamentStore {
  const codesWhere = async (condition: string, ...values: unknown[]): Promise<string[]> =>
    (await all<{ code: string }>(`select code from tournaments where ${condition}`, ...values)).map(
      ({ code }) => code,
    );
  return {
    async read(code, known = 0) {
      const [row] = await all<{ version: number; document: string | null }>(
        "select version, case when version <> ? then document end as document from tournaments where code = ?",
        known,
        code,
      );
      return row && { version: row.version, document: decode(row.document ?? "") };
    },

    save(code, { version, isRunning, document, expires = null, charge, members }, check) {
      const { player = null, unfinished = 0, games = 0, computerGames = 0 } = charge ?? {};
      const json = JSON.stringify(document);
      const row = [version, Number(isRunning), json, expires, player, unfinished, games, computerGames];
      return write(async (transaction) => {
        if (check && player !== null) {
          await transaction.lock(`tournaments of ${player}`);
          check(await usageOfOthers(transaction, player, code));
        }
        const saved = await (version === 1
          ? transaction.run(INSERT, ...row, code)
          : transaction.run(UPDATE, ...row, code, version - 1));
        if (saved === 0) return false;
        const { added = [], removed = [] } = members ?? {};
        for (const member of added) await transaction.run(ADD_MEMBER, member, code, Date.now());
        for (const member of removed)
          await transaction.run("delete from members where player = ? and code = ?", member, code);
        for (const id of [code, ...added, ...removed]) transaction.announce(id);
        return true;
      });
    },

    drop: (code, version) =>
      write(async (transaction) => {
        const sql = "delete from tournaments where code = ? and version = ?";
        if ((await transaction.run(sql, code, version)) > 0) transaction.announce(code);
      }),

    ofMember: (player, limit) =>
      all(
        "select code, version from members join tournaments using (code) where members.player = ? order by running desc, since desc, code limit ?",
        player,
        limit,
      ),
    expired: (before) => codesWhere("expires < ?", before),
    running: () => codesWhere("running = 1"),
  };
}
