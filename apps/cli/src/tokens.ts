import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { attempt } from "./attempt.ts";
import { dataFolder } from "./wiring.ts";

/* The user's token for each server has a file of its own, which all terminals share and only the user can read. */

const SUFFIX = ".token";

const folder = (): string => join(dataFolder(), "servers");
const fileOf = (server: string): string => join(folder(), encodeURIComponent(server) + SUFFIX);

/** The servers for which there is a token. */
export function knownServers(): string[] {
  return (attempt(() => readdirSync(folder())) ?? [])
    .filter((name) => name.endsWith(SUFFIX))
    .flatMap((name) => attempt(() => decodeURIComponent(name.slice(0, -SUFFIX.length))) ?? []);
}

export function readToken(server: string): string | undefined {
  return attempt(() => readFileSync(fileOf(server), "utf8").trim()) || undefined;
}

/** It throws if the token cannot be kept. */
export function writeToken(server: string, token: string): void {
  mkdirSync(folder(), { recursive: true, mode: 0o700 });
  writeFileSync(fileOf(server), `${token}\n`, { mode: 0o600, flush: true });
}
