import { Glossary } from "@gridplay/client";
import { definitionIn, type Explanation, meaningOf } from "@gridplay/commands";
import type { SpectatorView, View } from "@gridplay/core";
import { type Definition, type GameReview, isBuiltIn } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { hostAt } from "../hosts.ts";
import { meanings } from "../meanings.ts";
import { hostNameOf, parseRoute } from "../routes.ts";
import { button } from "../ui/controls.ts";
import { PageElement } from "../ui/element.ts";
import { inLanguage } from "./tiles.ts";

type WordGame = Extract<View | SpectatorView | GameReview, { game: "myscrabble" }>;

/** Those of the screen that is shown, by word list. Another list with the same words may have other meanings. */
const glossaries = new Map<string, Glossary>();
addEventListener("popstate", () => glossaries.clear());

/** The built-in list's meanings are the page's own, and cost a server no request. Any other list is its host's. */
async function lookUp(game: WordGame, word: string): Promise<Definition | null> {
  if (isBuiltIn(game.wordList.id)) return definitionIn(game, await meanings(word));
  return meaningOf(await hostAt(hostNameOf(parseRoute(location.hash))), game, word);
}

function redraw(): void {
  for (const list of document.querySelectorAll<MeaningList>("gp-meanings")) list.requestUpdate();
}

function glossaryOf(game: WordGame): Glossary {
  const { id } = game.wordList;
  const glossary = glossaries.get(id) ?? new Glossary((word) => lookUp(game, word), redraw);
  glossaries.set(id, glossary);
  return glossary;
}

/** What some scored words mean. Each shows once it has been fetched, so nothing else waits for it. */
@customElement("gp-meanings")
export class MeaningList extends PageElement {
  @property({ attribute: false }) words: readonly string[] = [];
  @property({ attribute: false }) game!: WordGame;

  override render(): unknown {
    const line = ({ word, grammar, meaning }: Explanation): TemplateResult =>
      html`<span class="meaning"><b>${inLanguage(word, this.game)}</b> ${grammar && html`<i>${grammar}</i> `}<bdi>${meaning}</bdi></span> `;
    return glossaryOf(this.game).known(this.words).map(line);
  }
}

/** What some of a game's words mean. */
export function meaningList(words: readonly string[], game: View | SpectatorView | GameReview): unknown {
  return words.length === 0 ? nothing : html`<gp-meanings .words=${words} .game=${game}></gp-meanings>`;
}

/** The same on a card, which never covers the board. One that has been asked for can be closed, and is kept in view. */
export function meaningCard(words: readonly string[], game: WordGame, close?: () => unknown): unknown {
  if (words.length === 0) return nothing;
  return html`<div class="meaning-card ${close ? "asked" : ""}">
    ${meaningList(words, game)}${button(close && { label: "Close", icon: "close", run: close }, "bare")}
  </div>`;
}
