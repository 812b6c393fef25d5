import { describeLetters, wordsScoredBy } from "@gridplay/commands";
import {
  type MyScrabbleSpectatorView,
  type MyScrabbleView,
  type Play,
  type Seat,
  shownNames,
  turnsOf,
} from "@gridplay/core";
import { html, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { repeat } from "lit/directives/repeat.js";
import { meaningList } from "./meanings.ts";
import { inLanguage, wordChip } from "./tiles.ts";

/* How a game stands, and how it came to: for its players and its spectators. */

type Seen = MyScrabbleView | MyScrabbleSpectatorView;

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
