export type { Limits } from "./limits.ts";
export { createLog, type LogLevel } from "./log.ts";
export { type RunningServer, type ServerOptions, startServer } from "./server.ts";
