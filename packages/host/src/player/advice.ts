import { type Computer, type PastEvent, playerOf, type RunJudgements } from "@gridplay/ai";
import {
  allowHint,
  applyEvent,
  type Coaching,
  deriveSeed,
  type GameEvent,
  type GameState,
  type Hint,
  isCoached,
  mustAct,
  playsBy,
  replay,
  viewOf,
} from "@gridplay/core";
import {
  type GameRecord,
  type GameReview,
  HostError,
  type ReviewProgress,
  unwrapOrRefuse,
} from "@gridplay/protocol";
import type { Referee, RefereeOptions } from "../referee/referee.ts";
import { seatOf, wordListNotices } from "../referee/views.ts";
import type { LoadedGame } from "../storage/store.ts";

/* The computer's advice: a hint or the coach during a game, and a review after it. */

/** What it takes to review a game. */
export type Reviewer = Pick<RefereeOptions, "computer" | "dictionary">;

/** The events that mark a game as hinted. It throws where a player may have no hint. */
export function hintEvents(game: LoadedGame, player: string): GameEvent[] {
  return unwrapOrRefuse(allowHint(game.state, seatOf(game, player)));
}

/** The best move in a player's view. It has a seed of its own, so asking again gives the same hint. */
export function hintFor(game: LoadedGame, player: string, computer: Computer): Promise<Hint> {
  const state = replay(hintEvents(game, player), game.state);
  const seat = seatOf(game, player);
  return computer.hint(viewOf(state, seat), deriveSeed(state.seed, "hint", seat, playsBy(state, seat)));
}

/** What the coach makes of a player's view. It throws where there is no coach. */
export function coachingFor(game: LoadedGame, player: string, computer: Computer): Promise<Coaching> {
  const view = viewOf(game.state, seatOf(game, player));
  if (view.game === "myscrabble" && isCoached(view) && mustAct(view)) return computer.coach(view);
  throw new HostError(
    "no-hints",
    "There is a coach only during a game of MyScrabble against the computer, outside tournaments.",
  );
}

function pastEventsOf({ entries }: GameRecord): PastEvent[] {
  const past: PastEvent[] = [];
  let state: GameState | undefined;
  for (const { event } of entries) {
    const before = state;
    if (before !== undefined) {
      const seed = deriveSeed(before.seed, "review", past.length);
      past.push({ event, seed, viewBefore: (seat) => viewOf(before, seat) });
    }
    state = applyEvent(before, event);
  }
  return past;
}

/** Reviews a finished game. Each move is judged on what its seat could see at the time. */
export async function reviewRecord(
  record: GameRecord,
  { computer, dictionary }: Reviewer,
  onProgress?: ReviewProgress,
  forSpectator = false,
): Promise<GameReview> {
  // One move at a time, so that a long review leaves the workers free for games in play.
  const inOrder: RunJudgements = async (judgements, reviewOf) => {
    const steps = [];
    for (const judge of judgements) {
      steps.push(await judge(computer));
      onProgress?.(steps.length, judgements.length, { ...reviewOf([...steps]), costliest: [], summary: [] });
    }
    return reviewOf(steps);
  };
  const end = replay(record.entries.map(({ event }) => event));
  const notices = await wordListNotices(end, dictionary);
  const review = await playerOf(end.game).review(
    viewOf(end, record.seat),
    pastEventsOf(record),
    inOrder,
    forSpectator,
  );
  return { ...review, ...(notices.length > 0 && { notices }) };
}

/** Reviews a game in the turn of whoever `asks`, until the signal aborts. */
export function reviewInTurn(
  record: GameRecord,
  referee: Referee,
  asks: { readonly id: string; readonly signal: AbortSignal | undefined; readonly isSpectator?: boolean },
  onProgress?: ReviewProgress,
): Promise<GameReview> {
  const reviewer = { computer: referee.computerFor(asks.id, asks.signal), dictionary: referee.dictionary };
  const tell: ReviewProgress = (...progress) => {
    asks.signal?.throwIfAborted();
    onProgress?.(...progress);
  };
  return reviewRecord(record, reviewer, tell, asks.isSpectator);
}
