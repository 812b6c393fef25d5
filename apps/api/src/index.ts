export type { Limits } from "./limits.ts";
export { createLog, type LogLevel } from "./log.ts";
export { isLoopback } from "./origins.ts";
export { type RunningServer, type ServerOptions, startServer } from "./server.ts";
