import "./puzzle-words.css";
import { type GameSession, Glossary } from "@gridplay/client";
import { describeEnd } from "@gridplay/commands";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { inLanguage } from "../myscrabble/tiles.ts";
import { PageElement } from "../ui/element.ts";

/** The words of a puzzle that has ended, found and missed, each with its meaning if it has one. */
@customElement("gp-puzzle-words")
export class PuzzleWords extends PageElement {
  @property({ attribute: false }) session!: GameSession;
  #glossary: Glossary | undefined;

  override render(): unknown {
    const { view } = this.session;
    if (view.game !== "myscrabble") return nothing;
    this.#glossary ??= new Glossary(this.session, () => this.requestUpdate());
    const entry = (word: string): TemplateResult =>
      html`<dt>${inLanguage(word, view)}</dt><dd><bdi>${this.#glossary?.known([word])[0]?.meaning}</bdi></dd>`;
    return describeEnd(view).words?.map(
      ({ title, words }) =>
        html`<section aria-label=${title}><h3>${title}</h3><dl>${words.map(entry)}</dl></section>`,
    );
  }
}
