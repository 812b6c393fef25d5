export type { Limits } from "./limits.ts";
export { isLoopback } from "./origins.ts";
export { createLog, type LogLevel, type RunningServer, type ServerOptions, startServer } from "./server.ts";
