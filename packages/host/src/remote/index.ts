export type { RemoteOptions } from "./connection.ts";
export { findServer } from "./find-server.ts";
export * from "./protocol.ts";
export { RemoteHost } from "./remote-host.ts";
