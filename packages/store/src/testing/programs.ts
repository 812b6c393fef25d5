import { type ChildProcess, execFileSync, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { delimiter, join } from "node:path";

/** Where a program is installed. Debian puts servers in a folder that is not on a user's PATH. */
export function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** PostgreSQL and PgBouncer will not run as root, so root runs them as nobody. */
export function otherUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag: string): number => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: idOf("-u"), gid: idOf("-g") };
}

/** A port on loopback that was free a moment ago. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Resolves when a program has written `words` to its standard error. */
export function whenLogged(program: ChildProcess, words: string): Promise<void> {
  return new Promise((resolve, reject) => {
    let log = "";
    program.stderr?.on("data", (chunk: Buffer) => {
      log = (log + chunk).slice(-4000);
      if (log.includes(words)) resolve();
    });
    program
      .on("error", reject)
      .on("close", () => reject(new Error(`${program.spawnfile} did not start:\n${log}`)));
  });
}

/** Starts an installed server, and waits until it logs `readyWords`. Gives the function that stops it. */
export async function startProgram(
  [name = "", ...args]: readonly string[],
  readyWords: string,
  options: SpawnOptions = {},
): Promise<() => Promise<void>> {
  const program = spawn(findProgram(name) ?? name, args, { ...options, stdio: ["ignore", "ignore", "pipe"] });
  const ended = new Promise((resolve) => program.on("close", resolve));
  await whenLogged(program, readyWords);
  return async () => {
    program.kill();
    await ended;
  };
}

/** Writes a key, and a certificate for `localhost` that is signed with it, into a folder. It needs OpenSSL. */
export function makeCertificate(folder: string): { certificate: string; key: string } {
  const [certificate, key] = [join(folder, "server.crt"), join(folder, "server.key")];
  const request =
    "req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=localhost";
  execFileSync("openssl", [...request.split(" "), "-out", certificate, "-keyout", key], { stdio: "pipe" });
  return { certificate, key };
}
