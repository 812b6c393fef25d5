export * from "../http.ts";
export { replySchema, seatedGameSchema, versionedMoveSchema } from "./games.ts";
export * from "./problems.ts";
export {
  type Access,
  type AnswerOf,
  countParameter,
  type MediaType,
  type RequestOf,
  type RouteEntry,
} from "./route.ts";
export * from "./table.ts";
export { joinedTournamentSchema } from "./tournaments.ts";
