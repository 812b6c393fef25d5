import { Glossary } from "@gridplay/client";
import { type Explanation, wordsScoredBy } from "@gridplay/commands";
import { BOARD_SIZE, type Play, squaresOfWord } from "@gridplay/core";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { meanings } from "../meanings.ts";
import { PageElement } from "../ui/element.ts";

type Scoring = Pick<Play, "x" | "y" | "words">;

const glossary = new Glossary(meanings, () => {
  for (const list of document.querySelectorAll<MeaningList>("gp-meanings")) list.requestUpdate();
});

function line({ word, grammar, meaning }: Explanation): TemplateResult {
  return html`<span class="meaning"><b>${word}</b> ${grammar && html`<i>${grammar}</i> `}${meaning}</span> `;
}

/** What some scored words mean. Each shows once it has been fetched, so nothing else waits for it. */
@customElement("gp-meanings")
export class MeaningList extends PageElement {
  @property({ attribute: false }) words: readonly string[] = [];

  override render(): unknown {
    return glossary.known(this.words).map(line);
  }
}

/** What some words mean. */
export function meaningList(words: readonly string[]): unknown {
  return words.length === 0 ? nothing : html`<gp-meanings .words=${words}></gp-meanings>`;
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
