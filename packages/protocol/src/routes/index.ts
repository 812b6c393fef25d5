export * from "../http.ts";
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
