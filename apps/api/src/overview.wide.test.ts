import { openPostgresStore } from "@gridplay/store/postgres";
import { findPostgres, startPostgres, type TestPostgres } from "@gridplay/store/testing";
import { afterAll, beforeAll, describe } from "vitest";
import { available } from "../../../scripts/available.ts";
import { testOverviews } from "./testing/overview-suite.ts";
import { testServer } from "./testing/server.ts";

describe.runIf(available("PostgreSQL", findPostgres() !== undefined))("an overview on another server", () => {
  let postgres: TestPostgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.remove());
  const open = async () => testServer({ store: await openPostgresStore(postgres.url) });
  testOverviews(async () => [await open(), await open()]);
});
