import { Glossary } from "@gridplay/client";
import type { Explanation } from "@gridplay/commands";
import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { meanings } from "../meanings.ts";
import { PageElement } from "./element.ts";

const arrivals = new EventTarget();
const glossary = new Glossary(meanings, () => arrivals.dispatchEvent(new Event("meaning")));

function line({ word, grammar, meaning }: Explanation): TemplateResult {
  return html`<span class="meaning"><b>${word}</b> ${grammar && html`<i>${grammar}</i> `}${meaning}</span> `;
}

/** What some scored words mean. Each shows once it has been fetched, so nothing else waits for it. */
@customElement("gp-meanings")
export class MeaningList extends PageElement {
  @property({ attribute: false }) words: readonly string[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    arrivals.addEventListener("meaning", () => this.requestUpdate(), { signal: this.whileShown });
  }

  override render(): unknown {
    return glossary.known(this.words).map(line);
  }
}
