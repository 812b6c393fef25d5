import { type GameName, perGame } from "@gridplay/core";
import { textOf } from "./games.ts";
import type { GuideSection } from "./guide-section.ts";

/** The player's guides: the one source of the in-game help and of the manual's pages. */
export const GUIDES: Record<GameName, readonly GuideSection[]> = perGame((game) => textOf(game).guide);
