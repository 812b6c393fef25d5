import type { Coach } from "@gridplay/client";
import { describeLastTurn, describeLetters, describeReach, wordsScoredBy } from "@gridplay/commands";
import {
  alphabetOf,
  formatSquare,
  type MyScrabbleSpectatorView,
  type MyScrabbleView,
  type Play,
  type ScoredWord,
  type Seat,
  shownNames,
  turnsOf,
} from "@gridplay/core";
import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { repeat } from "lit/directives/repeat.js";
import { type ButtonSpec, button } from "../ui/controls.ts";
import { spoken } from "../ui/messages.ts";
import { type Draft, isComplete, usesOfRack } from "./draft.ts";
import { meaningList } from "./meanings.ts";
import { inLanguage, tile, tileLabel, wordChip } from "./tiles.ts";

/* What lies around the board: the scores, the letters to choose from, what they would score, the coach and the moves. */

type Seen = MyScrabbleView | MyScrabbleSpectatorView;

/** Until so many letters have been played, a turn of two is explained. */
const TEACHING_MOVES = 7;

/** An alphabet takes three rows of 9 to 11 keys. A longer one gets a fourth row, which is all that a phone has room for. */
function keysAcross(letters: number): number {
  return letters <= 33 ? Math.max(Math.ceil(letters / 3), 9) : Math.max(Math.ceil(letters / 4), 11);
}

/** The rack, on which a laid tile leaves a gap, or without racks the alphabet. */
export function letterKeys(
  view: MyScrabbleView,
  draft: Draft,
  tapped: readonly number[],
  choose: (letter: string, place: number) => void,
): TemplateResult {
  const { racks, seat, tiles } = view;
  const letters = racks?.[seat] ?? alphabetOf(tiles);
  const across = racks ? nothing : `--across: ${keysAcross(tiles.length)}`;
  const uses = usesOfRack(letters, draft, tapped);
  const key = (letter: string, place: number): TemplateResult => {
    const use = uses[place];
    const where = racks && typeof use === "object" ? `, on ${formatSquare(use)}` : "";
    return html`<button
      type="button"
      aria-label="${tileLabel(letter, view)}${where}"
      aria-pressed=${use !== undefined}
      @click=${() => choose(letter, place)}
    >${tile(letter, view, { laid: where !== "" })}</button>`;
  };
  return html`<div class="letters ${classMap({ alphabet: !racks })}" style=${across} role="group" aria-label="Letters">${[...letters].map(key)}</div>`;
}

/** What to do next, or the `words` that the laid letters start, which are undefined until the word list has loaded. */
export function verdict(view: MyScrabbleView, draft: Draft, words?: readonly ScoredWord[]): unknown {
  const { laid, square, letter } = draft;
  const [first, second] = laid;
  if (letter) return `Choose a square for ${letter}${square ? ", or another letter" : ""}.`;
  if (square) return `Type or choose a letter for ${formatSquare(square)}.`;
  if (first === undefined) {
    if (view.lettersLeft === 1) return "Choose a square, then a letter.";
    return view.moves.length < TEACHING_MOVES
      ? "One letter can prepare a word for the other to start."
      : "Lay two letters, in any order.";
  }
  const chips = words?.map((word) => wordChip(word, view)) ?? [];
  if (!isComplete(view, draft)) return html`${chips} <span>Lay one more letter.</span>`;
  if (words === undefined) return "The word list is loading. You can play all the same.";
  if (chips.length > 0) return chips;
  return second
    ? "Neither letter starts a word."
    : html`<span><b class="letter">${first.letter}</b> starts no word here.</span>`;
}

/** What the coach says. It keeps its room while it has nothing to say. `show` is offered if a better turn was missed. */
export function coachNote(view: MyScrabbleView, { coaching }: Coach, show: ButtonSpec): TemplateResult {
  return html`<section class="coach" aria-label="Coach">
    <p ${spoken()}>${coaching && html`<b>${describeReach(coaching, view)}</b> ${describeLastTurn(coaching, view)}`}</p>
    ${coaching?.missed.length ? button(show, "captioned") : nothing}
  </section>`;
}

/** Both players' scores and racks. A puzzle has its par in place of the second. */
export function scoreCards(view: Seen): TemplateResult {
  const { scores, turn, racks, winner, puzzle } = view;
  const card = (seat: Seat): TemplateResult =>
    html`<div class="player ${classMap({ [`seat-${seat}`]: true, active: turn === seat || winner === seat })}">
      <span class="name">${shownNames(view)[seat]}</span>
      <b class="score">${scores[seat]}<span class="unseen"> points</span></b>
      ${racks && html`<span class="rack"><span class="unseen">Rack: </span>${inLanguage([...racks[seat]].join(" "), view)}</span>`}
    </div>`;
  const par = puzzle && html`<div class="player par"><b>Par</b><b class="score">${puzzle.par}</b></div>`;
  return html`<div class="players">${card(0)}${par ?? card(1)}</div>`;
}

/** The items of the list of moves: who played what in each turn, the latest first. `frame` is given a turn's text and index. */
export function turnItems(view: Seen, frame: (text: TemplateResult, index: number) => unknown): unknown {
  const item = ([index, plays]: [number, Play[]]): TemplateResult => {
    const seat = plays[0]?.seat ?? 0;
    const text = html`<span class="name">${shownNames(view)[seat]}</span>
      <span class="where">${describeLetters(plays)}</span>
      <span class="words">${plays.flatMap(({ words }) => words).map((word) => wordChip(word, view))}</span>
      ${meaningList(wordsScoredBy(...plays), view)}`;
    return html`<li class="seat-${seat}">${frame(text, index)}</li>`;
  };
  return repeat([...turnsOf(view).entries()].reverse(), ([index]) => index, item);
}
