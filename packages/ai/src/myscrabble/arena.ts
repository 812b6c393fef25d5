import {
  createMyScrabble,
  createRandom,
  deriveSeed,
  type Level,
  type MyScrabbleOptions,
  type MyScrabbleView,
  type PlaceMove,
  unwrap,
  type WordListMark,
} from "@gridplay/core";
import { type PlayedGame, playGame } from "../play-game.ts";
import { chooseLetter } from "./moves.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Games between two levels. Racks are on unless the settings say otherwise. */
export interface MyScrabbleContest {
  readonly settings: MyScrabbleOptions;
  /** It has seat 0 in the even games. */
  readonly player: Level;
  readonly vs: Level;
  readonly seed: string;
  /** The word list to name in each game. */
  readonly wordList: WordListMark;
}

/** Plays one game of a contest. Games 2k and 2k + 1 share a start and its chance, with the seats swapped. */
export function playMyScrabbleGame(
  { settings, player, vs, seed, wordList }: MyScrabbleContest,
  index: number,
  vocabulary: Vocabulary,
): Promise<PlayedGame<"myscrabble">> {
  const start = Math.floor(index / 2);
  const origin = { seed: deriveSeed(seed, "game", start), seeded: true };
  const opening = unwrap(createMyScrabble({ ...settings, opponent: vs }, origin, wordList));
  const place = (view: MyScrabbleView): PlaceMove => {
    const random = createRandom(seed, "move", start, view.moves.length);
    return chooseLetter(view, view.seat === index % 2 ? player : vs, vocabulary, random);
  };
  return playGame<"myscrabble">(opening, [place, place], { lexicon: vocabulary.words });
}
