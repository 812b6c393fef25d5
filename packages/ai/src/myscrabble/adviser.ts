import { createRandom, type Play, type Random } from "@gridplay/core";
import { advisedLine } from "./puzzle/best-line.ts";
import { placingOf, ScoringBoard } from "./scoring-board.ts";
import { Search } from "./search.ts";
import type { Situation } from "./situation.ts";
import { type RatedTurn, TurnSearch } from "./turn-search.ts";
import { Turns } from "./turns.ts";
import { type KnownWords, playOf, type Vocabulary } from "./vocabulary.ts";

/** The search of `expert` under either rules, as hints and reviews use it. */
interface Adviser {
  readonly best: RatedTurn;
  /** What a turn should gain on the other player, on the same scale as the best. */
  rate(plays: readonly Play[]): number;
  /** Some letters as a whole turn, with a spare one where it does most good. */
  completed(plays: readonly Play[]): readonly Play[];
}

/** The search is the same for a hint and for its review, so that the two agree. `random` only settles ties. */
export function adviserOf(situation: Situation, words: KnownWords, random: Random): Adviser {
  const order = createRandom("coach", ...situation.board);
  if (situation.settings.rules === "double") {
    const turns = new Turns(situation, words);
    const search = new TurnSearch(turns, order);
    return {
      best: search.best(),
      rate: (plays) => search.rated(plays).value,
      completed: (plays) => new TurnSearch(turns, order).completed(plays.map(placingOf))?.plays ?? plays,
    };
  }
  const search = new Search(situation, words, order);
  const { best, depth } = search.analyse();
  const top = random.pick(best);
  const rate = (play: Play): number => {
    const { cell, letter } = placingOf(play);
    // The search sees only the allowed words, but a person may have scored others.
    const seen = new ScoringBoard(situation.board, words.known).points(cell, letter);
    return search.rate(cell, letter, depth) + Math.max(0, play.score - seen);
  };
  return {
    best: { plays: [playOf(situation, top, words)], value: top.value },
    rate: (plays) => Math.max(...plays.map(rate)),
    completed: (plays) => plays,
  };
}

/** The best line for what is left of a puzzle's rack. */
export function lineFrom({ board, racks }: Situation, vocabulary: Vocabulary): Play[] {
  return advisedLine(board, racks?.[0] ?? "", vocabulary);
}
