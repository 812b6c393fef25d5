export type { RemoteOptions } from "./connection.ts";
export * from "./protocol.ts";
export { RemoteHost } from "./remote-host.ts";
