import {
  counted,
  isMidTurn,
  isSameSquare,
  type LetterStep,
  listOf,
  type MyScrabbleView,
  type Play,
  type Random,
  totalScore,
} from "@gridplay/core";
import { adviserOf, lineFrom, SLIGHT } from "./adviser.ts";
import { type Draw, lastDraw } from "./luck.ts";
import { type Merits, meritsOf, wordsThrough } from "./merits.ts";
import { aboutPoints, NOTABLE, nameOf, nameOfTurn } from "./review.ts";
import { after, before, type Situation, turnFor } from "./situation.ts";
import { wordsOf } from "./turns.ts";
import { allowedWords, type KnownWords, type Vocabulary } from "./vocabulary.ts";

/** What a review makes of a letter, apart from luck. */
type Verdict = Pick<LetterStep, "best" | "bestTurn" | "gaveAway" | "cost" | "comment">;

/**
 * Judges a letter on its player's view from just before it. Two letters of a turn are one decision, which is judged
 * with the second. The first is only described, with the help of its `partner`, and has the luck of the draw.
 */
export function judgeLetter(
  view: MyScrabbleView,
  play: Play,
  vocabulary: Vocabulary,
  random: Random,
  partner?: Play,
): LetterStep {
  const { moves, board, racks } = view;
  const step = { number: moves.length + 1, play, board, ...(racks && { racks }), luck: 0 };
  if (view.puzzle) return { ...step, ...judgeInPuzzle(view, play, vocabulary) };
  const words = allowedWords(vocabulary, view);
  if (isMidTurn(view)) {
    const first = moves.slice(-1);
    return { ...step, ...judgeTurn(turnFor(view.seat, before(view, first)), first, play, words, random) };
  }
  const verdict =
    view.lettersLeft === 2 ? describeFirst(play, partner) : judgeTurn(view, [], play, words, random);
  const draw = lastDraw(view, words);
  const comment = [verdict.comment, ...onLuck(draw)].join(" ");
  return { ...step, ...verdict, luck: toTenths(draw?.luck ?? 0), comment };
}

/** A letter costs the points by which it lowers the best total that can still be reached. */
function judgeInPuzzle(view: MyScrabbleView, play: Play, vocabulary: Vocabulary): Verdict {
  const line = lineFrom(view, vocabulary);
  const rest = lineFrom(after(view, [play]), vocabulary);
  const possible = view.scores[0] + totalScore(line);
  const reachable = view.scores[0] + play.score + totalScore(rest);
  const cost = Math.max(0, possible - reachable);
  const best = cost === 0 ? play : (line[0] ?? play);
  const advice =
    cost === 0
      ? `No move was better${rest.length > 0 ? `: a total of ${reachable} is within reach` : ""}.`
      : `That costs ${counted(cost, "point")}: ${nameOf(best)} ${scoring([best]) ?? "scores nothing yet"}, and leads to a total of ${possible}.`;
  const comment = `${nameOf(play)} ${scoring([play]) ?? "scores nothing"}. ${advice}`;
  return { best, gaveAway: null, cost, comment };
}

function describeFirst(play: Play, partner: Play | undefined): Verdict {
  const prepared = partner ? wordsThrough(play, partner) : [];
  const effects = [scoring([play]) ?? [], prepared.length > 0 ? `prepares ${listOf(prepared)}` : []].flat();
  const comment = `${nameOf(play)} ${listOf(effects) || "begins the turn"}.`;
  return { best: play, gaveAway: null, cost: 0, comment };
}

/** The comment says what the turn does, and what was better and why. `start` is from before its `earlier` letter. */
function judgeTurn(
  start: Situation,
  earlier: readonly Play[],
  play: Play,
  words: KnownWords,
  random: Random,
): Verdict {
  const plays = [...earlier, play];
  const adviser = adviserOf(start, words, random);
  const cost = toTenths(Math.max(0, adviser.best.value - adviser.rate(plays)));
  const merits = meritsOf(plays, start, words);
  const gaveAway = highestOf(merits.reply) ?? null;
  if (cost === 0) return { best: play, gaveAway, cost, comment: `${onPlay(merits)} No move was better.` };
  const better = adviser.best.plays;
  const unplayed = better.filter(
    (one) => !plays.some((own) => isSameSquare(own, one) && own.letter === one.letter),
  );
  const comment = `${onPlay(merits)} ${onBest(meritsOf(better, start, words), merits, cost)}`;
  const best = highestOf(unplayed) ?? highestOf(better) ?? play;
  return { best, ...(better.length > 1 && { bestTurn: better }), gaveAway, cost, comment };
}

/** The letter that stands for a turn where there is room for one. */
function highestOf(plays: readonly Play[]): Play | undefined {
  return plays.toSorted((a, b) => b.score - a.score)[0];
}

function toTenths(points: number): number {
  // Adding 0 turns -0 into 0, as JSON would.
  return Math.round(points * 10) / 10 + 0;
}

function scoring(plays: readonly Play[]): string | undefined {
  return totalScore(plays) > 0 ? `scores ${totalScore(plays)} with ${listOf(wordsOf(plays))}` : undefined;
}

/** What a turn does, as verbs with their objects. */
function effectsOf({ plays, blocked, setUp }: Merits): string[] {
  return [
    scoring(plays) ?? [],
    blocked.length > 0 ? `blocks ${listOf(wordsOf(blocked))}` : [],
    setUp.length > 0 ? `sets up ${listOf(setUp)}` : [],
  ].flat();
}

function onPlay(merits: Merits): string {
  const { plays, reply } = merits;
  const subject = plays.length > 1 ? `The turn, ${listOf(plays.map(nameOf))},` : nameOfTurn(plays);
  const effect = `${subject} ${listOf(effectsOf(merits)) || "scores nothing"}.`;
  if (reply.length === 0) return effect;
  return `${effect} It ${merits.gift}: ${nameOfTurn(reply)}, for ${totalScore(reply)}.`;
}

function onBest(best: Merits, played: Merits, cost: number): string {
  const given = totalScore(best.reply);
  const safety = given === 0 ? "gives nothing away" : `gives away only ${given}`;
  const reasons = listOf([...effectsOf(best), ...(given < totalScore(played.reply) ? [safety] : [])]);
  if (cost >= NOTABLE) {
    const reason = reasons || "comes out ahead over the next few turns";
    return `${nameOfTurn(best.plays)} was ${aboutPoints(cost)} better: it ${reason}.`;
  }
  if (cost < SLIGHT || reasons === "") return "That was close to the best.";
  return `${nameOfTurn(best.plays)} was a shade better: it ${reasons}.`;
}

function onLuck(draw: Draw | null): string[] {
  if (draw === null || Math.abs(draw.luck) < NOTABLE) return [];
  const luck = draw.luck > 0 ? "lucky" : "unlucky";
  return [`Drawing the ${listOf([...draw.tiles])} was ${luck}, by ${aboutPoints(draw.luck)}.`];
}
