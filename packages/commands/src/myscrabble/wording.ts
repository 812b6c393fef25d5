import {
  counted,
  formatSquare,
  isLevel,
  type LetterHint,
  listOf,
  type MyScrabbleView,
  other,
  type Play,
  type ScoredWord,
  SEATS,
  type Seat,
  type SeenEvent,
  totalScore,
  unrankedWordReasons,
  wordsOfSeat,
} from "@gridplay/core";
import { describeUnranked, type GameEnd, type GameWording } from "../game-wording.ts";

/** The words that a letter starts: `BOAT (left) for 6 points`, or `no word`. */
export function describeWords(words: readonly ScoredWord[]): string {
  if (words.length === 0) return "no word";
  const named = listOf(words.map(({ word, direction }) => `${word} (${direction})`));
  return `${named} for ${counted(totalScore(words), "point")}`;
}

function describePlay(play: Play, plays: string): string {
  const mark = play.words.length > 0 ? "!" : ".";
  return `${plays} ${play.letter} on ${formatSquare(play)}: ${describeWords(play.words)}${mark}`;
}

export function describeWordEvent(
  event: SeenEvent,
  { names, puzzle, seat }: Pick<MyScrabbleView, "names" | "puzzle"> & { readonly seat: Seat | null },
): string | undefined {
  const isAlone = puzzle !== undefined && seat !== null;
  if (event.type === "undone")
    return `Taken back: ${listOf(event.letters.map((taken) => `${taken.letter} on ${formatSquare(taken)}`))}.`;
  if (event.type === "resigned") return isAlone ? undefined : `${names[event.seat]} quits.`;
  if (event.type !== "placed") return undefined;
  return describePlay(event, isAlone ? "You play" : `${names[event.seat]} plays`);
}

function describeWordTurn({ names, seat, turn, settings }: MyScrabbleView): string {
  return turn === seat && settings.opponent !== "hotseat" ? "Your turn." : `${names[turn ?? seat]}'s turn.`;
}

function listWords(moves: readonly Play[], seat: Seat): string {
  const words = wordsOfSeat(moves, seat).map(({ word, score }) => `${word} ${score}`);
  return words.join(", ") || "No words";
}

function describeWordEnd(view: MyScrabbleView): GameEnd {
  const { names, scores, moves, winner, seat, settings, resignedBy } = view;
  const details = SEATS.map(
    (player) => `${names[player]}: ${counted(scores[player], "point")}. ${listWords(moves, player)}.`,
  );
  if (isLevel(settings.opponent) && view.ending === "finished")
    details.push(...describeUnranked(unrankedWordReasons(view)));
  const isShared = settings.opponent === "hotseat";
  const isOwn = (player: Seat): boolean => player === seat && !isShared;
  if (resignedBy !== null && isOwn(resignedBy) && winner !== other(seat))
    details.push("You quit, so your progress counts no win or draw for it.");
  const cause =
    resignedBy === null || settings.opponent !== "friend"
      ? ""
      : `${isOwn(resignedBy) ? "You" : names[resignedBy]} quit. `;
  if (winner === null)
    return { outcome: "draw", headline: `${cause}A draw, ${scores[0]} to ${scores[1]}.`, details };
  const subject = isOwn(winner) ? "You win" : `${names[winner]} wins`;
  const [won, lost] = [scores[winner], scores[other(winner)]];
  const headline = `${cause}${subject}${won > lost ? `, ${won} to ${lost}` : " by forfeit"}`;
  return winner === seat || isShared
    ? { outcome: "won", headline: `${headline}!`, details }
    : { outcome: "lost", headline: `${headline}.`, details };
}

function describeLetterHint({ move, words }: LetterHint): string {
  const gain = words.length > 0 ? describeWords(words) : "no word, but the best position";
  return `The best move is ${move.letter} on ${formatSquare(move)}: ${gain}.`;
}

/** What a turn asks for first. */
export const LETTER_PROMPT = "Letter, or quit";

export const MYSCRABBLE_WORDING: GameWording<"myscrabble"> = {
  title: ({ opponent, names }, friend) => ({
    name: "MyScrabble",
    detail: opponent === "hotseat" ? listOf(names) : `against ${isLevel(opponent) ? opponent : friend}`,
  }),
  standing: ({ scores }) => scores.join(" to "),
  turn: describeWordTurn,
  end: describeWordEnd,
  event: describeWordEvent,
  puzzle: {
    aim: "Score all you can with seven letters, in any order.",
    unit: "point",
    better: "above",
    worse: "short of",
    done: "You scored",
    score: ({ scores, seat }) => scores[seat],
    played: ({ moves, seat }) => `${listWords(moves, seat)}.`,
  },
  isNotable: (play) => play.type === "placed" && play.score > 0,
  hint: describeLetterHint,
  exampleLine: () => "b 47",
  prompt: () => LETTER_PROMPT,
};
