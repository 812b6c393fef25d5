import { FRIEND_ROUTES, WATCHING_ROUTES } from "./friends.ts";
import { GAME_ROUTES, PLAY_ROUTES, REVIEW_ROUTES } from "./games.ts";
import { MEMORY_ROUTES, PATTERN_AND_SCORE_ROUTES, PROGRESS_ROUTES } from "./player-data.ts";
import type { RouteEntry } from "./route.ts";
import { ORGANISER_ROUTES, TOURNAMENT_ROUTES } from "./tournaments.ts";

/** The whole API, under the titles and in the order of its reference. */
const TABLES = {
  Games: GAME_ROUTES,
  Play: PLAY_ROUTES,
  "Hints and review": REVIEW_ROUTES,
  "Players and friends": FRIEND_ROUTES,
  Watching: WATCHING_ROUTES,
  "Hosting a tournament": ORGANISER_ROUTES,
  Tournaments: TOURNAMENT_ROUTES,
  "Patterns, scores and words": PATTERN_AND_SCORE_ROUTES,
  "Progress and backup": PROGRESS_ROUTES,
  "What nemesis has learned": MEMORY_ROUTES,
};

/** `A & B`, from `A | B`. */
type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** Every route's entry, by name. */
export const ROUTES: Merged<(typeof TABLES)[keyof typeof TABLES]> = Object.assign(
  {},
  ...Object.values(TABLES),
);

/** The name of a route, which is also its `operationId`. */
export type RouteName = keyof typeof ROUTES;

/** An entry with its name. */
export type Route = RouteEntry & { readonly name: RouteName };

/** The routes under their titles. */
export const ROUTE_GROUPS = Object.entries(TABLES).map(([title, table]) => ({
  title,
  routes: Object.entries<RouteEntry>(table).map(([name, entry]) => ({ ...entry, name }) as Route),
}));
