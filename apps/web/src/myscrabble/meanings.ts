import { Glossary } from "@gridplay/client";
import type { Explanation } from "@gridplay/commands";
import { describeEnd } from "@gridplay/commands";
import { calculateScore, type MyScrabbleView, type SpectatorView, type View } from "@gridplay/core";
import { type GameReview, isBuiltIn, type WordVerdict } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { hostAt } from "../hosts.ts";
import { meanings } from "../meanings.ts";
import { hostNameOf, parseRoute } from "../routes.ts";
import { button } from "../ui/controls.ts";
import { PageElement } from "../ui/element.ts";
import { spoken } from "../ui/messages.ts";
import { inLanguage } from "./tiles.ts";

type WordGame = Extract<View | SpectatorView | GameReview, { game: "myscrabble" }>;

/** The meanings that the present screen has fetched, by word list. Another list with the same words may have other meanings. */
const glossaries = new Map<string, Glossary>();
addEventListener("popstate", () => glossaries.clear());

/** Looks up a word that has been scored. The built-in list's meanings are the page's own, and cost a server no request. */
async function judge(word: string, list = ""): Promise<WordVerdict> {
  if (isBuiltIn(list))
    return { word, valid: true, score: calculateScore(word), definition: await meanings(word) };
  return (await hostAt(hostNameOf(parseRoute(location.hash)))).word(word, list);
}

function redraw(): void {
  for (const list of document.querySelectorAll<MeaningList>("gp-meanings")) list.requestUpdate();
}

function glossaryOf(game: WordGame): Glossary {
  const { id } = game.wordList;
  const glossary = glossaries.get(id) ?? new Glossary({ host: { word: judge }, view: game }, redraw);
  glossaries.set(id, glossary);
  return glossary;
}

/** What some scored words mean. Each shows once it has been fetched, so nothing else waits for it. */
@customElement("gp-meanings")
export class MeaningList extends PageElement {
  @property({ attribute: false }) words: readonly string[] = [];
  @property({ attribute: false }) game!: WordGame;
  /** False where the word is written beside it. */
  @property({ attribute: false }) namesWords = true;
  @property({ attribute: false }) isSpoken = false;

  override render(): unknown {
    const named = ({ word, grammar }: Explanation): TemplateResult =>
      html`<b>${inLanguage(word, this.game)}</b> ${grammar && html`<i>${grammar}</i> `}`;
    const line = (explanation: Explanation): TemplateResult =>
      html`<span class="meaning">${this.namesWords ? named(explanation) : nothing}<bdi>${explanation.meaning}</bdi></span> `;
    const lines = glossaryOf(this.game).known(this.words).map(line);
    return this.isSpoken ? html`<span ${spoken()}>${lines}</span>` : lines;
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

/** The words of a puzzle that has ended, found and missed, each with its meaning if it has one. */
export function puzzleWords(view: MyScrabbleView): unknown {
  const entry = (word: string): TemplateResult => html`<dt>${inLanguage(word, view)}</dt>
    <dd><gp-meanings .words=${[word]} .game=${view} .namesWords=${false}></gp-meanings></dd>`;
  const lists = describeEnd(view).words?.map(
    ({ title, words }) =>
      html`<section aria-label=${title}><h3>${title}</h3><dl>${words.map(entry)}</dl></section>`,
  );
  return lists && html`<div class="puzzle-words">${lists}</div>`;
}
