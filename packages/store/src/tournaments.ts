import type { TournamentStore } from "@gridplay/host";
import { sql } from "kysely";
import { type Access, decode } from "./access.ts";
import type { Dialect } from "./database.ts";
import { keepFirst, prepared } from "./queries.ts";

/** The part of the store that keeps tournaments. */
export function tournamentStore({ db }: Dialect, { select, write }: Access): TournamentStore {
  const read = prepared((code: string, known: number) =>
    db
      .selectFrom("tournaments")
      .select(["version", sql<string | null>`case when version <> ${known} then document end`.as("document")])
      .where("code", "=", code),
  );
  const add = prepared((code: string, version: number, running: number, document: string) =>
    db.insertInto("tournaments").values({ code, version, running, document }).onConflict(keepFirst),
  );
  const change = prepared(
    (code: string, version: number, running: number, document: string, before: number) =>
      db
        .updateTable("tournaments")
        .set({ version, running, document })
        .where("code", "=", code)
        .where("version", "=", before),
  );
  const running = prepared(() =>
    db.selectFrom("tournaments").select(["code", "version"]).where("running", "=", sql.lit(1)),
  );
  return {
    async read(code, known = 0) {
      const [row] = await select(read(code, known));
      return row && { version: row.version, document: decode(row.document ?? "") };
    },
    save(code, { version, isRunning, document }) {
      const row = [code, version, Number(isRunning), JSON.stringify(document)] as const;
      return write(async (transaction) => {
        const isSaved =
          (await transaction.run(version === 1 ? add(...row) : change(...row, version - 1))) > 0;
        if (isSaved) transaction.announce(code);
        return isSaved;
      });
    },
    running: () => select(running()),
  };
}
