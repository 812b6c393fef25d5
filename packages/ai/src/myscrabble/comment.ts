import { counted, emptySquares, formatSquare, listOf, other, type Play } from "@gridplay/core";
import type { LetterStep } from "../advice.ts";
import type { Situation } from "./line.ts";
import type { Draw } from "./luck.ts";
import { after, scoringPlays } from "./plays.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** The search's values are estimates: a difference of fewer points than this is not worth a remark. */
export const NOTABLE = 3;

type Judged = Omit<LetterStep, "comment">;

/** `B at 47`. */
export function nameOf(play: Play): string {
  return `${play.letter} at ${formatSquare(play)}`;
}

/** `about 6 points`. */
export function aboutPoints(points: number): string {
  return `about ${counted(Math.round(Math.abs(points)), "point")}`;
}

function wordsOf({ words }: Play): string {
  return listOf(words.map(({ word }) => word));
}

function isNew(play: Play, earlier: readonly Play[]): boolean {
  return !earlier.some(({ x, y, score }) => x === play.x && y === play.y && score >= play.score);
}

/** What the other player could score if it were their turn. */
function threatsIn(situation: Situation, vocabulary: Vocabulary): Play[] {
  return scoringPlays({ ...situation, seat: other(situation.seat) }, vocabulary);
}

/** The words that a play lays out for its own player's next turn. */
function preparedBy(play: Play, before: Situation, vocabulary: Vocabulary): string[] {
  const next = after(before, play);
  if (emptySquares(next.board).length < 2) return [];
  const earlier = scoringPlays(before, vocabulary);
  return threatsIn(next, vocabulary)
    .filter((threat) => isNew(threat, earlier))
    .flatMap(({ words }) => words.map(({ word }) => word));
}

/** What a play does that can be seen on the board, as verbs with their objects. */
function meritsOf(play: Play, before: Situation, vocabulary: Vocabulary): string[] {
  const blocked = threatsIn(before, vocabulary).find(({ x, y }) => x === play.x && y === play.y);
  const prepared = preparedBy(play, before, vocabulary);
  return [
    ...(play.score > 0 ? [`scores ${play.score} with ${wordsOf(play)}`] : []),
    // Whoever scores on a square takes it from the other player: that needs no saying.
    ...(blocked && blocked.score > play.score ? [`blocks ${wordsOf(blocked)}`] : []),
    ...(prepared.length > 0 ? [`sets up ${listOf(prepared)}`] : []),
  ];
}

function account({ play, gaveAway }: Judged, before: Situation, vocabulary: Vocabulary): string {
  const merits = meritsOf(play, before, vocabulary);
  const deed = `${nameOf(play)} ${merits.length > 0 ? listOf(merits) : "scores nothing"}`;
  if (gaveAway === null) return `${deed}.`;
  const verb = isNew(gaveAway, threatsIn(before, vocabulary)) ? "opens" : "leaves";
  return `${deed}; it ${verb} ${wordsOf(gaveAway)} for the other side (${nameOf(gaveAway)}, ${gaveAway.score}).`;
}

function advice({ play, best, gaveAway, cost }: Judged, before: Situation, vocabulary: Vocabulary): string {
  if (cost === 0) return "No move was better.";
  if (cost < NOTABLE) return `${nameOf(best)} was a shade better.`;
  const reasons = meritsOf(best, before, vocabulary);
  const reply = scoringPlays(after(before, best), vocabulary)[0]?.score ?? 0;
  if (reply < (gaveAway?.score ?? 0))
    reasons.push(reply === 0 ? "gives nothing away" : `gives away only ${reply}`);
  if (reasons.length === 0) {
    const keeps = before.racks !== undefined && best.letter !== play.letter;
    reasons.push(...(keeps ? [`keeps the ${play.letter}`] : []), "leaves the other side less to build on");
  }
  return `${nameOf(best)} was ${aboutPoints(cost)} better: it ${listOf(reasons)}.`;
}

function fortune(draw: Draw | null): string[] {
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
  vocabulary: Vocabulary,
): string {
  return [account(step, before, vocabulary), advice(step, before, vocabulary), ...fortune(draw)].join(" ");
}
