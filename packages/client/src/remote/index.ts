export * from "./calls.ts";
export * from "./connection.ts";
export * from "./find-server.ts";
export * from "./remote-host.ts";
export * from "./remote-spectator.ts";
export * from "./remote-tournaments.ts";
