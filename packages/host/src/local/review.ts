import { type PastEvent, playerOf, type RunJudgements } from "@gridplay/ai";
import { applyEvent, deriveSeed, type GameState, replay, viewOf } from "@gridplay/core";
import type { GameRecord, GameReview, ReviewProgress } from "@gridplay/protocol";
import { wordListNotices } from "./notices.ts";
import type { Referee, RefereeOptions } from "./referee.ts";

/** What it takes to review a game. */
export type Reviewer = Pick<RefereeOptions, "computer" | "dictionary">;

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
