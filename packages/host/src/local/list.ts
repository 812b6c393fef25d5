import {
  type GamePage,
  type GameQuery,
  HostError,
  hasCode,
  isGameId,
  type ListedGame,
  type UnreadableGame,
} from "@gridplay/protocol";
import type { Referee } from "./referee.ts";
import { gameSummary } from "./seats.ts";

/** How many games a page of a list has unless the query says otherwise. */
const PAGE_LENGTH = 20;

/** A page of a player's games, the newest first. One that cannot be read is named, and spoils nothing else. */
export async function listGames(
  referee: Referee,
  player: string,
  { cursor, limit = PAGE_LENGTH, unfinished = false }: GameQuery = {},
): Promise<GamePage> {
  if (cursor !== undefined && !isGameId(cursor)) {
    throw new HostError("malformed", "cursor must be the value of next from the page before.");
  }
  await referee.saveAgain();
  const repository = referee.games;
  const found = await repository.ids(player, { before: cursor, limit: limit + 1, unfinished });
  const ids = found.slice(0, limit);
  const games: ListedGame[] = [];
  const unreadable: UnreadableGame[] = [];
  for (const id of ids) {
    try {
      const loaded = await repository.load(id);
      const updatedAt = new Date(loaded.entries.at(-1)?.time ?? 0).toISOString();
      if (!unfinished || loaded.state.phase !== "ended")
        games.push({ ...gameSummary(loaded, player, referee), updatedAt });
    } catch (error) {
      if (hasCode(error, "damaged-game", "newer-format")) unreadable.push({ id, problem: error.message });
      else if (!(error instanceof HostError))
        unreadable.push({ id, problem: "This saved game cannot be shown." });
      else if (error.code !== "no-such-game") throw error;
    }
  }
  return { games, unreadable, next: found.length > limit ? (ids.at(-1) ?? null) : null };
}
