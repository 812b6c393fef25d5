import type { Route, RouteGroup } from "../route.ts";
import { games } from "./games.ts";
import { hintsAndReview } from "./hints-and-review.ts";
import { memory } from "./memory.ts";
import { organising } from "./organising.ts";
import { patternsAndScores } from "./patterns-and-scores.ts";
import { play } from "./play.ts";
import { playersAndFriends } from "./players.ts";
import { progressAndBackup } from "./progress-and-backup.ts";
import { tournaments } from "./tournaments.ts";
import { watching } from "./watching.ts";

/** The whole API, in the order of its reference. */
export const ROUTE_GROUPS: readonly RouteGroup[] = [
  games,
  play,
  hintsAndReview,
  playersAndFriends,
  watching,
  organising,
  tournaments,
  patternsAndScores,
  progressAndBackup,
  memory,
];

export const ROUTES: readonly Route[] = ROUTE_GROUPS.flatMap(({ routes }) => routes);
