/* What is said of a puzzle from one's own words. It has no day, and is about its words more than its points. */

import { counted, type NewGame, printable, type View } from "@gridplay/core";
import type { Game, Host } from "@gridplay/protocol";
import { wordsOfGame, wordsOfPuzzle } from "../describe/meanings.ts";
import type { WordGroup } from "../game-wording.ts";

/** How a puzzle from one's own words stands. */
interface OwnPuzzleTry {
  /** That of its list. */
  readonly name: string;
  /** What follows the `#` of its link. */
  readonly code: string;
  /** How many words there are to find. */
  readonly hidden: number;
  readonly found: readonly string[];
}

/** A game as a puzzle from one's own words; undefined if it is any other. */
export function ownPuzzleOf(view: View): OwnPuzzleTry | undefined {
  if (view.game !== "myscrabble" || view.puzzle?.code === undefined) return undefined;
  const { code, hidden = 0 } = view.puzzle;
  // A player can make a word of the list that par does without.
  const most = Math.max(hidden, wordsOfPuzzle(view).length);
  return { name: printable(view.wordList.name), code, hidden: most, found: wordsOfGame(view) };
}

/** The try at a code's puzzle that is under way, or else a new one. */
export async function openOwnPuzzle(host: Host, code: string): Promise<Game> {
  const { games } = await host.list({ unfinished: true });
  const begun = games.find(({ view }) => ownPuzzleOf(view)?.code === code);
  return begun ? host.open(begun.id) : host.create({ game: "myscrabble", puzzle: code });
}

/** The request that starts another try at a view's puzzle. */
export function anotherTry(view: View): NewGame {
  const own = ownPuzzleOf(view);
  return own ? { game: "myscrabble", puzzle: own.code } : { game: view.game, daily: view.settings.daily };
}

/** Such as `3 of 7 words`. */
export function describeFound({ found, hidden }: OwnPuzzleTry): string {
  return `${found.length} of ${counted(hidden, "word")}`;
}

/** What a pupil is told first; undefined in any other game. */
export function describeOwnTask(view: View): string | undefined {
  const own = ownPuzzleOf(view);
  if (own === undefined) return undefined;
  return `This board hides ${counted(own.hidden, "word")} of the list "${own.name}", and only they score. They run in any direction, backwards too. Score a word by laying its first letter from your rack. If it has another gap, fill that first.`;
}

/** The words that were found, and those of par's line that were not. */
export function foundAndMissed(view: View, { found }: OwnPuzzleTry): WordGroup[] {
  const missed = wordsOfPuzzle(view).filter((word) => !found.includes(word));
  return [
    { title: "Found", words: found },
    { title: "Missed", words: missed },
  ].filter(({ words }) => words.length > 0);
}
