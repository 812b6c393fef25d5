import { createRandom, type Play, type Random, totalScore } from "@gridplay/core";
import { advisedLine, ownLine } from "./puzzle/best-line.ts";
import { placingOf, ScoringBoard } from "./scoring-board.ts";
import { Search } from "./search.ts";
import type { Situation } from "./situation.ts";
import { type RatedTurn, TurnSearch } from "./turn-search.ts";
import { Turns } from "./turns.ts";
import { type KnownWords, playOf, type Vocabulary } from "./vocabulary.ts";

/** A move that is better by fewer points than this is not worth naming. */
export const SLIGHT = 1;

/** The search of `expert` under either rules, as hints and reviews use it. */
interface Adviser {
  readonly best: RatedTurn;
  /** What else the player could do. */
  readonly turns: Turns;
  /** What a turn should gain on the other player, on the same scale as the best. */
  rate(plays: readonly Play[]): number;
  /** Some letters as a whole turn, with a spare one where it does most good. */
  completed(plays: readonly Play[]): readonly Play[];
}

/** The search is the same for a hint and for its review, so that the two agree. `random` only settles ties. */
export function adviserOf(situation: Situation, words: KnownWords, random: Random): Adviser {
  const order = createRandom("coach", ...situation.board);
  const turns = Turns.forAdvice(situation, words);
  if (situation.settings.rules === "double") {
    const search = new TurnSearch(turns, order);
    return {
      best: search.best(),
      turns,
      rate: (plays) => search.rated(plays).value,
      completed: (plays) => new TurnSearch(turns, order).completed(turns.placingsOf(plays))?.plays ?? plays,
    };
  }
  const search = new Search(situation, words, order);
  const { best, depth } = search.analyse();
  const top = random.pick(best);
  const rate = (play: Play): number => {
    const { cell, letter } = placingOf(play, words.tiles);
    // The search sees only the allowed words, but a person may have scored others.
    const seen = new ScoringBoard(situation.board, words.known).points(cell, letter);
    return search.rate(cell, letter, depth) + Math.max(0, play.score - seen);
  };
  const searched = { plays: [playOf(situation, top, words)], value: top.value };
  const greedy = turns.highest().map((play) => ({ plays: [play], value: rate(play) }));
  // A person learns nothing from passing a word over for a fraction of a point.
  const isAsGood = ({ plays, value }: RatedTurn): boolean =>
    totalScore(plays) > totalScore(searched.plays) && value > top.value - SLIGHT;
  return {
    best: greedy.find(isAsGood) ?? searched,
    turns,
    rate: (plays) => Math.max(...plays.map(rate)),
    completed: (plays) => plays,
  };
}

/** The best line for what is left of a puzzle's rack. */
export function lineFrom({ settings, board, racks }: Situation, vocabulary: Vocabulary): Play[] {
  return (settings.daily ? advisedLine : ownLine)(board, racks?.[0] ?? "", vocabulary);
}
