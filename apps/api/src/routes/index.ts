import type { Chapter, Route } from "../route.ts";
import { coaching } from "./coaching.ts";
import { games } from "./games.ts";
import { people } from "./people.ts";
import { play } from "./play.ts";
import { shelf } from "./shelf.ts";

/** The whole API, in the order of its reference. */
export const CHAPTERS: readonly Chapter[] = [games, play, coaching, people, shelf];

export const ROUTES: readonly Route[] = CHAPTERS.flatMap(({ routes }) => routes);
