import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { ConnectionOptions } from "node:tls";
import pg from "pg";
import { StoreError } from "../errors.ts";

/** Strict, because a password with a bare `/`, `?` or `#` in it would pass for a host or a path, and be shown. */
const ADDRESS =
  /^postgres(?:ql)?:\/\/(?:[^/?#]*@)?((?:\[[^\]@]*\]|[^:@/?#]*)(?::\d+)?(?:\/[^@?#]*)?)(?:\?[^@#]*)?$/;

/** For each of psql's modes, whether it uses TLS, in the order of its tries. `no-verify` is the driver's own. */
const TLS_TRIES = new Map([
  ["disable", [false]],
  ["allow", [false, true]],
  ["prefer", [true, false]],
  ["require", [true]],
  ["verify-ca", [true]],
  ["verify-full", [true]],
  ["no-verify", [true]],
]);

/** The parameters that name files, with the files in `~/.postgresql` that psql takes in their absence. */
const DEFAULT_FILES = { sslrootcert: "root.crt", sslcert: "postgresql.crt", sslkey: "postgresql.key" };

/** The database as errors name it: without the user, the password or the parameters. */
export function nameOf(url: string): string {
  const place = ADDRESS.exec(url)?.[1];
  if (place !== undefined) return `The database postgres://${place}`;
  throw new StoreError(
    "The database's URL must look like postgres://user:password@host:5432/name. " +
      "In a user or a password, write / as %2F, ? as %3F, # as %23 and @ as %40.",
  );
}

function settingOf(parameters: URLSearchParams, name: string): string | undefined {
  return parameters.get(name) || process.env[`PG${name.toUpperCase()}`] || undefined;
}

function readTlsFile(parameters: URLSearchParams, name: keyof typeof DEFAULT_FILES): Buffer | undefined {
  const path = settingOf(parameters, name);
  if (path !== undefined) return path === "system" ? undefined : readFileSync(path);
  const usual = join(homedir(), ".postgresql", DEFAULT_FILES[name]);
  return existsSync(usual) ? readFileSync(usual) : undefined;
}

function modeOf(parameters: URLSearchParams): string {
  const isVerified = settingOf(parameters, "sslrootcert") === "system";
  // `ssl` is the driver's older parameter, which has always checked the certificate.
  const olderMode = { true: "verify-full", 1: "verify-full", 0: "disable" }[parameters.get("ssl") ?? ""];
  return settingOf(parameters, "sslmode") ?? olderMode ?? (isVerified ? "verify-full" : "prefer");
}

/** As in psql, every mode checks the signature if it has a root certificate, and only `verify-full` checks the name. */
function tlsOptions(mode: string, parameters: URLSearchParams): ConnectionOptions {
  const ca = readTlsFile(parameters, "sslrootcert");
  const files = { ca, cert: readTlsFile(parameters, "sslcert"), key: readTlsFile(parameters, "sslkey") };
  if (mode === "verify-full") return files;
  // Without a root certificate of its own, `verify-ca` would trust anyone who has a certificate for any name.
  if (mode === "verify-ca" && ca === undefined) return files;
  const rejectUnauthorized = ca !== undefined && mode !== "no-verify";
  return { ...files, rejectUnauthorized, checkServerIdentity: () => undefined };
}

/** The ways to connect that psql would try for this URL, in order. The driver gives `sslmode` other meanings. */
export function connectionConfigs(url: string): pg.ClientConfig[] {
  const [address, ...query] = url.split("?");
  const parameters = new URLSearchParams(query.join("?"));
  const others = new URLSearchParams(parameters);
  for (const name of ["ssl", "sslmode", ...Object.keys(DEFAULT_FILES)]) others.delete(name);
  const connectionString = `${address}?${others}`;
  const mode = modeOf(parameters);
  const tries = TLS_TRIES.get(mode);
  if (tries === undefined) {
    throw new StoreError(
      "The database's sslmode must be disable, allow, prefer, require, verify-ca or verify-full.",
    );
  }
  const isUnixSocket = new pg.Client({ connectionString, ssl: true }).host.startsWith("/");
  return (isUnixSocket ? [false] : tries).map((usesTls) => ({
    connectionString,
    ssl: usesTls && tlsOptions(mode, parameters),
  }));
}
