import { checkDay, daysUnderWay, type GameResult, localDay } from "@gridplay/core";
import { HostError, type NewGame, unwrapOrRefuse } from "@gridplay/protocol";
import type { LoadedGame } from "../storage/loaded-game.ts";
import { resultsOf } from "../storage/results.ts";
import { storedResults } from "./progress.ts";
import type { Referee } from "./referee.ts";
import type { Caller } from "./seats.ts";

/** A player's tries at one puzzle, also those that could not be saved. */
async function triesAt(referee: Referee, player: string, game: string, day: string): Promise<GameResult[]> {
  await referee.saveAgain();
  const unsaved = await Promise.all(referee.games.unsavedIds().map((id) => referee.games.load(id)));
  const all: Partial<GameResult>[] = [
    ...(await storedResults(referee, player)).results,
    ...unsaved.flatMap(resultsOf).map(({ result }) => result),
  ];
  return all.filter((result): result is GameResult => result.game === game && result.puzzle?.day === day);
}

/** A try at a day's puzzle. While the one that counts is open it is that one, since another would give its answer away. */
export async function startPuzzle(
  referee: Referee,
  caller: Caller,
  request: NewGame,
  typedDay: string,
): Promise<LoadedGame> {
  const now = referee.now();
  const day = unwrapOrRefuse(checkDay(typedDay, now));
  // A device knows its player's day; a server takes any day that is today somewhere.
  const { first, last } = caller.isOnDevice
    ? { first: localDay(now), last: localDay(now) }
    : daysUnderWay(now);
  if (day > last)
    throw new HostError("bad-settings", `The puzzles of ${day} are not out yet. Today is ${last}.`);
  const puzzle = await referee.computerFor(caller.id).puzzle?.(request.game, day);
  if (puzzle === undefined) throw new HostError("bad-settings", "There are no daily puzzles here.");

  const tries = await triesAt(referee, caller.id, request.game, day);
  const firstTry = day >= first && tries.length === 0;
  const start = { events: [], seating: [caller.id, null], daily: { puzzle, firstTry } } as const;
  const draft = await referee.draft(request, start);
  for (const { gameId, ending, puzzle: tried } of tries) {
    const game = tried?.firstTry && ending === null ? await referee.games.loadIfReadable(gameId) : undefined;
    if (game?.seating[0] === caller.id && game.state.phase !== "ended") return game;
  }
  const game = await referee.saveNew(draft);
  if (!firstTry) return game;

  // Two first tries that begin at once, even on two servers, leave their results under one key. Only one gets it.
  const begun = await triesAt(referee, caller.id, request.game, day);
  if (begun.length === 0 || begun.some(({ gameId }) => gameId === game.id)) return game;
  await referee.games.leave(game.id, caller.id);
  return startPuzzle(referee, caller, request, typedDay);
}
