export { findServer, type RemoteOptions } from "./connection.ts";
export * from "./remote-host.ts";
export * from "./remote-tournaments.ts";
