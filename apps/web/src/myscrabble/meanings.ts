import { Glossary } from "@gridplay/client";
import type { Explanation } from "@gridplay/commands";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { meanings } from "../meanings.ts";
import { button } from "../ui/controls.ts";
import { PageElement } from "../ui/element.ts";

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

/** The same on a card, which never covers the board. One that has been asked for can be closed, and is kept in view. */
export function meaningCard(words: readonly string[], close?: () => unknown): unknown {
  if (words.length === 0) return nothing;
  return html`<div class="meaning-card ${close ? "asked" : ""}">
    ${meaningList(words)}${button(close && { label: "Close", icon: "close", run: close }, "bare")}
  </div>`;
}
