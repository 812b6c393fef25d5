/* What a player's game and a spectator's have alike. */
import { wordsScoredBy } from "@gridplay/commands";
import { formatSquare, type MyScrabbleView, type Pair, type Play, type Seat } from "@gridplay/core";
import { html, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { meaningList } from "../ui/meanings.ts";
import { wordChip } from "./tiles.ts";

/** Both players' scores and racks. A puzzle has its par in place of the second. */
export function scoreCards({
  names,
  scores,
  turn,
  racks,
  winner,
  puzzle,
}: Omit<MyScrabbleView, "seat">): TemplateResult {
  const card = (seat: Seat): TemplateResult =>
    html`<div class="player ${classMap({ [`seat-${seat}`]: true, active: turn === seat || winner === seat })}">
      <span class="name">${names[seat]}</span>
      <b class="score">${scores[seat]}<span class="unseen"> points</span></b>
      ${racks && html`<span class="rack"><span class="unseen">Rack: </span>${[...racks[seat]].join(" ")}</span>`}
    </div>`;
  const par = puzzle && html`<div class="player par"><b>Par</b><b class="score">${puzzle.par}</b></div>`;
  return html`<div class="players">${card(0)}${par ?? card(1)}</div>`;
}

/** One line of the list of moves: who played what, and its words with their meanings. */
export function moveText(play: Play, names: Pair<string>): TemplateResult {
  return html`<span class="name">${names[play.seat]}</span>
    <span class="where"><b class="letter">${play.letter}</b> on ${formatSquare(play)}</span>
    <span class="words">${play.words.map(wordChip)}</span>
    ${meaningList(wordsScoredBy(play))}`;
}
