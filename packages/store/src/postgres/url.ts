import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { ConnectionOptions, SecureVersion } from "node:tls";
import pg from "pg";
import { StoreError } from "../database.ts";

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
const DEFAULT_FILES = {
  sslrootcert: "root.crt",
  sslcrl: "root.crl",
  sslcert: "postgresql.crt",
  sslkey: "postgresql.key",
};

/** The parameters that are read here, and kept from the driver. */
const OWN_PARAMETERS = [
  "sslmode",
  "sslnegotiation",
  "ssl_min_protocol_version",
  ...Object.keys(DEFAULT_FILES),
];

/** Those that the driver follows, and those that only tune a connection. */
const DRIVER_PARAMETERS =
  /^(host|port|user|password|options|client_encoding|(fallback_)?application_name|\w+_timeout|keepalives\w*|uselibpqcompat)$/;

/** What psql can be asked and the driver would ignore, each with the values that ask for no more than it does. */
const LIMITED_PARAMETERS: Readonly<Record<string, readonly string[]>> = {
  channel_binding: ["disable", "prefer"],
  gssencmode: ["disable", "prefer"],
  hostaddr: [],
  require_auth: [],
  requirepeer: [],
  requiressl: ["0"],
  service: [],
  ssl_max_protocol_version: ["TLSv1.3"],
  sslcertmode: ["allow"],
  sslcompression: ["0"],
  sslcrldir: [],
  sslsni: ["1"],
  target_session_attrs: ["any", "primary", "read-write"],
};

/** The database as errors name it: without the user, the password or the parameters. */
export function nameOf(url: string): string {
  const place = ADDRESS.exec(url)?.[1];
  if (place !== undefined) return `The database postgres://${place}`;
  throw new StoreError(
    "The database's URL must look like postgres://user:password@host:5432/name. " +
      "In a user or a password, write / as %2F, ? as %3F, # as %23 and @ as %40.",
  );
}

function variableOf(name: string): string {
  return `PG${name.replaceAll("_", "").toUpperCase()}`;
}

/** As in psql, the last of a repeated parameter counts. */
function settingOf(parameters: URLSearchParams, name: string): string | undefined {
  return parameters.getAll(name).at(-1) || process.env[variableOf(name)] || undefined;
}

/** The driver drops what it does not know, and that may be a protection, or a misspelt one. */
function refuseIgnored(parameters: URLSearchParams): void {
  for (const name of parameters.keys()) {
    const isKnown = [...OWN_PARAMETERS, ...Object.keys(LIMITED_PARAMETERS)].includes(name);
    if (isKnown || DRIVER_PARAMETERS.test(name)) continue;
    throw new StoreError(
      `Gridplay does not know the parameter ${JSON.stringify(name)} in the database's URL. Check its spelling, or leave it out.`,
    );
  }
  for (const [name, harmless] of Object.entries(LIMITED_PARAMETERS)) {
    const value = settingOf(parameters, name);
    if (value === undefined || harmless.includes(value)) continue;
    const setting = `${parameters.get(name) ? name : variableOf(name)}=${value}`;
    throw new StoreError(
      `Gridplay cannot connect to the database with ${setting}. Leave that out. To be sure of reaching the right server, use sslmode=verify-full.`,
    );
  }
}

function readTlsFile(parameters: URLSearchParams, name: keyof typeof DEFAULT_FILES): Buffer | undefined {
  const path = settingOf(parameters, name);
  if (path !== undefined) return path === "system" ? undefined : readFileSync(path);
  const usual = join(homedir(), ".postgresql", DEFAULT_FILES[name]);
  return existsSync(usual) ? readFileSync(usual) : undefined;
}

function modeOf(parameters: URLSearchParams): string {
  const trustsSystem = settingOf(parameters, "sslrootcert") === "system";
  const mode = settingOf(parameters, "sslmode") ?? (trustsSystem ? "verify-full" : "prefer");
  // Anyone can get a certificate that the system trusts, so only its name proves anything.
  if (trustsSystem && mode !== "verify-full")
    throw new StoreError(`The database's sslrootcert=system needs sslmode=verify-full, not ${mode}.`);
  return mode;
}

/** As in psql, every mode checks the signature if it has a root certificate, and only `verify-full` checks the name. */
function tlsOptions(mode: string, parameters: URLSearchParams): ConnectionOptions {
  const ca = readTlsFile(parameters, "sslrootcert");
  const strict = {
    ca,
    crl: readTlsFile(parameters, "sslcrl"),
    cert: readTlsFile(parameters, "sslcert"),
    key: readTlsFile(parameters, "sslkey"),
    minVersion: settingOf(parameters, "ssl_min_protocol_version") as SecureVersion | undefined,
    // Said outright, or NODE_TLS_REJECT_UNAUTHORIZED could turn it off.
    rejectUnauthorized: true,
  };
  if (mode === "verify-full") return strict;
  // Without a root certificate of its own, `verify-ca` would trust anyone who has a certificate for any name.
  if (mode === "verify-ca" && ca === undefined) return strict;
  const rejectUnauthorized = ca !== undefined && mode !== "no-verify";
  return { ...strict, rejectUnauthorized, checkServerIdentity: () => undefined };
}

/** The ways to connect that psql would try for this URL, in order. The driver gives `sslmode` other meanings. */
export function connectionConfigs(url: string): pg.ClientConfig[] {
  const [address, ...query] = url.split("?");
  const parameters = new URLSearchParams(query.join("?"));
  refuseIgnored(parameters);
  const others = new URLSearchParams(parameters);
  for (const name of OWN_PARAMETERS) others.delete(name);
  const connectionString = `${address}?${others}`;
  const mode = modeOf(parameters);
  const tries = TLS_TRIES.get(mode);
  if (tries === undefined) {
    throw new StoreError(
      "The database's sslmode must be disable, allow, prefer, require, verify-ca or verify-full.",
    );
  }
  const sslnegotiation = settingOf(parameters, "sslnegotiation") as pg.ClientConfig["sslnegotiation"];
  if (sslnegotiation === "direct" && tries.includes(false))
    throw new StoreError(`The database's sslnegotiation=direct needs sslmode=require or more, not ${mode}.`);
  const isUnixSocket = new pg.Client({ connectionString, ssl: true }).host.startsWith("/");
  return (isUnixSocket ? [false] : tries).map((usesTls) => ({
    connectionString,
    ssl: usesTls && tlsOptions(mode, parameters),
    sslnegotiation,
    enableChannelBinding: usesTls && settingOf(parameters, "channel_binding") !== "disable",
  }));
}
