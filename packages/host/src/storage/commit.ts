import { playerOf } from "@gridplay/ai";
import { type Entry, rulesOf, runningClock, SEATS, statsOf, type TypeOf, viewOf } from "@gridplay/core";
import { GAME_FORMAT, type History } from "@gridplay/protocol";
import type { LoadedGame } from "./loaded-game.ts";
import { resultsOf } from "./results.ts";
import type { Commit } from "./store.ts";

/** When a game ended, in ISO 8601; undefined if it has not. */
export function endDateOf(entries: readonly Entry[]): string | undefined {
  const end = entries.findLast(({ event }) => event.type === "ended");
  return end && new Date(end.time).toISOString();
}

/** The high score that a game has set, if any. */
export function highScoreOf(gameId: string, { entries, state }: History): TypeOf<"highScore"> | undefined {
  const date = endDateOf(entries);
  if (date === undefined) return undefined;
  return rulesOf(state.game).highScores?.entry(state, statsOf(entries, Date.parse(date)), { gameId, date });
}

function highScoreIn(loaded: LoadedGame): Commit["highScore"] {
  const [player] = loaded.seating;
  const endsNow = endDateOf(loaded.entries.slice(loaded.saved.version)) !== undefined;
  const score = endsNow ? highScoreOf(loaded.id, loaded) : undefined;
  return score && player !== null ? { player, score } : undefined;
}

function lessonsIn({ id, entries, state, seating, saved }: LoadedGame): Commit["lessons"] {
  const date = endDateOf(entries.slice(saved.version));
  if (date === undefined) return undefined;
  const key = `${date} ${id}`;
  return SEATS.flatMap((seat) => {
    const [player, lesson] = [seating[seat], playerOf(state.game).lesson?.(viewOf(state, seat))];
    return player !== null && lesson ? [{ player, key, lesson }] : [];
  });
}

/** What the store lacks of a game, with all that its end leaves for its players. */
export function commitOf(loaded: LoadedGame): Commit {
  const { id, entries, state, seating, saved } = loaded;
  return {
    id,
    format: GAME_FORMAT,
    version: saved.version,
    seating: saved.seating,
    entries: entries.slice(saved.version),
    seated: SEATS.flatMap((seat) => {
      const player = seating[seat];
      return player !== null && saved.seating[seat] === null ? [{ seat, player }] : [];
    }),
    ended: state.phase === "ended",
    deadline: runningClock(entries, state)?.deadline,
    highScore: highScoreIn(loaded),
    lessons: lessonsIn(loaded),
    results: saved.version === 0 || state.phase === "ended" ? resultsOf(loaded) : undefined,
    // Its tournament says when it has been abandoned.
    ...(state.inTournament && { played: true }),
  };
}
