import { type Review, reviewOfLetters, reviewOfShots } from "@gridplay/ai";
import { applyEvent, deriveSeed, type GameEvent, type GameState, replay, viewOf } from "@gridplay/core";
import type { GameRecord, GameReview, ReviewProgress } from "../host.ts";
import { wordListNotices } from "./notices.ts";
import type { RefereeOptions } from "./referee.ts";

/** What it takes to review a game. */
export type Reviewer = Pick<RefereeOptions, "computer" | "dictionary">;

/** An event, with the state just before it and a seed to judge it with. */
interface Moment {
  readonly state: GameState;
  readonly event: GameEvent;
  readonly seed: string;
}

function momentsOf({ entries }: GameRecord): Moment[] {
  const moments: Moment[] = [];
  let state: GameState | undefined;
  for (const { event } of entries) {
    if (state !== undefined)
      moments.push({ state, event, seed: deriveSeed(state.seed, "review", moments.length) });
    state = applyEvent(state, event);
  }
  return moments;
}

/** One move at a time, so that a long review leaves the workers free for games in play. */
async function inOrder<Step>(
  judgements: (() => Promise<Step>)[],
  onProgress?: ReviewProgress,
): Promise<Step[]> {
  const steps: Step[] = [];
  for (const judge of judgements) {
    steps.push(await judge());
    onProgress?.(steps.length, judgements.length);
  }
  return steps;
}

async function judge(
  record: GameRecord,
  end: GameState,
  { computer }: Reviewer,
  onProgress?: ReviewProgress,
): Promise<Review> {
  const moments = momentsOf(record);
  if (end.game === "battleship") {
    const shots = moments.flatMap(({ state, event, seed }) => {
      if (state.game !== "battleship" || event.type !== "shot" || event.seat !== record.seat) return [];
      const { type: _type, seat, ...shot } = event;
      return [() => computer.judgeShot(viewOf(state, seat), shot, seed)];
    });
    return reviewOfShots(viewOf(end, record.seat), await inOrder(shots, onProgress));
  }
  const letters = moments.flatMap(({ state, event, seed }) => {
    if (state.game !== "myscrabble" || event.type !== "placed") return [];
    const { type: _type, drawn: _drawn, ...play } = event;
    return [() => computer.judgeLetter(viewOf(state, play.seat), play, seed)];
  });
  return reviewOfLetters(viewOf(end, record.seat), await inOrder(letters, onProgress));
}

/** Reviews a finished game. Each move is judged on what its seat could see at the time. */
export async function reviewRecord(
  record: GameRecord,
  reviewer: Reviewer,
  onProgress?: ReviewProgress,
): Promise<GameReview> {
  const end = replay(record.entries.map(({ event }) => event));
  const notices = await wordListNotices(end, reviewer.dictionary);
  return { ...(await judge(record, end, reviewer, onProgress)), ...(notices.length > 0 && { notices }) };
}
