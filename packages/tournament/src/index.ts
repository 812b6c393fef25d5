export { standingsCsv } from "./csv.ts";
export { Tournaments } from "./service/tournaments.ts";
