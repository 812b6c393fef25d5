import { describeStage, formatRank, type SharedLink, winnersOf } from "@gridplay/client";
import type { Standing, Tournament } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import { qrCode, withFlags } from "../friends/links.ts";
import { banner } from "../ui/controls.ts";
import { formatPoints, initial, ranking } from "./ranking.ts";

/** For up to so many names: the columns that they take, and their size. */
const LAYOUTS = [
  { most: 5, columns: 1, size: 3.6 },
  { most: 12, columns: 2, size: 2.8 },
  { most: 27, columns: 3, size: 1.95 },
  { most: 44, columns: 4, size: 1.55 },
] as const;
const MOST_NAMES_LAYOUT = { columns: 5, size: 1.3 };

const STEPS = 3;
const SHORT_HEADLINE = 18;
const FLAKES = 70;
/** Multiples of these spread evenly between 0 and 1, and never line up with each other. */
const SPREAD = [0.618034, 0.754878, 0.414214] as const;

/** Before the start: the code to scan, and the names as they come in. */
export function joining(tournament: Tournament, { link, warning }: SharedLink): TemplateResult {
  const { standings } = tournament;
  const { columns, size } = LAYOUTS.find(({ most }) => standings.length <= most) ?? MOST_NAMES_LAYOUT;
  const [address, code] = link.replace(/^http:\/\//, "").split("#");
  const names = repeat(
    standings,
    ({ name }) => name,
    ({ name }) => html`<li>${initial(name)}<span>${name}</span></li>`,
  );
  return html`<main class="joining">
    <section class="join-code">
      <h2>Scan to play</h2>
      ${guard([link], () => qrCode(link))}
      <p>${address}<span>#${code}</span></p>
    </section>
    <section>
      <h2 aria-live="polite">${describeStage(tournament)}</h2>
      ${warning && banner(withFlags(warning))}
      <ul class="joined" style=${styleMap({ "--columns": columns, "--scale": size })}>
        ${names}${standings.length < 2 ? html`<li class="vacant">${initial("?")}<span>Your name here</span></li>` : nothing}
      </ul>
    </section>
  </main>`;
}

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
