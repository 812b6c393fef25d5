export { standingsCsv } from "./csv.ts";
export * from "./links.ts";
export * as tournamentSchemas from "./schemas.ts";
export { Tournaments } from "./service/tournaments.ts";
export * from "./tournament.ts";
