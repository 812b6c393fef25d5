import { execFile, spawnSync } from "node:child_process";
import { promisify } from "node:util";
import { RemoteHost } from "@gridplay/client";
import { API_PREFIX, type Host } from "@gridplay/protocol";
import { afterAll, onTestFinished } from "vitest";
import { Home, type ServerProcess } from "../bench/server-process.ts";

/** A data folder whose servers last as long as the test. */
export function newHome(): Home {
  const home = new Home();
  onTestFinished(() => home.remove());
  return home;
}

/** One server for all the tests of a file that leave it running. Call it at the top of the file. */
export function sharedServer(
  flags: readonly string[] = [],
  env: NodeJS.ProcessEnv = {},
): Promise<ServerProcess> {
  const home = new Home();
  afterAll(() => home.remove());
  return home.serve(flags, env);
}

/** A GET below the API's prefix. */
export function ask({ url }: ServerProcess, path: string, token = "", headers = {}): Promise<Response> {
  return fetch(url + API_PREFIX + path, { headers: { authorization: `Bearer ${token}`, ...headers } });
}

/** A new player. */
export async function playerOn({ url }: ServerProcess): Promise<{ host: Host; token: string }> {
  const answer = await fetch(`${url}${API_PREFIX}/players`, { method: "POST" });
  const { token } = (await answer.json()) as { token: string };
  return { host: new RemoteHost({ server: url, token }), token };
}

export function isInstalled(program: string): boolean {
  return spawnSync(program, ["--version"]).status === 0;
}

/** What a program prints when it is run from the top of the repository. */
export async function runProgram(program: string, ...args: string[]): Promise<string> {
  // curl and Python would send even a request for this machine to a proxy that the environment names.
  const env = { ...process.env, no_proxy: "127.0.0.1" };
  const options = { cwd: new URL("../../..", import.meta.url), env, timeout: 50_000 };
  return (await promisify(execFile)(program, args, options)).stdout;
}
