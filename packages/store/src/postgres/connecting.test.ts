import { spawnSync } from "node:child_process";
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { addition, created, describeStore, reportOf } from "@gridplay/host/testing";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { available } from "../../../../scripts/available.ts";
import { closeAfterTest, scratchPath } from "../testing/files.ts";
import { findPostgres, startPostgres, type TestPostgres } from "../testing/postgres.ts";
import { findProgram, freePort, makeCertificate, otherUser, startProgram } from "../testing/programs.ts";
import { describeServerStore } from "../testing/server-suite.ts";
import { openPostgresStore } from "./index.ts";

const open = (url) => closeAfterTest(openPostgresStore(url));
const has = (...programs) => findPostgres() !== undefined && programs.every(findProgram);

describe.runIf(available("PostgreSQL, psql and OpenSSL", has("psql", "openssl")))("sslmode", () => {
  const servers: Record<string, TestPostgres> = {};
  beforeAll(async () => {
    servers.plain = await startPostgres();
    servers.tls = await startPostgres({ tls: true });
  });
  afterAll(() => Promise.all(Object.values(servers).map((server) => server.remove())));

  // The certificate is for localhost. OURS is that certificate as the root, and OTHER is an unrelated one.
  it.each([
    ["plain", "127.0.0.1", "", true],
    ["plain", "127.0.0.1", "sslmode=prefer", true],
    ["plain", "127.0.0.1", "sslmode=require", false],
    ["plain", "127.0.0.1", "sslmode=requre", false],
    ["tls", "127.0.0.1", "", true],
    ["tls", "127.0.0.1", "sslmode=disable", false],
    ["tls", "127.0.0.1", "sslmode=allow", true],
    ["tls", "127.0.0.1", "sslmode=require", true],
    ["tls", "127.0.0.1", "sslmode=require&sslrootcert=OURS", true],
    ["tls", "127.0.0.1", "sslmode=require&sslrootcert=OTHER", false],
    ["tls", "127.0.0.1", "sslmode=verify-ca", false],
    ["tls", "127.0.0.1", "sslmode=verify-ca&sslrootcert=OURS", true],
    ["tls", "127.0.0.1", "sslmode=verify-full&sslrootcert=OURS", false],
    ["tls", "localhost", "sslmode=verify-full&sslrootcert=OURS", true],
    ["tls", "localhost", "sslmode=verify-full&sslrootcert=OTHER", false],
    ["tls", "localhost", "sslmode=verify-full", false],
  ])("on a %s server at %s, with ?%s, connects as psql does: %s", async (kind, host, query, connects) => {
    const other = makeCertificate(dirname(scratchPath())).certificate;
    const parameters = query
      .replace("OURS", encodeURI(servers.tls.certificate))
      .replace("OTHER", encodeURI(other));
    const url = `${servers[kind].url.replace("127.0.0.1", host)}?${parameters}`;
    const [outcome] = await Promise.allSettled([open(url).then((store) => store.ping())]);
    const psql = spawnSync("psql", ["--no-psqlrc", "--command", "select 1", url]);
    expect({ gridplay: outcome.status === "fulfilled", psql: psql.status === 0 }).toEqual({
      gridplay: connects,
      psql: connects,
    });
  });

  it("is taken from PGSSLMODE, and the driver's own settings still work", async () => {
    await (await open(`${servers.tls.url}?sslmode=no-verify`)).ping();
    await expect(open(`${servers.tls.url}?ssl=true`)).rejects.toThrow(/self.signed/);
    vi.stubEnv("PGSSLMODE", "require");
    onTestFinished(() => vi.unstubAllEnvs());
    await expect(open(servers.plain.url)).rejects.toThrow("does not support SSL");
  });
});

describe.runIf(available("PostgreSQL and PgBouncer", has("pgbouncer")))("PgBouncer in session mode", () => {
  let postgres: TestPostgres;
  let folder: string;
  let url: string;
  let stop: () => Promise<void>;

  beforeAll(async () => {
    postgres = await startPostgres();
    folder = mkdtempSync(join(tmpdir(), "gridplay-pgbouncer-"));
    const direct = new URL(postgres.url);
    const port = await freePort();
    const settings = [
      "[databases]",
      `* = host=127.0.0.1 port=${direct.port}`,
      "[pgbouncer]",
      "pool_mode = session",
      "listen_addr = 127.0.0.1",
      `listen_port = ${port}`,
      "unix_socket_dir =",
      "auth_file = users.txt",
    ];
    writeFileSync(join(folder, "pgbouncer.ini"), settings.join("\n"));
    writeFileSync(join(folder, "users.txt"), `"${direct.username}" "${direct.password}"\n`);
    const user = otherUser();
    if (user) chownSync(folder, user.uid, user.gid);
    stop = await startProgram(["pgbouncer", "pgbouncer.ini"], "process up", { ...user, cwd: folder });
    url = Object.assign(direct, { port }).href;
  });
  afterAll(async () => {
    await stop?.();
    await postgres?.remove();
    rmSync(folder, { recursive: true });
  });

  describeStore("PgBouncer", () => open(url));
  describeServerStore("PgBouncer", () => open(url));

  it("passes on another server's notifications", async () => {
    const [here, there] = [await open(url), await open(url)];
    const id = await created(here, "ann");
    expect(await Promise.all([reportOf(here, id), there.commit(addition(id, 1))])).toContain(true);
  });
});
