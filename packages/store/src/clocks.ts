import type { ClockStore } from "@gridplay/host";
import { sql } from "kysely";
import type { Access } from "./access.ts";
import type { Dialect } from "./database.ts";
import { prepared } from "./queries.ts";

/** The part of the store that the clocks need. */
export function clockStore({ db }: Dialect, { select, write }: Access): ClockStore {
  const running = db.selectFrom("games").where("deadline", "is not", null).orderBy("deadline");
  const next = prepared(() => running.select("deadline").limit(sql.lit(1)));
  const due = prepared((by: number) => running.select("id").where("deadline", "<=", by));
  const save = prepared((id: string, since: number, until: number) =>
    db
      .insertInto("uptimes")
      .values({ id, since, until })
      .onConflict((conflict) => conflict.column("id").doUpdateSet({ until })),
  );
  const all = prepared(() => db.selectFrom("uptimes").select(["id", "since", "until"]).orderBy("since"));
  const drop = prepared((before: number) => db.deleteFrom("uptimes").where("until", "<", before));
  return {
    nextDeadline: async () => (await select(next()))[0]?.deadline ?? undefined,
    dueGames: async (by) => (await select(due(by))).map(({ id }) => id),
    async saveUptime({ id, since, until }) {
      await write((transaction) => transaction.run(save(id, since, until)));
    },
    uptimes: () => select(all()),
    async dropUptimes(before) {
      await write((transaction) => transaction.run(drop(before)));
    },
  };
}
