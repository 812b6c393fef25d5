import { type ChildProcess, execFile, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { appendFile, chown, mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { freePort, makeCertificate, otherUser, whenLogged } from "./programs.ts";

const DEBIAN_FOLDER = "/usr/lib/postgresql";
const USER = "gridplay";

/** A PostgreSQL server of a test's own, on loopback. */
export interface TestPostgres {
  /** The URL of an empty database, with a password in it. */
  readonly url: string;
  /** The file of its certificate for `localhost`, if it was started with TLS. */
  readonly certificate: string | undefined;
  /** Makes one more empty database, and gives its URL. */
  createDatabase(encoding?: string): Promise<string>;
  /** Ends the server at once, as a crash would. Its data stays. */
  stop(): Promise<void>;
  /** Starts it again on the same port, and resolves when it takes connections. */
  start(): Promise<void>;
  /** Ends the server and deletes its data. */
  remove(): Promise<void>;
}

/** The folder of the installed PostgreSQL server's programs, if there is one. */
export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const folders = [
    ...(process.env.PATH ?? "").split(delimiter),
    ...versions.sort((a, b) => Number(b) - Number(a)).map((version) => join(DEBIAN_FOLDER, version, "bin")),
  ];
  const suffix = process.platform === "win32" ? ".exe" : "";
  return folders.find((folder) =>
    ["initdb", "postgres"].every((name) => existsSync(join(folder, name + suffix))),
  );
}

/**
 * Starts PostgreSQL in a temporary folder. Check {@link findPostgres} first, and `remove` it afterwards.
 * With `tls` it takes only encrypted connections.
 */
export async function startPostgres({ tls = false } = {}): Promise<TestPostgres> {
  const programs = findPostgres();
  if (programs === undefined) throw new Error("PostgreSQL is not installed: initdb is not on the PATH.");
  const folder = await mkdtemp(join(tmpdir(), "gridplay-postgres-"));
  const [data, passwordFile] = [join(folder, "data"), join(folder, "password")];
  const password = randomBytes(12).toString("hex");
  const user = otherUser();
  await writeFile(passwordFile, password);
  if (user) for (const path of [folder, passwordFile]) await chown(path, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: "C" } };
  // md5 spares every connection the thousands of hashes of SCRAM.
  const setUp = ["-D", data, "-U", USER, "-A", "md5", "--pwfile", passwordFile, "-E", "UTF8", "--no-sync"];
  await promisify(execFile)(join(programs, "initdb"), setUp, options);

  const files = tls ? makeCertificate(data) : undefined;
  if (files) {
    if (user) await chown(files.key, user.uid, user.gid);
    await appendFile(join(data, "postgresql.conf"), "ssl = on\n");
    await writeFile(join(data, "pg_hba.conf"), "hostssl all all 127.0.0.1/32 md5\n");
  }

  const port = await freePort();
  const urlOf = (database: string): string => `postgres://${USER}:${password}@127.0.0.1:${port}/${database}`;
  const settings = ["-D", data, "-h", "127.0.0.1", "-p", String(port), "-c", "unix_socket_directories="];
  let server: ChildProcess | undefined;
  let databases = 0;
  const kill = (): void => void server?.kill("SIGQUIT");

  const postgres: TestPostgres = {
    url: urlOf("postgres"),
    certificate: files?.certificate,
    async createDatabase(encoding = "UTF8") {
      const name = `test${++databases}`;
      const client = new pg.Client(postgres.url);
      await client.connect();
      await client
        .query(`create database ${name} encoding '${encoding}' template template0`)
        .finally(() => client.end());
      return urlOf(name);
    },
    async start() {
      server = spawn(join(programs, "postgres"), settings, {
        ...options,
        stdio: ["ignore", "ignore", "pipe"],
      });
      await whenLogged(server, "ready to accept connections");
    },
    async stop() {
      if (server === undefined || server.exitCode !== null || server.signalCode !== null) return;
      kill();
      await once(server, "close");
    },
    async remove() {
      await postgres.stop();
      process.off("exit", kill);
      rmSync(folder, { recursive: true, force: true });
    },
  };
  process.on("exit", kill);
  await postgres.start();
  return postgres;
}
