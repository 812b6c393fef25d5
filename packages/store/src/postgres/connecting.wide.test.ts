import { execFileSync, spawnSync } from "node:child_process";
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
import { openPostgresStore } from "./open.ts";
import { connectionConfigs } from "./url.ts";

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
    ["plain", "127.0.0.1", "sslmod=require", false],
    ["plain", "127.0.0.1", "ssl=require", false],
    ["plain", "127.0.0.1", "sslmode=disable&sslmode=require", false],
    ["plain", "127.0.0.1", "requiressl=1", false],
    ["plain", "127.0.0.1", "gssencmode=require", false],
    ["plain", "127.0.0.1", "gssencmode=disable&connect_timeout=9&application_name=a&keepalives=1", true],
    ["tls", "127.0.0.1", "channel_binding=require", false],
    ["tls", "127.0.0.1", "channel_binding=prefer", true],
    ["tls", "127.0.0.1", "sslrootcert=system&sslmode=verify-full", false],
    ["tls", "127.0.0.1", "ssl_min_protocol_version=TLSv1.3", true],
    ["tls", "127.0.0.1", "ssl_min_protocol_version=TLSv9", false],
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

  it("is taken from PGSSLMODE, and the driver's own no-verify works", async () => {
    await (await open(`${servers.tls.url}?sslmode=no-verify`)).ping();
    vi.stubEnv("PGSSLMODE", "require");
    onTestFinished(() => vi.unstubAllEnvs());
    await expect(open(servers.plain.url)).rejects.toThrow("does not support SSL");
  });

  it("checks the certificate whatever Node is told, and refuses one that is revoked", async () => {
    vi.stubEnv("NODE_TLS_REJECT_UNAUTHORIZED", "0");
    onTestFinished(() => vi.unstubAllEnvs());
    const url = `${servers.tls.url.replace("127.0.0.1", "localhost")}?sslmode=verify-full`;
    await expect(open(url)).rejects.toThrow(/self.signed/);

    const [cwd, { certificate }] = [dirname(scratchPath()), servers.tls];
    writeFileSync(join(cwd, "index"), "");
    writeFileSync(join(cwd, "ca.cnf"), "[own]\ndatabase = index\ndefault_md = sha256\ndefault_crl_days = 1");
    const signer = ["-cert", certificate, "-keyfile", certificate.replace(/crt$/, "key")];
    const asSigner = (...args) =>
      execFileSync("openssl", ["ca", "-config", "ca.cnf", "-name", "own", ...signer, ...args], {
        cwd,
        stdio: "pipe",
      });
    const checked = `${url}&${new URLSearchParams({ sslrootcert: certificate, sslcrl: join(cwd, "crl") })}`;
    asSigner("-gencrl", "-out", "crl");
    await (await open(checked)).ping();
    asSigner("-revoke", certificate);
    asSigner("-gencrl", "-out", "crl");
    await expect(open(checked)).rejects.toThrow("certificate revoked");
  });

  it("logs in by SCRAM, which it binds to the channel", async () => {
    const commands = "set password_encryption = 'scram-sha-256'; create user ann superuser password 'pw'";
    execFileSync("psql", ["--no-psqlrc", "--command", commands, servers.tls.url]);
    const url = servers.tls.url.replace(/\/\/.*@/, "//ann:pw@");
    expect(connectionConfigs(url).map((way) => way.enableChannelBinding)).toEqual([true, false]);
    await (await open(url)).ping();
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
