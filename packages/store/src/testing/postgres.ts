import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { chown, mkdtemp, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";

const DEBIAN_FOLDER = "/usr/lib/postgresql";
const USER = "gridplay";

/** A PostgreSQL server of a test's own, on loopback. */
export interface TestPostgres {
  /** The URL of an empty database, with a password in it. */
  readonly url: string;
  /** Makes one more empty database, and gives its URL. */
  createDatabase(): Promise<string>;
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

/** PostgreSQL will not run as root, so root runs it as nobody. */
function otherUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag: string): number => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: idOf("-u"), gid: idOf("-g") };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

function ready(server: ChildProcess): Promise<void> {
  return new Promise((resolve, reject) => {
    let log = "";
    server.stderr?.on("data", (chunk: Buffer) => {
      log = (log + chunk).slice(-4000);
      if (log.includes("ready to accept connections")) resolve();
    });
    server.on("error", reject).on("close", () => reject(new Error(`PostgreSQL did not start:\n${log}`)));
  });
}

/** Starts PostgreSQL in a temporary folder. Check {@link findPostgres} first, and `remove` it afterwards. */
export async function startPostgres(): Promise<TestPostgres> {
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

  const port = await freePort();
  const urlOf = (database: string): string => `postgres://${USER}:${password}@127.0.0.1:${port}/${database}`;
  const settings = ["-D", data, "-h", "127.0.0.1", "-p", String(port), "-c", "unix_socket_directories="];
  let server: ChildProcess | undefined;
  let databases = 0;
  const kill = (): void => void server?.kill("SIGQUIT");

  const postgres: TestPostgres = {
    url: urlOf("postgres"),
    async createDatabase() {
      const name = `test${++databases}`;
      const client = new pg.Client(postgres.url);
      await client.connect();
      await client.query(`create database ${name}`).finally(() => client.end());
      return urlOf(name);
    },
    async start() {
      server = spawn(join(programs, "postgres"), settings, {
        ...options,
        stdio: ["ignore", "ignore", "pipe"],
      });
      await ready(server);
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
