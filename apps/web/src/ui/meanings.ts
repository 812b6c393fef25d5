import { wordsScoredBy } from "@gridplay/commands";
import { BOARD_SIZE, type Play, squaresOfWord } from "@gridplay/core";
import { html, nothing } from "lit";

type Scoring = Pick<Play, "x" | "y" | "words">;

/** What some words mean. Even the element's code waits for the first word, and a game goes on without it. */
export function meaningList(words: readonly string[]): unknown {
  if (words.length === 0) return nothing;
  import("./meaning-list.ts").catch(() => {});
  return html`<gp-meanings .words=${words}></gp-meanings>`;
}

/**
 * The meanings of some plays' words, to lie over the board at the edge that is further from the last of them.
 * `reason` decides how much room they get: only a word that is pointed at has been asked about.
 */
export function meaningBubble(plays: readonly Scoring[], reason: "pointed" | "hint" | "news"): unknown {
  const last = plays.findLast(({ words }) => words.length > 0);
  if (last === undefined) return nothing;
  const rows = last.words.flatMap((word) => squaresOfWord(last, word)).map(({ y }) => y);
  const edge = Math.min(...rows) - 1 > BOARD_SIZE - Math.max(...rows) ? "top" : "bottom";
  return html`<div class="bubble ${edge} for-${reason}">${meaningList(wordsScoredBy(...plays.toReversed()))}</div>`;
}
