import { playerOf } from "@gridplay/ai";
import { rulesOf, runningClock, SEATS, statsOf, viewOf } from "@gridplay/core";
import { GAME_FORMAT } from "../formats/saved.ts";
import type { LoadedGame } from "./loaded-game.ts";
import { resultsOf } from "./results.ts";
import type { Commit } from "./store.ts";

function highScoreIn({ id, entries, state, seating: [player], saved }: LoadedGame): Commit["highScore"] {
  const end = entries.slice(saved.version).find(({ event }) => event.type === "ended");
  if (end === undefined || player === null) return undefined;
  const stamp = { gameId: id, date: new Date(end.time).toISOString() };
  const score = rulesOf(state.game).highScores?.entry(state, statsOf(entries, end.time), stamp);
  return score && { player, score };
}

function lessonsIn({ id, entries, state, seating, saved }: LoadedGame): Commit["lessons"] {
  const end = entries.slice(saved.version).find(({ event }) => event.type === "ended");
  if (end === undefined) return undefined;
  const key = `${new Date(end.time).toISOString()} ${id}`;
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
