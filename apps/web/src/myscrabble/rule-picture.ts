import {
  calculateScore,
  type Lexicon,
  languageOf,
  type MyScrabbleSettings,
  type ScoredWord,
} from "@gridplay/core";
import { html, nothing, type TemplateResult } from "lit";
import { ENGLISH, type Lettering, tile, wordChip } from "./tiles.ts";

/** A word of four different letters in each language. One taken from the list could be rude. */
const EXAMPLES: Readonly<Record<string, string>> = {
  cs: "MOŘE",
  da: "SKIB",
  de: "KAHN",
  el: "ΚΥΜΑ",
  en: "BOAT",
  es: "NAVE",
  fi: "MERI",
  fr: "PORT",
  is: "SKIP",
  it: "NAVE",
  nl: "ZEIL",
  no: "SKIP",
  pl: "ŁÓDŹ",
  pt: "NAVE",
  ru: "ЯХТА",
  sv: "HAMN",
  tr: "GEMİ",
  uk: "ЯХТА",
};

/** A word to show the rule with, and its tiles. It is none of a puzzle's own words, which it would give away. */
function exampleFor(game: Lettering): [word: string, game: Lettering] {
  const isFree = (word: string): boolean => !game.wordList.words?.some((entry) => entry.word === word);
  const own = EXAMPLES[languageOf(game.wordList)];
  if (own && isFree(own)) return [own, game];
  return [isFree("BOAT") ? "BOAT" : "WORD", ENGLISH];
}

/** The rule that surprises people, as a picture in a game's own tiles. It says so if its word is not among `words`. */
export function rulePicture(
  rules: MyScrabbleSettings["rules"],
  lettering: Lettering,
  words?: Lexicon,
): TemplateResult {
  const [word, game] = exampleFor(lettering);
  const letters = [...word];
  const row = (shown: readonly string[], fresh: readonly number[], scores: boolean): TemplateResult =>
    html`<span class="tiles" aria-hidden="true">
      ${shown.map((letter, index) => tile(letter, game, { lit: scores, new: fresh.includes(index) }))}
    </span>`;
  const chip = (direction: ScoredWord["direction"]): TemplateResult =>
    wordChip({ word, direction, score: calculateScore(word, game) }, game);
  const isDouble = rules === "double";
  return html`<figure class="rule">
    <figcaption>${isDouble ? "A" : "Your"} new letter must <em>start</em> the word.</figcaption>
    <div>${row(letters, isDouble ? [0, 1] : [0], true)}<p>${isDouble ? `${word[1]} prepares it, and ` : ""}${word[0]} starts ${chip("right")}</p></div>
    <div>${row(letters.toReversed(), isDouble ? [1, 3] : [3], true)}<p>Any way: ${chip("left")}</p></div>
    <div>${row(letters, [3], false)}<p>${word[3]} only ends it: <b>no score</b></p></div>
    ${words && !words.has(word) ? html`<p class="note">Only an example: ${word} is not in this word list.</p>` : nothing}
  </figure>`;
}
