export { isLoopback } from "./origins.ts";
export { createLog, type LogLevel, startServer } from "./server.ts";
