import { inspect } from "node:util";
import { expect, it, onTestFinished, vi } from "vitest";
import { StoreError } from "../database.ts";
import { openPostgresStore } from "./open.ts";
import { connectionConfigs } from "./url.ts";

it.each([
  "mysql://ann:hunter2@127.0.0.1/games",
  "postgres://ann:hunter2",
  "postgres://ann:12/hunter2@127.0.0.1/games",
  "postgres://ann:hunter2#@127.0.0.1/games",
  "host=127.0.0.1 password=hunter2",
])("refuses the URL %s without repeating it", async (url) => {
  const error = await openPostgresStore(url).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(StoreError);
  const failure = inspect(error, { depth: null });
  expect(failure).toContain("must look like postgres://");
  expect(failure).not.toContain("hunter2");
});

it.each([
  ["channel_binding=require", {}, "with channel_binding=require"],
  ["", { PGCHANNELBINDING: "require" }, "with PGCHANNELBINDING=require"],
  ["", { PGREQUIREAUTH: "scram-sha-256" }, "with PGREQUIREAUTH=scram-sha-256"],
  ["", { PGSERVICE: "games" }, "with PGSERVICE=games"],
  ["sslcrldir=/etc/crls", {}, "with sslcrldir=/etc/crls"],
  ["sslrootcert=system&sslmode=require", {}, "sslrootcert=system needs sslmode=verify-full"],
  ["sslmode=prefer", { PGSSLROOTCERT: "system" }, "sslrootcert=system needs sslmode=verify-full"],
  ["sslnegotiation=direct", {}, "sslnegotiation=direct needs sslmode=require"],
  ["ssl=true", {}, 'the parameter "ssl"'],
  ["SSLMode=require", {}, 'the parameter "SSLMode"'],
])("refuses ?%s with %j by name", (query, variables, reason) => {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
  expect(() => connectionConfigs(`postgres://127.0.0.1/games?${query}`)).toThrow(reason);
});
