import { describeStage, formatRank, winnersOf } from "@gridplay/client";
import type { Standing, Tournament } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { formatPoints, ranking } from "./ranking.ts";

const STEPS = 3;
const SHORT_HEADLINE = 18;
const FLAKES = 70;
/** Multiples of these spread evenly between 0 and 1, and never line up with each other. */
const SPREAD = [0.618034, 0.754878, 0.414214] as const;

function confetti(): TemplateResult {
  const flake = (_: unknown, index: number): TemplateResult => {
    const [x, delay, spin] = SPREAD.map((step) => (index * step) % 1);
    return html`<i style=${styleMap({ "--x": x, "--delay": delay, "--spin": spin })}></i>`;
  };
  return html`<div class="confetti">${Array.from({ length: FLAKES }, flake)}</div>`;
}

function step({ rank, name, points }: Standing): TemplateResult {
  return html`<li class="place-${rank}">
    ${rank === 1 ? html`<span class="cup"></span>` : nothing}
    <span class="who">${name}</span>
    <span class="block"><b>${formatRank(rank)}</b>${formatPoints(points)} ${points > 0 && points <= 1 ? "point" : "points"}</span>
  </li>`;
}

/** After the end: the winner between the runners-up, and beside them everyone else. */
export function podium(tournament: Tournament, turns: number): TemplateResult {
  const { standings, round } = tournament;
  const headline = describeStage(tournament);
  const winners = winnersOf(tournament).length;
  const hasWinner = winners > 0;
  const isByTieBreak = hasWinner && standings[winners]?.points === standings[0]?.points;
  return html`<main class="results">
    <section class="winners">
      <h2 style=${styleMap({ "--scale": headline.length > SHORT_HEADLINE ? 3.6 : 6.4 })}>${headline}${isByTieBreak ? html` <small>on the tie-break</small>` : nothing}</h2>
      ${hasWinner ? html`<ol class="podium">${standings.slice(0, STEPS).map(step)}</ol>${confetti()}` : nothing}
    </section>
    ${round > 0 && (standings.length > STEPS || !hasWinner) ? ranking("Final standings", standings, turns, 0) : nothing}
  </main>`;
}
