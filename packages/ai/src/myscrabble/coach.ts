import {
  createRandom,
  type LetterHint,
  type LetterStep,
  type MyScrabbleView,
  type Play,
  type Random,
} from "@gridplay/core";
import { commentOn, lastDraw } from "./comment.ts";
import { ALPHABET } from "./letters.ts";
import { after, playOf, scoringPlays } from "./plays.ts";
import { cellOf, ScoringBoard } from "./scoring-board.ts";
import { Search } from "./search.ts";
import { SearchState } from "./search-state.ts";
import { allowedWords, fittestMoves, type KnownWords, type Vocabulary } from "./vocabulary.ts";

/** The same search for a hint and for its review, whatever their seeds, so that the two agree on every value. */
function searchOf(view: MyScrabbleView, { known }: KnownWords): Search {
  return new Search(new SearchState(view, known, createRandom("coach", ...view.board)));
}

function toTenths(points: number): number {
  // Adding 0 turns -0 into 0, as JSON would.
  return Math.round(points * 10) / 10 + 0;
}

/** The best letter, and its words. */
export function hintLetter(view: MyScrabbleView, vocabulary: Vocabulary, random: Random): LetterHint {
  const allowed = allowedWords(vocabulary, view);
  const { best } = searchOf(view, allowed).analyse(Infinity, (legal) =>
    fittestMoves(allowed, view.board, legal),
  );
  const { letter, x, y, score, words } = playOf(view, random.pick(best), allowed);
  return { game: "myscrabble", move: { type: "place", letter, x, y }, score, words };
}

/** Judges a letter on its player's view from just before it. */
export function judgeLetter(
  view: MyScrabbleView,
  play: Play,
  vocabulary: Vocabulary,
  random: Random,
): LetterStep {
  const allowed = allowedWords(vocabulary, view);
  const search = searchOf(view, allowed);
  const analysis = search.analyse(Infinity, (legal) => fittestMoves(allowed, view.board, legal));
  const top = random.pick(analysis.best);
  const [cell, letter] = [cellOf(play), ALPHABET.indexOf(play.letter)];
  // The search sees only the allowed words, but a person may have scored others.
  const unseen = Math.max(0, play.score - new ScoringBoard(view.board, allowed.known).points(cell, letter));
  const value = search.rate(cell, letter, analysis.depth) + unseen;
  const cost = toTenths(Math.max(0, top.value - value));
  const draw = lastDraw(view, allowed.known);
  const judged = {
    number: view.moves.length + 1,
    play,
    board: view.board,
    ...(view.racks && { racks: view.racks }),
    best: cost === 0 ? play : playOf(view, top, allowed),
    gaveAway: scoringPlays(after(view, play), allowed)[0] ?? null,
    cost,
    luck: toTenths(draw?.luck ?? 0),
  };
  return { ...judged, comment: commentOn(judged, draw, view, allowed) };
}
