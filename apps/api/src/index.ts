export type { Limits } from "./limits.ts";
export { createLog, LOG_LEVELS, type LogLevel } from "./log.ts";
export { type RunningServer, type ServerOptions, startServer } from "./server.ts";
