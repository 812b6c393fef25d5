import {
  counted,
  createRandom,
  EMPTY,
  emptySquares,
  type LetterHint,
  type LetterStep,
  listOf,
  type MyScrabbleView,
  other,
  type Play,
  type Random,
  totalScore,
  undrawnTiles,
  withLetter,
  withSeat,
} from "@gridplay/core";
import { membersOf, setOf } from "./letters.ts";
import { advisedLine } from "./puzzle/best-line.ts";
import { aboutPoints, NOTABLE, nameOf } from "./review.ts";
import { cellOf, placingOf, ScoringBoard } from "./scoring-board.ts";
import { Search } from "./search.ts";
import type { Situation } from "./search-state.ts";
import { allowedWords, type KnownWords, keepsTo, playOf, type Vocabulary } from "./vocabulary.ts";

/** A tile that was drawn, and how many points better it was than the bag's average. */
interface Draw {
  readonly tile: string;
  readonly luck: number;
}

/** What the coach makes of a letter. */
type Verdict = Pick<LetterStep, "best" | "gaveAway" | "cost" | "luck" | "comment">;

/** What a comment is made from. */
type Judged = Pick<LetterStep, "play" | "best" | "gaveAway" | "cost">;

/** Far enough to see the other's move, and then a drawn tile in use. */
const LUCK_DEPTH = 2;
/** A move that is better by fewer points than this is not worth naming. */
const SLIGHT = 1;

/** The best letter, and its words. In a puzzle, that is the first of the best line from here. */
export function hintLetter(view: MyScrabbleView, vocabulary: Vocabulary, random: Random): LetterHint {
  const play = view.puzzle
    ? lineFrom(view, vocabulary)[0]
    : bestPlay(view, allowedWords(vocabulary, view), random);
  if (play === undefined) throw new RangeError("This puzzle has no letter left to play.");
  const { letter, x, y, score, words } = play;
  const merits = meritsOf(play, view, allowedWords(vocabulary, view));
  const reason = merits.length > 0 ? `It ${listOf(merits)}.` : "";
  return { game: "myscrabble", move: { type: "place", letter, x, y }, score, words, reason };
}

/** Judges a letter on its player's view from just before it. */
export function judgeLetter(
  view: MyScrabbleView,
  play: Play,
  vocabulary: Vocabulary,
  random: Random,
): LetterStep {
  const { moves, board, racks } = view;
  const verdict = view.puzzle
    ? judgeInPuzzle(view, play, vocabulary)
    : judgeInGame(view, play, allowedWords(vocabulary, view), random);
  return { number: moves.length + 1, play, board, ...(racks && { racks }), ...verdict };
}

/** The situation after a play, but before its player has drawn. */
function after({ board, racks, moves }: Situation, play: Play): Situation {
  const { seat, letter } = play;
  return {
    seat: other(seat),
    board: withLetter(board, play, letter),
    racks: racks && withSeat(racks, seat, racks[seat].replace(letter, "")),
    moves: [...moves, play],
  };
}

/** The mover's highest score in known words on each square where it can score, the highest first. */
function scoringPlays(situation: Situation, words: KnownWords): Play[] {
  const { board, racks, seat } = situation;
  const scoringBoard = new ScoringBoard(board, words.known);
  const isKnown = keepsTo(words, board);
  return emptySquares(board)
    .map(cellOf)
    .flatMap((cell) =>
      membersOf(scoringBoard.starters(cell) & setOf(racks?.[seat]))
        .filter((letter) => isKnown({ cell, letter }))
        .sort((a, b) => scoringBoard.points(cell, b) - scoringBoard.points(cell, a))
        .slice(0, 1)
        .map((letter) => playOf(situation, { cell, letter }, words)),
    )
    .sort((a, b) => b.score - a.score);
}

/** The best line for what is left of a puzzle's rack. */
function lineFrom({ board, racks }: Situation, vocabulary: Vocabulary): Play[] {
  return advisedLine(board, racks?.[0] ?? "", vocabulary);
}

/** A letter costs the points by which it lowers the best total that can still be reached. */
function judgeInPuzzle(view: MyScrabbleView, play: Play, vocabulary: Vocabulary): Verdict {
  const line = lineFrom(view, vocabulary);
  const rest = lineFrom(after(view, play), vocabulary);
  const possible = view.scores[0] + totalScore(line);
  const reachable = view.scores[0] + play.score + totalScore(rest);
  const cost = Math.max(0, possible - reachable);
  const best = cost === 0 ? play : (line[0] ?? play);
  const advice =
    cost === 0
      ? `No move was better${rest.length > 0 ? `: a total of ${reachable} is within reach` : ""}.`
      : `That costs ${counted(cost, "point")}: ${nameOf(best)} ${scoring(best) ?? "scores nothing yet"}, and leads to a total of ${possible}.`;
  const comment = `${nameOf(play)} ${scoring(play) ?? "scores nothing"}. ${advice}`;
  return { best, gaveAway: null, cost, luck: 0, comment };
}

/** The same search for a hint and for its review, whatever their seeds, so that the two agree on every value. */
function searchOf(view: MyScrabbleView, words: KnownWords): Search {
  return new Search(view, words, createRandom("coach", ...view.board));
}

function bestPlay(view: MyScrabbleView, words: KnownWords, random: Random): Play {
  return playOf(view, random.pick(searchOf(view, words).analyse().best), words);
}

/** The comment says what the letter does, what was better and why, and any luck in the tile just drawn. */
function judgeInGame(view: MyScrabbleView, play: Play, words: KnownWords, random: Random): Verdict {
  const search = searchOf(view, words);
  const analysis = search.analyse();
  const top = random.pick(analysis.best);
  const { cell, letter } = placingOf(play);
  // The search sees only the allowed words, but a person may have scored others.
  const unseen = Math.max(0, play.score - new ScoringBoard(view.board, words.known).points(cell, letter));
  const value = search.rate(cell, letter, analysis.depth) + unseen;
  const cost = toTenths(Math.max(0, top.value - value));
  const best = cost === 0 ? play : playOf(view, top, words);
  const gaveAway = scoringPlays(after(view, play), words)[0] ?? null;
  const draw = lastDraw(view, words);
  const judged = { play, best, gaveAway, cost };
  const comment = [onPlay(judged, view, words), onBest(judged, view, words), ...onLuck(draw)].join(" ");
  return { best, gaveAway, cost, luck: toTenths(draw?.luck ?? 0), comment };
}

function toTenths(points: number): number {
  // Adding 0 turns -0 into 0, as JSON would.
  return Math.round(points * 10) / 10 + 0;
}

/**
 * The mover's newest tile, which is the last on its rack; null if it has drawn none. It is weighed as things stood
 * when it was drawn: by now the other player has seen it and answered, which is skill and not luck.
 */
function lastDraw({ board, racks, moves, seat }: Situation, words: KnownWords): Draw | null {
  const answer = moves.at(-1);
  if (racks === undefined || answer === undefined || moves.length < 2) return null;
  const kept = racks[seat].slice(0, -1);
  const tile = racks[seat].slice(-1);
  const then = {
    seat: answer.seat,
    board: withLetter(board, answer, EMPTY),
    racks: withSeat(
      withSeat(racks, seat, kept),
      answer.seat,
      racks[answer.seat].slice(0, -1) + answer.letter,
    ),
    moves: moves.slice(0, -1),
  };

  const bag = undrawnTiles(then);
  const worths = new Map(
    [...new Set(bag)].map((drawn) => {
      const situation = { ...then, racks: withSeat(then.racks, seat, kept + drawn) };
      return [drawn, -new Search(situation, words, createRandom("luck")).value(LUCK_DEPTH)];
    }),
  );
  const average = bag.reduce((sum, drawn) => sum + (worths.get(drawn) ?? 0), 0) / bag.length;
  return { tile, luck: (worths.get(tile) ?? average) - average };
}

/** `BOAT and BEAR`. */
function wordsOf({ words }: Play): string {
  return listOf(words.map(({ word }) => word));
}

function scoring(play: Play): string | undefined {
  return play.score > 0 ? `scores ${play.score} with ${wordsOf(play)}` : undefined;
}

function onSquareOf({ x, y }: Play, plays: readonly Play[]): Play | undefined {
  return plays.find((play) => play.x === x && play.y === y);
}

function isNew(play: Play, earlier: readonly Play[]): boolean {
  return play.score > (onSquareOf(play, earlier)?.score ?? 0);
}

/** What the other player could score if it were their turn. */
function threatsIn(situation: Situation, known: KnownWords): Play[] {
  return scoringPlays({ ...situation, seat: other(situation.seat) }, known);
}

/** The words that a play lays out for its own player's next turn, and that the other player cannot start first. */
function preparedBy(play: Play, before: Situation, known: KnownWords): string[] {
  const next = after(before, play);
  if (emptySquares(next.board).length < 2) return [];
  const earlier = scoringPlays(before, known);
  const replies = scoringPlays(next, known);
  return threatsIn(next, known)
    .filter((threat) => isNew(threat, earlier) && !onSquareOf(threat, replies))
    .flatMap(({ words }) => words.map(({ word }) => word));
}

/** What a play does that can be seen on the board, as verbs with their objects. */
function meritsOf(play: Play, before: Situation, known: KnownWords): string[] {
  const blocked = onSquareOf(play, threatsIn(before, known));
  const prepared = preparedBy(play, before, known);
  return [
    scoring(play) ?? [],
    // Whoever scores on a square takes it from the other player: that is news only if it was worth more to them.
    blocked && blocked.score > play.score ? `blocks ${wordsOf(blocked)}` : [],
    prepared.length > 0 ? `sets up ${listOf(prepared)}` : [],
  ].flat();
}

function onPlay({ play, gaveAway }: Judged, before: Situation, known: KnownWords): string {
  const merits = meritsOf(play, before, known);
  const effect = `${nameOf(play)} ${merits.length > 0 ? listOf(merits) : "scores nothing"}`;
  if (gaveAway === null) return `${effect}.`;
  const verb = isNew(gaveAway, threatsIn(before, known)) ? "opens" : "leaves";
  const reply = `${nameOf(gaveAway)}, for ${gaveAway.score}`;
  return `${effect}. It ${verb} ${wordsOf(gaveAway)} to the other side: ${reply}.`;
}

/** What can be seen on the board in favour of the best move. */
function reasonsFor({ best, gaveAway }: Judged, before: Situation, known: KnownWords): string[] {
  const merits = meritsOf(best, before, known);
  const reply = scoringPlays(after(before, best), known)[0]?.score ?? 0;
  if (reply >= (gaveAway?.score ?? 0)) return merits;
  return [...merits, reply === 0 ? "gives nothing away" : `gives away only ${reply}`];
}

function onBest(step: Judged, before: Situation, known: KnownWords): string {
  const { best, cost } = step;
  if (cost === 0) return "No move was better.";
  const reasons = listOf(reasonsFor(step, before, known));
  if (cost >= NOTABLE) {
    const reason = reasons || "comes out ahead over the next few turns";
    return `${nameOf(best)} was ${aboutPoints(cost)} better: it ${reason}.`;
  }
  if (cost < SLIGHT || reasons === "") return "That was close to the best.";
  return `${nameOf(best)} was a shade better: it ${reasons}.`;
}

function onLuck(draw: Draw | null): string[] {
  if (draw === null || Math.abs(draw.luck) < NOTABLE) return [];
  return [
    `Drawing the ${draw.tile} was ${draw.luck > 0 ? "lucky" : "unlucky"}, by ${aboutPoints(draw.luck)}.`,
  ];
}
