import {
  checkDay,
  type DailyOrigin,
  daysUnderWay,
  type GameName,
  localDay,
  type Puzzle,
} from "@gridplay/core";
import { HostError, unwrapOrRefuse } from "../errors.ts";
import { storedResults } from "./progress.ts";
import type { Referee } from "./referee.ts";

/** Who asks for a puzzle. A device knows its player's day; a server takes any day that is today somewhere. */
interface Asker {
  readonly id: string;
  readonly isOnDevice: boolean;
}

/** A day's puzzle, and whether this try is the one that counts. */
export async function dailyFor(
  referee: Referee,
  { id, isOnDevice }: Asker,
  game: GameName,
  typed: string,
): Promise<DailyOrigin<Puzzle>> {
  const now = referee.now();
  const day = unwrapOrRefuse(checkDay(typed, now));
  const { first, last } = isOnDevice ? { first: localDay(now), last: localDay(now) } : daysUnderWay(now);
  if (day > last)
    throw new HostError("bad-settings", `The puzzles of ${day} are not out yet. Today is ${last}.`);
  const puzzle = await referee.computerFor(id).puzzle?.(game, day);
  if (puzzle === undefined) throw new HostError("bad-settings", "There are no daily puzzles here.");
  await referee.saveAgain();
  const { results } = await storedResults(referee, id);
  const hasTried = results.some((result) => result.game === game && result.puzzle?.day === day);
  return { puzzle, firstTry: day >= first && !hasTried };
}
