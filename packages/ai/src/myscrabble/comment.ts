import {
  createRandom,
  EMPTY,
  emptySquares,
  type LetterStep,
  listOf,
  other,
  type Play,
  undrawnTiles,
  withLetter,
  withSeat,
} from "@gridplay/core";
import { after, scoringPlays } from "./plays.ts";
import { aboutPoints, NOTABLE, nameOf } from "./review.ts";
import { Search } from "./search.ts";
import { SearchState, type Situation } from "./search-state.ts";
import type { Tails } from "./tails.ts";
import type { KnownWords } from "./vocabulary.ts";

/** Far enough to see the other's move, and then the tile in use. */
const DEPTH = 2;

/** A tile that was drawn, and how many points better it was than the bag's average. */
interface Draw {
  readonly tile: string;
  readonly luck: number;
}

/**
 * The mover's newest tile, which is the last on its rack; null if it has drawn none. It is weighed as things stood
 * when it was drawn: by now the other player has seen it and answered, which is skill and not luck.
 */
export function lastDraw({ board, racks, moves, seat }: Situation, tails: Tails): Draw | null {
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
      return [drawn, -new Search(new SearchState(situation, tails, createRandom("luck"))).value(DEPTH)];
    }),
  );
  const average = bag.reduce((sum, drawn) => sum + (worths.get(drawn) ?? 0), 0) / bag.length;
  return { tile, luck: (worths.get(tile) ?? average) - average };
}

/** A move that is better by fewer points than this is not worth naming. */
const SLIGHT = 1;

type Judged = Omit<LetterStep, "comment">;

/** `BOAT and BEAR`. */
export function wordsOf({ words }: Play): string {
  return listOf(words.map(({ word }) => word));
}

function onSquareOf({ x, y }: Play, plays: readonly Play[]): Play | undefined {
  return plays.find((play) => play.x === x && play.y === y);
}

function isNew(play: Play, earlier: readonly Play[]): boolean {
  return play.score > (onSquareOf(play, earlier)?.score ?? 0);
}

/** What the other player could score if it were their turn. */
function threatsIn(situation: Situation, vocabulary: KnownWords): Play[] {
  return scoringPlays({ ...situation, seat: other(situation.seat) }, vocabulary);
}

/** The words that a play lays out for its own player's next turn, and that the other player cannot start first. */
function preparedBy(play: Play, before: Situation, vocabulary: KnownWords): string[] {
  const next = after(before, play);
  if (emptySquares(next.board).length < 2) return [];
  const earlier = scoringPlays(before, vocabulary);
  const replies = scoringPlays(next, vocabulary);
  return threatsIn(next, vocabulary)
    .filter((threat) => isNew(threat, earlier) && !onSquareOf(threat, replies))
    .flatMap(({ words }) => words.map(({ word }) => word));
}

/** What a play does that can be seen on the board, as verbs with their objects. */
function meritsOf(play: Play, before: Situation, vocabulary: KnownWords): string[] {
  const blocked = onSquareOf(play, threatsIn(before, vocabulary));
  const prepared = preparedBy(play, before, vocabulary);
  return [
    ...(play.score > 0 ? [`scores ${play.score} with ${wordsOf(play)}`] : []),
    // Whoever scores on a square takes it from the other player: that is news only if it was worth more to them.
    ...(blocked && blocked.score > play.score ? [`blocks ${wordsOf(blocked)}`] : []),
    ...(prepared.length > 0 ? [`sets up ${listOf(prepared)}`] : []),
  ];
}

function onPlay({ play, gaveAway }: Judged, before: Situation, vocabulary: KnownWords): string {
  const merits = meritsOf(play, before, vocabulary);
  const effect = `${nameOf(play)} ${merits.length > 0 ? listOf(merits) : "scores nothing"}`;
  if (gaveAway === null) return `${effect}.`;
  const verb = isNew(gaveAway, threatsIn(before, vocabulary)) ? "opens" : "leaves";
  const reply = `${nameOf(gaveAway)}, for ${gaveAway.score}`;
  return `${effect}. It ${verb} ${wordsOf(gaveAway)} to the other side: ${reply}.`;
}

/** What can be seen on the board in favour of the best move. */
function reasonsFor({ best, gaveAway }: Judged, before: Situation, vocabulary: KnownWords): string[] {
  const merits = meritsOf(best, before, vocabulary);
  const reply = scoringPlays(after(before, best), vocabulary)[0]?.score ?? 0;
  if (reply >= (gaveAway?.score ?? 0)) return merits;
  return [...merits, reply === 0 ? "gives nothing away" : `gives away only ${reply}`];
}

function advice(step: Judged, before: Situation, vocabulary: KnownWords): string {
  const { best, cost } = step;
  if (cost === 0) return "No move was better.";
  const reasons = listOf(reasonsFor(step, before, vocabulary));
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

/** A judged letter in plain words: what it does, what was better and why, and any luck in the tile just drawn. */
export function commentOn(
  step: Judged,
  draw: Draw | null,
  before: Situation,
  vocabulary: KnownWords,
): string {
  return [onPlay(step, before, vocabulary), advice(step, before, vocabulary), ...onLuck(draw)].join(" ");
}
