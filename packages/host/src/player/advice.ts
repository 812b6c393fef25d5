import { type PastEvent, playerOf, type RunJudgements } from "@gridplay/ai";
import {
  allowHint,
  applyEvent,
  type Coaching,
  counted,
  deriveSeed,
  formatSquare,
  type GameEvent,
  type GameState,
  type Hint,
  isCoached,
  type LetterStep,
  type MyScrabbleState,
  type MyScrabbleView,
  mustAct,
  type Play,
  playsBy,
  replay,
  type Seat,
  type View,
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

/* The computer's advice: a hint or the coach during a game, and a review after it. */

/** What it takes to give advice. */
export type Reviewer = Pick<Referee, "computer" | "lists">;

/** The best move in a seat's view. It has a seed of its own, so asking again gives the same hint. */
export async function hintFor(game: GameState, seat: Seat, { computer, lists }: Reviewer): Promise<Hint> {
  const state = await lists.withStandIn(replay(unwrapOrRefuse(allowHint(game, seat)), game));
  return computer.hint(viewOf(state, seat), deriveSeed(state.seed, "hint", seat, playsBy(state, seat)));
}

/** What the coach makes of a seat's view. It throws where there is no coach. */
export async function coachingFor(
  game: GameState,
  seat: Seat,
  { computer, lists }: Reviewer,
): Promise<Coaching> {
  const view = viewOf(await lists.withStandIn(game), seat);
  if (view.game === "myscrabble" && isCoached(view) && mustAct(view)) return computer.coach(view);
  throw new HostError(
    "no-hints",
    "There is a coach only during a game of MyScrabble against the computer, outside tournaments.",
  );
}

/** The list in which a game can be judged, if there is one; and a notice unless that is its own. */
async function listForReview(
  end: MyScrabbleState,
  lists: GameLists,
): Promise<{ wordList?: WordListMark; notice?: Notice }> {
  const words = await lists.wordsOf(end).catch((error: unknown) => {
    if (!hasCode(error, "missing-word-list")) throw error;
  });
  if (words && !words.change) return { wordList: end.wordList };
  const other = words?.change?.wordList;
  // An old game does not say its language, so only a list of the same name will do for it.
  const wordList = end.wordList.language || other?.name === end.wordList.name ? other : undefined;
  const outcome = wordList
    ? `It is judged by ${nameOf(wordList)} instead.`
    : "Load that list to have its moves judged.";
  const message = `This game was played with ${describeList(end.wordList)}, of which there is no copy here. ${outcome}`;
  return { wordList, notice: { code: "other-word-list", message } };
}

/** A letter as it was played, for a review that has no list to judge it in. */
async function unjudged({ board, racks, moves }: MyScrabbleView, play: Play): Promise<LetterStep> {
  const comment = `${play.letter} at ${formatSquare(play)} scores ${counted(play.score, "point")}.`;
  const number = moves.length + 1;
  return { number, play, board, racks, best: play, gaveAway: null, cost: 0, luck: 0, comment };
}

/** Each event after the first, with the views that the seats had before it. */
function pastEventsOf(events: readonly GameEvent[], wordList: WordListMark | undefined): PastEvent[] {
  let state = replay(events.slice(0, 1));
  return events.slice(1).map((event, index) => {
    const before = state;
    state = applyEvent(before, event);
    const viewBefore = (seat: Seat): View => ({ ...viewOf(before, seat), ...(wordList && { wordList }) });
    return { event, seed: deriveSeed(before.seed, "review", index), viewBefore };
  });
}

/** Reviews a finished game. Each move is judged on what its seat could see at the time. */
export async function reviewRecord(
  record: GameRecord,
  { computer, lists }: Reviewer,
  onProgress?: ReviewProgress,
  forSpectator = false,
): Promise<GameReview> {
  const events = record.entries.map(({ event }) => event);
  const end = replay(events);
  const { wordList, notice } = "wordList" in end ? await listForReview(end, lists) : {};
  const isJudged = notice === undefined || wordList !== undefined;
  // One move at a time, so that a long review leaves the workers free for games in play.
  const inOrder: RunJudgements = async (judgements, reviewOf) => {
    const steps = [];
    for (const judge of judgements) {
      steps.push(await judge(isJudged ? computer : { ...computer, judgeLetter: unjudged }));
      onProgress?.(steps.length, judgements.length, { ...reviewOf([...steps]), costliest: [], summary: [] });
    }
    return reviewOf(steps);
  };
  const past = pastEventsOf(events, wordList);
  const review = await playerOf(end.game).review(viewOf(end, record.seat), past, inOrder, forSpectator);
  // The first sentence has the result.
  const summary = isJudged ? review.summary : review.summary.slice(0, 1);
  return { ...review, summary, ...(notice && { notices: [notice] }) };
}
