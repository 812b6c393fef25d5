export { longPoll } from "./calls.ts";
export { type Call, Connection, type RemoteOptions } from "./connection.ts";
export { findServer } from "./find-server.ts";
export * from "./protocol.ts";
export { RemoteHost } from "./remote-host.ts";
export { RemoteSpectator } from "./remote-spectator.ts";
