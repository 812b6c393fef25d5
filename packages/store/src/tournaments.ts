import type { TournamentStore } from "@gridplay/host";
import { sql } from "kysely";
import { type Access, decode } from "./access.ts";
import type { Dialect } from "./database.ts";
import { keepFirst, prepared } from "./queries.ts";

type Row = [
  version: number,
  running: number,
  document: string,
  expires: number | null,
  player: string | null,
  unfinished: number,
  games: number,
  computerGames: number,
];

function columnsOf([version, running, document, expires, player, unfinished, games, computer_games]: Row) {
  return { version, running, document, expires, player, unfinished, games, computer_games };
}

/** The part of the store that keeps tournaments. */
export function tournamentStore({ db }: Dialect, { select, write }: Access): TournamentStore {
  const read = prepared((code: string, known: number) =>
    db
      .selectFrom("tournaments")
      .select(["version", sql<string | null>`case when version <> ${known} then document end`.as("document")])
      .where("code", "=", code),
  );
  const add = prepared((code: string, ...row: Row) =>
    db
      .insertInto("tournaments")
      .values({ code, ...columnsOf(row) })
      .onConflict(keepFirst),
  );
  const change = prepared((code: string, before: number, ...row: Row) =>
    db.updateTable("tournaments").set(columnsOf(row)).where("code", "=", code).where("version", "=", before),
  );
  const drop = prepared((code: string, version: number) =>
    db.deleteFrom("tournaments").where("code", "=", code).where("version", "=", version),
  );
  const others = prepared((player: string, code: string) =>
    db
      .selectFrom("tournaments")
      .select(({ fn }) => [
        fn.countAll().as("tournaments"),
        fn.sum("unfinished").as("unfinished"),
        fn.sum("games").as("games"),
        fn.sum("computer_games").as("computerGames"),
      ])
      .where("player", "=", player)
      .where("code", "<>", code),
  );
  const expired = prepared((before: number) =>
    db.selectFrom("tournaments").select("code").where("expires", "<", before),
  );
  const running = prepared(() =>
    db.selectFrom("tournaments").select(["code", "version"]).where("running", "=", sql.lit(1)),
  );
  return {
    async read(code, known = 0) {
      const [row] = await select(read(code, known));
      return row && { version: row.version, document: decode(row.document ?? "") };
    },
    save(code, { version, isRunning, document, expires = null, charge }, check) {
      const { player = null, unfinished = 0, games = 0, computerGames = 0 } = charge ?? {};
      const row: Row = [
        version,
        Number(isRunning),
        JSON.stringify(document),
        expires,
        player,
        unfinished,
        games,
        computerGames,
      ];
      return write(async (transaction) => {
        if (check && player !== null) {
          await transaction.lock(`tournaments of ${player}`);
          const [sums] = await transaction.all(others(player, code));
          // PostgreSQL gives sums as texts, and both databases give null for the sum of nothing.
          check({
            tournaments: Number(sums?.tournaments),
            unfinished: Number(sums?.unfinished),
            games: Number(sums?.games),
            computerGames: Number(sums?.computerGames),
          });
        }
        const isSaved =
          (await transaction.run(version === 1 ? add(code, ...row) : change(code, version - 1, ...row))) > 0;
        if (isSaved) transaction.announce(code);
        return isSaved;
      });
    },
    drop: (code, version) =>
      write(async (transaction) => {
        if ((await transaction.run(drop(code, version))) > 0) transaction.announce(code);
      }),
    expired: async (before) => (await select(expired(before))).map(({ code }) => code),
    running: () => select(running()),
  };
}
