import { type PastEvent, playerOf, type RunJudgements } from "@gridplay/ai";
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
  type WordListMark,
} from "@gridplay/core";
import {
  type GameRecord,
  type GameReview,
  HostError,
  hasCode,
  type Notice,
  type ReviewProgress,
  unwrapOrRefuse,
} from "@gridplay/protocol";
import { describeList, type GameLists, nameOf } from "../referee/game-lists.ts";
import type { Referee } from "../referee/referee.ts";
import { seatOf } from "../referee/views.ts";
import type { LoadedGame } from "../storage/store.ts";

/* The computer's advice: a hint or the coach during a game, and a review after it. */

/** What it takes to give advice. */
export type Reviewer = Pick<Referee, "computer" | "lists">;

/** The events that mark a game as hinted. It throws where a player may have no hint. */
export function hintEvents(game: LoadedGame, player: string): GameEvent[] {
  return unwrapOrRefuse(allowHint(game.state, seatOf(game, player)));
}

/** The best move in a player's view. It has a seed of its own, so asking again gives the same hint. */
export async function hintFor(
  game: LoadedGame,
  player: string,
  { computer, lists }: Reviewer,
): Promise<Hint> {
  const state = await lists.settled(replay(hintEvents(game, player), game.state));
  const seat = seatOf(game, player);
  return computer.hint(viewOf(state, seat), deriveSeed(state.seed, "hint", seat, playsBy(state, seat)));
}

/** What the coach makes of a player's view. It throws where there is no coach. */
export async function coachingFor(
  game: LoadedGame,
  player: string,
  { computer, lists }: Reviewer,
): Promise<Coaching> {
  const view = viewOf(await lists.settled(game.state), seatOf(game, player));
  if (view.game === "myscrabble" && isCoached(view) && mustAct(view)) return computer.coach(view);
  throw new HostError(
    "no-hints",
    "There is a coach only during a game of MyScrabble against the computer, outside tournaments.",
  );
}

/** The word list to judge a game in. If its own is missing that is the one in use, or else just the words that were scored. */
async function listForReview(
  end: GameState,
  lists: GameLists,
): Promise<{ wordList?: WordListMark; notice?: Notice }> {
  if (!("wordList" in end)) return {};
  const settled = await lists.settled(end).catch((error: unknown) => {
    if (!hasCode(error, "missing-word-list")) throw error;
  });
  if (settled === end) return { wordList: end.wordList };
  const words = end.moves.flatMap((play) => play.words.map(({ word }) => ({ word })));
  const other = settled && "wordList" in settled ? settled.wordList : undefined;
  const basis = other ? nameOf(other) : "only the words that were scored";
  const message = `This game was played with ${describeList(end.wordList)}, of which there is no copy here. Unless you load that list, it is judged by ${basis}.`;
  return { wordList: other ?? { ...end.wordList, words }, notice: { code: "other-word-list", message } };
}

function pastEventsOf({ entries }: GameRecord, wordList: WordListMark | undefined): PastEvent[] {
  const past: PastEvent[] = [];
  let state: GameState | undefined;
  for (const { event } of entries) {
    const before = state;
    if (before !== undefined) {
      const seed = deriveSeed(before.seed, "review", past.length);
      past.push({
        event,
        seed,
        viewBefore: (seat) => ({ ...viewOf(before, seat), ...(wordList && { wordList }) }),
      });
    }
    state = applyEvent(before, event);
  }
  return past;
}

/** Reviews a finished game. Each move is judged on what its seat could see at the time. */
export async function reviewRecord(
  record: GameRecord,
  { computer, lists }: Reviewer,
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
  const { wordList, notice } = await listForReview(end, lists);
  const review = await playerOf(end.game).review(
    viewOf(end, record.seat),
    pastEventsOf(record, wordList),
    inOrder,
    forSpectator,
  );
  return { ...review, ...(notice && { notices: [notice] }) };
}

/** Reviews a game in the turn of whoever `asks`, until the signal aborts. */
export function reviewInTurn(
  record: GameRecord,
  referee: Referee,
  asks: { readonly id: string; readonly signal: AbortSignal | undefined; readonly isSpectator?: boolean },
  onProgress?: ReviewProgress,
): Promise<GameReview> {
  const reviewer = { computer: referee.computerFor(asks.id, asks.signal), lists: referee.lists };
  const tell: ReviewProgress = (...progress) => {
    asks.signal?.throwIfAborted();
    onProgress?.(...progress);
  };
  return reviewRecord(record, reviewer, tell, asks.isSpectator);
}
