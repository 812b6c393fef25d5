import {
  carriedWords,
  counted,
  EMPTY,
  isLevel,
  isQuitALoss,
  isSameSquare,
  type LaidLetter,
  latestTurn,
  listOf,
  type MyScrabbleSpectatorView,
  type MyScrabbleView,
  other,
  type Play,
  perSeat,
  SEATS,
  type Seat,
  type SeenEvent,
  shownNames,
  squaresOfWord,
  unrankedReasons,
  withLetter,
  wordsFrom,
  wordsOfSeat,
  YOU,
} from "@gridplay/core";
import { describeUnranked, does, type GameEnd, type GameWording, personAt } from "../game-wording.ts";
import { exampleTurn } from "./keyboard.ts";
import { clueTo, describeLetterHint, describeLetters, describePlays } from "./plays.ts";

type Seen = MyScrabbleView | MyScrabbleSpectatorView;

function nameOf(view: Seen, seat: Seat): string {
  if (view.settings.opponent === "friend" && seat !== view.seat) return personAt(view, seat);
  return view.puzzle && view.seat !== null ? YOU : shownNames(view)[seat];
}

/** For a pupil who has completed a puzzle's word with another letter than its first: a sentence, after a space. */
function describeWrongOrder(play: Play, { wordList, tiles, board, moves }: Seen): string {
  const at = moves.findIndex((move) => isSameSquare(move, play));
  const list = carriedWords(wordList);
  if (list === undefined || at < 0) return "";
  const then = moves.slice(at + 1).reduce((rows, later) => withLetter(rows, later, EMPTY), board);
  for (const first of moves.slice(0, at)) {
    const whole = wordsFrom(then, first, first.letter, list, tiles).find((word) =>
      squaresOfWord(first, word).some((square) => isSameSquare(square, play)),
    );
    if (whole)
      return ` ${whole.word} scores only if its first letter comes last, so undo back to ${first.letter}.`;
  }
  return "";
}

function describeWordEvent(event: SeenEvent, view: Seen): string | undefined {
  if (event.type === "undone") return `Taken back: ${describeLetters(event.letters)}.`;
  if (event.type === "listChanged") return "This game goes on with another word list, so it is unranked.";
  if (event.type === "resigned" && !view.puzzle) return `${does(nameOf(view, event.seat), "quit")}.`;
  if (event.type !== "placed") return undefined;
  if (event.score > 0) return `${does(nameOf(view, event.seat), "play")} ${describePlays([event])}!`;
  // Most first letters of two only prepare a word, so it is no news that they score none.
  const told = view.settings.rules === "double" ? describeLetters([event]) : describePlays([event]);
  return `${does(nameOf(view, event.seat), "play")} ${told}.${describeWrongOrder(event, view)}`;
}

/** It stands beside a board that shows the squares, and has little room. */
function describeBothLetters(view: Seen): string | undefined {
  const [first, second] = latestTurn(view);
  if (!first || !second) return undefined;
  const played = `${does(nameOf(view, first.seat), "play")} ${first.letter} and ${second.letter}`;
  const words = listOf([...first.words, ...second.words].map(({ word }) => word));
  return words ? `${played}: ${words} for ${first.score + second.score}!` : `${played}: no word.`;
}

function describeWordTurn({ names, seat, turn, settings, lettersLeft }: MyScrabbleView): string {
  const isOwn = turn === seat && settings.opponent !== "hotseat";
  const whose = isOwn ? "Your turn" : `${names[turn ?? seat]}'s turn`;
  if (settings.rules === "original" || turn !== seat) return `${whose}.`;
  return `${whose}: ${lettersLeft === 2 ? "two letters" : "one letter"}.`;
}

function listWords(moves: readonly Play[], seat: Seat): string {
  const words = wordsOfSeat(moves, seat).map(({ word, score }) => `${word} ${score}`);
  return words.join(", ") || "No words";
}

function describeWordEnd(view: MyScrabbleView): GameEnd {
  const { scores, moves, winner, seat, settings, resignedBy } = view;
  const details = SEATS.map(
    (player) =>
      `${shownNames(view)[player]}: ${counted(scores[player], "point")}. ${listWords(moves, player)}.`,
  );
  if (isLevel(settings.opponent) && view.ending === "finished")
    details.push(...describeUnranked(unrankedReasons(view)));
  const isShared = settings.opponent === "hotseat";
  const called = (player: Seat): string => (player === seat && !isShared ? YOU : personAt(view, player));
  if (resignedBy === seat && !isShared && winner !== other(seat))
    details.push("You quit, so your progress counts no win or draw for it.");
  const cause = resignedBy !== null && settings.opponent === "friend" ? `${called(resignedBy)} quit. ` : "";
  if (winner === null)
    return { outcome: "draw", headline: `${cause}A draw, ${scores[0]} to ${scores[1]}.`, details };
  const [won, lost] = [scores[winner], scores[other(winner)]];
  const headline = `${cause}${does(called(winner), "win")}${won > lost ? `, ${won} to ${lost}` : " by forfeit"}`;
  return winner === seat || isShared
    ? { outcome: "won", headline: `${headline}!`, details }
    : { outcome: "lost", headline: `${headline}.`, details };
}

/** What to ask for next in a turn. */
export function turnPrompt({ lettersLeft }: MyScrabbleView, laid: readonly LaidLetter[]): string {
  if (laid.length === 0) return "Letter, or quit";
  return laid.length < lettersLeft ? "Second letter, or undo" : "Enter to play, or undo";
}

export const MYSCRABBLE_WORDING: GameWording<"myscrabble"> = {
  title({ opponent, rules, names }, friend) {
    if (opponent === "none") return { name: "MyScrabble puzzle", detail: "" };
    const players =
      opponent === "hotseat" ? listOf(names) : `against ${isLevel(opponent) ? opponent : friend}`;
    return { name: "MyScrabble", detail: rules === "double" ? `${players}, double` : players };
  },
  standing: ({ scores }) => scores.join(" to "),
  figures: ({ scores }) => perSeat((seat) => counted(scores[seat], "point")),
  turn: describeWordTurn,
  end: describeWordEnd,
  event: describeWordEvent,
  latestTurn: describeBothLetters,
  givingUp: (view) => ({
    label: "Quit",
    consequence: isQuitALoss(view, view.seat)
      ? "Your friend has not had their answer, so the game ends as a loss, whatever the score."
      : "The game ends here, and the higher score wins.",
  }),
  hasPlays: ({ moves }) => moves.length > 0,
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
  clue: clueTo,
  exampleLine: ({ tiles, lettersLeft }) => exampleTurn(tiles, lettersLeft),
  prompt: turnPrompt,
};
