import { openPostgresStore } from "@gridplay/store/postgres";
import { findPostgres, startPostgres } from "@gridplay/store/testing";
import { describe } from "vitest";
import { available } from "../../../../scripts/available.ts";
import { describeRunners } from "../testing/runner-suite.ts";

describe.runIf(available("PostgreSQL", findPostgres() !== undefined))("with a database server", () => {
  describeRunners("PostgreSQL", async () => {
    const postgres = await startPostgres();
    return { open: () => openPostgresStore(postgres.url), remove: () => postgres.remove() };
  });
});
